//! Whose commit counts, and what is only a slip.

use crate::support::*;
use faircheck::report::Status;
use faircheck::scheme::seed_hash;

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
        (at("09:55:00Z"), json!({}), "verified pass Receipt"),
        (at("09:54:59Z"), json!({}), "unproven skipped SavedAfterPlay"),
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
    assert_eq!(notices(&dice(at("05:00:00")), kept()), ["TimeWithoutZone"]);
    assert!(notices(&dice(at("05:00:00")), json!({})).is_empty());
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
    assert_eq!(verify(&dice(json!({})), kept()).unwrap().notices[0].code, "ClientSeedUnproved");
    assert!(verify(&dice(json!({})), sent("housebets")).unwrap().notices.is_empty());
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
        (json!({"clientSeed": "1.23457E+15"}), "clientSeed LostDigits"),
        (json!({"clientSeed": "12345.0"}), "clientSeed LostDigits"),
        (json!({"clientSeed": "1234567890123450000"}), "clientSeed LostDigits"),
        (json!({"clientSeed": "house…"}), "clientSeed SeedClipped"),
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
    assert_eq!(
        with_receipts(json!({"serverSeed": SEED[..63], "serverSeedHash": null}), &[json!({})]),
        "error serverSeed SeedClipped"
    );
    assert_eq!(
        with_receipts(json!({"serverSeed": OTHER, "serverSeedHash": null}), &[json!({})]),
        "failed skipped NoCommit"
    );
    for client_seed in ["a.0", "123456789012000", "1234567890123456", "E+1", "1E+", "1E+x", "xE+1"] {
        assert_eq!(found("result", &dice(json!({"clientSeed": client_seed})), kept()), "failed fail Result");
    }
    assert_eq!(
        found("commit", &dice(json!({"scheme": "dice512", "serverSeed": "another"})), kept()),
        "failed fail PlayersWord"
    );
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
fn a_failed_result_names_what_would_have_matched() {
    let cases = [
        (dice(json!({"nonce": 2})), &["OtherNonce"][..]),
        (dice(json!({"result": 31.41})), &["OtherNonce"]),
        (dice(json!({"result": 98.73})), &["OtherScheme"]),
        (dice(json!({"scheme": "dice512"})), &["OtherScheme"]),
        (bet("limbo", json!({"result": 98.73})), &[]),
        (bet("dice512", json!({"clientSeed": "lucky ", "result": 12.57})), &["TrimmedClientSeed"]),
        (bet("mines", json!({"mines": 3, "result": [24, 14, 20]})), &["CountedFromOne"]),
        (bet("roulette", json!({"result": 36})), &[]),
        (bet("plinko", json!({"rows": 16, "result": 9})), &["CountedFromOne"]),
        (dice(json!({"clientSeed": "Housebets"})), &["LowerCase"]),
        (bet("mines", json!({"mines": 3, "result": [13]})), &["PartOfResult"]),
        (bet("mines", json!({"mines": 3, "result": [13, 13]})), &[]),
        (bet("blackjack", json!({"result": "AH QH 9D 3H"})), &["OtherOrder"]),
        (bet("coinflip", json!({"result": "HTTTTHHH"})), &[]),
        (dice(json!({"result": 1})), &[]),
    ];
    for (record, expected) in cases {
        assert_eq!(found("result", &record, kept()), "failed fail Result");
        assert_eq!(notices(&record, kept()), expected, "{record}");
    }
}

#[test]
fn a_payout_that_is_only_the_profit_gets_a_hint() {
    assert_eq!(notices(&with(limbo(2), json!({"payout": 1})), kept()), ["ProfitAsPayout"]);
    assert!(notices(&with(limbo(2), json!({"payout": 1.5})), kept()).is_empty());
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
