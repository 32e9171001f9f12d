//! What a report says beside its verdict.

use crate::support::*;

#[test]
fn the_clean_record_gives_the_same_report_and_holds_nothing_unknown() {
    let table = crate::rhr::game(
        json!({"aborted": true, "playedAt": SAVED, "rounds": [{"startSeat": 2, "bullet": 3, "out": 5}]}),
    );
    let extras = [
        bet("plinko", json!({"rows": 4, "result": 3})),
        bet("blackjack", json!({"sideBets": 1, "maxWin": 5, "decimals": 2})),
        table,
    ];
    for record in crate::payouts::honest().into_iter().chain(extras).chain([crate::rhr::game(json!({}))]) {
        let first = report(&with(record.clone(), json!({"userId": "secret-user", "balance": 98765})), json!({}));
        assert!(!first.to_string().contains("secret-user") && !first.to_string().contains("98765"));
        assert_eq!(report(&first["record"], json!({})), first);
        let lost = record.as_object().unwrap().keys().find(|key| *key != "game" && first["record"].get(key).is_none());
        assert_eq!(lost, None, "{record}");
    }
}

#[test]
fn the_headline_names_what_limits_a_verdict() {
    let headline = |record: &Value, known| verify(record, known).unwrap().headline;
    let receipts = json!({"receipts": [receipt(json!({"fresh": true}))]});
    assert!(headline(&limbo(1), receipts.clone()).ends_with("follows from it. The payout is right."));
    assert!(headline(&dice(json!({})), receipts).ends_with("The payout was not checked."));
    assert!(headline(&limbo(1), kept()).starts_with("Housebets: If you really had this hash"));
    assert!(headline(&limbo(1), json!({})).contains("unfair. To prove it"));
    assert!(headline(&dice(json!({"result": null})), kept()).ends_with("no result to compare."));
    let short = with(limbo(2), json!({"payout": "1.99999999"}));
    assert_eq!(
        headline(&short, kept()),
        "Housebets: 2 was due, but 1.99999999 was paid: a difference of 0.00000001 in the casino's favour."
    );
    assert!(headline(&short, json!({"lang": "ru"})).ends_with("в пользу казино."));
    assert!(headline(&short, confirmed()).ends_with("rests on your word that every value is as your casino shows it."));
    assert!(headline(&short, json!({"typed": true})).ends_with("accuses nobody."));
    let chips = |keys| bet("dice512", with(json!({"direction": "over", "target": 49.99, "result": 98.73}), keys));
    let costly = headline(&chips(json!({"stake": 1, "payout": 1, "decimals": 0})), kept());
    assert!(costly.ends_with("The exact amount was 1.98, so rounding down to 0 decimal places cost you 0.98, or 49%."));
    assert!(
        headline(&chips(json!({"stake": 101, "payout": 199})), kept()).contains("0 decimal places, which is our guess")
    );
}

#[test]
fn the_money_the_odds_and_the_evidence() {
    let short = report(
        &with(limbo(2), json!({"payout": "1.5"})),
        json!({"receipts": [receipt(json!({"clientSeed": "mine"}))]}),
    );
    let money = json!({"staked": "1", "due": "2", "paid": "1.5", "difference": "-0.5", "currency": null, "decimals": 8, "winChance": 0.495, "houseEdge": 0.01});
    assert_eq!(
        [&short["money"], &short["payout"], &short["outcome"], &short["receipt"]],
        [&money, &json!("2"), &json!(3.15), &json!(HASH)]
    );
    let evidence: Vec<_> =
        short["checks"].as_array().unwrap().iter().map(|check| [&check["expected"], &check["recorded"]]).collect();
    assert_eq!(evidence, [[HASH, HASH], [HASH, HASH], ["mine", "housebets"], ["3.15", "3.15"], ["2", "1.5"]]);
    assert_eq!(report(&limbo(2), kept())["receipt"], Value::Null);
    assert_eq!(
        report(&bet("blackjack", json!({"seats": 2, "actions": "stand double", "stake": "1.5"})), kept())["money"]["staked"],
        "4.5"
    );
    let spread = report(&crate::payouts::honest()[7], kept());
    assert_eq!([&spread["money"]["staked"], &spread["money"]["winChance"]], [&json!("1"), &json!(3.0 / 37.0)]);
    let free = |game, bets| verify(&bet(game, json!({"bets": bets})), kept()).unwrap().money;
    assert_eq!(
        free("roulette", json!([{"pockets": [1], "amount": 0}, {"pockets": [2], "amount": 0}])).house_edge,
        Some(0.027027027)
    );
    let hedged = |on_one| {
        free("roulette", json!([{"pockets": [1], "amount": on_one}, {"pockets": [2, 3], "amount": 35}])).win_chance
    };
    assert_eq!([hedged(1), hedged(2)], [Some(2.0 / 37.0), Some(3.0 / 37.0)]);
    let tie = free("baccarat", json!([{"spot": "tie", "amount": 3}]));
    assert_eq!((tie.win_chance.map(|chance| (chance * 1e6).round()), tie.house_edge), (Some(95156.0), Some(0.01)));
    assert_eq!(
        verify(&crate::payouts::honest()[10], kept()).unwrap().money.win_chance,
        Some(12.0 / 13.0 * (8.0 / 13.0))
    );
}

#[test]
fn the_facts_come_in_the_order_that_a_player_asks() {
    let facts = |record: &Value, known| {
        verify(record, known).unwrap().facts.iter().map(|fact| fact.message.clone()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        facts(&limbo(2), json!({})),
        "The seeds give 3.15×, as shown. Hash matches. Payout right. Not proved: that the hash came before your bet."
    );
    assert_eq!(
        facts(&dice(json!({"result": 5})), kept()),
        "The seeds give 95.77, not 5.00. Your hash matches. Payout not checked."
    );
    assert!(
        facts(&dice(json!({"result": null, "serverSeedHash": null})), json!({}))
            .contains("to compare. No hash was given.")
    );
}

#[test]
fn the_text_report_has_the_inputs_and_what_is_owed() {
    let short = with(limbo(2), json!({"payout": "1.5", "currency": "usdt"}));
    let text = verify(&short, kept()).unwrap().text(faircheck::Lang::En);
    let lines = [
        &format!("Server seed: {SEED}"),
        "Nonce: 2",
        "  Expected 2; the record gives 1.5.",
        "Owed to the player: 0.5 USDT.",
    ];
    assert!(
        text.starts_with("FAILED. Housebets:") && lines.iter().all(|line| text.lines().any(|own| own == *line)),
        "{text}"
    );
    assert!(!verify(&short, json!({"typed": true})).unwrap().text(faircheck::Lang::En).contains("Owed"));
}

#[test]
fn a_text_report_reads_back_as_its_link_does() {
    let cases = [
        (limbo(2), kept()),
        (with(limbo(2), json!({"payout": "1.5", "currency": "usdt"})), json!({})),
        (with(limbo(2), json!({"result": null})), json!({})),
        (limbo(2), json!({"commit": OTHER})),
        (bet("coinflip", json!({"coins": 3, "calls": "H"})), kept()),
        (bet("hilo", json!({"scheme": "stake", "startCard": "6H", "actions": ["higherEqual", "lower"]})), kept()),
        (bet("mines", json!({"mines": 3, "opened": [0, 1], "result": [23, 13, 19], "stake": 1})), kept()),
    ];
    let read = |text: &str| {
        let report =
            faircheck::verify_game(text, &Default::default()).unwrap_or_else(|error| panic!("{error}: {text}"));
        (report.verdict.name(), report.link(), report.checks.iter().map(|check| check.code).collect::<Vec<_>>())
    };
    for ((record, known), lang) in cases.iter().flat_map(|case| [(case, "en"), (case, "ru")]) {
        let report = verify(record, with(known.clone(), json!({"lang": lang}))).unwrap();
        let text = report.text(if lang == "en" { faircheck::Lang::En } else { faircheck::Lang::Ru });
        assert_eq!(read(&format!("Hello, see: {}", text.replace('\n', "\r\n"))), read(&report.link()), "{text}");
    }
}

#[test]
fn a_text_report_is_not_held_to_the_hash_of_one_that_follows_it() {
    let text = |known| verify(&limbo(2), known).unwrap().text(faircheck::Lang::En);
    let both = text(json!({})) + &text(json!({"commit": OTHER}));
    assert_eq!(faircheck::verify_game(&both, &Default::default()).unwrap().checks[0].code, "NoCommit");
}

#[test]
#[cfg(unix)]
fn the_openssl_lines_repeat_the_working_whatever_the_seeds_hold() {
    if std::process::Command::new("openssl").arg("version").output().is_err() {
        return eprintln!("skipped: there is no openssl here");
    }
    let odd = json!({"serverSeed": "it's $HOME", "serverSeedHash": null, "clientSeed": "-n '; echo %s\\я\n`id`"});
    for record in [limbo(1), bet("dice512", odd), crate::rhr::game(json!({}))] {
        let report = verify(&record, json!({})).unwrap();
        assert_eq!(report.openssl.len(), 2);
        for command in &report.openssl {
            let printed = std::process::Command::new("sh").args(["-c", command]).output().unwrap().stdout;
            let digest = String::from_utf8(printed).unwrap().split_whitespace().last().unwrap().to_owned();
            assert!(digest.len() >= 64 && report.steps.iter().any(|step| step.message.ends_with(&digest)), "{command}");
        }
    }
}

#[test]
fn the_settings_are_shown_for_the_player_to_recognise() {
    let shown = |index: usize| {
        let settings = verify(&crate::payouts::honest()[index], kept()).unwrap().settings;
        settings[3..]
            .iter()
            .map(|setting| format!("{}: {}", setting.label, setting.value))
            .collect::<Vec<_>>()
            .join(" | ")
    };
    assert_eq!(shown(1), "Winning range: 0.00–10.00, 95.77–96.00");
    assert_eq!(shown(7), "Bets: 0: 0.25; 35, 36: 0.75");
    assert_eq!(shown(10), "Start card: AS | Actions: Higher, Skip, Lower");
}

#[test]
fn the_working_runs_from_the_inputs_to_the_payout() {
    let steps = |record: &Value| verify(record, json!({})).unwrap().steps;
    let codes = |record: &Value| steps(record).iter().map(|step| step.code).collect::<Vec<_>>().join(" ");
    assert_eq!(codes(&limbo(1)), "Inputs SeedHash Hmac Inverted Outcome Pays");
    assert!(steps(&limbo(1))[2].message.contains("“housebets:1:0”"));
    assert!(steps(&bet("plinko", json!({"rows": 9})))[11].message.contains("“housebets:1:1”"));
    assert!((1..200).any(|nonce| codes(&bet("dice512", json!({"nonce": nonce}))).contains("Hmac Rejected Remainder")));
    let table = steps(&crate::rhr::game(json!({})));
    assert!(table[2].message.ends_with("871f441b2efbc685157d4a9ad4b1c3f6f51bd555ca410ec301e8df2860a2c8ce"));
    assert!(
        table[3].message.ends_with("by 4: 1.")
            && table[3].message.contains("9736575802941359749")
            && table[5].message.contains("3106201186547696671")
    );
}

#[test]
fn with_no_result_the_outcome_has_a_sensible_length() {
    let outcome = |game, keys| report(&bet(game, keys), kept())["outcome"].clone();
    let length = |game, keys| outcome(game, keys).as_array().unwrap().len();
    assert_eq!(["blackjack", "plinko", "hilo"].map(|game| length(game, json!({}))), [10, 16, 8]);
    assert_eq!([length("hilo", json!({"actions": "hi lo"})), length("blackjack", json!({"actions": "stand"}))], [2, 4]);
    assert_eq!([outcome("coinflip", json!({})), outcome("dice512", json!({}))], [json!("TTTHTHHHHT"), json!(9873)]);
}

#[test]
fn the_scene_holds_what_a_picture_needs() {
    let scene = |game, keys| report(&bet(game, keys), kept())["scene"].clone();
    assert_eq!(scene("dice512", json!({"direction": "over", "target": 50}))["zones"], json!([[5001, 10000]]));
    assert_eq!(scene("dice", json!({"direction": "over", "target": 50}))["zones"], json!([[5000, 10000]]));
    assert_eq!(
        scene("blackjack", json!({}))["hands"],
        json!([{"cards": [0, 2], "total": 21}, {"cards": [1, 3], "total": 12}])
    );
    assert_eq!(scene("mines", json!({"mines": 3, "opened": [0, 13]}))["fatal"], 1);
    assert_eq!(scene("road", json!({"traps": 3, "steps": 14}))["fatal"], 13);
    assert_eq!(scene("hilo", json!({"startCard": "KS", "actions": "hi"}))["fatal"], 0);
}

#[test]
fn a_nonce_past_2_to_the_53_is_written_as_digits() {
    let written = |nonce: u64| report(&dice(json!({"nonce": nonce})), kept())["record"]["nonce"].clone();
    assert_eq!([written((1 << 53) - 1), written(1 << 53)], [json!(9007199254740991u64), json!("9007199254740992")]);
}

#[test]
fn a_receipt_is_written_back_in_its_clean_form() {
    let given = receipt(
        json!({"game": "Hi-Lo", "commit": format!("0x{}", HASH.to_uppercase()), "clientSeed": " a ", "lastNonce": "7"}),
    );
    let clean = serde_json::to_value(options(json!({"receipts": [given]})).receipts[0].plain()).unwrap();
    assert_eq!(clean, receipt(json!({"game": "hilo", "clientSeed": "a", "lastNonce": 7})));
}

#[test]
fn a_fact_writes_cards_with_their_suits() {
    let said = verify(&bet("blackjack", json!({"result": ["TH", "AS"]})), kept()).unwrap().facts.remove(0).message;
    assert!(said.ends_with(", not 10♥, A♠.") && !said[4..].contains(['S', 'H', 'D', 'C']), "{said}");
}
