//! A pair's rounds: as shown, under one bet, and against a pasted column.

use crate::support::*;
use faircheck::rounds::{ColumnMatch, LineStatus, SameBet, chance_of_run};
use faircheck::{Options, Result, Rounds};
use std::collections::BTreeSet;

fn query(game: &str, keys: Value) -> Value {
    with(bet(game, json!({"nonce": null, "serverSeedHash": null, "from": 1, "to": 200})), keys)
}

fn open(query: &Value) -> Result<Rounds> {
    Rounds::of_whole_seed(&query.to_string(), &Options::default())
}

fn shown(query: &Value) -> Vec<String> {
    open(query).unwrap().shown().map(|round| round.shown).collect()
}

fn same_bet(query: &Value) -> Result<SameBet> {
    open(query)?.same_bet(&Options::default())
}

fn refusal<T>(result: Result<T>) -> String {
    result.map_or_else(|error| format!("{} {}", error.field(), error.code()), |_| "accepted".into())
}

fn matched(query: &Value, lines: &[String]) -> ColumnMatch {
    open(query).unwrap().match_column(&lines.join("\n")).unwrap()
}

fn nonces(found: &ColumnMatch, status: LineStatus) -> Vec<u64> {
    found.lines.iter().filter(|line| line.status == status).map(|line| line.nonce.unwrap().0).collect()
}

/// Decimal text in units of 10^-8.
fn units(amount: &str) -> i64 {
    let (whole, fraction) = amount.split_once('.').unwrap_or((amount, ""));
    format!("{whole}{fraction:0<8}").parse().unwrap()
}

#[test]
fn rounds_are_shown_as_a_screen_shows_them() {
    assert_eq!(shown(&query("limbo", json!({"to": 3}))), ["1.03×", "3.15×", "1.92×"]);
    let wheel = shown(&query("wheel", json!({"scheme": "stake", "segments": 10, "risk": "high"})));
    assert_eq!(BTreeSet::from_iter(wheel), BTreeSet::from(["0×".into(), "9.9×".into()]));
    let wins = |keys| open(&query("limbo", keys)).unwrap().shown().map(|round| round.won).collect::<Vec<_>>();
    assert_eq!(wins(json!({"to": 3, "target": 2})), [Some(false), Some(true), Some(false)]);
    assert_eq!(wins(json!({"to": 1})), [None]);
}

#[test]
fn lanes_are_shown_from_1_in_a_list_and_on_the_card() {
    let slot = report(&bet("road", json!({"traps": 1})), json!({}))["outcome"][0].as_u64().unwrap();
    assert_eq!(shown(&query("road", json!({"to": 1, "traps": 1}))), [(slot + 1).to_string()]);
    let other = (slot + 5) % 25;
    let wrong = verify(&bet("road", json!({"traps": 1, "result": [other]})), json!({})).unwrap();
    let numbers = wrong.facts[0].message.split(|c: char| !c.is_ascii_digit()).filter_map(|text| text.parse().ok());
    assert_eq!(numbers.collect::<Vec<u64>>(), [slot + 1, other + 1]);
}

#[test]
fn a_seed_that_looks_clipped_is_refused_unless_it_opens_its_hash() {
    for seed in [&SEED[..63], &SEED[..20], "d2b5b3f6…c6d5e4f3"] {
        for game in ["limbo", "dice512"] {
            let clipped = query(game, json!({"serverSeed": seed}));
            assert_eq!(refusal(open(&clipped)), "serverSeed SeedClipped");
            assert_eq!(
                refusal(open(&with(clipped.clone(), json!({"serverSeedHash": HASH})))),
                "serverSeed SeedClipped"
            );
            assert_eq!(refusal(Rounds::new(&clipped.to_string(), &Options::default())), "accepted");
        }
    }
    let hash = hex::encode(faircheck::scheme::seed_hash("short"));
    assert_eq!(refusal(open(&query("dice512", json!({"serverSeed": "short", "serverSeedHash": hash})))), "accepted");
}

#[test]
fn the_same_bet_adds_up_to_what_each_round_pays_alone() {
    let bets = [
        ("limbo", json!({"target": 3.33}), Some(0.99 / 3.33)),
        ("dice", json!({"direction": "under", "target": 33.33}), Some(0.3333)),
        ("dice512", json!({"direction": "over", "target": 49.99, "decimals": 8}), Some(0.5)),
        ("mines", json!({"mines": 3, "opened": [0, 7, 24]}), Some(22.0 * 21.0 * 20.0 / (25.0 * 24.0 * 23.0))),
        ("road", json!({"traps": 5, "steps": 2}), Some(20.0 * 19.0 / (25.0 * 24.0))),
        ("keno", json!({"risk": "high", "picks": [7]}), Some(0.25)),
        ("plinko", json!({"paytable": [3, 0.3, 0.3, 3]}), Some(0.25)),
        ("coinflip", json!({"calls": "HT"}), Some(0.25)),
        ("roulette", json!({"stake": null, "bets": [{"pockets": [1, 2, 3], "amount": "0.7"}]}), Some(3.0 / 37.0)),
        ("hilo", json!({"startCard": "7H", "actions": ["hi"]}), Some(7.0 / 13.0)),
        ("flip", json!({"scheme": "stake", "calls": "HTH"}), Some(0.125)),
        ("pump", json!({"scheme": "stake", "difficulty": "easy", "steps": 5}), Some(0.8)),
        ("wheel", json!({"scheme": "stake", "segments": 10, "risk": "high"}), Some(0.1)),
        ("dragontower", json!({"scheme": "stake", "difficulty": "hard", "opened": [0, 1]}), Some(0.25)),
        ("hilo", json!({"startCard": "7H", "actions": ["hi", "lo"]}), None),
    ];
    for (game, keys, chance) in bets {
        let keys = with(json!({"stake": "0.7"}), keys);
        let found = same_bet(&query(game, keys.clone())).unwrap();
        let alone = |nonce: u64| verify(&bet(game, with(keys.clone(), json!({"nonce": nonce}))), json!({})).unwrap();
        let paid: Vec<i64> = (1..=200).map(|nonce| units(&alone(nonce).payout.unwrap())).collect();
        let marks: String = paid.iter().map(|paid| if *paid > units("0.7") { 'W' } else { 'L' }).collect();
        let longest = marks.split('W').max_by_key(|run| run.len()).unwrap();
        let run = found.losing_run.unwrap();
        assert_eq!((found.bets, &*found.staked), (200, "140"), "{game}");
        assert_eq!(units(&found.returned), paid.iter().sum::<i64>(), "{game}");
        assert_eq!(units(&found.profit), units(&found.returned) - units("140"), "{game}");
        assert_eq!(usize::try_from(found.wins), Ok(marks.matches('W').count()), "{game}");
        let start = marks.find(longest).unwrap();
        let expected = [longest.len(), start + 1, start + longest.len()].map(|number| u64::try_from(number).unwrap());
        assert_eq!([run.length.into(), run.from.0, run.to.0], expected, "{game}");
        let rounded = |chance: Option<f64>| chance.map(|chance| format!("{chance:.9}"));
        assert_eq!(rounded(found.win_chance), rounded(chance), "{game}");
        assert_eq!(rounded(run.chance), rounded(chance.map(|win| chance_of_run(run.length, 200, win))), "{game}");
    }
}

#[test]
fn a_bet_that_never_won_still_has_its_odds() {
    let found = same_bet(&query("mines", json!({"to": 3, "mines": 24, "opened": [1]}))).unwrap();
    assert_eq!((found.wins, found.win_chance, &*found.profit), (0, Some(0.04), "-3"));
    assert!((found.losing_run.unwrap().chance.unwrap() - 0.96_f64.powi(3)).abs() < 1e-15);
}

#[test]
fn a_whole_stake_is_not_taken_for_a_currency_with_no_fractions() {
    let found = same_bet(&query("dice512", json!({"direction": "under", "target": 50, "stake": "1"}))).unwrap();
    assert_eq!(units(&found.returned), i64::from(found.wins) * units("1.98"));
}

#[test]
fn a_bet_that_cannot_be_settled_says_why() {
    assert_eq!(refusal(same_bet(&query("limbo", json!({})))), "target Missing");
    assert_eq!(refusal(same_bet(&query("plinko", json!({"rows": 8})))), "payout Unsettled");
    assert_eq!(refusal(same_bet(&query("limbo", json!({"target": 2, "stake": "x"})))), "stake NotANumber");
    assert_eq!(refusal(same_bet(&query("blackjack", json!({"to": 1, "actions": ["stand"]})))), "game NotRepeatable");
}

#[test]
fn the_chance_of_a_run_agrees_with_counting_every_history() {
    for bets in 1..=12_u32 {
        for win in [0.0_f64, 0.03, 0.495, 0.9, 1.0] {
            for run in 0..=bets + 1 {
                let has_run = |lost: &u32| (0..=bets).any(|at| (lost >> at).trailing_ones() >= run);
                let chance_of =
                    |lost: u32| (0..bets).map(|at| if lost >> at & 1 == 1 { 1.0 - win } else { win }).product::<f64>();
                let counted: f64 = (0..1 << bets).filter(has_run).map(chance_of).sum();
                assert!((chance_of_run(run, bets, win) - counted).abs() < 1e-12, "{run} of {bets} at {win}");
            }
        }
    }
}

/// Feller, An Introduction to Probability Theory, volume 1, XIII.7: with `x` the root near 1 of
/// `1 − x + p qʳ xʳ⁺¹`, the chance of no run tends to `(1 − qx) ÷ ((r + 1 − rx) p xⁿ⁺¹)`.
#[test]
fn the_chance_of_a_run_holds_at_a_million_bets() {
    for (run, win) in [(18, 0.495_f64), (20, 0.495), (27, 0.495), (1000, 0.0099), (1400, 0.0099), (6, 0.9)] {
        let (lose, r) = (1.0 - win, f64::from(run));
        let excess = (0..200).fold(0.0_f64, |excess, _| win * lose.powf(r) * (1.0 + excess).powf(r + 1.0));
        let none = (win - lose * excess) / ((1.0 - r * excess) * win) * (-1_000_001.0 * excess.ln_1p()).exp();
        assert!((chance_of_run(run, 1_000_000, win) / (1.0 - none) - 1.0).abs() < 1e-8, "{run} at {win}");
    }
    // So rare a run all but never comes twice, and its chance is the expected number of them.
    let expected = 0.5_f64.powi(100) * (1.0 + 999_900.0 * 0.5);
    assert!((chance_of_run(100, 1_000_000, 0.5) / expected - 1.0).abs() < 1e-9);
}

#[test]
fn a_column_is_found_in_either_order_for_every_kind_of_result() {
    let games = [
        ("limbo", json!({})),
        ("dice512", json!({})),
        ("roulette", json!({})),
        ("mines", json!({"mines": 3})),
        ("keno", json!({})),
        ("coinflip", json!({})),
        ("baccarat", json!({})),
        ("blackjack", json!({})),
        ("hilo", json!({})),
        ("plinko", json!({"scheme": "stake", "rows": 16, "risk": "high"})),
        ("wheel", json!({"scheme": "stake", "segments": 30, "risk": "medium"})),
        ("diamonds", json!({"scheme": "stake"})),
        ("dice", json!({"scheme": "justdice"})),
    ];
    for (game, keys) in games {
        let query = query(game, keys);
        let mut lines = shown(&query)[40..80].to_vec();
        let found = matched(&query, &lines);
        assert_eq!((found.newest_first, nonces(&found, LineStatus::Same)), (false, (41..=80).collect()), "{game}");
        lines.reverse();
        let found = matched(&query, &lines);
        assert_eq!((found.newest_first, nonces(&found, LineStatus::Same)), (true, (41..=80).rev().collect()), "{game}");
        assert!(!found.may_be_chance);
    }
}

#[test]
fn buckets_and_flips_of_any_length_are_found() {
    let plinko = query("plinko", json!({"rows": 12}));
    let bucket = |shown: &String| shown.split(['(', ')']).nth(1).unwrap().to_owned();
    let buckets: Vec<_> = shown(&plinko)[100..130].iter().map(bucket).collect();
    assert_eq!(nonces(&matched(&plinko, &buckets), LineStatus::Same), Vec::from_iter(101..=130));
    let coins = query("coinflip", json!({}));
    let flips: Vec<_> = (0..30).map(|place| shown(&coins)[place][..=place % 3].to_owned()).collect();
    assert_eq!(nonces(&matched(&coins, &flips), LineStatus::Same), Vec::from_iter(1..=30));
}

#[test]
fn a_wrong_line_a_heading_and_rounds_left_out_leave_the_rest_in_place() {
    let query = query("dice", json!({"to": 60}));
    let all = shown(&with(query.clone(), json!({"to": 62})));
    let mut lines = [&["Результат".to_owned()], &all[30..40], &all[43..]].concat();
    (lines[1], lines[5]) = ("0,01".into(), "0,02".into());
    let found = matched(&query, &lines);
    assert_eq!(nonces(&found, LineStatus::Differs), [31, 35]);
    assert_eq!(nonces(&found, LineStatus::Same), Vec::from_iter((32..=34).chain(36..=40).chain(44..=60)));
    assert_eq!((found.lines[0].status, found.lines[5].shown.as_ref()), (LineStatus::Unreadable, Some(&all[34])));
    assert!(found.lines[28..].iter().map(|line| line.status).eq([LineStatus::Unplaced; 2]));
}

#[test]
fn a_column_of_another_pair_is_not_placed_and_a_short_one_may_be_chance() {
    let query = query("roulette", json!({"to": 5000}));
    for other in 0..20 {
        let lines = shown(&with(query.clone(), json!({"clientSeed": format!("other{other}"), "to": 30})));
        assert!(matched(&query, &lines).lines.iter().all(|line| line.status == LineStatus::Unplaced));
    }
    let short = matched(&query, &[shown(&query)[..2].join(", ")]);
    assert_eq!((short.may_be_chance, nonces(&short, LineStatus::Same)), (true, vec![1, 2]));
}

#[test]
fn a_column_with_no_result_or_too_many_is_refused() {
    let refused = |column: &str| refusal(open(&query("roulette", json!({}))).unwrap().match_column(column));
    assert_eq!([refused(" \n"), refused("red\nblack")], ["result Missing", "result NotWhole"]);
    assert_eq!(refused(&"1\n".repeat(10_001)), "result WrongCount");
}
