//! Crash games, on hashes that players published.

use crate::support::*;
use faircheck::{earlier_games, verify_history};

const SALT: &str = "0000000000000000001b34dc6a1e86083f95500b096231436e9b25cbdd0075c4";
/// Stake's game 602,156, which crashed at 3.96. The two before it crashed at 1.40 and 1.21.
const GAME: &str = "0e1ab031cd19b6b72d077887ae1d44cbf301f6854c67d1a407fdbed80d048273";
/// bustabit's game 10,000,001, the first of its second chain.
const FIRST: &str = "0983b27539508f34d90bf11d084e118d65bbc32798e059e53d2a95464b8bb7d6";

fn crash(keys: Value) -> Value {
    with(json!({"scheme": "stake", "game": "crash", "gameHash": GAME, "result": 3.96}), keys)
}

fn archived(keys: Value) -> Value {
    let bet = json!({"type": "crash", "ip": "198.51.100.7", "seed": SALT, "seedNumber": 602_156, "cashoutAt": 2,
        "amount": 10, "payout": 20, "result": "autocashout", "currency": "usdt"});
    json!({"id": "a", "data": with(bet, keys)})
}

#[test]
fn a_hash_alone_verifies_and_gives_its_number() {
    let report = report(&crash(json!({})), json!({}));
    assert_eq!(
        (&report["verdict"], &report["number"], &report["shown"]),
        (&json!("verified"), &json!(602_156), &json!("3.96×"))
    );
    assert!(report["checks"][0]["message"].as_str().unwrap().contains("topic 5162888"));
    assert_eq!(report["record"], crash(json!({"gameNo": 602_156})));
    assert_eq!(report["notices"], json!([]));
}

#[test]
fn a_window_is_read_with_its_hash_and_salt() {
    let window =
        |salt| json!(format!("Casino: Stake\nGame: Crash\nHash: {}\nSeed: {salt}\nResult: 3.96x", GAME.to_uppercase()));
    assert_eq!(found("commit", &window(SALT), json!({})), "verified pass Anchor");
    let chosen = json!({"scheme": "stake", "game": "crash"});
    assert_eq!(
        found("result", &json!(format!("Game hash\n{GAME}\nCrash point\n3.96×")), chosen.clone()),
        "verified pass Result"
    );
    assert_eq!(found("commit", &json!(GAME), chosen), "unproven pass Anchor");
    assert_eq!(found("commit", &window(OTHER), json!({})), "error salt OtherSalt");
}

#[test]
fn what_the_player_kept_for_other_games_changes_nothing() {
    let known = json!({"commit": HASH, "clientSeed": "mine", "receipts": [receipt(json!({"scheme": "stake", "gameNo": 602_156}))]});
    assert_eq!(found("commit", &crash(json!({"gameNo": 602_156})), known), "verified pass Anchor");
}

#[test]
fn a_number_counts_only_beside_a_hash_or_the_salt() {
    let by_number = |keys| found("result", &with(crash(json!({"gameHash": null, "gameNo": 602_156})), keys), json!({}));
    assert_eq!(by_number(json!({})), "error gameHash Missing");
    assert_eq!(
        found("result", &json!({"gameNo": 5, "result": 2}), json!({"scheme": "stake"})),
        "error gameHash Missing"
    );
    assert_eq!(by_number(json!({"salt": SALT})), "verified pass Result");
    assert_eq!(by_number(json!({"salt": SALT, "gameNo": 9_000_000})), "error gameHash NoLaterHash");
    for wrong in [0, 602_157, 90_000_000_000u64] {
        assert_eq!(by_number(json!({"gameHash": GAME, "gameNo": wrong})), "error gameNo OtherGameOnChain");
    }
}

#[test]
fn off_the_chain_the_formula_is_shown_and_proves_nothing() {
    let off = crash(json!({"gameHash": OTHER, "gameNo": 5, "target": 2, "stake": 1, "payout": 99}));
    let report = report(&off, json!({"confirmed": true}));
    assert_eq!(report["verdict"], "unproven");
    assert!(report["checks"].as_array().unwrap().iter().all(|check| check["status"] == "skipped"));
    let said = report["facts"][0]["message"].as_str().unwrap();
    assert!(said.contains(report["shown"].as_str().unwrap()) && said.contains("proves nothing"), "{said}");
    assert_eq!(earlier_games(&off.to_string(), 1, &options(json!({}))).unwrap_err().code(), "NoChain");
}

#[test]
fn a_stake_point_one_cent_high_accuses_nobody() {
    let verdicts = [3.95, 3.9649, 3.97, 3.98].map(|result| doubts(&crash(json!({"result": result})), json!({})));
    assert_eq!(verdicts, ["failed", "verified", "mismatch Rule", "failed"]);
}

#[test]
fn a_payout_is_judged_only_where_the_hash_decides_it() {
    for (target, payout, expected) in [
        (2.0, "20", "verified pass Payout"),
        (5.0, "0", "verified pass Payout"),
        (3.96, "0", "verified skipped Tie"),
        (3.96, "39.6", "verified skipped Tie"),
        (3.97, "39.7", "verified skipped Tie"),
        (2.0, "15", "verified skipped ByHand"),
        (5.0, "39.65", "verified skipped ByHand"),
        (5.0, "39.7", "failed fail Overpaid"),
        (2.0, "25", "failed fail Overpaid"),
        (2.0, "5", "failed fail Underpaid"),
        (2.0, "0", "failed fail Underpaid"),
    ] {
        let record = crash(json!({"target": target, "stake": "10", "payout": payout}));
        assert_eq!(found("payout", &record, json!({})), expected, "{target} {payout}");
    }
}

#[test]
fn an_archived_ending_must_agree_with_the_crash_point() {
    for (ending, target, payout, expected) in [
        ("autocashout", 2.0, 20.0, "verified pass Ending"),
        ("busted", 5.0, 0.0, "verified pass Ending"),
        ("busted", 3.96, 0.0, "unproven skipped Tie"),
        ("busted", 2.0, 0.0, "failed fail FalseCrash"),
        ("autocashout", 5.0, 50.0, "failed fail LateCashOut"),
        ("stopped", 5.0, 39.5, "verified pass Ending"),
        ("stopped", 2.0, 30.0, "verified pass Ending"),
        ("stopped", 5.0, 39.599_999_999_999_994, "unproven skipped Tie"),
        ("stopped", 5.0, 45.0, "failed fail LateCashOut"),
    ] {
        let bet = archived(json!({"result": ending, "cashoutAt": target, "payout": payout}));
        assert_eq!(found("result", &bet, json!({})), expected, "{ending} {target} {payout}");
        assert_eq!(found("result", &bet["data"], json!({})), expected);
        let clean = &report(&bet, json!({}))["record"];
        assert_eq!(found("result", clean, json!({})), expected);
        assert!(clean["gameHash"] == GAME && !clean.to_string().contains("198.51"));
    }
}

#[test]
fn a_history_counts_copies_once_and_never_calls_a_second_bet_reuse() {
    let rows = [
        archived(json!({})),
        archived(json!({})),
        archived(json!({"amount": 1, "payout": 2})),
        archived(json!({"seedNumber": 602_100, "seed": OTHER})),
        archived(json!({"seedNumber": 9_000_000})),
        crash(json!({"gameHash": OTHER, "gameNo": 5})),
        json!({"scheme": "bustabit", "gameHash": FIRST}),
        json!({"scheme": "bustabit", "gameHash": FIRST, "gameNo": 10_000_001}),
    ];
    let report = audit(&lines(rows));
    assert_eq!((counts(&report), report.gap_count), ([2, 4, 0, 0, 2], 0));
    let mut reasons: Vec<_> = report.unproven.iter().map(|reason| reason.code).collect();
    reasons.sort_unstable();
    assert_eq!(reasons, ["NoFullResult", "NoLaterHash", "OffChain", "OtherSalt"]);
}

#[test]
fn a_hash_of_the_chain_among_the_revealed_seeds_is_not_called_unused() {
    let known = options(json!({"serverSeeds": [GAME, SEED]}));
    let report = verify_history(
        lines([archived(json!({"seedNumber": 602_154, "cashoutAt": 1.2, "payout": 12}))]).as_bytes(),
        known,
    )
    .unwrap();
    assert_eq!(report.verdict.name(), "verified");
    assert_eq!(report.unused_seeds.iter().map(|unused| &*unused.server_seed).collect::<Vec<_>>(), [SEED]);
}

#[test]
fn earlier_games_run_back_to_the_first() {
    let list = |record: Value, count| {
        serde_json::to_value(earlier_games(&record.to_string(), count, &options(json!({}))).unwrap()).unwrap()
    };
    let games = list(crash(json!({})), 2);
    let shown = |at: usize| (games[at]["gameNo"].as_u64().unwrap(), games[at]["shown"].as_str().unwrap());
    assert_eq!([shown(0), shown(1)], [(602_155, "1.40×"), (602_154, "1.21×")]);
    assert_eq!(
        list(json!({"scheme": "stake", "game": "crash", "salt": SALT, "gameNo": 3}), 10).as_array().unwrap().len(),
        2
    );
    assert_eq!(list(json!({"scheme": "bustabit", "gameHash": FIRST}), 10), json!([]));
}

#[test]
fn a_game_that_needs_a_signature_shows_no_crash_point() {
    let record = json!({"scheme": "bustabit", "gameHash": FIRST, "result": 2.4, "target": 2, "stake": 1, "payout": 0});
    assert_eq!(found("result", &record, json!({})), "unproven skipped NeedsSignature");
    let report = verify(&record, json!({})).unwrap();
    assert_eq!((&*report.shown, json!(report.outcome)), ("", Value::Null));
    assert!(!report.text(faircheck::Lang::En).contains("give:"));
}

#[test]
fn crash_at_a_casino_with_no_known_chain_says_so() {
    for casino in ["BC.Game", "Roobet", "Housebets"] {
        let window = json!(format!("Casino: {casino}\nGame: Crash\nHash: {GAME}\nResult: 2.1"));
        assert_eq!(found("commit", &window, json!({})), "error scheme NoChainKnown");
    }
    assert_eq!(found("result", &dice(json!({"gameHash": OTHER})), kept()), "verified pass Result");
}

#[test]
fn a_table_of_hashes_needs_no_game_numbers() {
    let known = options(json!({"scheme": "stake", "game": "crash"}));
    let table = format!("Hash,Result\n{GAME},3.96x\n{GAME},3.96\n");
    assert_eq!(counts(&verify_history(table.as_bytes(), known).unwrap()), [1, 0, 0, 0, 1]);
}

#[test]
fn bustabits_points_are_those_that_node_crypto_gives() {
    let bet = |hash, keys| with(json!({"scheme": "bustabit", "gameHash": hash}), keys);
    let of_2018 = "dd6f372d0a177b83284e3d094676deea6062008ba142aee433e6342ee21de8f4";
    let of_2024 = "9f0d8e8afb8eefa1fa174f7c4cbba1f0d183543972865419a76cf62ffbddb6df";
    assert_eq!(
        [(of_2018, 48.93), (of_2024, 5.0)].map(|(hash, point)| doubts(&bet(hash, json!({"result": point})), json!({}))),
        ["verified"; 2]
    );
    let won = report(&bet(of_2024, json!({"result": 5, "target": 4, "stake": 10, "payout": 40})), json!({}));
    assert_eq!([&won["money"]["due"], &won["money"]["winChance"]], [&json!("40"), &json!(0.99 / 4.0)]);
    let ended = |keys| found("result", &bet(of_2024, keys), json!({}));
    assert_eq!(ended(json!({"target": 4, "ending": "busted"})), "failed fail FalseCrash");
    assert_eq!(ended(json!({"result": 5, "target": 5, "ending": "busted"})), "verified pass Result");
    let short = bet(of_2024, json!({"target": 4, "stake": 10, "payout": 3}));
    assert_eq!(doubts(&short, json!({"confirmed": true})), "mismatch SecondHandPayout");
}

#[test]
fn the_formula_decides_from_its_first_game_on() {
    let salt = "00000000000000000001e08b7fd44f95e3e950ac65650a8031a6d5e1750e34be";
    let at = |number: u64| found("result", &json!({"scheme": "bustabit", "salt": salt, "gameNo": number}), json!({}));
    assert_eq!([12_279_450, 12_279_451].map(at), ["unproven skipped NeedsSignature", "unproven skipped NoResult"]);
}

#[test]
fn a_crash_game_needs_no_witness_and_its_money_counts_even_unchecked() {
    let by_hand = crash(json!({"target": 5, "stake": 10, "payout": 15}));
    let report = audit(&lines([by_hand.clone(), crash(json!({"result": 9}))]));
    assert_eq!((counts(&report), sum(&report.totals.staked), sum(&report.totals.paid)), ([1, 0, 1, 0, 0], "10", "15"));
}
