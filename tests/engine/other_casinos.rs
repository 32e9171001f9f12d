//! The casinos that are rows of a table, and any other. The results are those of the second implementation.

use crate::support::*;

/// SHA-256 of the seed's 32 bytes.
const HASH_OF_BYTES: &str = "96ec90858ad5f21d692235be6ef29e34f945e93e0cadf53ece655104851b2616";

const ROLLS: [(&str, &str, &str, &str); 14] = [
    ("Duel", "dice", "89.32", "89.33"),
    ("Duel", "limbo", "1.443251", "1.443252"),
    ("BC.Game", "dice", "6.99", "6.98"),
    ("BC.Game", "Classic Dice", "7", "7.01"),
    ("BCH.games", "dice", "95.77", "95.76"),
    ("Just-Dice", "dice", "72.4927", "72.49"),
    ("FreeBitco.in", "dice", "6854", "6855"),
    ("Bitsler", "dice", "69.5", "69.51"),
    ("Bitsler", "limbo", "1.57", "1.58"),
    ("Wolf.bet", "dice", "66.43", "66.44"),
    ("Wolf.bet", "limbo", "1.39", "1.4"),
    ("Bitvest", "dice", "39.582500000000003", "39.5826"),
    ("DuckDice", "dice", "56.19", "56.2"),
    ("WinDice", "dice", "56.19", "56.2"),
];

fn at(casino: &str, game: &str, keys: Value) -> Value {
    with(bet(game, keys), json!({"scheme": casino, "serverSeedHash": null}))
}

fn kept_at(casino: &str) -> Value {
    json!({"commit": if casino == "Duel" { HASH_OF_BYTES } else { HASH }, "confirmed": true})
}

/// The casinos that a notice names for this result.
fn named_for(game: &str, result: Value) -> String {
    let report = verify(&at("other", game, json!({"result": result})), kept()).unwrap();
    assert_eq!(report.verdict.name(), "unproven");
    let notice = report.notices.iter().find(|notice| notice.code == "KnownRecipeFits");
    notice.map_or("", |notice| notice.message.split(": ").nth(1).unwrap().split(". Your").next().unwrap()).to_owned()
}

#[test]
fn a_tabled_casino_can_be_verified_and_never_accused() {
    for (casino, game, right, wrong) in ROLLS {
        let record = |result| at(casino, game, json!({"result": result, "stake": 1, "payout": 1000}));
        assert_eq!(found("payout", &record(right), kept_at(casino)), "verified skipped NoPayoutRule", "{casino}");
        assert_eq!(doubts(&record(wrong), kept_at(casino)), "mismatch SecondHandRecipe", "{casino}");
        let swapped = json!({"commit": OTHER, "confirmed": true});
        assert_eq!(doubts(&record(right), swapped), "mismatch SecondHandRecipe", "{casino}");
        let checked = report(&record(right), kept_at(casino));
        assert_eq!(report(&checked["record"], kept_at(casino)), checked);
    }
}

#[test]
fn a_result_that_a_casino_cannot_give_is_an_error() {
    for (casino, result) in
        [("bitvest", "39.58251"), ("justdice", "100"), ("freebitcoin", "68.54"), ("duckdice", "5619")]
    {
        let error = verify(&at(casino, "dice", json!({"result": result})), kept()).unwrap_err();
        assert_eq!(error.field(), "result");
    }
}

#[test]
fn duel_commits_to_the_seeds_bytes() {
    let record = at("duel", "dice", json!({"result": 89.32}));
    assert_eq!(found("commit", &record, kept()), "mismatch fail PlayersWord");
    let unrevealed = with(record.clone(), json!({"serverSeed": null, "serverSeedHash": HASH_OF_BYTES}));
    assert_eq!(found("result", &unrevealed, json!({"serverSeeds": [OTHER, SEED]})), "unproven pass Result");
    assert_eq!(
        found("result", &with(record, json!({"serverSeed": "monk"})), json!({})),
        "error serverSeed SeedClipped"
    );
}

#[test]
fn every_recipe_is_a_reading_for_the_others_whatever_its_decimals() {
    for (casino, game, result, _) in ROLLS.into_iter().filter(|(casino, ..)| *casino != "FreeBitco.in") {
        let (mistaken, game) = match (casino, game) {
            ("Duel", "limbo") => continue,
            (_, "limbo") => ("house", game),
            ("Just-Dice", _) => ("bitvest", "dice"),
            _ => ("justdice", "dice"),
        };
        let doubts = report(&at(mistaken, game, json!({"result": result})), json!({}))["doubts"].to_string();
        assert!(doubts.contains(&format!("by the recipe of {casino}")), "{casino}: {doubts}");
    }
}

#[test]
fn another_casino_is_told_each_known_recipe_that_luck_would_not_match() {
    for (casino, game, result, wrong) in ROLLS {
        assert!(named_for(game, json!(result)).contains(casino), "{casino}");
        assert_eq!(named_for(game, json!(wrong)), "");
    }
    assert_eq!(named_for("dice", json!(56.19)), "DuckDice, WinDice");
    assert_eq!(named_for("mines", json!([13, 19, 23])), "Housebets, Stake");
    assert_eq!(named_for("poker", json!("AH 8C QD 3D 9S")), "Stake");
    // One pocket in 37 would match by luck.
    assert_eq!(named_for("roulette", json!(35)), "");
}

#[test]
fn another_casino_takes_any_game_and_result_and_is_never_verified_or_failed() {
    for result in
        [json!("three cherries\u{202e}"), json!({"reels": [1, 2]}), json!(-1), json!("я".repeat(5000)), json!(null)]
    {
        let record = at("other", "wheel of cheese", json!({"result": result, "stake": 1, "payout": 9}));
        assert_eq!(found("result", &record, confirmed()), "unproven skipped NoRecipe");
        assert_eq!(found("payout", &record, confirmed()), "unproven skipped NoRecipe");
        assert_eq!(doubts(&record, json!({"commit": OTHER, "confirmed": true})), "mismatch SecondHandRecipe");
        assert!(!report(&record, kept()).to_string().contains('\u{202e}'));
    }
    let query = at("other", "dice", json!({"from": 1, "to": 2})).to_string();
    assert_eq!(faircheck::Rounds::new(&query, &options(json!({}))).err().unwrap().code(), "NoNonces");
}

#[test]
fn another_casinos_commit_may_be_over_text_or_bytes() {
    for hash in [HASH, HASH_OF_BYTES] {
        let record = at("other", "slots", json!({}));
        let saved = json!({"receipts": [receipt(json!({"scheme": "other", "commit": hash}))]});
        assert_eq!(found("commit", &record, json!({"commit": hash})), "unproven pass PlayersWord");
        assert_eq!(
            found("commit", &with(record.clone(), json!({"scheme": null})), saved.clone()),
            "unproven pass Receipt"
        );
        let unrevealed = with(record, json!({"serverSeed": null, "serverSeedHash": hash}));
        assert_eq!(found("statedHash", &unrevealed, json!({"serverSeeds": [SEED]})), "unproven pass StatedHash");
        for known in [saved, json!({"scheme": "other", "commit": hash})] {
            assert_eq!(faircheck::verify_reveal(SEED, &options(known)).unwrap().hash, hash);
        }
    }
}

#[test]
fn only_a_record_may_name_a_casino_that_we_do_not_know() {
    let pasted = format!("Casino: Lucky Llama\nGame: Limbo\nServer seed: {SEED}\nClient seed: housebets\nNonce: 1");
    assert_eq!(report(&json!(pasted), kept())["scheme"], "other");
    assert_eq!(faircheck::Options::from_json(r#"{"scheme": "stak"}"#).err().unwrap().code(), "UnknownCasino");
}

#[test]
fn the_other_casinos_commit_to_the_seeds_text_alone() {
    let opened = found("commit", &at("Bitsler", "dice", json!({})), json!({"commit": HASH_OF_BYTES}));
    assert_eq!(opened, "mismatch fail PlayersWord");
    assert_eq!(found("result", &at("BC.Game", "dice", json!({"result": 100})), kept()), "error result NotHundredths");
}

#[test]
fn a_paste_keeps_a_casino_that_we_do_not_know() {
    let pasted = json!(faircheck::read_paste(&at("Roobet", "dice", json!({"result": 5})).to_string()).unwrap());
    assert_eq!(pasted["record"]["scheme"], "other");
}
