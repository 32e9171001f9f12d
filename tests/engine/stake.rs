//! Stake's Originals and its archive. The outcomes are those of the second implementation.

use crate::support::*;
use faircheck::HistoryReport;

fn stake(game: &str, keys: Value) -> Value {
    with(bet(game, keys), json!({"scheme": "stake"}))
}

fn result(game: &str, keys: Value) -> String {
    found("result", &stake(game, keys), confirmed())
}

fn payout(game: &str, keys: Value) -> String {
    found("payout", &stake(game, with(json!({"stake": 1}), keys)), confirmed())
}

const PASSES: &str = "verified pass Result";
const FAILS: &str = "failed fail Result";
const IN_DOUBT: &str = "mismatch fail ByDoubtfulRule";

#[test]
fn a_roll_is_not_housebets_and_each_is_named_as_a_reading_for_the_other() {
    assert_eq!(result("dice", json!({"result": 95.78})), PASSES);
    assert_eq!(result("Primedice", json!({"result": 95.78})), PASSES);
    let mistaken = report(&dice(json!({"result": 95.78})), kept());
    assert_eq!(mistaken["verdict"], "mismatch");
    assert!(mistaken["doubts"][0]["message"].as_str().unwrap().contains("Stake"));
    assert!(doubts(&stake("dice", json!({"result": 95.77})), kept()).starts_with("mismatch OtherRecipe"));
    assert_eq!(result("dice", json!({"result": 100.01})), "error result NotHundredths");
}

#[test]
fn a_record_must_name_stake() {
    assert_eq!(result("wheel", json!({"segments": 10, "result": 9})), PASSES);
    let unnamed = with(stake("wheel", json!({"segments": 10})), json!({"scheme": null}));
    assert_eq!(found("result", &unnamed, kept()), "error scheme SchemeUnclear");
}

#[test]
fn a_payout_passes_as_binary64_holds_it_or_as_the_screen_shows_it() {
    let paid = |paid: &str| {
        payout("mines", json!({"mines": 3, "opened": [0, 1], "stake": "0.10875042", "payout": paid}))
            .replace("unproven ", "")
    };
    // The exact amount is 0.139821968571428571…
    for right in ["0.13982196857142856", "0.1398219685714", "0.13982196", "0.13982197"] {
        assert_eq!(paid(right), "pass Payout", "{right}");
    }
    assert_eq!(["0.139821968571", "0.13982195"].map(paid), ["failed fail Underpaid"; 2]);
    assert_eq!(paid("0.14"), "skipped ScreenRounded");
    assert_eq!(payout("mines", json!({"mines": 3, "opened": [0], "stake": 0, "payout": 0})), "unproven pass Payout");
    let stated = json!({"mines": 3, "opened": [0], "stake": "0.001", "payout": 0, "decimals": 2});
    assert_eq!(payout("mines", stated), "failed fail Underpaid");
}

#[test]
fn a_multiplier_may_be_rounded_only_where_the_rules_leave_that_open() {
    let dice = |paid| payout("dice", json!({"direction": "over", "target": 49.5, "payout": paid}));
    assert_eq!(["1.9603960396039604", "1.9603", "1.9604"].map(dice), ["unproven pass PayoutInRange"; 3]);
    assert_eq!(dice("1.96035001"), "failed fail Underpaid");
    // 0.98 × 25 ÷ 22 × 24 ÷ 21 is 1.2727…, and for three steps 1.4636…
    let pump = |paid| payout("pump", json!({"difficulty": "medium", "steps": 2, "payout": paid}));
    assert_eq!(["1.2727272727272727", "1.27"].map(pump), ["unproven pass PayoutInRange"; 2]);
    assert_eq!(pump("1.28"), "mismatch fail Overpaid");
    let tower = |paid| payout("dragontower", json!({"difficulty": "medium", "opened": [2, 2], "payout": paid}));
    assert_eq!(["2.205", "2.20", "2.21"].map(tower), ["unproven pass PayoutInRange"; 3]);
}

#[test]
fn a_tie_is_not_settled() {
    for paid in [0, 2] {
        assert_eq!(
            payout("dice", json!({"direction": "under", "target": 95.78, "payout": paid})),
            "unproven skipped Tie"
        );
        assert_eq!(payout("limbo", json!({"target": 1.03, "payout": paid})), "unproven skipped Tie");
    }
    assert_eq!(payout("dice", json!({"direction": "over", "target": 100})), "error target CannotWin");
}

#[test]
fn a_payout_known_second_hand_accuses_nobody_and_one_not_known_is_skipped() {
    let bets = [
        ("limbo", json!({"target": 1.02}), "1.02"),
        ("keno", json!({"risk": "high", "picks": [39]}), "3.96"),
        ("roulette", json!({"bets": [{"pockets": [35, 36], "amount": 1}]}), "18"),
        ("hilo", json!({"startCard": "2H", "actions": ["lower"]}), "12.87"),
        ("flip", json!({"calls": "HHHT"}), "15.68"),
        ("chicken", json!({"difficulty": "medium", "steps": 11}), "0"),
    ];
    for (game, bet, due) in bets {
        assert!(payout(game, with(bet.clone(), json!({"payout": due}))).starts_with("unproven pass"), "{game}");
        let wrong = stake(game, with(bet, json!({"stake": 1, "payout": 0.5})));
        assert_eq!(doubts(&wrong, confirmed()), "mismatch SecondHandPayout", "{game}");
    }
    for game in ["blackjack", "baccarat", "videopoker", "diamonds"] {
        assert_eq!(payout(game, json!({"payout": 7})), "unproven skipped NoPayoutRule");
    }
}

#[test]
fn limbo_may_be_uncut_and_its_written_formula_is_a_doubt() {
    let limbo = |nonce, shown| result("limbo", json!({"nonce": nonce, "result": shown}));
    for shown in ["3.15", "3.15x", "3.1599999", "3.1499999999999995"] {
        assert_eq!(limbo(2, shown), PASSES, "{shown}");
    }
    assert_eq!([limbo(2, "3.1499"), limbo(2, "0.9934")], [FAILS; 2]);
    assert_eq!(limbo(2, "0.5"), "error result NotHundredths");
    assert_eq!([limbo(100, "203.51"), limbo(100, "203.52"), limbo(100, "203.53")], [PASSES, IN_DOUBT, FAILS]);
}

#[test]
fn tiles_may_follow_a_mine_but_the_round_is_lost() {
    let round = json!({"mines": 3, "result": [13, 19, 23], "opened": [0, 13, 1], "payout": 0});
    assert_eq!(payout("mines", round.clone()), "verified pass Payout");
    assert_eq!(result("mines", with(round, json!({"ending": "cashout"}))), "failed fail FalseCashOut");
}

#[test]
fn a_multiplier_with_its_x_stands_for_the_bucket_or_segment() {
    let plinko = |shown| result("plinko", json!({"rows": 8, "risk": "low", "result": shown}));
    assert_eq!(["0.5x", "0,50×", "4", "RRRLRLLL"].map(plinko), [PASSES; 4]);
    assert_eq!(["1x", "1", "4x"].map(plinko), ["failed fail OtherPrize", FAILS, "error result NotOneOf"]);
    assert_eq!(result("plinko", json!({"rows": 8, "result": "0.5x"})), "error risk Missing");
    assert_eq!(result("plinko", json!({"risk": "low", "result": "0.5x"})), "error rows Missing");
    let wheel = |shown| result("wheel", json!({"segments": 10, "risk": "medium", "result": shown}));
    assert_eq!(["3x", "9", "3", "10"].map(wheel), [PASSES, PASSES, FAILS, "error result NotWhole"]);

    let checked = report(&stake("wheel", json!({"segments": 10, "risk": "medium", "result": "3x"})), kept());
    assert_eq!(checked["shown"], "3×");
    assert_eq!(report(&checked["record"], kept()), checked);
}

#[test]
fn cards_are_in_doubt_only_after_a_split_or_a_skip() {
    let blackjack = |cards, actions| result("blackjack", json!({"nonce": 4, "result": cards, "actions": actions}));
    assert_eq!(blackjack("2D 2H TC 9H KS", "hit"), PASSES);
    assert_eq!([blackjack("2D 2H TC 9H 4S", "split"), blackjack("2D 2H TC 9H 4S", "")], [IN_DOUBT; 2]);
    assert_eq!([blackjack("2D 2H TC 9H 4S", "hit"), blackjack("2D 2H TC 9S KS", "split")], [FAILS; 2]);
    assert_eq!(result("blackjack", json!({"result": "AH 9D QH 3H 2C"})), FAILS);
    assert_eq!(blackjack("2D 2H TC", ""), "failed fail TooFewCards");

    let hilo = |cards, actions| result("hilo", json!({"startCard": "2H", "result": cards, "actions": actions}));
    assert_eq!(hilo("AH 9D QH", "lower skip higherEqual"), PASSES);
    assert_eq!(hilo("AH 9C QH", "lower skip higherEqual"), IN_DOUBT);
    assert_eq!(hilo("AC 9D QH", "lower skip higherEqual"), FAILS);
    assert_eq!(hilo("AH 9D", "higher higher"), IN_DOUBT);
}

#[test]
fn a_result_may_stop_early_only_where_the_game_can() {
    assert_eq!(result("baccarat", json!({"result": "AH 9D QH 3H 9S 8H"})), PASSES);
    assert_eq!(result("baccarat", json!({"result": "AH 9D QH 3H 9S"})), "failed fail TooFewCards");
    let poker = |cards| result("videopoker", json!({"result": cards}));
    assert_eq!(["AH 8C QD 3D 9S 8D", "AH 8C QD 3D"].map(poker), [PASSES, "failed fail TooFewCards"]);
    assert_eq!(["HHHT", "HHHH"].map(|flips| result("flip", json!({"result": flips}))), [PASSES, FAILS]);
    let gems = |gems| result("diamonds", json!({"result": gems}));
    assert_eq!(["Blue red orange green cyan", "blue red pink green"].map(gems), [PASSES, FAILS]);
}

#[test]
fn a_towers_rows_may_be_written_in_any_usual_way() {
    let tower = |rows: Value| result("dragontower", json!({"difficulty": "medium", "result": rows}));
    for rows in [json!([[1, 2], [2, 0]]), json!("[[2,1],[2,0]]"), json!("2 1; 0, 2"), json!("2 1 2 0"), json!([2, 1])] {
        assert_eq!(tower(rows.clone()), PASSES, "{rows}");
    }
    assert_eq!([json!([[2, 1], [2]]), json!([[2, 0], [2, 1]]), json!([[1, 1]])].map(tower), [FAILS; 3]);
    assert_eq!(tower(json!([[2, 1], [], [1, 0]])), "error result[1] WrongCount");
    assert_eq!(tower(json!([[2, 3]])), "error result NotWhole");
    let climb = |opened| result("dragontower", json!({"difficulty": "medium", "result": [[2, 1]], "opened": opened}));
    assert_eq!(["2 2 2", "2 1 0"].map(climb), [PASSES, "failed fail PlayAfterLoss"]);
}

#[test]
fn steps_with_their_ending_stand_for_the_result() {
    let pump = |steps, ending| result("pump", json!({"difficulty": "medium", "steps": steps, "ending": ending}));
    assert_eq!([pump(13, "cashout"), pump(14, "bust")], [PASSES; 2]);
    assert_eq!(pump(13, "bust"), "failed fail FalseLoss");
    assert_eq!(pump(14, "cashout"), "failed fail FalseCashOut");
    assert_eq!(pump(15, "bust"), "failed fail PlayAfterLoss");
    assert_eq!([pump(13, ""), pump(0, "cashout")], ["unproven skipped MovesSafe", "unproven skipped NoResult"]);
    assert_eq!(result("chicken", json!({"difficulty": "expert", "result": 11})), "error result NotWhole");
}

/// An element of the archive. Whatever identifies the player has the word `private` in it.
fn archived(nonce: u64, keys: Value) -> Value {
    let bet = json!({
        "id": "private-bet", "ip": "private-ip", "iid": "house:private", "type": "casino", "nonce": nonce, "value": 5,
        "active": false, "amount": 2e-05, "payout": 0, "userId": "private-user", "currency": "btc", "clientSeed": "housebets",
        "createdAt": 1_796_169_600_000u64, "serverSeedId": "private-seed", "serverSeedHash": HASH, "payoutMultiplier": 77,
    });
    json!({"id": "private-row", "store_id": "private-store", "user_id": "private-user", "data": with(bet, keys)})
}

fn won_dice(keys: Value) -> Value {
    let state = json!({"result": 95.780_000_000_000_01, "target": 10, "condition": "above"});
    archived(1, with(json!({"gameName": "dice", "stateDice": state, "payout": 2.200_000_000_000_000_3e-5}), keys))
}

fn known() -> Value {
    json!({"serverSeeds": [SEED], "receipts": [receipt(json!({"scheme": "stake"}))]})
}

fn audit_of(rows: &[Value]) -> HistoryReport {
    let report = faircheck::verify_history(json!(rows).to_string().as_bytes(), options(known())).unwrap();
    assert!(!json!(report).to_string().contains("private"));
    report
}

#[test]
fn all_six_layouts_verify_and_only_those_seen_in_real_archives_can_fail() {
    let rounds = json!([{"field": 0, "payoutMultiplier": 1.125}]);
    let balls = [38, 21, 31, 3, 23, 18, 14, 10, 5, 39];
    let layouts = [
        ("dice", "stateDice", json!({"result": 95.78, "target": 50.5, "condition": "above"}), 2.0),
        (
            "plinko",
            "statePlinko",
            json!({"path": ["R", "R", "R", "L", "R", "L", "L", "L"], "risk": "low", "rows": 8}),
            0.5,
        ),
        ("mines", "stateMines", json!({"_mines": [23, 13, 19], "minesCount": 3, "rounds": rounds}), 1.125),
        ("limbo", "stateLimbo", json!({"result": 1.033_571_2, "multiplierTarget": 1.02}), 1.02),
        ("keno", "stateKeno", json!({"risk": "high", "selectedNumbers": [38], "drawnNumbers": balls}), 3.96),
        ("wheel", "stateWheel", json!({"risk": "high", "segments": 10, "result": 9}), 9.9),
    ];
    for (place, (game, member, state, paid)) in layouts.into_iter().enumerate() {
        let row = |nonce| archived(nonce, json!({"gameName": game, member: state, "amount": 1, "payout": paid}));
        assert!(found("payout", &row(1), known()).starts_with("verified pass"), "{game}");
        assert_eq!(doubts(&row(1)["data"], known()), "verified");
        let moved = report(&row(2), known());
        let expected = if place < 3 { "failed" } else { "mismatch" };
        assert_eq!(moved["verdict"], expected, "{game}");
        assert_eq!(report(&moved["record"], with(known(), json!({"confirmed": true})))["verdict"], expected, "{game}");
        assert!(!moved.to_string().contains("private"));
    }
}

#[test]
fn an_archive_that_a_tool_saved_again_gives_the_same_result() {
    let state = json!({"_mines": [23.0, 13.0, 19.0], "minesCount": 3.0, "rounds": [{"field": 10.0}]});
    let row = json!({"type": "Casino", "gameName": "Mines", "stateMines": state, "amount": 1.0, "payout": 1.125});
    assert_eq!(found("payout", &archived(1, row), known()), "verified pass Payout");
}

#[test]
fn an_archives_amounts_are_exact_however_fine() {
    assert_eq!(found("payout", &won_dice(json!({})), known()), "verified pass PayoutInRange");
    let fine = json!({"amount": 1.091_720_000_000_000_1e-5, "payout": 1.200_892e-5});
    assert_eq!(found("payout", &won_dice(fine), known()), "verified pass PayoutInRange");
    let short = json!({"amount": 1.004, "payout": 1.1});
    assert_eq!(found("payout", &won_dice(short), known()), "failed fail Underpaid");
    let own_hash = found("commit", &won_dice(json!({})), json!({"serverSeeds": [SEED]}));
    assert_eq!(own_hash, "unproven skipped NoCommit");
}

#[test]
fn every_original_fills_its_nonce_and_a_gap_belongs_to_no_game() {
    let report = audit_of(&[
        won_dice(json!({})),
        archived(2, json!({"gameName": "somethingNew", "currency": "eth"})),
        archived(3, json!({"gameName": "blackjack", "stateBlackjack": {"player": []}})),
        archived(4, json!({"gameName": "wheel", "stateWheel": {"position": 3}})),
        archived(5, json!({"gameName": "mines", "active": true})),
        archived(6, json!({"gameName": "dice", "stateDice": {"result": "x", "target": 10, "condition": "above"}})),
        archived(0, json!({"type": "sportsbook", "nonce": null, "clientSeed": null})),
        with(won_dice(json!({"nonce": 7, "stateDice": null})), json!({"store_id": null})),
        archived(9, json!({"gameName": "somethingNew"})),
    ]);
    assert_eq!((counts(&report), report.counts.other), ([1, 6, 0, 1, 0], 1));
    let report = json!(report);
    assert_eq!([&report["pairs"][0]["gaps"], &report["pairs"][0]["missed"]], [&json!([[8, 8]]), &json!([])]);
    assert_eq!(report["totals"]["byCurrency"].as_array().unwrap().len(), 2);
}

#[test]
fn one_bet_in_the_archive_and_in_a_players_own_words_is_no_reused_nonce() {
    let own = stake("blackjack", json!({"result": "AH 9D QH 3H"}));
    assert_eq!(counts(&audit_of(&[archived(1, json!({"gameName": "blackjack"})), own])), [0, 1, 0, 0, 1]);
    let ways =
        ["0.5x", "4", "RRRLRLLL"].map(|shown| stake("plinko", json!({"rows": 8, "risk": "low", "result": shown})));
    assert_eq!(counts(&audit_of(&ways)), [1, 0, 0, 0, 2]);
    assert_eq!(counts(&audit_of(&[won_dice(json!({})), stake("limbo", json!({"result": 1.03}))])), [1, 0, 1, 0, 0]);
}

#[test]
fn a_damaged_archive_gives_nothing_away() {
    let whole = json!([won_dice(json!({})), won_dice(json!({}))]).to_string();
    for at in 0..whole.len() {
        for damaged in [whole[..at].to_owned(), format!("{}{}", &whole[..at], &whole[at + 1..])] {
            let said = match faircheck::verify_history(damaged.as_bytes(), options(known())) {
                Ok(report) => json!(report).to_string(),
                Err(error) => error.to_string(),
            };
            assert!(!said.contains("private"), "{damaged}\n{said}");
        }
    }
}

#[test]
fn each_game_says_how_its_rules_are_known_and_what_its_screen_can_hold() {
    let operators = json!(faircheck::report::operators(faircheck::Lang::En));
    let operator = operators.as_array().unwrap().iter().find(|operator| operator["id"] == "stake").unwrap();
    let described = |id: &str| operator["games"].as_array().unwrap().iter().find(|game| game["id"] == id).unwrap();
    for (games, source) in [
        ("dice mines plinko", "players' bet archives"),
        ("limbo keno roulette hilo flip dragontower pump chicken primedice", "only second hand"),
        ("blackjack baccarat videopoker diamonds", "no public source"),
    ] {
        assert!(games.split(' ').all(|id| described(id)["source"].as_str().unwrap().contains(source)), "{games}");
    }
    let ranges = |id| {
        let fields = described(id)["settings"].as_array().unwrap().iter().chain([&described(id)["result"]]);
        json!(fields.map(|field| &field["range"]).filter(|range| range[1] != 0).collect::<Vec<_>>())
    };
    assert_eq!(ranges("mines"), json!([[1, 24], [0, 24], [0, 24]]));
    assert_eq!(ranges("limbo"), json!([[101, 1_660_944_384], [100, 1_660_944_384]]));
    assert_eq!(ranges("chicken"), json!([[0, 19], [0, 19]]));
    assert_eq!(described("other")["name"], "Another game");
    assert_eq!(result("videopoker", json!({"result": "AH ".repeat(11)})), "error result WrongCount");
    assert_eq!(result("videopoker", json!({"result": "AH ".repeat(10)})), FAILS);
    assert_eq!(result("baccarat", json!({"result": "AH ".repeat(7)})), "error result WrongCount");
    assert_eq!(result("dragontower", json!({"difficulty": "medium", "opened": [3]})), "error opened NotWhole");
    assert_eq!(result("hilo", json!({"actions": "skip ".repeat(60)})), "unproven skipped NoResult");
}

#[test]
fn only_a_payout_from_real_bets_can_fail_and_none_takes_housebets_rounding() {
    let wrong = |game, bet| doubts(&stake(game, with(bet, json!({"stake": 1, "payout": 0.123_45}))), confirmed());
    let roll = json!({"direction": "over", "target": 49.5});
    assert_eq!([wrong("dice", roll.clone()), wrong("primedice", roll)], ["failed", "mismatch SecondHandPayout"]);
    assert_eq!(wrong("dragontower", json!({"difficulty": "medium", "opened": [2]})), "mismatch SecondHandPayout");
    assert_eq!(payout("plinko", json!({"rows": 8, "risk": "low", "payout": 0.5})), "unproven pass Payout");
    assert_eq!(
        payout("roulette", json!({"bets": [{"pockets": [35], "amount": 1}], "payout": 36})),
        "unproven pass Payout"
    );
    assert_eq!(payout("wheel", json!({"segments": 20, "risk": "low", "payout": 0})), "unproven pass Payout");
    assert_eq!(result("plinko", json!({"rows": 8, "risk": "low", "result": 3, "landedOn": 0.5})), FAILS);
    assert_eq!(
        result("mines", json!({"mines": 3, "result": [13, 19, 23], "opened": [13], "ending": "cashout"})),
        "failed fail FalseCashOut"
    );
}

#[test]
fn each_picture_gets_its_scene() {
    let scene = |game, keys, part: &str| report(&stake(game, keys), kept())["scene"][part].clone();
    let places = |game, keys| {
        let hands = scene(game, keys, "hands");
        json!([hands[0]["cards"], hands[1]["cards"]])
    };
    assert_eq!(scene("dice", json!({"direction": "over", "target": 50}), "zones"), json!([[5001, 10_001]]));
    assert_eq!(scene("dragontower", json!({"difficulty": "medium"}), "width"), 3);
    assert_eq!(scene("dragontower", json!({"difficulty": "medium", "opened": [2, 1]}), "fatal"), 1);
    assert_eq!(scene("flip", json!({"calls": "HHT"}), "fatal"), 2);
    assert_eq!(scene("hilo", json!({"startCard": "2H", "actions": "lower lower"}), "fatal"), 1);
    assert_eq!(scene("pump", json!({"difficulty": "medium", "steps": 14}), "fatal"), 13);
    let wheel = scene("wheel", json!({"segments": 10, "risk": "low"}), "prizes");
    assert_eq!(wheel, json!([150, 120, 120, 120, 0, 120, 120, 120, 120, 0]));
    assert_eq!(scene("plinko", json!({"rows": 8, "risk": "low"}), "prize"), 50);
    assert_eq!(places("baccarat", json!({})), json!([[0, 1, 4], [2, 3, 5]]));
    let hit = |actions| places("blackjack", json!({"result": "AH 9D QH 3H 9S 8H", "actions": actions}));
    assert_eq!(hit("hit stand"), json!([[0, 1, 4], [2, 3, 5]]));
    assert_eq!([hit(""), hit("split hit")], [json!([[0, 1], [2, 3]]), json!([[0, 1], [2, 3]])]);
    let odds = report(&stake("hilo", json!({"startCard": "2H", "actions": "lower"})), kept());
    assert_eq!(odds["money"]["winChance"], 1.0 / 13.0);
    let flips = report(&stake("flip", json!({})), kept());
    assert!(flips["steps"][3]["message"].as_str().unwrap().ends_with("H."), "{}", flips["steps"][3]);
}

#[test]
fn another_sites_bet_under_data_is_not_taken_for_the_archives() {
    let foreign = json!({"data": with(dice(json!({"amount": 1})), json!({"type": "sportsbook"}))});
    assert_eq!(doubts(&foreign, kept()), "verified");
    let bare = with(won_dice(json!({"iid": null})), json!({"store_id": null}));
    assert_eq!(report(&bare, known())["origin"], "operator");
}

#[test]
fn a_row_that_breaks_after_the_name_of_its_bet_costs_only_itself() {
    let rows = json!([1, 2, 3].map(|nonce| archived(nonce, json!({"gameName": "new"})))).to_string();
    let rows = rows.replace("{\"data\":", "{\"page\":1,\"data\":");
    let report = faircheck::verify_history(rows.replacen("\"data\":", "\"data\"0", 1).as_bytes(), options(known()));
    assert_eq!(report.unwrap().counts.unproven, 2);
}
