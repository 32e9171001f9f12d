//! Each game's result and money, on the outcomes of the House spec's examples.

use crate::support::*;

fn payout(game: &str, keys: Value) -> String {
    found("payout", &bet(game, keys), kept())
}

fn result(game: &str, keys: Value) -> String {
    found("result", &bet(game, keys), kept())
}

/// An honest bet of each game, with a stake of 1.
pub fn honest() -> Vec<Value> {
    let spots = json!([{"spot": "bankerBonus", "amount": "0.7"}, {"spot": "banker", "amount": "0.2"}, {"spot": "tie", "amount": "0.1"}]);
    let bets = [
        ("dice512", json!({"direction": "over", "target": 98.72, "result": 98.73, "payout": "77.95275590"})),
        ("dice", json!({"zones": [[0, 10], [95.77, 96]], "result": 95.77, "payout": "9.67741935"})),
        ("limbo", json!({"target": 1.03, "result": 1.03, "payout": "1.03"})),
        ("mines", json!({"mines": 3, "opened": [0, 24], "result": [13, 19, 23], "payout": "1.28571428"})),
        ("blackjack", json!({"result": ["AH", "9D", "QH", "3H"], "payout": "2.5"})),
        ("plinko", json!({"paytable": [3.96, 0.5, 0, 1.48, 3.96], "result": [1, 1, 1, 0], "payout": "1.48"})),
        (
            "keno",
            json!({"risk": "low", "picks": [39, 4, 1], "result": [4, 6, 11, 15, 19, 22, 24, 32, 39, 40], "payout": "1.38"}),
        ),
        (
            "roulette",
            json!({"bets": [{"pockets": [35, 36], "amount": "0.75"}, {"pockets": [0], "amount": "0.25"}], "result": 35, "payout": "13.5"}),
        ),
        ("coinflip", json!({"calls": "TTHHH", "target": 3, "result": "TTTHT", "payout": "1.98"})),
        ("baccarat", json!({"bets": spots, "result": ["8S", "AD", "QS", "8D"], "payout": "1.88703451"})),
        (
            "hilo",
            json!({"startCard": "AS", "actions": ["hi", "skip", "lo"], "result": ["8S", "8D", "8D"], "payout": "1.7428125"}),
        ),
        ("road", json!({"difficulty": "medium", "steps": 13, "result": [23, 13, 19], "payout": "10.35"})),
    ];
    bets.into_iter().map(|(game, keys)| with(bet(game, keys), json!({"stake": "1"}))).collect()
}

#[test]
fn an_honest_bet_of_every_game_verifies_and_a_wrong_payout_fails() {
    for record in honest() {
        assert!(
            found("payout", &record, kept()).starts_with("verified pass"),
            "{}",
            verify(&record, kept()).unwrap().headline
        );
        assert_eq!(
            found("payout", &with(record.clone(), json!({"payout": "0.12345678"})), kept()),
            "failed fail Underpaid"
        );
        assert_eq!(
            found("payout", &with(record.clone(), json!({"payout": "100.00000001"})), kept()),
            "failed fail Overpaid"
        );
        assert!(found("result", &with(record, json!({"nonce": 2})), confirmed()).starts_with("failed fail"));
    }
}

#[test]
fn the_smallest_unit_counts_where_the_rounding_is_known() {
    let mines = |keys| payout("mines", with(json!({"mines": 3, "opened": [0, 24], "stake": "1"}), keys));
    let cases = [
        (json!({"payout": "1.28571428"}), "unproven pass Payout"),
        (json!({"payout": "1.28571429"}), "failed fail Overpaid"),
        (json!({"payout": "1.28571427"}), "failed fail Underpaid"),
        (json!({"payout": "1.28"}), "unproven skipped ScreenRounded"),
        (json!({"payout": "1.29"}), "unproven skipped ScreenRounded"),
        (json!({"payout": "1.2857143"}), "unproven skipped ScreenRounded"),
        (json!({"payout": "1.3"}), "mismatch fail Overpaid"),
        (json!({"payout": "1.27"}), "failed fail Underpaid"),
        (json!({"payout": "1.28000000"}), "failed fail Underpaid"),
        (json!({"payout": "1.28", "decimals": 2}), "unproven pass Payout"),
        (json!({"payout": "1.29", "decimals": 2}), "failed fail Overpaid"),
        (json!({"payout": "1.28571427", "maxWin": "0.28571427"}), "unproven skipped MaxWin"),
        (json!({"payout": "1.28571428", "maxWin": "0.28571427"}), "unproven skipped MaxWin"),
        (json!({"payout": "1.28571426", "maxWin": "0.28571427"}), "failed fail Underpaid"),
        (json!({"payout": "1.28571428", "maxWin": "0.28571428"}), "unproven pass Payout"),
        (json!({"payout": "1.1", "maxWin": 0}), "failed fail Underpaid"),
        (json!({"stake": "1.23", "payout": "1.59"}), "unproven skipped ScreenRounded"),
        (json!({"stake": "1.23", "payout": "1.57"}), "unproven skipped ScreenRounded"),
        (json!({"stake": "10.23", "payout": "13.17"}), "failed fail Overpaid"),
        (json!({"stake": "10.23", "payout": "13.13"}), "failed fail Underpaid"),
        (json!({"stake": "1.230", "payout": "1.59"}), "failed fail Overpaid"),
        (json!({"stake": "1 BTC", "payout": "$101.40"}), "unproven skipped TwoCurrencies"),
        (json!({"stake": "0.00000002", "payout": "0.00000002"}), "unproven pass CostlyCut"),
        (json!({"payout": "1", "maxWin": "0.1", "opened": [23]}), "failed fail Overpaid"),
        (json!({"payout": "1.2857142800000001"}), "mismatch fail Overpaid"),
        (json!({"payout": "1.2857142800000001", "decimals": 8}), "mismatch fail Overpaid"),
        (json!({"payout": "1.2857142800000001", "decimals": 16}), "failed fail Underpaid"),
        (json!({"payout": "0", "stake": "0"}), "unproven pass Payout"),
        (json!({}), "unproven skipped Lacks"),
        (json!({"payout": "1", "stake": null}), "unproven skipped Lacks"),
        (json!({"payout": "1", "opened": null}), "unproven skipped Lacks"),
    ];
    for (keys, expected) in cases {
        assert_eq!(mines(keys.clone()), expected, "{keys}");
    }
}

#[test]
fn unknown_rounding_is_accepted_either_way_and_no_further() {
    // 99 ÷ 7 is 14.142857…
    let dice = |paid| payout("dice", json!({"direction": "over", "target": 93, "stake": "0.00001001", "payout": paid}));
    assert_eq!(["0.00014156", "0.00014158"].map(dice), ["unproven pass PayoutInRange"; 2]);
    assert_eq!(["0.00014155", "0.00014159"].map(dice), ["failed fail Underpaid", "failed fail Overpaid"]);
    let large = |paid| payout("dice", json!({"direction": "over", "target": 93, "stake": "1234.5", "payout": paid}));
    assert_eq!(["17459.28", "17459.27"].map(large), ["unproven skipped ScreenRounded", "failed fail Underpaid"]);
    assert_eq!(
        payout("blackjack", json!({"stake": "0.00000001", "payout": "0.00000003"})),
        "unproven pass PayoutInRange"
    );
    assert_eq!(
        payout("dice", json!({"direction": "under", "target": 5, "zones": "0-5", "stake": 1, "payout": 0})),
        "unproven pass PayoutInRange"
    );
    assert_eq!(
        payout("roulette", json!({"bets": [{"pockets": [35], "amount": 1}], "payout": 36})),
        "unproven pass PayoutInRange"
    );
}

#[test]
fn a_screen_may_cut_a_sum_of_spots_that_were_each_cut_already() {
    for units in 1..100 {
        let bets = ["banker", "bankerBonus"].map(|spot| json!({"spot": spot, "amount": format!("0.{units:02}")}));
        let due = verify(&bet("baccarat", json!({"bets": bets})), kept()).unwrap().payout.unwrap();
        assert!(
            payout("baccarat", json!({"bets": bets, "payout": format!("{due:.9}")})).starts_with("unproven"),
            "{due}"
        );
    }
}

#[test]
fn dice512_takes_its_precision_from_the_amounts_and_has_no_size_limit() {
    let dice = |stake: &str, paid: &str| {
        payout("dice512", json!({"direction": "over", "target": 84.52, "stake": stake, "payout": paid}))
    };
    assert_eq!([dice("100.0", "639.0"), dice("1.00", "6.39"), dice("1", "6.399")], ["unproven pass CutByGuess"; 3]);
    assert_eq!([dice("1", "6"), dice("1", "6.40")], ["mismatch fail Underpaid", "unproven skipped ScreenRounded"]);
    assert_eq!(dice("1547", "9900"), "unproven pass Payout");
    assert_eq!(dice("100000000000000000007", "639948287007110536567"), "unproven pass CutByGuess");
    assert_eq!(dice("100000000000000000007", "639948287007110536566"), "failed fail Underpaid");
}

#[test]
fn a_run_must_end_as_the_seeds_say() {
    let mines = |opened: Value, ending: Value| {
        result("mines", json!({"mines": 3, "result": [23, 13, 19], "opened": opened, "ending": ending}))
    };
    assert_eq!(mines(json!([0, 13]), json!("bust")), "verified pass Result");
    assert_eq!(mines(json!([0, 1]), json!("cashout")), "verified pass Result");
    assert_eq!(mines(json!([]), json!("bust")), "verified pass Result");
    assert_eq!(mines(json!([13, 0]), Value::Null), "failed fail PlayAfterLoss");
    assert_eq!(mines(json!([0, 13]), json!("cashout")), "failed fail FalseCashOut");
    assert_eq!(mines(json!([0, 1]), json!("bust")), "failed fail FalseLoss");
    assert_eq!(
        [13, 14].map(|steps| result("road", json!({"traps": 3, "steps": steps}))),
        ["unproven skipped MovesSafe", "unproven skipped LastMoveLost"]
    );
    assert!(verify(&bet("road", json!({"traps": 3, "steps": 15})), kept()).unwrap().headline.contains("move 14"));
    assert_eq!(payout("road", json!({"traps": 3, "steps": 14, "stake": 1, "payout": 0})), "unproven pass Payout");
    assert_eq!(
        result("hilo", json!({"startCard": "KS", "actions": "hi lo", "result": "8S 8D"})),
        "failed fail PlayAfterLoss"
    );
    assert_eq!(
        result("hilo", json!({"actions": "hi lo", "result": "8S 8D", "ending": "bust"})),
        "verified pass Result"
    );
}

#[test]
fn too_little_of_a_result_fails() {
    let short = [
        ("mines", json!({"mines": 3, "result": [23, 13]}), "Result"),
        ("mines", json!({"mines": 3, "result": [23, 13, 19, 19]}), "Result"),
        ("keno", json!({"result": [39, 22, 32]}), "Result"),
        ("plinko", json!({"rows": 5, "result": [1, 1, 1, 0]}), "Result"),
        ("plinko", json!({"rows": 4, "result": 2}), "Result"),
        ("coinflip", json!({"calls": "TT", "coins": 2, "result": "TT"}), "Result"),
        ("hilo", json!({"actions": "hi lo", "result": "8S"}), "Result"),
        ("baccarat", json!({"result": "8S AD QS"}), "TooFewCards"),
        ("blackjack", json!({"result": "AH 9D QH"}), "TooFewCards"),
        ("blackjack", json!({"seats": 2, "actions": "stand hit", "result": "AH 9D QH 3H 9S 8H"}), "TooFewCards"),
    ];
    for (game, keys, code) in short {
        assert_eq!(found("result", &bet(game, keys), confirmed()), format!("failed fail {code}"), "{game}");
    }
    assert_eq!(result("baccarat", json!({"result": "8S AD QS 8D TH 5D"})), "verified pass Result");
    assert_eq!(result("plinko", json!({"rows": 4, "result": 3})), "verified pass Result");
    assert_eq!(result("hilo", json!({"startCard": "8S", "result": "8S"})), "verified pass Result");
    assert_eq!(result("hilo", json!({"startCard": "8S", "actions": "hi", "result": "8S"})), "verified pass Result");
    assert_eq!(result("hilo", json!({"startCard": "2S", "actions": "hi", "result": "8S 8D"})), "verified pass Result");
}

#[test]
fn a_rule_that_is_not_public_is_skipped_and_named() {
    let money = |keys| with(json!({"stake": 1, "payout": 7}), keys);
    assert_eq!(payout("plinko", money(json!({"rows": 8}))), "unproven skipped NoPaytable");
    assert_eq!(payout("hilo", money(json!({"startCard": "2H", "actions": ["skip"]}))), "unproven skipped NoGuess");
    for keys in [json!({"actions": ["surrender"]}), json!({"sideBets": [{"amount": 1}]}), json!({"insurance": 0.5})] {
        assert_eq!(payout("blackjack", money(keys)), "unproven skipped PrivateRule");
    }
    assert_eq!(payout("blackjack", money(json!({"sideBets": [], "insurance": false}))), "failed fail Overpaid");
    assert_eq!(
        result("blackjack", json!({"actions": ["skip"], "result": "2H 2H 2H 2H"})),
        "unproven skipped BurntCards"
    );
    let spare_card = json!({"seats": 2, "actions": "stand stand", "result": "AH 9D QH 3H 9S 8H 7D"});
    assert_eq!(payout("blackjack", money(spare_card)), "verified skipped NoExactReplay");
    assert_eq!(notices(&bet("hilo", json!({})), kept()), ["StartCardUncommitted"]);
}

#[test]
fn a_plinko_table_that_does_not_return_99_percent_is_named() {
    let table = |paytable| verify(&bet("plinko", json!({"paytable": paytable})), kept()).unwrap();
    assert!(table(json!([2, 0.5, 0.5, 2.01])).notices[0].message.contains(" 87.625%"));
    assert!(table(json!([1, 0, 0, 0])).notices[0].message.contains(" 12.5%"));
    assert_eq!(
        payout("plinko", json!({"paytable": [0, 1.23456], "stake": 1, "payout": 1.2346})),
        "unproven pass PayoutInRange"
    );
    let fair = table(json!([2.46, 0.5, 0.5, 2.46]));
    assert_eq!((fair.notices.len(), fair.money.win_chance, fair.money.house_edge), (2, Some(0.25), Some(0.01)));
}

#[test]
fn a_bet_that_the_game_does_not_offer_is_an_error() {
    let cases = [
        ("dice512", json!({"direction": "over", "target": 99.99}), "target CannotWin"),
        ("dice512", json!({"result": 7969}), "result NotHundredths"),
        ("dice", json!({"direction": "under", "target": 0}), "target CannotWin"),
        ("dice", json!({"zones": [[5, 5]]}), "zones BadZone"),
        ("dice", json!({"zones": [1, 2, 3]}), "zones BadZone"),
        ("dice", json!({"zones": [[0, 5]], "direction": "under", "target": 6}), "zones Disagrees"),
        ("limbo", json!({"target": 1}), "target NotHundredths"),
        ("mines", json!({}), "mines Missing"),
        ("mines", json!({"mines": 25}), "mines NotWhole"),
        ("mines", json!({"mines": 1, "opened": [25]}), "opened NotWhole"),
        ("mines", json!({"mines": 1, "opened": [3, 3]}), "opened Repeated"),
        ("road", json!({"difficulty": "easy", "traps": 3}), "traps Disagrees"),
        ("road", json!({"traps": 2}), "traps NotOneOf"),
        ("road", json!({"steps": 25}), "steps NotWhole"),
        ("road", json!({"traps": 10, "steps": 16}), "steps NotWhole"),
        ("road", json!({"traps": 1, "result": [25]}), "result[0] NotWhole"),
        ("keno", json!({"picks": Vec::from_iter(1..=11)}), "picks WrongCount"),
        ("plinko", json!({"result": 3}), "rows Missing"),
        ("plinko", json!({"rows": 8, "result": 9}), "result NotWhole"),
        ("plinko", json!({"rows": 8, "paytable": [1, 1]}), "paytable Disagrees"),
        ("plinko", json!({"paytable": [1]}), "paytable WrongCount"),
        ("coinflip", json!({"calls": "HHHHHH", "target": 1}), "target NotWhole"),
        ("coinflip", json!({"calls": "HHHHHHHHH", "target": 2}), "target NotWhole"),
        ("coinflip", json!({"calls": "HH", "target": 1, "coins": 2}), "target Disagrees"),
        ("coinflip", json!({"calls": "H".repeat(11)}), "calls WrongCount"),
        ("hilo", json!({"actions": vec!["skip"; 52]}), "actions WrongCount"),
        ("hilo", json!({"startCard": "2H", "actions": ["hi"], "result": ["2H", "8S"]}), "result StartCardInResult"),
        ("baccarat", json!({"result": "8S AD QS 8D TH 5D 2C"}), "result WrongCount"),
        ("baccarat", json!({"bets": [{"spot": "tie", "amount": 1}, {"spot": "tie", "amount": 2}]}), "bets Repeated"),
        ("baccarat", json!({"bets": [{"spot": "tie", "amount": 1}], "stake": 2}), "stake StakeNotSum"),
        ("roulette", json!({"bets": [{"pockets": [], "amount": 1}]}), "bets[0].pockets WrongCount"),
    ];
    for (game, keys, expected) in cases {
        assert_eq!(result(game, keys), format!("error {expected}"), "{game}");
    }
    assert_eq!(result("hilo", json!({"actions": vec!["skip"; 51]})), "unproven skipped NoResult");
}
