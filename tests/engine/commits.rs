//! Whose commit counts, and what is only a slip.

use crate::support::*;
use faircheck::report::Status;
use faircheck::scheme::{SeedPair, dice512, seed_hash};

fn with_receipts(record: Value, receipts: &[Value]) -> String {
    found("commit", &dice(record), json!({"receipts": receipts.iter().cloned().map(receipt).collect::<Vec<_>>()}))
}

#[test]
fn only_the_players_own_commit_proves_a_game() {
    assert_eq!(found("commit", &dice(json!({})), kept()), "verified pass PlayersWord");
    assert_eq!(with_receipts(json!({}), &[json!({"commit": OTHER}), json!({})]), "verified pass Receipt");
    assert_eq!(with_receipts(json!({}), &[json!({"scheme": "dice512"})]), "unproven skipped NoCommit");
    let vouching = dice(json!({"commit": HASH, "receipts": [receipt(json!({}))], "options": kept()}));
    assert_eq!(found("commit", &vouching, json!({})), "unproven skipped NoCommit");
    assert_eq!(found("statedHash", &vouching, json!({})), "unproven pass StatedHash");
    assert_eq!(found("statedHash", &dice(json!({"serverSeedHash": null})), kept()), "verified skipped NoStatedHash");
    assert_eq!(found("result", &dice(json!({"result": null})), kept()), "unproven skipped NoResult");
}

#[test]
fn a_swapped_seed_fails() {
    assert_eq!(with_receipts(json!({"serverSeed": OTHER}), &[json!({})]), "failed fail Receipt");
    assert_eq!(
        found("statedHash", &dice(json!({"serverSeed": OTHER, "result": null})), json!({})),
        "failed fail StatedHash"
    );
    for seed in [OTHER, "short"] {
        let both = json!({"serverSeed": seed, "serverSeedHash": hex::encode(seed_hash(seed)), "result": null});
        assert_eq!(with_receipts(both.clone(), &[json!({})]), "unproven skipped NoCommit");
        assert_eq!(found("commit", &dice(both), kept()), "failed fail PlayersWord");
    }
    assert_eq!(
        found("commit", &dice(json!({})), json!({"commit": OTHER, "receipts": [receipt(json!({}))]})),
        "failed fail PlayersWord"
    );
}

#[test]
fn a_receipt_proves_only_what_came_after_it() {
    let at = |time: &str| json!({"playedAt": format!("2026-12-01T{time}")});
    let revealed = json!({"revealedAt": "2026-12-01T11:00:00Z"});
    let cases = [
        (at("09:59:50Z"), json!({}), "verified pass Receipt"),
        (at("09:59:49Z"), json!({}), "unproven skipped SavedAfterPlay"),
        (at("12:30:00+03:00"), json!({}), "unproven skipped SavedAfterPlay"),
        (at("05:00:00"), json!({}), "verified pass Receipt"),
        (json!({"Date": "2026-11-30 10:00:00 UTC"}), json!({}), "unproven skipped SavedAfterPlay"),
        (json!({}), json!({"lastNonce": 0}), "verified pass Receipt"),
        (json!({}), json!({"lastNonce": 1}), "unproven skipped SavedAfterNonce"),
        (at("11:05:00Z"), revealed.clone(), "verified pass Receipt"),
        (at("11:05:01Z"), revealed, "unproven skipped AlreadyRevealed"),
        (json!({}), json!({"revealedAt": "2026-12-01T09:59:59Z"}), "unproven skipped AlreadyRevealed"),
        (json!({}), json!({"game": "dice"}), "verified pass Receipt"),
        (json!({}), json!({"game": "limbo"}), "unproven skipped OtherGame"),
        (with(at("01:00:00Z"), json!({"serverSeed": OTHER})), json!({}), "failed fail Receipt"),
    ];
    for (record, receipt, expected) in cases {
        assert_eq!(with_receipts(record.clone(), std::slice::from_ref(&receipt)), expected, "{record} with {receipt}");
    }
    assert_eq!(with_receipts(json!({}), &[json!({"lastNonce": 5}), json!({})]), "verified pass Receipt");
    assert_eq!(
        with_receipts(json!({}), &[json!({"lastNonce": 5}), json!({"game": "keno"})]),
        "unproven skipped SavedAfterNonce"
    );
}

#[test]
fn a_bet_that_nothing_puts_after_its_receipt_says_so_in_the_headline() {
    let is_hedged = |record, keys| {
        let report = verify(&dice(record), json!({"receipts": [receipt(keys)]})).unwrap();
        assert_eq!(report.verdict.name(), "verified");
        report.headline.contains("if you placed it after 2026-12-01 10:00:00 UTC,")
    };
    let at = |time: &str| json!({"playedAt": time});
    assert!(
        [json!({}), at("2026-12-01"), at("2026-12-01T09:59:55Z")].map(|record| is_hedged(record, json!({})))
            == [true; 3]
    );
    assert!([at(SAVED), at("2026-12-03")].map(|record| is_hedged(record, json!({}))) == [false; 2]);
    assert!([json!({"fresh": true}), json!({"lastNonce": 0})].map(|keys| is_hedged(json!({}), keys)) == [false; 2]);
}

#[test]
fn of_two_commits_that_follow_one_the_earlier_was_the_promise() {
    let before = "cd".repeat(32);
    let rival = |saved_at: &str| json!({"commit": OTHER, "follows": before, "savedAt": saved_at});
    let played = |rival| with_receipts(json!({}), &[json!({"follows": before}), rival]);
    assert_eq!(played(rival("2026-12-01T09:00:00Z")), "failed fail NotAnnounced");
    assert_eq!([played(rival(SAVED)), played(rival("2026-12-01T11:00:00Z"))], ["verified pass Receipt"; 2]);
    assert_eq!(with_receipts(json!({}), &[rival(SAVED), json!({"follows": before})]), "verified pass Receipt");
    assert_eq!(played(with(rival("2026-12-01T09:00:00Z"), json!({"follows": OTHER}))), "verified pass Receipt");
    assert_eq!(played(with(rival("2026-12-01T09:00:00Z"), json!({"commit": HASH}))), "verified pass Receipt");
}

#[test]
fn a_links_commit_is_only_the_senders_word() {
    let sent = |commit| json!({"senderCommit": commit, "confirmed": true});
    assert_eq!(found("commit", &dice(json!({})), sent(HASH)), "unproven skipped SendersWord");
    assert_eq!(doubts(&dice(json!({})), sent(OTHER)), "mismatch SendersWord");
    let own = with(sent(OTHER), json!({"receipts": [receipt(json!({}))]}));
    assert_eq!(found("commit", &dice(json!({})), own), "verified pass Receipt");
}

#[test]
fn the_scheme_is_the_records_then_the_receipts_and_never_another_than_the_commits() {
    let bare = bet("dice512", json!({"scheme": null, "game": "dice", "result": 98.73}));
    let saved = json!({"scheme": "house", "receipts": [receipt(json!({"scheme": "dice512"}))]});
    assert_eq!(found("result", &bare, saved), "verified pass Result");
    let unnamed = with(limbo(1), json!({"scheme": null, "game": null}));
    assert_eq!(
        found("result", &unnamed, json!({"receipts": [receipt(json!({"game": "limbo"}))]})),
        "verified pass Result"
    );
    assert_eq!(found("result", &limbo(1), json!({"commit": HASH, "scheme": "dice512"})), "error scheme OtherCommit");
}

#[test]
fn what_one_check_cannot_read_never_hides_anothers_failure() {
    for (keys, field) in [
        (json!({"stake": "1,000"}), "stake"),
        (json!({"decimals": 0, "stake": "0.5"}), "decimals"),
        (json!({"result": "soon"}), "result"),
        (json!({"playedAt": "soon"}), "playedAt"),
    ] {
        let record = with(limbo(1), keys);
        assert_eq!(verify(&record, kept()).unwrap_err().field(), field);
        assert_eq!(found("commit", &record, json!({"commit": OTHER})), "failed fail PlayersWord");
        assert_eq!(notices(&record, json!({"commit": OTHER})), ["Unread"]);
    }
    let unfinished = crate::rhr::game(json!({"rounds": [{"actions": [{"seat": 2, "action": "click"}]}]}));
    assert_eq!(found("commit", &unfinished, json!({"commit": OTHER})), "failed fail PlayersWord");
}

#[test]
fn the_client_seed_is_held_to_the_one_kept() {
    let sent = |seed: &str| json!({"commit": HASH, "receipts": [receipt(json!({"clientSeed": seed}))]});
    assert_eq!(found("clientSeed", &dice(json!({})), sent("housebets")), "verified pass ClientSeed");
    assert_eq!(found("clientSeed", &dice(json!({})), sent("mine")), "failed fail ClientSeed");
    assert_eq!(
        found("clientSeed", &dice(json!({})), with(sent("mine"), json!({"clientSeed": " housebets "}))),
        "verified pass ClientSeed"
    );
    let spaced = bet("dice512", json!({"clientSeed": "lucky ", "result": 9.35}));
    assert_eq!(
        found("clientSeed", &spaced, json!({"commit": HASH, "clientSeed": "lucky "})),
        "verified pass ClientSeed"
    );
    assert_eq!(found("clientSeed", &spaced, json!({"commit": HASH, "clientSeed": "lucky"})), "failed fail ClientSeed");
    assert_eq!(verify(&dice(json!({})), kept()).unwrap().notices[1].code, "ClientSeedUnproved");
    assert!(verify(&dice(json!({})), sent("housebets")).unwrap().notices.len() == 1);
}

#[test]
fn a_slip_is_an_error_and_not_an_accusation() {
    let slips = [
        (json!({"serverSeed": HASH}), "serverSeed SeedIsCommit"),
        (json!({"serverSeed": "housebets", "clientSeed": SEED}), "serverSeed SeedsSwapped"),
        (json!({"serverSeed": SEED.to_uppercase()}), "serverSeed SeedInCapitals"),
        (json!({"serverSeed": SEED[..60]}), "serverSeed SeedClipped"),
        (json!({"serverSeed": format!("0x{SEED}")}), "serverSeed SeedClipped"),
        (json!({"serverSeed": format!("0x{OTHER}")}), "serverSeed SeedClipped"),
        (json!({"serverSeed": OTHER.replace('a', "z")}), "serverSeed SeedClipped"),
        (json!({"scheme": "dice512", "serverSeed": "d2b5…e4f3"}), "serverSeed SeedClipped"),
        (json!({"scheme": "dice512", "serverSeed": "d2b5...e4f3"}), "serverSeed SeedClipped"),
        (json!({"scheme": "dice512", "serverSeed": format!("0x{SEED}")}), "serverSeed SeedClipped"),
        (json!({"serverSeed": "Hidden"}), "serverSeed NotRevealed"),
        (json!({"serverSeedHash": HASH[1..]}), "serverSeedHash NotAHash"),
        (json!({"clientSeed": "\u{fffd}\u{fffd}"}), "clientSeed Garbled"),
    ];
    for (record, expected) in slips {
        assert_eq!(found("commit", &dice(record), kept()), format!("error {expected}"));
    }
    assert_eq!(
        with_receipts(json!({"serverSeed": HASH, "serverSeedHash": null}), &[json!({})]),
        "error serverSeed SeedIsCommit"
    );
    assert_eq!(found("commit", &dice(json!({})), json!({"commit": HASH[4..]})), "error commit NotAHash");
    for seed in [&SEED[..63], OTHER] {
        let unvouched = json!({"serverSeed": seed, "serverSeedHash": null});
        assert_eq!(with_receipts(unvouched, &[json!({})]), "mismatch skipped NoCommit");
    }
    assert_eq!(
        found("commit", &dice(json!({"scheme": "dice512", "serverSeed": "another"})), kept()),
        "error serverSeed SeedClipped"
    );
    let roll = f64::from(dice512::roll(&SeedPair::new("another", "housebets"), 1)) / 100.0;
    let gives_the_roll = json!({"serverSeed": "another", "serverSeedHash": null, "result": roll});
    assert_eq!(found("commit", &bet("dice512", gives_the_roll), kept()), "failed fail PlayersWord");
    assert_eq!(
        found("commit", &dice(json!({"serverSeed": "any", "serverSeedHash": null, "result": null})), json!({})),
        "unproven skipped NoCommit"
    );
}

#[test]
fn a_record_with_only_a_hash_takes_its_seed_from_the_options() {
    let hashed = dice(json!({"serverSeed": null}));
    assert_eq!(
        found("commit", &hashed, json!({"commit": HASH, "serverSeeds": [OTHER, SEED]})),
        "verified pass PlayersWord"
    );
    assert_eq!(found("commit", &hashed, json!({"serverSeeds": [OTHER]})), "error serverSeed NotRevealed");
    assert_eq!(found("commit", &with(hashed, json!({"serverSeedHash": null})), json!({})), "error serverSeed Missing");
}

#[test]
fn values_that_housebets_never_uses_get_a_notice() {
    let odd = |game, keys| notices(&bet(game, keys), kept());
    assert_eq!(odd("dice", json!({"nonce": 0})), ["NonceZero"]);
    for seed in ["", "a b", "a\u{200b}b", &"я".repeat(65)] {
        assert_eq!(odd("dice", json!({"clientSeed": seed})), ["OddClientSeed"]);
    }
    assert!(odd("dice", json!({"clientSeed": "я".repeat(64)})).is_empty());
    assert!(odd("dice512", json!({"nonce": 0, "clientSeed": ""})).is_empty());
}

#[test]
fn a_seed_alone_opens_a_commit_or_does_not() {
    let reveal = |seed: &str, known| {
        faircheck::verify_reveal(seed, &options(known))
            .map(|found| (found.status, found.hash))
            .map_err(|error| error.code())
    };
    let (game, commit) = (crate::rhr::game(json!({})), crate::rhr::COMMIT);
    let table_seed = game["serverSeed"].as_str().unwrap();
    assert_eq!(reveal(&format!(" {SEED}\n"), kept()), Ok((Status::Pass, HASH.into())));
    assert_eq!(reveal(SEED, json!({"receipts": [receipt(json!({}))]})), Ok((Status::Pass, HASH.into())));
    assert_eq!(
        reveal(SEED, json!({"commit": OTHER, "receipts": [receipt(json!({}))]})),
        Ok((Status::Fail, HASH.into()))
    );
    assert_eq!(
        reveal(SEED, json!({"receipts": [receipt(json!({"commit": OTHER}))]})),
        Ok((Status::Skipped, HASH.into()))
    );
    assert_eq!(reveal(table_seed, json!({"commit": commit, "gameNo": 48213})), Ok((Status::Pass, commit.into())));
    let numbered = receipt(json!({"scheme": "rhr", "commit": commit, "gameNo": 48213}));
    assert_eq!(reveal(table_seed, json!({"receipts": [numbered]})), Ok((Status::Pass, commit.into())));
    assert_eq!(reveal(table_seed, json!({"commit": commit, "scheme": "rhr"})), Err("Missing"));
    assert_eq!(reveal(&SEED[..63], kept()), Err("SeedClipped"));
    assert!([&SEED[..32], &"z".repeat(60)].iter().all(|seed| matches!(reveal(seed, kept()), Ok((Status::Fail, _)))));
    assert_eq!([reveal(HASH, kept()), reveal("", kept())], [Err("SeedIsCommit"), Err("Missing")]);
}

#[test]
fn after_bets_that_were_not_counted_only_a_time_or_a_count_proves_one_later() {
    let check = |record: Value, keys| {
        found("commit", &record, json!({"receipts": [receipt(with(json!({"hadBets": true}), keys))]}))
    };
    assert_eq!(check(limbo(2), json!({})), "unproven skipped BetsUncounted");
    assert_eq!(check(limbo(2), json!({"lastNonce": 1})), "verified pass Receipt");
    assert_eq!(check(with(limbo(2), json!({"playedAt": "2026-12-02T10:00:00Z"})), json!({})), "verified pass Receipt");
}
