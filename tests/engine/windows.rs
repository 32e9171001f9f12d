//! What players copy from casinos' windows, chats, links and network panels.

use crate::support::*;
use faircheck::{Say, read_paste, scheme::seed_hash};

const NEXT: &str = "cdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdcdc0";

/// `{S}` is the seed, `{H}` its hash, `{A}` the active pair's hash and `{N}` the next one's.
fn filled(text: &str) -> String {
    let halves = text.replace("{S1}", &SEED[..40]).replace("{S2}", &SEED[40..]);
    halves.replace("{S}", SEED).replace("{H}", HASH).replace("{A}", OTHER).replace("{N}", NEXT)
}

fn known() -> Value {
    json!({"receipts": [receipt(json!({"scheme": "dice512"}))], "serverSeeds": [SEED]})
}

/// The clean record without its hash and currency, or the error's field and code.
fn record(text: &str) -> Result<Value, String> {
    let report =
        verify(&json!(filled(text)), known()).map_err(|error| format!("{} {}", error.field(), error.code()))?;
    assert_eq!(report.verdict.name(), "verified", "{text}");
    Ok(with(
        serde_json::to_value(report.record).unwrap(),
        json!({"serverSeedHash": null, "currency": null, "playedAt": null}),
    ))
}

fn roll() -> Value {
    json!({"scheme": "dice512", "serverSeed": SEED, "clientSeed": "housebets", "nonce": 1, "result": 98.73})
}

fn won() -> Value {
    with(roll(), json!({"direction": "over", "target": 50.49, "stake": "1000", "payout": "2000"}))
}

#[test]
fn a_roll_is_found_in_any_layout() {
    let texts = [
        "Server seed -> {S}\nClient seed => housebets\nNonce #1\nRoll → 98.73",
        "- **Server seed:** `{S}`\n- **Client seed**: **housebets**\n- *Nonce:* 1\n- __Roll:__ 98,73",
        "1. Server seed: {S}\n2. Client seed: housebets\n3. Nonce: 1\n4. Lucky number: 98.73",
        "| Field | Value |\n|---|---|\n| Server seed | {S} |\n| Client seed | housebets |\n| Nonce | 1 |\n| Roll | 98.73 |",
        "Server seed: {S} Client seed: housebets Nonce: 1 Roll: 98.73",
        "serverSeed={S} clientSeed=housebets nonce=1 roll=98.73",
        "Server seed: {S}, Balance: 5, Client seed: housebets; Nonce: 1 | Roll: 98.73",
        "serverSeed   {S}\nclientSeed   housebets\nnonce 1\nroll 98.73",
        "Server seed,{S}\nClient seed,housebets\nNonce,1\nRoll,98.73",
        "Provably Fair\nServer Seed\nCopy\n{S1}\n{S2}\nCopy\nClient Seed\nhousebets\n📋\nNonce\n1\nResult\n98.73\nVerify",
        "{S}\nServer seed\nhousebets\nClient seed\n1\nNonce\n98.73\nRoll",
        "Bet details\n98.73\nRoll\nServer seed\n{S}\nClient seed\nhousebets\nNonce\n1",
        "Server seed\nClient seed\nNonce\nRoll\n{S}\nhousebets\n1\n98.73",
        "Client seed\tNonce\tRoll\nhousebets\t1\t98.73\nServer seed\n{S}",
        "Server seed\t{S}\tClient seed\thousebets\nNonce\t1\tRoll\t98.73",
        "Server seed: Rotate your pair to reveal it\nServer seed (SHA256): {H} Copy\nClient seed: housebets\nNonce: 1\nRoll: 98.73",
        "Server seed\nHidden until you change seeds\nHashed server seed\n{H}\nClient seed (editable)\nhousebets\nNonce\n1\nRoll\n98.73",
        "Server seed: {H} (hashed)\nClient seed: housebets\nNonce: 1\nRoll: 98.73",
        "Server seed: {H}\nServer seed hash: {S}\nClient seed: housebets\nNonce: 1\nRoll: 98.73",
        "Fingerprint: {H}\nKey: {S}\nClient seed: housebets\nNonce: 1\nRoll: 98.73",
        "they showed me {S} afterwards\nmy seed: housebets\nnonce: 1\nrolled: 98.73",
        "Active server seed: {H}\nActive client seed: housebets\nNonce: 1\nRoll: 98.73",
        "Server seed: {S}\nClient seed: housebets-1\nWinning number: 98.73",
        "Server seed: {S}\nClient seed (nonced): housebets:1\nNonce: 1\nRoll: 98.73",
        "My server seed was {S}, client seed housebets-1, and the roll was 98.73.",
        "const serverSeed = '{S}';\nconst clientSeed = 'housebets';\nconst nonce = 1;\nconst roll = 98.73;",
        "Server\nSeed\n{S}\nClient\nSeed\nhousebets\nNonce\u{a0}1\nRoll: 98.73 (win)",
        "NEXT ROLL\nHash\n{A}\nClient seed\nnew1\nNonce\n2\nPREVIOUS ROLL\nServer seed\n{S}\nClient seed\nhousebets\nNonce\n1\nRoll\n98.73",
        "https://example.com/?server={S}&amp;client=housebets&amp;nonce=1&amp;roll=98.73",
        r#"{"bet":{"roll":98.73,"nonce":1,"client":"housebets","server":"{H}"},"user":{"nonce":2,"wagered":9,"server":"{H}"}}"#,
        "Server seed: {S}.\nClient seed: housebets.\nNonce: 1.\nRoll: 98.73.",
        "[b]Server seed:[/b] [code]{S}[/code]\u{2028}Client seed: housebets (my own)\u{2028}Одноразовый номер: 1\nИтог: 98.73",
        "{'serverSeed': '{S}', 'clientSeed': 'housebets', 'nonce': 1, 'roll': 98.73, 'auto': True}",
        "Сид сервера — {S}\nСид игрока — housebets\nНомер ставки — 1\nВыпало — 98,73",
        "Текущая пара\nХеш серверного сида\n{A}\nКлиентский сид\nnew1\nNonce\n0\nПрежняя пара\nСерверный сид\n{S}\nКлиентский сид\nhousebets\nNonce\n1\nБросок\n98.73",
        "Server seed hash: {A}\nClient seed: new1\nPrevious server seed: {S}\nPrevious client seed: housebets\nNonce: 1\nRoll: 98.73",
        "Previous pair\nServer seed: {S}\nClient seed: housebets\nNonce: 90\nNext pair\nServer seed: {N}\nBet details\nNonce: 1\nRoll: 98.73",
        "Server seed: {S}\nHash: {H}\nPrevious server seed: {A}\nClient seed: housebets\nNonce: 1\nRoll: 98.73",
        "See (https://example.com/#/verify?server_seed={S}&client_seed=house%62ets&nonce=1&utm=x).\nRoll: 98.73",
        r#"{"ok":true,"data":{"bet":{"roll":98.73,"user":{"balance":{"amount":5}},"fairness":{"serverSeed":"{S}","clientSeed":"housebets","nonce":1}}}}"#,
        r#"{"id":7,"result":{"nonce":1,"state":{"result":98.73},"clientSeed":{"seed":"housebets"},"serverSeed":{"seedHash":"{H}","active":false,"nonce":90}}}"#,
        r#"{"game":{"name":"dice","roll":98.73,"nonce":1,"client":"housebets","server":"{S}"}}"#,
        r#"{"server":"eu-1","client":"web","meta":{"nonce":9},"serverSeed":"{S}","clientSeed":"housebets","nonce":1,"roll":98.73}"#,
        "Server seed:,{S}\nClient seed:,housebets\nNonce,Roll\n1,98.73",
        "serverSeed\tclientSeed\tnonce\troll\tnote\n{S}\thousebets\t1\t98.73\t\n",
    ];
    for text in texts {
        assert_eq!(record(text), Ok(roll()), "{text}");
    }
}

#[test]
fn a_bet_may_be_stated_in_other_ways() {
    let texts = [
        "Game: Over 50.49\nBet: 1 000 руб.\nВыигрыш: +2 000 ₽",
        "Условие: больше 50,49\nСтавка: 1.000 ⭐\nПрибыль: +1.000 ⭐",
        "BET GAME\n>50.49\nAMOUNT WAGERED\n1,000\nBET PAYOUT\n2.000x\nBET PROFIT\n1,000\nChance\n49.50%",
        "Direction\nOver\nWin chance\n49.5 %\nBet amount (USDT)\n1000\nProfit on win\n7\nPayout\n$2000",
        "Roll Over\n50.49\nMultiplier\n2.0000×\nWager\n1000 chips\nNet profit\n1000 chips",
        "High: yes\nChance: 49.5\nStake: 1000\nPayout: x2\nProfit: +1000",
        "Target > 50.49\nBet\n$\n1000\nPayout\n$\n2000 (2x)",
        "Roll > 50.49\nMode: Auto\nBet 1000\nProfit +1000",
        "Game: Dice > 50.49\nStake: 1000\nPayout: $2000 (2.00x)",
        "Режим: Больше\nШанс выигрыша: 49.5%\nСтавка: 1000\nВыплата: 2000",
        "Over 50.49\nStake: 1000\nPayout: +2000",
        "Target: > 50.49\nStake: 1000\nPayout: 2000\nProfit: 1000",
    ];
    for text in texts {
        let roll = if text.contains("50,49") { "98,73" } else { "98.73" };
        assert_eq!(
            record(&format!("Server seed: {{S}}\nClient seed: housebets\nNonce: 1\nRoll: {roll}\n{text}")),
            Ok(won()),
            "{text}"
        );
    }
    let lost = with(won(), json!({"direction": "under", "target": 49.5, "payout": "0"}));
    for text in ["<49.50\nStake: 1000\nProfit: −1000", "High: false\nChance: 49.5%\nStake: 1000\nPayout: -1000"] {
        assert_eq!(
            record(&format!("Server seed: {{S}}\nClient seed: housebets\nNonce: 1\nRoll: 98.73\n{text}")),
            Ok(lost.clone()),
            "{text}"
        );
    }
}

#[test]
fn a_chance_gives_each_operators_own_target() {
    let target =
        |game| report(&bet(game, json!({"direction": "over", "chance": "49.5"})), kept())["record"]["target"].clone();
    let at_stake = bet("dice", json!({"scheme": "stake", "direction": "over", "chance": 80}));
    assert_eq!(report(&at_stake, kept())["record"]["target"], 20.0);
    assert_eq!([target("dice512"), target("dice")], [json!(50.49), json!(50.5)]);
}

#[test]
fn a_loss_shown_without_its_minus_accuses_nobody() {
    for profit in ["0", "1000"] {
        let lost = bet(
            "dice512",
            json!({"direction": "under", "target": 49.5, "result": 98.73, "stake": "1000", "profit": profit}),
        );
        assert_eq!(report(&lost, kept())["verdict"], "mismatch");
    }
}

#[test]
fn a_profit_on_a_doubled_stake_accuses_nobody() {
    let keys = json!({"actions": ["double"], "stake": "1", "profit": "+2"});
    let verdicts =
        (1..40).filter_map(|nonce| verify(&with(bet("blackjack", keys.clone()), json!({"nonce": nonce})), kept()).ok());
    let verdicts: Vec<_> = verdicts.map(|report| report.verdict.name()).collect();
    assert!(verdicts.contains(&"mismatch") && !verdicts.contains(&"failed"), "{verdicts:?}");
}

/// A Limbo bet that won 2 on a stake of 1, as these lines tell it.
fn limbo_told(lines: &str) -> String {
    found(
        "payout",
        &json!(format!("Housebets Limbo\nServer seed: {SEED}\nClient seed: housebets\nNonce: 2\n{lines}")),
        kept(),
    )
}

#[test]
fn a_short_payout_is_not_lost_in_how_it_is_told() {
    for told in [
        "Multiplier: 2x\nBet ID 88123412\nBet: 1\nPayout: 2",
        "Payout: 2.00x\nStake: 1\nProfit: +1",
        "Target: 2\nStake: 1\nYou won: 2",
    ] {
        assert_eq!(limbo_told(&format!("Final Result: 3.15x ✅\n{told}")), "verified pass Payout", "{told}");
    }
    let short = [
        "Payout: 0.00x",
        "Multiplier 0.00x",
        "Status: Lost\nPayout: -",
        "Outcome: Lost",
        "Win: no",
        "Received: 1.5",
        "Total payout: 1.5",
        "Получено: 1.5",
    ];
    for told in short {
        assert!(
            limbo_told(&format!("Result: 3.15\nTarget: 2\nStake: 1\n{told}")).starts_with("mismatch fail"),
            "{told}"
        );
    }
    assert_eq!(limbo_told("Result: 3.15\nTarget: 2\nStake: 1\nPayout: 2\nProfit: -1.00"), "error payout Disagrees");
    assert_eq!(limbo_told("Result: 3.15\nFinal result: 1.08"), "error result Conflict");
    assert_eq!(limbo_told("Result: мар.15"), "error result TurnedIntoDate");
}

#[test]
fn a_time_in_a_sentence_dates_the_bet() {
    for line in ["Placed by vasya7 on 11/25/2026 at 12:10", "on 11/25/2026 at 3:14 PM", "25.11.2026 в 15:14"] {
        let text = filled(&format!("Dice\n{line}\nServer seed: {{S}}\nClient seed: housebets\nNonce: 1\nRoll: 98.73"));
        assert_eq!(found("commit", &json!(text), known()), "unproven skipped SavedAfterPlay", "{line}");
    }
}

#[test]
fn lists_boards_and_titles_are_read_as_screens_show_them() {
    let record = |text| pasted(text)["record"].clone();
    assert_eq!(
        record("Keno\nPicks\n35\n1\n7\nResult: 28-32-29"),
        json!({"game": "keno", "picks": [35, 1, 7], "result": [28, 32, 29]})
    );
    assert_eq!(record("Mines\nПоле: 6х6\nNonce: 1"), json!({"game": "mines", "tiles": 36, "nonce": 1}));
    let crash = record("A bustabit game: #12306896, hash {A}, busted at 10.91x");
    assert_eq!(
        crash,
        json!({"scheme": "bustabit", "game": "crash", "gameNo": 12_306_896, "gameHash": OTHER, "result": 10.91})
    );
}

#[test]
fn what_cannot_be_told_is_asked_for_by_name() {
    let cases = [
        ("{A}\nClient seed: housebets\nNonce: 1\nRoll: 98.73", "serverSeed SeedOrHash"),
        ("{S}\n{H}\nhousebets\n1\n98.73", "clientSeed Missing"),
        ("Server seed\n{S}\nClient seed\nEnter a seed of your own\nNonce\n1", "clientSeed Missing"),
        (
            "Previous server seed: {S}\nActive hash: {A}\nActive client seed: new1\nNonce: 1\nRoll: 98.73",
            "clientSeed Missing",
        ),
        ("Server seed\n{S}\nClient seed\nhousebets\nBet ID\n77\nNonce\nRoll: 98.73", "record UnclearOrder"),
        ("Server seed: {S}\nClient seed: housebets\nTotal bets made with pair: 153\nRoll: 98.73", "nonce Missing"),
        ("Server seed: {A}\nClient seed: housebets\nRoll: 98.73", "nonce Missing"),
        ("Server seed: {A}\nClient seed: housebets\nNonce: 1\nRoll: 98.73", "scheme SchemeUnclear"),
        ("%PDF-1.7\nNonce: 1", "record Document"),
    ];
    for (text, error) in cases {
        assert_eq!(record(text), Err(error.into()), "{text}");
    }
    let said = |text: &str| verify(&json!(filled(text)), json!({})).unwrap_err().say(faircheck::Lang::En);
    assert!(
        said("Server seed: {S}\nRoll: 5").ends_with("Also missing: Nonce. Understood so far: Server seed, Result.")
    );
    assert!(said("Game: Hubie's Road\nServer seed: {S}\nClient seed: a\nNonce: 1").starts_with("Difficulty: "));
}

#[test]
fn a_client_seed_that_was_visibly_mangled_is_not_hashed() {
    let read = |seed: &str| found("result", &bet("dice512", json!({"clientSeed": seed, "result": 5})), kept());
    for seed in ["n/a", "****", "#NAME?", "#ЗНАЧ!", "ab12…ef", "ab12...", "ab•••12", "—"] {
        assert_eq!(read(seed), "error clientSeed NotTheSeed", "{seed}");
    }
    for seed in ["1.23457E+15", "1,23457E+15", "≈12345678901234567000"] {
        assert_eq!(read(seed), "error clientSeed LostDigits", "{seed}");
    }
    let dotted = bet("dice512", json!({"clientSeed": "wait..."}));
    assert_eq!(report(&dotted, json!({"clientSeed": "wait..."}))["record"]["clientSeed"], "wait...");
    for seed in ["1e5", "#1", "none", "a.b", "", "luck❤️"] {
        assert!(!read(seed).starts_with("error"), "{seed}");
    }
}

fn pasted(text: &str) -> Value {
    with(serde_json::to_value(read_paste(&filled(text)).unwrap()).unwrap(), json!({"rotated": null}))
}

#[test]
fn each_value_of_a_window_stays_with_its_pair() {
    let active = json!({"kind": "seeds", "commit": OTHER, "clientSeed": "wren5", "nextCommit": NEXT, "betsMade": 1500});
    for text in [
        "Active Client Seed\nwren5\nActive Server Seed (Hashed)\n{A}\nTotal bets made with pair\n1,500\nRotate Seed Pair\nNew Client Seed *\nx9\nChange\nNext Server Seed (Hashed)\n{N}",
        "Seeds\nwren5\nActive Client Seed\n{A}\nActive Server Seed (Hashed)\n1500\nTotal bets made with pair\nRotate Seed Pair\nNew Client Seed\n{N}\nNext Server Seed (Hashed)",
        "Current seeds\nServer seed hash: {A}\nClient seed: wren5\nNonce: 1 500\nNew seeds\nServer seed hash: {N}\nClient seed: x9",
        "Активный серверный сид: {A}\nВаш сид: wren5\nВсего ставок: 1500\nСледующий серверный сид: {N}",
        r#"{"data":{"user":{"activeClientSeed":{"seed":"wren5"},"activeServerSeed":{"seedHash":"{A}","nonce":1500,"nextSeedHash":"{N}"}}}}"#,
    ] {
        assert_eq!(pasted(text), active, "{text}");
    }
    let both = json!({"kind": "seeds", "serverSeed": SEED, "commit": HASH, "clientSeed": "old1", "activeCommit": OTHER,
        "activeClientSeed": "wren5", "betsMade": 0});
    for text in [
        "Server seed (hashed): {A}\nClient seed: wren5\nNonce: 0\nPrevious server seed: {S}\nPrevious server seed (hashed): {H}\nPrevious client seed: old1",
        "## Previous\nServer seed: {S}\nHash: {H}\nClient seed: old1\nBets made: 90\n## Active\nServer seed: {A}\nClient seed: wren5\nBets made: 0",
        "Server seed: {S}\n{H}\nClient seed: old1\nCurrent hash: {A}\nCurrent client seed: wren5\nCurrent nonce: 0",
    ] {
        assert_eq!(pasted(text), both, "{text}");
    }
    assert_eq!(pasted("Game #50004 commit: {H}"), json!({"kind": "seeds", "commit": HASH, "gameNo": "50004"}));
    assert_eq!(pasted("{S1}\n{S2}"), json!({"kind": "value", "value": SEED}));
    assert_eq!(pasted("my hash is {H}!"), json!({"kind": "value", "value": HASH}));
}

#[test]
fn a_paste_gives_what_was_understood_of_a_bet() {
    let record = |text| pasted(text)["record"].clone();
    assert_eq!(
        record("Game\nMines\nMines\n3\nOpened: 1, 2\nClient seed: a-18\nBet: 5 BTC"),
        json!({"game": "mines", "clientSeed": "a", "nonce": 18, "mines": 3, "opened": [1, 2], "stake": "5", "currency": "BTC"})
    );
    assert_eq!(
        record("Casino: primedice.com\nRoll: 9,5\nGame: <49.5\nNonce: soon"),
        json!({"scheme": "dice512", "game": "dice512", "result": 9.5, "direction": "under", "target": 49.5, "nonce": "soon"})
    );
}

#[test]
fn our_own_link_is_found_among_words() {
    let record = limbo(1).to_string().replace('"', "%22").replace('{', "%7B").replace('}', "%7D");
    let text = format!("Look (https://example.com/#record={record}&commit={HASH}). Fair?");
    assert_eq!(pasted(&text), json!({"kind": "link", "record": limbo(1).to_string(), "commit": HASH}));
    assert_eq!(found("commit", &json!(text), json!({})), "unproven skipped SendersWord");
}

#[test]
fn a_table_game_is_read_from_lines_of_seats() {
    let table = crate::rhr::game(json!({}));
    let seat = |seat: &Value| format!("clientSeed {}  {}   (Bo)\n", seat["seat"], seat["seed"].as_str().unwrap());
    let seats: String = table["seats"].as_array().unwrap().iter().map(seat).collect();
    let (number, seed) = (&table["gameNo"], table["serverSeed"].as_str().unwrap());
    let text = format!(
        "gameNo        {number}\nserverSeed    {seed}\n{seats}\ncommit = SHA256( seed )\n       = {}",
        crate::rhr::COMMIT
    );
    assert_eq!(found("statedHash", &json!(text), json!({})), "unproven pass StatedHash");
    assert_eq!(report(&json!(text), json!({}))["outcome"]["mix"], report(&table, json!({}))["outcome"]["mix"]);
}

#[test]
fn a_seat_with_no_seed_does_not_gain_an_empty_one() {
    let mut table = crate::rhr::game(json!({"commit": OTHER}));
    table["seats"][0].as_object_mut().unwrap().remove("seed");
    let first = report(&table, json!({}));
    assert_eq!(report(&first["record"], json!({}))["checks"], first["checks"]);
}

#[test]
fn a_tables_seed_alone_is_held_to_the_number_saved_with_its_commit() {
    let (table, commit) = (crate::rhr::game(json!({})), crate::rhr::COMMIT);
    let reveal = |number: &Value, keys| {
        let known =
            with(json!({"receipts": [receipt(json!({"scheme": "rhr", "commit": commit, "gameNo": number}))]}), keys);
        let read = faircheck::verify_reveal(table["serverSeed"].as_str().unwrap(), &options(known));
        read.map(|reveal| reveal.hash).map_err(|error| error.field().to_owned())
    };
    for keys in [json!({}), json!({"scheme": "rhr"}), json!({"commit": commit})] {
        assert_eq!(reveal(&table["gameNo"], keys), Ok(commit.into()));
    }
    assert_eq!(reveal(&Value::Null, json!({"commit": commit})), Err("gameNo".into()));
}

#[test]
fn turns_and_cards_are_read_as_screens_show_them() {
    let result = |game, keys| {
        verify(&bet(game, keys), kept()).map(|report| serde_json::to_value(report.record).unwrap()["result"].clone())
    };
    assert_eq!(
        result("plinko", json!({"rows": 12, "result": "000000000010"})).unwrap(),
        json!([0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0])
    );
    assert_eq!(result("plinko", json!({"rows": 12, "result": "10"})).unwrap(), 10);
    assert_eq!(result("plinko", json!({"rows": 8, "result": "1×"})).unwrap_err().code(), "MultiplierAsBucket");
    assert_eq!(result("hilo", json!({"result": "♠J ♥️10 9♦️"})).unwrap(), json!(["JS", "TH", "9D"]));
}

/// A seeded generator: splitmix64.
struct Random(u64);

impl Random {
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        usize::try_from((mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb) >> 40).unwrap() % limit
    }

    /// One of the texts between bars.
    fn pick<'a>(&mut self, texts: &'a str) -> &'a str {
        texts.split('|').nth(self.below(texts.split('|').count())).unwrap()
    }
}

/// A dice bet that is honest, or has a wrong roll or a short payout.
fn random_bet(random: &mut Random) -> Value {
    let seed = hex::encode(seed_hash(&random.below(1 << 20).to_string()));
    let (client, nonce) = (random.pick("heron53|lucky|12345|a-7|x_y|3ba62dec6062"), random.below(3000));
    let pair = faircheck::scheme::SeedPair::new(&seed, client);
    let roll = faircheck::scheme::dice512::roll(&pair, u64::try_from(nonce).unwrap());
    let fault = random.pick("none|none|roll|payout");
    let shown = if fault == "roll" { (roll + 3333) % 10_000 } else { roll };
    let payout = if roll <= 5049 {
        "0.0000"
    } else if fault == "payout" {
        "2.2000"
    } else {
        "3.0000"
    };
    json!({"scheme": "dice512", "serverSeed": seed, "serverSeedHash": hex::encode(seed_hash(&seed)), "clientSeed": client,
        "nonce": nonce.to_string(), "result": format!("{}.{:02}", shown / 100, shown % 100),
        "direction": "over", "target": "50.49", "stake": "1.5000", "payout": payout})
}

fn random_fields(random: &mut Random, bet: &Value) -> Vec<(&'static str, String)> {
    let is_russian = random.below(2) == 0;
    let mark = random.pick(".|,");
    let text = |key: &str| bet[key].as_str().unwrap().replace('.', mark);
    let seed = if random.below(4) == 0 {
        format!("{}\n{}", &text("serverSeed")[..32], &text("serverSeed")[32..])
    } else {
        text("serverSeed")
    };
    let unit = random.pick("| BTC| ⭐| руб.");
    let fields = [
        (
            "Server seed|Previous Server Seed|Server seed (unhashed)|revealed_server_seed",
            "Серверный сид|Прежний сид сервера|Раскрытый сид",
            seed,
        ),
        (
            "Server seed hash|Hashed Server Seed|Server seed (SHA-256)",
            "Хеш серверного сида|Серверный сид (хэшированный)",
            text("serverSeedHash"),
        ),
        ("Client seed|Your client seed|Player seed", "Клиентский сид|Сид клиента|Ваш сид", text("clientSeed")),
        ("Nonce|Bet nonce", "Nonce|Номер ставки", text("nonce")),
        ("Roll|Result|Roll number|Lucky number", "Бросок|Результат|Выпавшее число", text("result")),
        ("Game|Condition|Target", "Игра|Условие", format!("{}{}", random.pick("Over |>|больше "), text("target"))),
        ("Stake|Bet amount|Amount wagered", "Ставка|Сумма ставки", text("stake") + unit),
        ("Payout|Payout amount", "Выплата|Сумма выплаты", text("payout") + unit),
    ];
    let extras = [
        ("Active server seed (hashed)", "Хеш действующего серверного сида", OTHER.to_owned()),
        ("Next server seed hash", "Хеш следующего сида", NEXT.to_owned()),
        ("Multiplier|Payout multiplier", "Множитель|Коэффициент", format!("2{mark}00x")),
        ("Bet ID|Balance", "Баланс|ID", "7001".to_owned()),
        ("Player|Status", "Игрок|Статус", "guest".to_owned()),
    ];
    let extras: Vec<_> = extras.into_iter().filter(|_| random.below(3) == 0).collect();
    let mut labelled = Vec::new();
    for (english, russian, value) in fields.into_iter().chain(extras) {
        let label = random.pick(if is_russian { russian } else { english });
        labelled.insert(random.below(labelled.len() + 1), (label, value));
    }
    labelled
}

#[test]
fn a_random_window_gives_the_clean_records_verdict_or_an_error() {
    const WINDOWS: usize = 1000;
    let (mut random, mut errors) = (Random(11), 0);
    for _ in 0..WINDOWS {
        let bet = random_bet(&mut random);
        let layout = random.pick("L: V|L = V|L -> V|L\tV|L\nV|L:\nV|L\n\nV\nCopy|V\nL|**L:** V|> L — V|L   V");
        let is_capitals = random.below(3) == 0;
        let mut text = random.pick("|Provably fair\n|Bet # 7001 Information\n").to_owned();
        for (label, value) in random_fields(&mut random, &bet) {
            let label = if is_capitals { label.to_uppercase() } else { label.to_owned() };
            text.extend(layout.chars().map(|c| match c {
                'L' => label.clone(),
                'V' => value.clone(),
                _ => c.to_string(),
            }));
            text += random.pick("\n|\r\n|\n\n");
        }
        let known = json!({"commit": bet["serverSeedHash"], "scheme": "dice512", "typed": true, "confirmed": random.below(2) == 0});
        let clean = verify(&bet, known.clone()).unwrap();
        match verify(&json!(text), known) {
            Ok(read) => assert_eq!(read.verdict, clean.verdict, "{text}"),
            Err(_) => errors += 1,
        }
    }
    assert!(errors < WINDOWS / 100, "{errors} windows were refused");
}
