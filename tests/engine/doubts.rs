//! A failure accuses only when no doubt is left.

use crate::support::*;

#[test]
fn typed_values_are_in_doubt_until_confirmed() {
    let forged = dice(json!({"result": 12.34}));
    let lines = json!(format!(
        "Scheme: house\nGame: Dice\nServer seed: {SEED}\nClient seed: housebets\nNonce: 1\nResult: 12.34"
    ));
    assert_eq!([doubts(&forged, kept()), doubts(&lines, confirmed())], ["failed"; 2]);
    assert_eq!(
        [doubts(&forged, json!({"commit": HASH, "typed": true})), doubts(&lines, kept())],
        ["mismatch Typed"; 2]
    );
    assert_eq!(doubts(&dice(json!({})), json!({"commit": HASH, "typed": true})), "verified");
}

#[test]
fn a_seed_that_nothing_vouches_for_is_in_doubt_even_when_confirmed() {
    let bare = |keys| doubts(&with(with(limbo(2), json!({"serverSeedHash": null})), keys), json!({"confirmed": true}));
    assert_eq!([bare(json!({"result": 12.34})), bare(json!({"result": null, "payout": 7}))], ["mismatch NoHash"; 2]);
    assert_eq!([bare(json!({"payout": 7})), bare(json!({"result": 12.34, "serverSeedHash": HASH}))], ["failed"; 2]);
}

#[test]
fn each_innocent_reading_is_named_and_none_becomes_a_pass() {
    let table = crate::rhr::game(json!({}));
    let cases = [
        (dice(json!({"nonce": 2})), "OtherNonce"),
        (dice(json!({"result": 31.41})), "OtherNonce"),
        (bet("coinflip", json!({"nonce": 0, "result": "TTT"})), "OtherNonceByChance"),
        (dice(json!({"result": 98.73})), "OtherRecipe"),
        (bet("dice512", json!({"clientSeed": "lucky ", "result": 12.57})), "OtherClientSeed"),
        (bet("dice512", json!({"clientSeed": "lucky", "result": 9.35})), "OtherClientSeed"),
        (dice(json!({"clientSeed": "housebets-1"})), "OtherClientSeed"),
        (dice(json!({"clientSeed": "Housebets"})), "OtherClientSeed"),
        (bet("mines", json!({"mines": 3, "result": [24, 14, 20]})), "CountedFromOne"),
        (dice(json!({"serverSeedHash": null, "hash": OTHER})), "UnrelatedHash"),
        (with(limbo(2), json!({"payout": 1})), "ProfitAsPayout"),
        (with(limbo(2), json!({"stake": "600", "payout": "1.200"})), "PointOfThousands"),
        (with(limbo(2), json!({"stake": "1.250,5", "payout": "2.501", "target": "2.00"})), "PointOfThousands"),
        (with(limbo(2), json!({"stake": 5, "payout": "2.00"})), "MultiplierAsPayout"),
        (with(limbo(2), json!({"stake": "0.15", "payout": "0.30000000000000004"})), "UnroundedAmount"),
        (with(limbo(2), json!({"payout": null, "win": 7})), "VagueLabel"),
        (with(limbo(2), json!({"stake": null, "bet": 48213})), "MultiplierAsPayout VagueLabel"),
        (
            bet(
                "dice512",
                json!({"direction": "over", "target": 50, "result": 98.73, "stake": "1000.000000", "payout": "1980.000000"}),
            ),
            "NoFractions OtherSettlement",
        ),
    ];
    for (record, reading) in cases {
        assert!(
            doubts(&record, kept()).starts_with(&format!("mismatch {reading}")),
            "{record}: {}",
            doubts(&record, kept())
        );
        assert_eq!(
            doubts(&record, confirmed()),
            if reading.starts_with("NoFr") { "mismatch NoFractions" } else { "failed" }
        );
    }
    let commit = json!({"commit": crate::rhr::COMMIT});
    assert_eq!(doubts(&with(table.clone(), json!({"gameNo": 48212})), commit.clone()), "mismatch OtherGameNo");
    let own_seat = json!({"seat": 3, "clientSeed": table["seats"][1]["seed"]});
    assert_eq!(doubts(&table, with(commit, own_seat)), "mismatch SeatsFromOne");
}

#[test]
fn readings_of_the_seeds_name_the_value_that_fits() {
    let swapped = dice(json!({"serverSeed": "housebets", "clientSeed": SEED, "serverSeedHash": null}));
    assert_eq!(doubts(&swapped, json!({})), "mismatch NoHash SwappedSeeds");
    let saved = json!({"receipts": [receipt(json!({"clientSeed": "housebets"}))]});
    let report = verify(&dice(json!({"clientSeed": "ousebets"})), saved.clone()).unwrap();
    assert!(report.doubts[0].message.contains("saved, “housebets”"));
    assert_eq!(doubts(&dice(json!({"clientSeed": "ousebets", "result": null})), saved), "failed");
    let commit = hex::encode(<sha2::Sha256 as sha2::Digest>::digest(hex::decode(SEED).unwrap()));
    assert_eq!(doubts(&dice(json!({"serverSeedHash": null})), json!({"commit": commit})), "mismatch CommitOverBytes");
    let (low, roll) = low_roll();
    assert_eq!(doubts(&bet("dice512", json!({"nonce": low, "result": roll})), kept()), "mismatch RollInHundredths");
}

#[test]
fn a_reading_that_luck_would_often_give_does_not_count() {
    // One mine is matched by luck once in 25.
    assert_eq!(doubts(&bet("mines", json!({"mines": 1, "result": [24]})), kept()), "failed");
}

#[test]
fn rounding_is_settled_only_by_the_currencys_decimals() {
    let rounded = with(limbo(2), json!({"stake": "739.28571428", "payout": "1478"}));
    assert_eq!(doubts(&rounded, confirmed()), "mismatch RoundedPayout");
    assert_eq!(doubts(&with(rounded, json!({"decimals": 8})), kept()), "failed");
    assert_eq!(doubts(&with(limbo(2), json!({"stake": "0.003", "payout": 0})), kept()), "failed");
    let chips = bet("dice512", json!({"direction": "over", "target": 49.99, "result": 98.73, "stake": 1, "payout": 1}));
    assert_eq!(doubts(&chips, confirmed()), "mismatch RoundedPayout");
    assert_eq!(doubts(&with(chips, json!({"decimals": 0})), kept()), "verified");
}

#[test]
fn a_doubt_about_the_result_carries_to_the_payout_but_not_back() {
    assert_eq!(doubts(&with(limbo(2), json!({"nonce": 1})), kept()), "mismatch OtherNonce");
    assert_eq!(doubts(&with(limbo(2), json!({"payout": 1})), json!({"commit": OTHER})), "failed");
    let both = verify(&with(limbo(2), json!({"result": 12.34, "payout": 1})), kept()).unwrap();
    assert!(both.doubts.is_empty() && both.headline.contains("result is not what the seeds give"));
}

#[test]
fn burnt_cards_are_a_rule_in_doubt_that_nothing_confirms() {
    assert_eq!(doubts(&bet("blackjack", json!({"result": "AH 9D QH 3H 8H 5S"})), confirmed()), "mismatch Rule");
    assert_eq!(doubts(&bet("blackjack", json!({"result": "AH 9D QH 3H 5S 8H"})), confirmed()), "failed");
    assert_eq!(notices(&bet("blackjack", json!({"result": "AH QH 9D 3H"})), kept()), ["PartOfResult"]);
    assert_eq!(notices(&bet("mines", json!({"mines": 3, "result": [13]})), kept()), ["PartOfResult"]);
}

#[test]
fn a_clean_record_and_its_origin_give_the_same_verdict() {
    let vague = with(limbo(2), json!({"payout": null, "win": 7}));
    for record in [vague, crate::answers::mines(json!({"payout": 0.125})), dice(json!({"result": 1}))] {
        let first = report(&record, json!({"commit": HASH, "serverSeeds": [SEED]}));
        let again =
            json!({"commit": HASH, "typed": first["origin"] == "typed", "confirmed": first["origin"] == "operator"});
        assert_eq!(report(&first["record"], again)["verdict"], first["verdict"]);
    }
}

#[test]
fn what_a_spreadsheet_or_a_stray_key_does_accuses_nobody_until_confirmed() {
    // Limbo gives 3.15 at nonce 2, and 1.03 at nonce 1.
    let bet = |keys| with(limbo(2), keys);
    let mistyped = HASH.replacen("a0", "b1", 1);
    for (record, doubt) in [
        (bet(json!({"result": 3.2})), "ReformattedResult"),
        (bet(json!({"result": 315})), "ReformattedResult"),
        (bet(json!({"result": 42064})), "ReformattedResult"),
        (bet(json!({"serverSeedHash": mistyped})), "MistypedHash"),
        (bet(json!({"target": 3.11, "stake": "0.02913", "payout": "0.090593"})), "DroppedZeros"),
        (with(limbo(1), json!({"stake": "0.01", "payout": "2.00"})), "MultiplierAsPayout"),
    ] {
        assert_eq!(
            [doubts(&record, kept()), doubts(&record, confirmed())],
            [format!("mismatch {doubt}"), "failed".into()]
        );
    }
    assert_eq!(doubts(&limbo(2), json!({"commit": mistyped})), "mismatch MistypedHash");
    for forged in [json!({"result": 3.0}), json!({"result": 3.13}), json!({"stake": "100", "payout": "199.995"})] {
        assert_eq!(doubts(&bet(with(forged, json!({"decimals": 8}))), kept()), "failed");
    }
}

#[test]
fn a_hint_stays_in_the_headline_and_a_provable_swap_is_no_verdict() {
    let headline = |record, known| verify(&record, known).unwrap().headline;
    assert!(
        headline(dice(json!({"nonce": 2})), confirmed()).contains("Before you complain: It would match at nonce 1.")
    );
    let history =
        faircheck::verify_history(lines([dice(json!({"nonce": 2}))]).as_bytes(), options(confirmed())).unwrap();
    assert!(history.headline.contains("Before you complain: It would match at nonce 1. Check the nonce. (Rows: 1.)"));
    let clipped = dice(json!({"serverSeed": &SEED[..61], "serverSeedHash": null}));
    assert!(headline(clipped, json!({})).contains("has 61 characters"));
    let swapped = dice(json!({"serverSeed": HASH, "serverSeedHash": SEED}));
    assert_eq!(found("result", &swapped, json!({})), "error serverSeed SeedAndHashSwapped");
}

#[test]
fn an_unproven_history_says_how_much_of_it_matched() {
    let hidden = |nonce| with(limbo(nonce), json!({"serverSeed": null, "serverSeedHash": OTHER}));
    for (rows, matched, said) in [
        ([limbo(1), limbo(2)], 2, "Every result matches its seeds (2)."),
        ([limbo(1), hidden(2)], 1, "Every result that could be checked matches its seeds (1)."),
        ([hidden(1), hidden(2)], 0, "No result could be checked yet."),
    ] {
        let report = faircheck::verify_history(lines(rows).as_bytes(), options(json!({}))).unwrap();
        assert!(report.matched == matched && report.headline.contains(said), "{}", report.headline);
    }
}

#[test]
fn a_reading_is_tried_on_a_seed_that_was_given_apart_and_beside_what_cannot_be_read() {
    let apart = json!({"commit": HASH, "serverSeeds": [SEED]});
    assert_eq!(doubts(&dice(json!({"nonce": 2, "serverSeed": null})), apart), "mismatch OtherNonce");
    assert_eq!(doubts(&dice(json!({"nonce": 2, "stake": "a lot"})), kept()), "mismatch OtherNonce");
    assert_eq!(report(&dice(json!({"nonce": 2})), kept())["doubts"][0]["nonce"], 1);
}

#[test]
fn among_witnesses_a_nonce_one_off_counts_only_beyond_luck() {
    use faircheck::scheme::{SeedPair, house};
    let pocket = |nonce| house::roulette::pocket(&mut house::Stream::new(&SeedPair::new(SEED, "housebets"), nonce));
    let spin = |nonce: u64| bet("roulette", json!({"nonce": nonce, "result": pocket(nonce.min(9))}));
    assert_eq!(counts(&audit(&lines((1..=10).map(spin)))), [9, 0, 1, 0, 0]);
}

#[test]
fn a_reformatted_result_counts_however_likely_it_is() {
    // Luck gives 1.00 once in fifty.
    assert_eq!(doubts(&with(limbo(1), json!({"result": 1})), kept()), "mismatch ReformattedResult");
    let low = |result: Value| bet("dice512", json!({"nonce": low_roll().0, "result": result}));
    let whole = low_roll().1;
    let report = report(&low(json!(whole)), kept());
    assert!(report["doubts"][0]["message"].as_str().unwrap().ends_with(&format!("0.{whole:02}.")));
    assert_eq!(doubts(&low(json!(f64::from(whole) + 0.5)), kept()), "failed");
}

/// The first nonce whose `dice512` roll is from 0.01 to 0.99, and that roll in hundredths.
fn low_roll() -> (u64, u32) {
    let pair = faircheck::scheme::SeedPair::new(SEED, "housebets");
    (1u64..)
        .map(|nonce| (nonce, faircheck::scheme::dice512::roll(&pair, nonce)))
        .find(|roll: &(u64, u32)| (1..100).contains(&roll.1))
        .unwrap()
}

#[test]
fn a_profit_may_be_exact_or_noisy_or_from_a_screen_but_not_far_off() {
    let paid = |stake: &str, payout: &str| {
        doubts(&with(limbo(2), json!({"target": 3.11, "stake": stake, "payout": payout})), kept())
    };
    for (stake, profit) in [("0.00000003", "0.00000006"), ("0.1", "0.21100000000000002"), ("1.11", "2.34")] {
        assert!(paid(stake, profit).contains("ProfitAsPayout"), "{profit}");
    }
    assert_eq!([paid("0.01", "0.02"), paid("10", "21.05"), paid("1.000", "3.050")], ["failed"; 3]);
    // Only the stake has a float's digits.
    assert_eq!(paid("0.33333333333333331", "1.0366666666666666594"), "mismatch UnroundedAmount");
    // The payout's last zero was dropped, and the stake was rounded down from 0.0291745.
    assert_eq!(paid("0.291745", "0.90733"), "verified");
}
