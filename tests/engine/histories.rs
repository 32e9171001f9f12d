//! What an audit finds in many rows.

use crate::support::*;
use faircheck::report::{Outcome, Serial};
use faircheck::{History, Rounds, verify_history};

fn run(nonces: impl IntoIterator<Item = u64>) -> String {
    lines(nonces.into_iter().map(limbo))
}

#[test]
fn an_honest_history_verifies_in_any_order_and_adds_up() {
    for text in [run(1..=3), run([3, 2, 1]), run([1, 3, 2])] {
        let report = audit(&text);
        assert_eq!((report.verdict.name(), counts(&report), report.pairs[0].bets), ("verified", [3, 0, 0, 0, 0], 3));
        assert_eq!([report.totals.staked, report.totals.paid, report.totals.due], ["3", "2", "2"]);
    }
    let report = verify_history(run(1..=3).as_bytes(), Default::default()).unwrap();
    assert_eq!(
        (report.verdict.name(), report.unproven[0].code, report.unproven[0].rows),
        ("unproven", "NoOwnCommit", 3)
    );
}

#[test]
fn one_underpaid_row_is_found_with_its_line() {
    let report = audit(&lines([
        limbo(1),
        with(limbo(2), json!({"payout": "1.99999999"})),
        with(limbo(3), json!({"payout": null})),
    ]));
    assert_eq!((report.verdict.name(), counts(&report), report.problems[0].line), ("failed", [2, 0, 1, 0, 0], 2));
    assert_eq!([&report.totals.underpaid, &report.totals.overpaid], ["0.00000001", "0"]);
    assert!(report.headline.ends_with("Payouts not checked: 1."));
    let record = serde_json::to_value(&report.problems[0].record).unwrap();
    assert_eq!(found("payout", &record, kept()), "failed fail Underpaid");
}

#[test]
fn a_gap_accuses_nobody_and_shows_what_it_would_have_rolled() {
    let report = audit(&run([5, 1, 4, 1 << 60, u64::MAX]));
    let gaps =
        [(2, 3), (6, (1 << 60) - 1), ((1 << 60) + 1, u64::MAX - 1)].map(|(first, last)| (Serial(first), Serial(last)));
    assert_eq!((report.verdict.name(), &report.pairs[0].gaps[..], report.gap_count), ("unproven", &gaps[..], 3));
    let missed = &report.pairs[0].missed;
    assert_eq!((missed.len(), missed[0].nonce, &*missed[0].shown), (22, Serial(2), "3.15"));
    assert_eq!(audit(&run(11..=13)).verdict.name(), "verified");
}

#[test]
fn the_same_bet_however_written_is_a_duplicate() {
    let mines =
        bet("mines", json!({"mines": 3, "opened": [0], "result": [13, 19, 23], "stake": "1.00", "payout": "1.1250"}));
    let pairs = [
        (limbo(2), with(limbo(2), json!({"stake": "1.000", "target": "2.00x", "serverSeedHash": null}))),
        (limbo(2), with(limbo(2), json!({"payout": null, "target": null}))),
        (limbo(2), with(limbo(2), json!({"serverSeed": null}))),
        (limbo(1), with(limbo(1), json!({"stake": null, "bet": 48213}))),
        (bet("plinko", json!({"result": [1, 1, 1, 0]})), bet("plinko", json!({"rows": 4, "result": 3}))),
        (bet("baccarat", json!({"result": "8S AD QS 8D"})), bet("baccarat", json!({"result": "8S AD QS 8D TH 5D"}))),
        (dice(json!({"direction": "under", "target": 5})), dice(json!({"zones": "0-5"}))),
        (mines.clone(), with(mines.clone(), json!({"payout": "1.13"}))),
        (mines, crate::answers::mines(json!({}))),
    ];
    for (a, b) in pairs {
        let [forwards, backwards] = [[&a, &b], [&b, &a]].map(|rows| audit(&lines(rows.map(Clone::clone))));
        assert_eq!([counts(&forwards), counts(&backwards)], [[1, 0, 0, 0, 1]; 2], "{b}");
    }
}

#[test]
fn two_copies_of_a_bet_count_alike_in_either_order() {
    let either_order = |other: Value| [[limbo(2), other.clone()], [other, limbo(2)]].map(|rows| audit(&lines(rows)));
    for report in either_order(with(limbo(2), json!({"serverSeed": null}))) {
        assert_eq!(
            (report.counts.total(), &*report.totals.staked, &*report.totals.due, report.luck.bets),
            (2, "1", "2", 1)
        );
    }
    for report in either_order(with(limbo(2), json!({"playedAt": "2026-11-01T00:00:00Z"}))) {
        assert_eq!(
            (counts(&report), report.unproven[0].code, &*report.totals.due),
            ([0, 1, 0, 0, 1], "ReceiptTooLate", "2")
        );
    }
    assert_eq!(audit(&lines([limbo(1), limbo(1), limbo(1), json!({})])).counts.total(), 4);
}

#[test]
fn a_different_bet_on_one_nonce_fails_and_its_copy_is_a_duplicate() {
    for keys in [
        json!({"target": 3, "payout": 3}),
        json!({"stake": 2, "payout": 4}),
        json!({"result": 9}),
        json!({"serverSeed": null, "payout": 0}),
    ] {
        let other = with(limbo(2), keys);
        let report = audit(&lines([limbo(1), limbo(2), other.clone(), other]));
        assert_eq!(counts(&report), [2, 0, 1, 0, 1]);
        assert!(report.problems[0].message.starts_with("Number 2 was already used for a different bet, on line 2."));
    }
    let other_client = with(limbo(1), json!({"clientSeed": "other", "result": null, "payout": null}));
    assert_eq!(audit(&lines([limbo(1), other_client, limbo(2)])).pairs.len(), 2);
}

#[test]
fn rows_that_cannot_be_proved_yet_are_unproven() {
    let rows = [
        with(limbo(1), json!({"serverSeed": null})),
        with(limbo(2), json!({"serverSeed": HASH})),
        crate::answers::mines(json!({"active": true})),
    ];
    let report = audit(&lines(rows.into_iter().chain([crate::rhr::game(json!({"serverSeed": null}))])));
    let reasons: Vec<_> = report.unproven.iter().map(|reason| (reason.code, reason.rows)).collect();
    assert_eq!(
        (counts(&report), report.pairs.len(), &reasons[..]),
        ([0, 4, 0, 0, 0], 1, &[("InPlay", 1), ("NotRevealed", 3)][..])
    );
}

#[test]
fn rhr_games_are_told_apart_by_their_number() {
    let game = crate::rhr::game(json!({}));
    let known = options(json!({"receipts": [crate::rhr::ticket(json!({"seat": 0}))]}));
    let report = verify_history(lines([game.clone(), game.clone()]).as_bytes(), known.clone()).unwrap();
    assert_eq!((report.verdict.name(), counts(&report), &*report.totals.paid), ("verified", [1, 0, 0, 0, 1], "130"));
    let rival = with(game.clone(), json!({"stake": "200", "feeBps": null}));
    assert_eq!(counts(&verify_history(lines([game, rival]).as_bytes(), known).unwrap()), [1, 0, 1, 0, 0]);
}

#[test]
fn a_decisive_commit_speaks_for_one_pair_only() {
    let two = lines([limbo(1), with(limbo(1), json!({"clientSeed": "other"}))]);
    let field = |text: &str, known| {
        verify_history(text.as_bytes(), options(known))
            .map(|report| report.verdict.name())
            .map_err(|error| error.field().to_owned())
    };
    assert_eq!(field(&run(1..=2), kept()), Ok("verified"));
    assert_eq!(
        [field(&two, kept()), field(&two, json!({"clientSeed": "a"}))],
        [Err("commit".into()), Err("clientSeed".into())]
    );
}

#[test]
fn the_list_of_problems_is_capped_and_the_counts_are_not() {
    let report =
        audit(&(lines((1..=1100).map(|nonce| with(limbo(nonce), json!({"payout": 7})))) + &"oops\n".repeat(1100)));
    assert_eq!((counts(&report), report.problems.len()), ([0, 0, 1100, 1100, 0], 2000));
}

#[test]
fn several_files_are_one_history() {
    let mut history = History::new(saved());
    history.push(run(1..=2).trim_end().as_bytes()).unwrap();
    history.next_file().unwrap();
    history.push(crate::history_files::csv(2..=3).as_bytes()).unwrap();
    assert_eq!(counts(&history.finish().unwrap()), [3, 0, 0, 0, 1]);
}

#[test]
fn a_pairs_rounds_are_listed() {
    let list = |keys| {
        Rounds::new(&bet("limbo", keys).to_string(), &Default::default())
            .map(Vec::from_iter)
            .map_err(|error| error.field().to_owned())
    };
    assert_eq!(list(json!({"from": 1, "to": 3})), Ok([103, 315, 192].map(Outcome::Hundredths).into()));
    assert_eq!(list(json!({"from": u64::MAX, "to": u64::MAX})).unwrap().len(), 1);
    assert_eq!(
        [list(json!({"from": 2, "to": 1})), list(json!({"from": 0, "to": 1_000_000}))],
        [Err("to".into()), Err("to".into())]
    );
    assert_eq!(list(json!({"from": 1, "to": 1, "serverSeed": HASH})), Err("serverSeed".into()));
}
