//! Records as people paste and type them.

use crate::support::*;
use faircheck::{Pasted, read_paste};

fn read(text: String) -> String {
    found("payout", &json!(text), kept())
}

#[test]
fn every_usual_way_to_write_a_bet_gives_the_same_record() {
    let read = |record: &Value| with(report(record, kept())["record"].clone(), json!({"currency": null}));
    let pretty = serde_json::to_string_pretty(&limbo(2)).unwrap();
    let texts = [
        format!("\u{feff}{}\r\n", pretty.replace('\n', "\r\n")),
        format!("```json\n{pretty}\n```"),
        format!("Here is my bet:\n{pretty}\nIs it fair?"),
        format!("[{pretty}]"),
        pretty.replace(" \"", " “").replace('"', "”"),
        json!({"Game": "LIMBO", "server_seed": format!(" {SEED}\u{200b}"), "Hashed-Server-Seed": format!("0X{}", HASH.to_uppercase()),
            "CLIENT SEED": "housebets ", "Nonce": "2", "target": "2×", "roll": 3.1500000000000004, "result": "win", "amount": 1, "paid": 2}).to_string(),
        format!("Game: Limbo\n\nServer seed: {SEED}\nHash = {HASH}\nClient seed: \"housebets\"\nNonce: #2\nTarget: 2,00x\nResult: 3,15\nStake (USDT): 1\nPayout: 2 USDT"),
        format!("**Игра:** Лимбо\nСерверный сид: `{SEED}`\nХэш: {HASH}\nКлиентский сид: housebets\nНонс: 2\nЦель: 2\nРезультат: 3,15\nСтавка: 1\nВыплата: 2"),
        format!("Game\nLimbo\nServer Seed\n{SEED}\nServer Seed (Hashed)\n{HASH}\nClient Seed:\nhousebets\nNonce\t2\nTarget\n2\nResult\n3.15\nStake\n1\nPayout\n2\nDecimals:\nNote: none"),
        format!("Game: Limbo, Server seed: {SEED}; Hash: {HASH} | Client seed: housebets, Nonce: 2, Target: 2, Result: 3,15, Stake: 1, Payout: 2"),
 format!("> Game — Limbo\n> Server seed - {SEED}\n\"commit\": \"{HASH}\",\nClient seed: housebets\nNonce: 2\nTarget: 2\nResult: 3.15\nBet: $1\nВыигрыш: 2 USD"),
 format!("game;serverSeed;commit;clientSeed;nonce;target;result;stake;payout;maxWin\nlimbo;{SEED};{HASH};housebets;2;2;3,15;1;2;n/a"),
    ];
    for text in texts {
        assert_eq!(read(&json!(text)), read(&limbo(2)), "{text}");
    }
}

#[test]
fn lists_are_json_or_split_on_spaces_and_commas() {
    let spellings = [
        ("dice", "zones", json!([[0, 10], [40, 60.5]]), vec!["0-10 40-60,5", "0–10, 40–60.5", "[[0,10],[40,60.5]]"]),
        ("keno", "picks", json!([1, 2, 3]), vec!["1 2 3", "1,2,3", "1, 2; 3", "[1 2 3]"]),
        ("plinko", "paytable", json!(["1.5", "0.5"]), vec!["1,5 0,5", "1.5,0.5", "1.5x, 0.5x", "1,5; 0,5"]),
        ("plinko", "result", json!([1, 1, 0]), vec!["RRL", "right right left", "1,1,0"]),
        ("coinflip", "calls", json!("HHT"), vec!["hht", "Heads, heads, tails", "орёл орёл решка"]),
        ("hilo", "result", json!(["TS", "AH"]), vec!["10s ah", "[TS, AH]", "['TS', 'AH']", "T♠ A♥"]),
    ];
    for (game, key, clean, texts) in spellings {
        let record = |value: &Value| report(&bet(game, json!({key: value})), kept())["record"].clone();
        texts.into_iter().for_each(|text| assert_eq!(record(&json!(text)), record(&clean), "{text}"));
    }
}

#[test]
fn the_scheme_is_left_out_only_where_the_rest_settles_it() {
    let game =
        |keys, known| verify(&dice(keys), known).map(|report| report.game).map_err(|error| error.field().to_owned());
    assert_eq!(game(json!({"scheme": null}), json!({})), Err("scheme".into()));
    assert_eq!(game(json!({"scheme": null}), json!({"scheme": "dice512"})), Ok("dice512"));
    assert_eq!(game(json!({"scheme": null, "zones": "0-5"}), json!({})), Ok("dice"));
    assert_eq!(
        game(json!({"scheme": null, "game": "Hubie's Road", "traps": 1, "result": null}), json!({"scheme": "dice512"})),
        Ok("road")
    );
    assert_eq!(game(json!({"game": null}), json!({})), Err("game".into()));
    assert_eq!(game(json!({"game": null, "scheme": null}), json!({"game": "limbo"})), Ok("limbo"));
    assert_eq!(game(json!({"scheme": "dice512", "game": "limbo"}), json!({})), Err("game".into()));
    assert_eq!(verify(&crate::rhr::game(json!({"scheme": null})), json!({})).unwrap().game, "rhr");
}

#[test]
fn what_is_unclear_is_an_error_that_names_its_field() {
    let json = limbo(2).to_string();
    assert_eq!(read(json.replacen('{', r#"{"roll":9,"#, 1)), "error result Conflict");
    assert_eq!(read(json.replacen('{', r#"{"amount":9,"#, 1)), "error stake Disagrees");
    assert_eq!(read(json.replacen('{', &format!(r#"{{"commit":"{OTHER}","#), 1)), "error serverSeedHash Disagrees");
    assert_eq!(read(with(limbo(2), json!({"stake": "1,000"})).to_string()), "error stake AmbiguousComma");
    assert_eq!(read(with(limbo(2), json!({"playedAt": "soon"})).to_string()), "error playedAt NotATime");
    assert_eq!(
        read(format!("Game: limbo\nServer seed: {SEED}\nClient seed: a\nNonce: 1\nTarget: 二")),
        "error target NotANumber"
    );
    assert_eq!(read(json[..json.len() - 1].to_owned()), "error record BrokenJson");
    assert_eq!(read(format!("{json}\n{json}")), "error record SeveralRecords");
    assert_eq!([read("hello".into()), read(String::new()), read("[]".into())], ["error record NoRecord"; 3]);
    assert_eq!(read(" ".repeat(faircheck::LONGEST_ROW + 1)), "error record TooLong");
}

#[test]
fn labelled_lines_may_hold_json_lists_and_a_direction_as_a_label() {
    let table = crate::rhr::game(json!({}));
    let line = |(key, value)| format!("{key}: {}\n", serde_json::to_string_pretty(value).unwrap());
    let text: String = table.as_object().unwrap().iter().map(line).collect();
    assert_eq!(report(&json!(text), json!({}))["record"], report(&table, json!({}))["record"]);
    assert!(
        verify(&table, json!({"commit": crate::rhr::COMMIT})).unwrap().headline.ends_with("gives as paid are right.")
    );
    let dice = format!(
        "Scheme: house\nGame: Dice\nServer seed: {SEED}\nClient seed: housebets\nNonce: 1\nRoll over: 50\nStake: 1\nPayout: 1.98"
    );
    assert_eq!(read(dice), "unproven pass PayoutInRange");
}

#[test]
fn nothing_that_belongs_to_a_game_is_dropped_in_silence() {
    let (json, labelled) = (limbo(2).to_string(), "Game: Limbo\nNonce: 6\nResult: 77.7");
    for text in [
        format!("{labelled}\n\n{json}"),
        format!("{json}\n{labelled}"),
        format!("{json}\nPayout: 0.5"),
        format!("{json}\nPayout\n0.5"),
    ] {
        assert_eq!((read(text.clone()), audit(&text).verdict.name()), ("error record MixedFormats".into(), "unproven"));
    }
}

#[test]
fn values_of_another_kind_are_not_taken_for_ours() {
    let changed = |keys| read(with(limbo(2), keys).to_string());
    assert_eq!(changed(json!({"amount_usd": 7, "casino": "Mine", "payoutMultiplier": 9})), "verified pass Payout");
    assert_eq!(changed(json!({"bet": 48213, "win": true})), "verified pass Payout");
    assert_eq!(changed(json!({"game": {"0": "limbo"}, "nonce": {"0": 2}})), "error record ByColumns");
    assert_eq!(read(r#"{"nonce": NaN}"#.into()), "error record NotANumberInJson");
}

#[test]
fn deep_nesting_under_an_unknown_key_is_skipped() {
    let deep = format!(r#"{{"x":{}{},"#, "[".repeat(200_000), "]".repeat(200_000));
    assert_eq!(read(limbo(2).to_string().replacen('{', &deep, 1)), "verified pass Payout");
}

#[test]
fn a_paste_is_told_from_its_contents() {
    let pasted = |text: String| with(serde_json::to_value(read_paste(&text).unwrap()).unwrap(), json!({}));
    assert!(matches!(read_paste(&limbo(1).to_string()), Ok(Pasted::Game { .. })));
    assert_eq!(read_paste(&lines([limbo(1), limbo(2)])), Ok(Pasted::History));
    assert_eq!(pasted(format!(" {HASH}\n")), json!({"kind": "value", "value": HASH}));
    assert_eq!(
        pasted(format!("Server seed: {SEED}\nCommit: {HASH}")),
        json!({"kind": "seeds", "serverSeed": SEED, "commit": HASH, "rotated": false})
    );
    let pair = json!({"clientSeed": "mine", "hashedServerSeed": HASH, "hashedNextServerSeed": OTHER, "nonce": 0});
    let seeds = json!({"kind": "seeds", "activeCommit": HASH, "activeClientSeed": "mine", "nextCommit": OTHER, "betsMade": 0, "scheme": "house", "rotated": false});
    assert_eq!(pasted(json!({"seed": pair}).to_string()), seeds);
    assert_eq!(
        pasted(json!({"oldServerSeed": SEED, "seed": pair}).to_string()),
        with(seeds, json!({"serverSeed": SEED, "rotated": true}))
    );
}
