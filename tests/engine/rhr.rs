//! RHR's game 48213: the seeds are the spec's, and the play is ours.

use crate::support::*;

pub const COMMIT: &str = "0a49d7e28602f9bb6694706ea461385fe0be12f75d4b4b915b6cf1496b9832e3";
const SEEDS: [(u8, &str); 4] = [
    (0, "6743704c1f2aa8a19e02f7a4ee0e99ab"),
    (2, "cdadbc5070a582539a18e9cafc21ed22"),
    (3, "a9f2640aa370453b4d27717bf6ce5d35"),
    (5, "2f197ec9aefbfe8693896c9a28ca3cb7"),
];
/// Seat 2 starts, and the bullet is in chamber 3. In the next two rounds it is in chamber 1.
const PLAY: [&str; 3] = ["2c 2c 2p 5c 5p 3b", "2c 2p 5b", "2p 0c 0b"];

fn round(actions: &str) -> Value {
    let action = |short: &str| {
        let pull = ["click", "pass", "bang"].into_iter().find(|pull| pull.starts_with(&short[1..]));
        json!({"seat": short[..1].parse::<u8>().unwrap(), "action": pull})
    };
    json!({"actions": actions.split(' ').map(action).collect::<Vec<_>>()})
}

fn seats(paid: [&str; 4]) -> Value {
    SEEDS.iter().zip(paid).map(|((seat, seed), paid)| json!({"seat": seat, "seed": seed, "paid": paid})).collect()
}

pub fn game(keys: Value) -> Value {
    let server_seed = "d7e47f6f05c1cebdeb619e39bbab6e106f93bbb87d0dcca7353cff2f9fb0e317";
    let terms = json!({"stake": "100", "feeBps": 250, "split": "equal", "seats": seats(["130", "130", "0", "130"])});
    with(
        with(
            json!({"scheme": "rhr", "gameNo": 48213, "serverSeed": server_seed, "commit": COMMIT, "rounds": [round(PLAY[0])]}),
            terms,
        ),
        keys,
    )
}

pub fn ticket(keys: Value) -> Value {
    receipt(with(json!({"scheme": "rhr", "commit": COMMIT, "gameNo": 48213}), keys))
}

fn check(id: &str, keys: Value) -> String {
    found(id, &game(keys), json!({"commit": COMMIT}))
}

#[test]
fn a_game_played_to_the_last_survivor_replays() {
    let whole = game(json!({"rounds": PLAY.map(round), "split": null, "seats": seats(["0", "390", "0", "0"])}));
    let report = report(&whole, json!({"receipts": [ticket(json!({"seat": 2, "clientSeed": SEEDS[1].1}))]}));
    assert!(report["checks"].as_array().unwrap().iter().all(|check| check["status"] == "pass"), "{report}");
    let rounds = json!([{"startSeat": 2, "bullet": 3, "out": 3}, {"startSeat": 2, "bullet": 1, "out": 5}, {"startSeat": 2, "bullet": 1, "out": 0}]);
    assert_eq!([&report["outcome"]["rounds"], &report["outcome"]["survivors"]], [&rounds, &json!([2])]);
    assert_eq!(
        [&report["money"]["due"], &report["money"]["difference"], &report["receipt"], &report["payout"]],
        [&json!("390"), &json!("0"), &json!(COMMIT), &Value::Null]
    );
    assert_eq!(
        [&report["checks"][2]["recorded"], &report["settings"][1]["value"], &report["settings"][2]["value"]],
        [SEEDS[1].1, "0, 2, 3, 5", "250"]
    );
}

#[test]
fn play_that_breaks_a_rule_fails() {
    let broken = [
        ("0c 0c 0c 0b", "StartSeat"),
        ("2c 3c 3c 3b", "NoPass"),
        ("2c 2p 7c 7c 7b", "NotPlaying"),
        ("2c 2c 2c 2c", "ClickOnBullet"),
        ("2c 2c 2b", "BangOnEmpty"),
        ("2c 2c 2c 2b 2p", "AfterBang"),
    ];
    for (actions, code) in broken {
        assert_eq!(check("result", json!({"rounds": [round(actions)]})), format!("failed fail {code}"));
    }
    for (claim, code) in
        [(json!({"startSeat": 0}), "StartSeat"), (json!({"bullet": 2}), "Bullet"), (json!({"out": 5}), "WrongLoser")]
    {
        assert_eq!(check("result", json!({"rounds": [with(round(PLAY[0]), claim)]})), format!("failed fail {code}"));
    }
    assert_eq!(check("result", json!({"rounds": [with(round(PLAY[0]), json!({"out": 3}))]})), "verified pass Replay");
    assert_eq!(check("result", json!({"rounds": [round(PLAY[0]), round("2c 2p 3b")]})), "failed fail NotPlaying");
    let extra = game(json!({"rounds": [round(PLAY[0]), round(PLAY[1]), round(PLAY[2]), round("2b")]}));
    assert!(verify(&extra, json!({})).unwrap().headline.starts_with("RHR: Round 4 is played"));
    assert_eq!(check("payout", json!({"rounds": [round("2b")]})), "failed skipped LoserUnproved");
}

#[test]
fn less_than_a_replay_proves_less() {
    let claims = json!({"startSeat": 2, "bullet": 3, "out": 3});
    assert_eq!(check("result", json!({"rounds": [claims]})), "verified pass Replay");
    assert_eq!(check("payout", json!({"rounds": [claims, round(PLAY[1])]})), "verified skipped LoserUnproved");
    for key in ["startSeat", "bullet", "out"] {
        assert_eq!(
            check("result", json!({"rounds": [with(claims.clone(), json!({key: null}))]})),
            "unproven skipped RoundsIncomplete"
        );
    }
    assert_eq!(
        check("result", json!({"rounds": [{}, {"startSeat": 5, "bullet": 1}]})),
        "unproven skipped RoundsIncomplete"
    );
    assert_eq!(check("result", json!({"rounds": [{}, {"bullet": 0}]})), "failed fail Bullet");
    assert_eq!(check("result", json!({"rounds": null})), "unproven skipped NoResult");
    assert_eq!(check("result", json!({"rounds": [round("2c 2p")]})), "error rounds[0].actions RoundUnfinished");
}

#[test]
fn an_aborted_game_is_refunded_exactly() {
    let aborted = |rounds: Value, paid| json!({"aborted": true, "rounds": rounds, "seats": seats(paid)});
    assert_eq!(check("result", aborted(json!([round("2c")]), ["100"; 4])), "unproven skipped Aborted");
    assert_eq!(check("payout", aborted(json!([round("2c")]), ["100"; 4])), "unproven pass Refunded");
    assert_eq!(check("payout", aborted(json!([]), ["100", "99", "100", "100"])), "failed fail AtSeat");
    assert_eq!(check("result", aborted(json!([round("0c")]), ["100"; 4])), "failed fail StartSeat");
    assert_eq!(
        check("result", aborted(json!([round("2c"), round("2c")]), ["100"; 4])),
        "error rounds[0].actions RoundUnfinished"
    );
}

#[test]
fn a_refund_is_checked_though_the_seed_was_never_revealed() {
    let refunds = |paid| json!({"aborted": true, "serverSeed": null, "rounds": null, "seats": seats(paid)});
    assert_eq!(check("payout", refunds(["100"; 4])), "unproven pass Refunded");
    assert_eq!(check("payout", refunds(["100", "90", "100", "100"])), "failed fail AtSeat");
    assert_eq!(check("commit", refunds(["100"; 4])), "unproven skipped NotRevealed");
}

#[test]
fn a_share_may_be_one_unit_off_and_no_more() {
    let paid = |paid| check("payout", json!({"seats": seats(paid)}));
    assert_eq!([paid(["129", "131", "1", "130"]), paid(["130", "", "", ""])], ["verified pass SeatsPaid"; 2]);
    assert_eq!(
        [paid(["128", "130", "0", "130"]), paid(["130", "130", "2", "130"]), paid(["129.8", "", "", ""])],
        ["failed fail AtSeat"; 3]
    );
    assert_eq!(paid([""; 4]), "verified skipped Lacks");
    for key in ["stake", "feeBps", "split"] {
        assert_eq!(check("payout", json!({key: null})), "verified skipped Lacks");
    }
    assert_eq!(check("payout", json!({"stake": null, "bet": 48213})), "verified skipped Lacks");
    let on_screen = json!({"stake": "1.000000", "feeBps": 0, "seats": seats(["1.33", "1.333333", "0", "1.333334"])});
    assert_eq!(check("payout", on_screen), "verified skipped ScreenRounded");
}

#[test]
fn a_receipt_is_found_by_its_game_number_and_then_by_its_commit() {
    let commit = |keys, receipts: &[Value]| found("commit", &game(keys), json!({"receipts": receipts}));
    let earlier = ticket(json!({"commit": OTHER, "savedAt": "2026-12-01T09:59:00Z"}));
    assert_eq!(commit(json!({}), &[ticket(json!({"gameNo": null}))]), "verified pass Receipt");
    assert_eq!(commit(json!({}), &[ticket(json!({})), earlier.clone()]), "failed fail Receipt");
    assert_eq!(commit(json!({}), &[ticket(json!({"commit": OTHER, "gameNo": 1}))]), "unproven skipped NoCommit");
    assert_eq!(commit(json!({}), &[ticket(json!({"commit": OTHER, "scheme": "house"}))]), "unproven skipped NoCommit");
    assert_eq!(commit(json!({"gameNo": 48214, "rounds": null}), &[ticket(json!({}))]), "mismatch fail Receipt");
    assert_eq!(commit(json!({"gameNo": 48215, "rounds": null}), &[ticket(json!({}))]), "failed fail Receipt");
    assert_eq!(notices(&game(json!({})), json!({"receipts": [ticket(json!({})), earlier]})), ["SeveralReceipts"]);
    assert!(notices(&game(json!({})), json!({"receipts": [ticket(json!({}))]})).is_empty());
}

#[test]
fn the_players_seed_must_be_at_their_seat() {
    let sent = |seat: Value, seed: &str| with(json!({"commit": COMMIT, "clientSeed": seed}), json!({"seat": seat}));
    let own = |known| found("clientSeed", &game(json!({})), known);
    assert_eq!(
        [own(sent(json!(0), &SEEDS[0].1.to_uppercase())), own(sent(Value::Null, SEEDS[3].1))],
        ["verified pass ClientSeed"; 2]
    );
    assert_eq!([own(sent(json!(2), SEEDS[0].1)), own(sent(Value::Null, OTHER))], ["failed fail ClientSeed"; 2]);
    assert_eq!(
        [own(sent(json!(9), SEEDS[0].1)), own(sent(json!(0), "abcd"))],
        ["failed fail SeatAbsent", "error clientSeed NotASeatSeed"]
    );
    assert_eq!(own(sent(json!(0), "0x")), "verified skipped NoClientSeed");
    let late = game(json!({"seats": [{"seat": 0, "seed": ""}, {"seat": 2, "seed": SEEDS[1].1}], "rounds": null}));
    assert_eq!(found("clientSeed", &late, sent(json!(0), OTHER)), "unproven skipped SeedNeverArrived");
    assert!(verify(&late, sent(json!(0), OTHER)).unwrap().headline.contains("lost your say"));
    assert!(verify(&late, json!({})).unwrap().notices[0].message.ends_with("randomness: 0."));
}

#[test]
fn slips_in_a_table_record_are_errors() {
    let seed = game(json!({}))["serverSeed"].clone();
    let cases = [
        (json!({"serverSeed": COMMIT}), "serverSeed SeedIsCommit"),
        (
            json!({"serverSeed": OTHER, "seats": [{"seat": 0, "seed": seed}, {"seat": 1, "seed": ""}]}),
            "serverSeed SeedsSwapped",
        ),
        (json!({"serverSeed": null}), "serverSeed NotRevealed"),
        (json!({"serverSeed": "abcd"}), "serverSeed NotAHash"),
        (json!({"seats": [{"seat": 1, "seed": ""}, {"seat": 1, "seed": ""}]}), "seats Repeated"),
        (
            json!({"seats": [{"seat": 1, "seed": ""}, {"seat": 2, "seed": "ab".repeat(15)}]}),
            "seats[1].seed NotASeatSeed",
        ),
        (json!({"seats": [{"seat": 1}, {"seat": 7, "seed": ""}]}), "seats SeatSeedMissing"),
    ];
    for (keys, expected) in cases {
        assert_eq!(check("commit", keys), format!("error {expected}"));
    }
    let unnumbered = json!({"receipts": [ticket(json!({"gameNo": null}))]});
    assert_eq!(
        found("commit", &game(json!({"serverSeed": COMMIT, "commit": null})), unnumbered),
        "error serverSeed SeedIsCommit"
    );
    assert_eq!(
        found("commit", &game(json!({"serverSeed": null})), json!({"commit": COMMIT, "serverSeeds": [OTHER, seed]})),
        "verified pass PlayersWord"
    );
}

fn numbered(count: u64) -> (String, Vec<String>) {
    let seed = |number: u64| faircheck::scheme::seed_hash(&number.to_string());
    let row = |number| {
        let commit = hex::encode(faircheck::scheme::rhr::commit(&seed(number), number));
        json!({"scheme": "rhr", "gameNo": number, "commit": commit, "seats": [{"seat": 0}, {"seat": 1}]})
    };
    (lines((0..count).map(row)), (0..count).map(|number| hex::encode(seed(number))).collect())
}

#[test]
fn seeds_given_apart_are_found_in_any_order() {
    let (games, seeds) = numbered(7);
    for stride in 1..7 {
        let shuffled: Vec<_> = (0..7).map(|place| &seeds[(place * stride + 3) % 7]).collect();
        let report = faircheck::verify_history(games.as_bytes(), options(json!({"serverSeeds": shuffled}))).unwrap();
        assert!(report.unused_seeds.is_empty() && report.unproven.iter().all(|reason| reason.code == "NoOwnCommit"));
    }
}

#[test]
fn a_commit_given_outright_leaves_no_receipts_to_remark_on() {
    let receipts =
        json!({"receipts": [ticket(json!({})), ticket(json!({"commit": OTHER, "savedAt": "2026-12-01T11:00:00Z"}))]});
    assert_eq!(notices(&game(json!({})), receipts.clone()), ["SeveralReceipts"]);
    assert!(notices(&game(json!({})), with(receipts, json!({"commit": COMMIT}))).is_empty());
}

#[test]
fn the_first_seat_paid_wrongly_is_named_and_a_later_skip_does_not_hide_it() {
    let report = report(&game(json!({"seats": seats(["1", "2", "0", "130"])})), json!({"commit": COMMIT}));
    assert!(report["headline"].as_str().unwrap().contains("Seat 0:"));
}

#[test]
fn a_history_lists_only_the_tables_that_opened_a_kept_commit() {
    let opened =
        |known| faircheck::verify_history(lines([game(json!({}))]).as_bytes(), options(known)).unwrap().opened_tables;
    assert_eq!(opened(json!({"receipts": [ticket(json!({}))]}))[0].server_seed_hash, COMMIT);
    assert!(opened(json!({})).is_empty());
}

#[test]
fn a_table_that_fails_in_a_history_needs_no_witness() {
    let short = game(json!({"seats": seats(["130", "120", "0", "130"])}));
    let known = options(json!({"receipts": [ticket(json!({}))]}));
    let report = faircheck::verify_history(lines([short]).as_bytes(), known).unwrap();
    assert_eq!((report.counts.failed, report.counts.mismatch), (1, 0));
}
