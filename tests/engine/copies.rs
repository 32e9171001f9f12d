//! Two rows on one nonce are copies of one bet, unless something that both give differs.

use crate::support::*;

fn are_copies(a: &Value, b: &Value) -> bool {
    let answers = [[a, b], [b, a]].map(|rows| audit(&lines(rows.map(Value::clone))));
    let [one_way, other_way] = answers.map(|report| {
        assert_eq!(report.counts.unreadable, 0, "{a} {b}");
        report.problems.iter().all(|problem| problem.other.is_none())
    });
    assert_eq!(one_way, other_way, "{a} {b}");
    one_way
}

/// Each case is a key, its value, values that mean the same, and values that do not.
fn check(base: &Value, key: &str, value: Value, same: &[Value], different: &[Value]) {
    let row = |value: &Value| with(base.clone(), json!({key: value}));
    for other in same.iter().chain([&value, &Value::Null]) {
        assert!(are_copies(&row(&value), &row(other)), "{key}: {value} and {other}");
    }
    for other in different {
        assert!(!are_copies(&row(&value), &row(other)), "{key}: {value} and {other}");
    }
}

#[test]
fn each_kind_of_setting_is_compared_for_what_it_means() {
    let on = |pockets: &[u8], amount: &str| json!({"pockets": pockets, "amount": amount});
    let (two, keno) = (json!([on(&[1, 2], "1.001"), on(&[3], "1")]), bet("keno", json!({})));
    check(&bet("limbo", json!({})), "target", json!(2), &[json!("2.00x")], &[json!(3)]);
    check(&keno, "picks", json!([1, 2]), &[json!([2, 1])], &[json!([1, 3]), json!([1])]);
    check(&bet("coinflip", json!({})), "calls", json!("HT"), &[json!("heads tails")], &[json!("TH")]);
    check(&bet("plinko", json!({"rows": 2})), "paytable", json!([2, 0, 2]), &[json!([1, 1, 1])], &[]);
    check(
        &bet("roulette", json!({})),
        "bets",
        two,
        &[json!([on(&[3], "1"), on(&[2, 1], "1.00")])],
        &[json!([on(&[1, 2], "1"), on(&[4], "1")]), json!([on(&[1, 2], "1.5"), on(&[3], "0.501")])],
    );
    let more = json!({"bets": [on(&[1], "1"), on(&[3], "0")]});
    assert!(!are_copies(&bet("roulette", json!({"bets": [on(&[1], "1")]})), &bet("roulette", more)));
}

#[test]
fn so_is_each_kind_of_result() {
    check(&bet("limbo", json!({})), "result", json!(1.03), &[], &[json!(1.04)]);
    check(
        &bet("mines", json!({"mines": 3})),
        "result",
        json!([23, 13, 19]),
        &[json!([13, 19, 23])],
        &[json!([1, 2, 3])],
    );
    check(&bet("plinko", json!({"rows": 4})), "result", json!("RRRL"), &[json!(3)], &[json!(2), json!("LRRR")]);
    check(&bet("coinflip", json!({})), "result", json!("TTT"), &[json!("TTTH")], &[json!("TTH")]);
}

#[test]
fn a_table_is_compared_by_its_seats_and_its_losers() {
    let table = crate::rhr::game(json!({}));
    let mut paid_less = table.clone();
    paid_less["seats"][0]["paid"] = json!("90");
    assert!(!are_copies(&table, &paid_less));
    let lost_by = |seat: u8| json!([{"startSeat": 2, "bullet": 3, "out": seat}]);
    check(&table, "rounds", table["rounds"].clone(), &[lost_by(3)], &[lost_by(5)]);
}

#[test]
fn times_and_games_tell_bets_apart() {
    let at = |time: &str| json!(format!("2026-12-02T10:{time}Z"));
    check(&limbo(1), "playedAt", at("00:00.000"), &[at("02:00.000")], &[at("02:00.001")]);
    assert!(!are_copies(&bet("limbo", json!({})), &bet("dice", json!({}))));
}

#[test]
fn the_fullest_copy_is_the_one_that_counts() {
    let verified = |rows: [Value; 2]| counts(&audit(&lines(rows)));
    let only = |keys| bet("limbo", keys);
    // A result is worth as much as a setting or an amount, and the copy with more of those is judged.
    assert_eq!(verified([only(json!({"stake": 1})), only(json!({"result": 1.03, "target": 2}))]), [1, 0, 0, 0, 1]);
    assert_eq!(verified([only(json!({"result": 1.03})), only(json!({"stake": 1, "target": 2}))]), [0, 1, 0, 0, 1]);
    assert_eq!(verified([only(json!({"result": 1.03})), only(json!({}))]), [1, 0, 0, 0, 1]);
    let played = crate::rhr::game(json!({}));
    let claimed = with(played.clone(), json!({"rounds": [{"startSeat": 2, "bullet": 3, "out": 3}]}));
    for rows in [[played.clone(), claimed.clone()], [claimed, played]] {
        assert_eq!(audit(&lines(rows)).totals.payouts_checked, 1);
    }
}

#[test]
fn among_many_bets_on_one_nonce_each_copy_finds_its_own() {
    let bets = (1..=20).map(|stake| with(limbo(1), json!({"stake": stake})));
    assert_eq!(counts(&audit(&lines(bets.flat_map(|bet| [bet.clone(), bet])))), [1, 0, 19, 0, 20]);
}
