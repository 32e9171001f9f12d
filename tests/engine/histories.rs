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
        assert_eq!([report.totals.staked, report.totals.paid, report.totals.due].map(Option::unwrap), ["3", "2", "2"]);
    }
    let report = verify_history(run(1..=3).as_bytes(), Default::default()).unwrap();
    assert_eq!(
        (report.verdict.name(), report.unproven[0].code, report.unproven[0].rows),
        ("unproven", "NoOwnCommit", 3)
    );
}

#[test]
fn the_headline_says_when_every_wrong_payout_is_too_high() {
    let says_so = |payouts: &[&str]| {
        let rows = (1..).zip(payouts).map(|(nonce, payout)| with(limbo(nonce), json!({"payout": payout})));
        audit(&lines(rows)).headline.contains("in your favour")
    };
    assert_eq!([says_so(&["77"]), says_so(&["77", "1.5"]), says_so(&["2", "1.5"])], [true, false, false]);
}

#[test]
fn one_underpaid_row_is_found_with_its_line() {
    let report = audit(&lines([
        limbo(1),
        with(limbo(2), json!({"payout": "1.99999999"})),
        with(limbo(3), json!({"payout": null})),
        limbo(4),
    ]));
    assert_eq!((report.verdict.name(), counts(&report), report.problems[0].line), ("failed", [3, 0, 1, 0, 0], 2));
    assert_eq!([sum(&report.totals.underpaid), sum(&report.totals.overpaid)], ["0.00000001", "0"]);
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
    let plinko = |paytable| bet("plinko", json!({"rows": 2, "result": [1, 1], "paytable": paytable}));
    let pairs = [
        (limbo(2), with(limbo(2), json!({"stake": "1.000", "target": "2.00x", "serverSeedHash": null}))),
        (limbo(2), with(limbo(2), json!({"payout": null, "target": null}))),
        (limbo(2), with(limbo(2), json!({"serverSeed": null}))),
        (limbo(1), with(limbo(1), json!({"stake": null, "bet": 48213}))),
        (bet("plinko", json!({"result": [1, 1, 1, 0]})), bet("plinko", json!({"rows": 4, "result": 3}))),
        (bet("baccarat", json!({"result": "8S AD QS 8D"})), bet("baccarat", json!({"result": "8S AD QS 8D TH 5D"}))),
        (dice(json!({"direction": "under", "target": 5})), dice(json!({"zones": "0-5"}))),
        (mines.clone(), with(mines.clone(), json!({"payout": "1.13"}))),
        (plinko(json!([9, 1, 9])), plinko(json!([5, 1, 5]))),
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
            (report.counts.total(), sum(&report.totals.staked), sum(&report.totals.due), report.luck.bets),
            (2, "1", "2", 1)
        );
    }
    for report in either_order(with(limbo(2), json!({"playedAt": "2026-11-01T00:00:00Z"}))) {
        assert_eq!(
            (counts(&report), report.unproven[0].code, sum(&report.totals.due)),
            ([0, 1, 0, 0, 1], "ReceiptTooLate", "2")
        );
    }
    assert_eq!(audit(&lines([limbo(1), limbo(1), limbo(1), json!({})])).counts.total(), 4);
}

#[test]
fn of_two_bets_on_one_nonce_the_one_that_is_proved_stands() {
    let unproven = with(limbo(2), json!({"target": 3, "result": null, "payout": null}));
    for rows in [[limbo(2), unproven.clone()], [unproven, limbo(2)]] {
        assert_eq!(counts(&audit(&lines(rows))), [1, 0, 1, 0, 0]);
    }
}

#[test]
fn a_different_bet_on_one_nonce_fails_and_its_copy_is_a_duplicate() {
    for keys in
        [json!({"target": 3, "payout": 3}), json!({"stake": 2, "payout": 4}), json!({"serverSeed": null, "payout": 0})]
    {
        let other = with(limbo(2), keys);
        let report = audit(&lines([limbo(1), limbo(2), other.clone(), other]));
        assert_eq!(counts(&report), [2, 0, 1, 0, 1]);
        assert!(report.problems[0].message.starts_with("Number 2 was already used for a different bet, on line 2."));
        assert_eq!(report.problems[0].other.as_ref().map(|other| other.line), Some(2));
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
    assert_eq!(
        (report.verdict.name(), counts(&report), sum(&report.totals.paid)),
        ("verified", [1, 0, 0, 0, 1], "130")
    );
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
    assert_eq!((report.counts.mismatch, report.counts.unreadable, report.problems.len()), (1100, 1100, 2000));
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

fn in_both_orders(rows: Vec<Value>) -> faircheck::HistoryReport {
    let (report, reversed) = (audit(&lines(rows.clone())), audit(&lines(rows.into_iter().rev())));
    assert_eq!((report.counts, &report.totals), (reversed.counts, &reversed.totals));
    report
}

fn changed(nonces: std::ops::RangeInclusive<u64>, keys: impl Fn(u64) -> Value) -> Vec<Value> {
    nonces.map(|nonce| with(limbo(nonce), keys(nonce))).collect()
}

#[test]
fn a_failure_stands_only_where_other_rows_bear_it_out() {
    let troubles = |rows| {
        let report = in_both_orders(rows);
        (report.counts.failed, report.counts.mismatch, report.doubts.first().map(|doubt| doubt.code))
    };
    let forged = |nonce| if nonce == 3 { json!({"result": 77.77}) } else { json!({}) };
    assert_eq!(troubles(changed(1..=5, forged)), (1, 0, None));
    assert_eq!(troubles(changed(3..=3, forged)), (0, 1, Some("NoResultWitness")));
    assert_eq!(troubles(changed(1..=20, |_| json!({"clientSeed": "other"}))), (0, 20, Some("NoResultWitness")));
    let short = |nonce| if limbo(nonce)["payout"] == "2" { json!({"payout": "1.9"}) } else { json!({}) };
    assert_eq!(troubles(changed(1..=4, short)), (0, 2, Some("NoPayoutWitness")));
    assert_eq!(troubles(changed(1..=4, |nonce| if nonce == 2 { short(2) } else { json!({}) })), (1, 0, None));
    assert_eq!(troubles(changed(1..=1, |_| json!({"serverSeed": OTHER}))), (1, 0, None));
    let confirmed = verify_history(lines(changed(1..=4, short)).as_bytes(), options(confirmed())).unwrap();
    assert!(confirmed.counts.failed == 2 && confirmed.headline.contains("rests on your word"));
}

#[test]
fn a_listed_mismatch_stays_one_when_it_is_opened() {
    let report = audit(&lines(changed(3..=3, |_| json!({"result": 77.77}))));
    assert_eq!((report.verdict.name(), report.problems[0].origin), ("mismatch", faircheck::Origin::Typed));
}

#[test]
fn a_replayed_nonce_fails_and_a_copy_in_another_zone_does_not() {
    let at = |time: &str| with(limbo(1), json!({"playedAt": time}));
    let played = |again| counts(&in_both_orders(vec![at("2026-12-02T10:00:00Z"), at(again)]));
    assert_eq!(["2026-12-02T13:00:30+03:00", "2026-12-02 15:00"].map(played), [[1, 0, 0, 0, 1]; 2]);
    assert_eq!(played("2026-12-02T10:05:00Z"), [1, 0, 1, 0, 0]);
}

#[test]
fn copies_are_compared_by_value_and_the_fullest_is_totalled() {
    let staked = |stake: &str| with(limbo(1), json!({"stake": stake}));
    let report = in_both_orders(vec![
        staked("1.23"),
        staked("1.23456789"),
        with(limbo(1), json!({"stake": null})),
        staked("1.235"),
    ]);
    assert_eq!((counts(&report), sum(&report.totals.staked)), ([1, 0, 0, 0, 3], "1.23456789"));
    assert_eq!(counts(&in_both_orders(vec![staked("0.01"), staked("0.0149")])), [1, 0, 1, 0, 0]);
    let many = in_both_orders((1..=300).map(|stake| staked(&(stake / 2 + 1).to_string())).collect());
    assert_eq!(counts(&many), [1, 0, 150, 0, 149]);
}

#[test]
fn currencies_are_never_added_together() {
    let currency =
        |nonce| json!({"currency": if nonce == 2 { "btc" } else { "DOGE" }, "stake": (nonce != 3).then_some(1)});
    let report = in_both_orders(changed(1..=4, currency));
    let totals = &report.totals;
    let parts: Vec<_> =
        totals.by_currency.iter().map(|part| [sum(&part.currency), sum(&part.staked), sum(&part.paid)]).collect();
    assert_eq!(parts, [["BTC", "1", "2"], ["DOGE", "2", "2"]]);
    assert_eq!((&totals.staked, totals.unknown_stakes, totals.payouts_checked), (&None, 1, 3));
    assert_eq!((report.luck.currency.as_deref(), report.luck.returned.actual), (Some("DOGE"), 2.0));
}

#[test]
fn a_guessed_precision_is_the_finest_in_the_pair() {
    let win = |nonce: u64, payout| {
        bet("dice512", json!({"nonce": nonce, "direction": "over", "target": 24.99, "stake": 9, "payout": payout}))
    };
    let audit = |rows: Vec<Value>| verify_history(lines(rows).as_bytes(), options(kept())).unwrap();
    assert_eq!(audit(vec![win(1, "11.8"), win(2, "11.8")]).counts.mismatch, 0);
    let report = audit(vec![win(1, "11.8"), win(2, "11.88")]);
    assert_eq!((report.counts.mismatch, report.doubts[0].code), (1, "RoundedPayout"));
    assert_eq!(doubts(&serde_json::to_value(&report.problems[0].record).unwrap(), kept()), "mismatch RoundedPayout");
}

#[test]
fn a_row_that_is_there_but_unreadable_is_no_gap() {
    let gaps =
        |text: String| audit(&text).pairs[0].gaps.iter().map(|(first, last)| (first.0, last.0)).collect::<Vec<_>>();
    let garbled = with(limbo(3), json!({"result": "?!"}));
    assert_eq!(gaps(lines([garbled, limbo(6), limbo(1)])), [(2, 2), (4, 5)]);
    assert_eq!(gaps(format!("{}{{torn\n{}", run([1]), run([3, 5]))), [(4, 4)]);
    assert_eq!(gaps(format!("{}{{torn\n{}", run([1]), run([4]))), [(2, 3)]);
    let pair = &audit(&run([7, 3])).pairs[0];
    assert_eq!((pair.first, pair.last), (Serial(3), Serial(7)));
}

#[test]
fn each_gap_is_shown_with_the_settings_of_the_bet_before_it() {
    let report = audit(&lines(
        [(1, 1), (3, 4), (5, 2)].map(|(nonce, mines)| bet("mines", json!({"nonce": nonce, "mines": mines}))),
    ));
    let pair = serde_json::to_value(&report.pairs[0]).unwrap();
    assert_eq!(
        pair["gapSettings"],
        json!([{"game": "mines", "tiles": 25, "mines": 1}, {"game": "mines", "tiles": 25, "mines": 4}])
    );
    assert_eq!([0, 1].map(|gap| pair["missed"][gap]["outcome"].as_array().unwrap().len()), [1, 4]);
}

#[test]
fn what_limits_a_row_is_counted_and_stands_in_the_headline() {
    let said = |rows: Vec<Value>, receipt: Value| {
        let report = verify_history(lines(rows).as_bytes(), options(json!({"receipts": [receipt]}))).unwrap();
        let in_headline = report.notices.iter().filter(|notice| report.headline.contains(&notice.message));
        in_headline.map(|notice| format!("{} {}", notice.code, notice.rows)).collect::<Vec<_>>()
    };
    let fresh = || receipt(json!({"fresh": true}));
    assert_eq!(said(changed(1..=3, |_| json!({})), receipt(json!({}))), ["Undated 3"]);
    assert!(said(changed(1..=3, |_| json!({})), fresh()).is_empty());
    assert_eq!(said(changed(2..=3, |_| json!({})), fresh()), ["LateStart 2"]);
    assert_eq!(said(changed(5..=5, |_| json!({})), receipt(json!({"lastNonce": 3}))), ["LateStart 1"]);
    assert!(said(changed(4..=5, |_| json!({})), receipt(json!({"lastNonce": 3}))).is_empty());
    let zeros = bet("plinko", json!({"paytable": [0, 0, 0, 0, 0], "result": 3, "stake": 1, "payout": 0}));
    assert_eq!(said(vec![zeros], fresh()), ["PaytableReturn 1"]);
    let reseeded = (1..=3).map(|client: u64| bet("limbo", json!({"clientSeed": client.to_string()}))).collect();
    assert_eq!(said(reseeded, fresh()), ["SeveralClientSeeds 3"]);
    let blanked =
        crate::rhr::game(json!({"seats": [{"seat": 0, "seed": ""}, {"seat": 2, "seed": OTHER}], "rounds": null}));
    assert_eq!(
        said(vec![blanked], crate::rhr::ticket(json!({"seat": 0, "clientSeed": HASH, "fresh": true}))),
        ["LostSay 1"]
    );
}

#[test]
fn a_revealed_seed_that_fits_no_row_is_named() {
    let unused = |known: Value| {
        let report =
            verify_history(lines(changed(1..=2, |_| json!({"serverSeed": null}))).as_bytes(), options(known)).unwrap();
        report.unused_seeds.iter().map(|seed| seed.message.clone()).collect::<Vec<_>>().join("\n")
    };
    assert!(
        unused(json!({"serverSeeds": [OTHER], "receipts": [receipt(json!({}))]}))
            .contains("does not match your saved hash 15a0b2")
    );
    assert!(unused(json!({"serverSeeds": [OTHER, SEED]})).ends_with("Check that you copied all of it."));
    assert_eq!(unused(json!({"serverSeeds": [SEED], "rememberedSeeds": [OTHER]})), "");
}

#[test]
fn rows_are_found_again_across_the_blocks_that_keep_them() {
    let report = audit(&(run(1..=12_000) + &run([1, 6000, 12_000, 12_002])));
    assert_eq!((counts(&report), report.gap_count), ([12_001, 0, 0, 0, 3], 1));
}

#[test]
fn one_clipped_seed_beside_a_commit_costs_only_its_row() {
    let rows = [limbo(1), with(limbo(2), json!({"serverSeed": &SEED[..60]})), limbo(3)];
    let report = faircheck::verify_history(lines(rows).as_bytes(), options(kept())).unwrap();
    assert_eq!((counts(&report), report.gap_count, report.problems[0].line), ([2, 0, 0, 1, 0], 0, 2));
}

#[test]
fn of_two_failing_bets_on_a_nonce_the_same_one_stands_in_either_order() {
    let rivals = [json!({"stake": 2, "payout": 9}), json!({"stake": 3, "payout": 1})].map(|keys| with(limbo(1), keys));
    let reused = |rows: Vec<Value>| {
        let report = audit(&lines(rows));
        json!(report.problems.iter().find(|problem| problem.other.is_some()).unwrap().record)["stake"].clone()
    };
    assert_eq!(reused(rivals.to_vec()), reused(rivals.into_iter().rev().collect()));
}

#[test]
fn progress_is_told_at_the_start_and_then_seldom() {
    let told = std::sync::Arc::new(std::sync::Mutex::new(Vec::new()));
    let heard = told.clone();
    let progress =
        faircheck::Progress(std::sync::Arc::new(move |done, total| heard.lock().unwrap().push((done, total))));
    faircheck::verify_history(run(1..=3).as_bytes(), faircheck::Options { progress: Some(progress), ..saved() })
        .unwrap();
    assert_eq!(*told.lock().unwrap(), [(0, 3)]);
}
