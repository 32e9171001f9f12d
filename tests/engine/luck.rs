//! Luck, checked by simulation on fixed seeds.

use crate::support::*;
use faircheck::history::{Luck, LuckReading};
use faircheck::scheme::{SeedPair, house};

/// The luck of an honest history whose row for each nonce is `keys`, as CSV cells under `columns`.
fn luck(game: &str, client: &str, rows: u64, columns: &str, keys: impl Fn(u64) -> String) -> Luck {
    let row = |nonce| format!("house,{game},{SEED},{client},{nonce},{}\n", keys(nonce));
    audit(&(format!("scheme,game,serverSeed,clientSeed,nonce,{columns}\n") + &(1..=rows).map(row).collect::<String>()))
        .luck
}

fn share_outside(histories: u32, luck: impl Fn(&str) -> Luck) -> f64 {
    let readings = (0..histories).map(|history| luck(&history.to_string()).reading);
    let told: Vec<_> =
        readings.filter(|reading| ![LuckReading::TooFew, LuckReading::LongOdds].contains(reading)).collect();
    let count =
        |readings: &[LuckReading]| told.iter().filter(|reading| readings.contains(reading)).map(|_| 1.0).sum::<f64>();
    assert!(count(&[LuckReading::Usual]) > 0.85 * f64::from(histories));
    count(&[LuckReading::Low, LuckReading::High]) / count(&[LuckReading::Low, LuckReading::High, LuckReading::Usual])
}

/// With 600 histories the share's standard deviation is 0.9 points.
#[test]
fn simulated_honest_histories_fall_outside_the_range_about_one_time_in_twenty() {
    let mixed = share_outside(600, |client| {
        luck("limbo", client, 150, "target,stake", |nonce| format!("{},{}", 2 + nonce % 4, 1 + nonce % 3))
    });
    let stopping_at_the_first_mine = share_outside(600, |client| {
        let pair = SeedPair::new(SEED, client);
        luck("mines", client, 150, "mines,opened,stake", |nonce| {
            let mines = house::mines::layout(&mut house::Stream::new(&pair, nonce), 25, 5).unwrap();
            let last = mines.into_iter().min().unwrap().min(3);
            format!("5,{},1", (0..=last).map(|tile| tile.to_string()).collect::<Vec<_>>().join(" "))
        })
    });
    println!("outside the range: Limbo {mixed:.3}, Mines {stopping_at_the_first_mine:.3}");
    assert!([mixed, stopping_at_the_first_mine].iter().all(|share| (0.03..0.07).contains(share)));
}

#[test]
fn the_figures_are_those_of_the_bets_placed() {
    let luck = audit(&lines((1..=1000).map(limbo))).luck;
    let wins = (1..=1000).filter(|nonce| limbo(*nonce)["payout"] == "2").map(|_| 1.0).sum::<f64>();
    let (low, high) = luck.returned.range.unwrap();
    let figures = [luck.wins.actual, luck.wins.expected, luck.returned.actual, luck.returned.expected, low, high];
    assert_eq!(figures.map(f64::round), [wins, 495.0, 2.0 * wins, 990.0, 928.0, 1052.0]);
    let (bets, actual, expected) = *luck.balance.last().unwrap();
    assert_eq!((bets, actual, expected.round()), (1000, 2.0 * wins - 1000.0, -10.0));
    assert!((200..=401).contains(&luck.balance.len()));
}

#[test]
fn too_few_bets_or_too_long_odds_tell_nothing() {
    let reading = |rows, keys: fn(u64) -> String| luck("limbo", "a", rows, "target,stake", keys).reading;
    assert_eq!(reading(29, |_| "2,1".into()), LuckReading::TooFew);
    assert_eq!(reading(500, |_| "1000,1".into()), LuckReading::LongOdds);
    assert_eq!(reading(500, |nonce| format!("2,{}", if nonce == 7 { 1000 } else { 1 })), LuckReading::LongOdds);
}

#[test]
fn bad_luck_never_changes_the_verdict() {
    let losing =
        |nonce| with(limbo(nonce), json!({"stake": if limbo(nonce)["payout"] == "0" { 1 } else { 0 }, "payout": 0}));
    let report = audit(&lines((1..=200).map(losing)));
    assert_eq!((report.verdict.name(), report.luck.reading), ("verified", LuckReading::Low));
}
