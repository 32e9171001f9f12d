//! Plinko: the ball goes left or right at each row. The paytables are not public, so the player gives one.

use crate::Result;
use crate::money::{Amount, Ratio, Rounding, float};
use crate::rules::{
    Bet, Check, Game, Kind, LONGEST, List, Multiplier, Odds, Picture, Protocol, Role, SeedPair, Setting, Settlement,
    Stream, Working, bounded, choose, in_order, index, length,
};
use crate::words::{Fault, Key, Notice, Skipped, Word};

const NAME: Word = Word::new("plinko", "Plinko", "Плинко", &[]);

/// The ball's turns: 0 for left, 1 for right. Their sum is the bucket.
pub fn path(stream: &mut Stream, rows: u32) -> Result<List> {
    stream.repeat(Key::Rows, rows, |stream| stream.scaled(2))
}

pub(crate) fn bucket(path: &[u32]) -> u32 {
    path.iter().sum()
}

fn complete(bet: &mut Bet) -> Result<()> {
    match bet.paytable.len() {
        0 => {}
        2..=65 => {
            let rows = length(&bet.paytable) - 1;
            if bet.fill(Key::Rows, rows) != rows {
                return Err(Fault::Disagrees { other: Key::Rows }.at(Key::Paytable));
            }
        }
        got => return Err(Fault::WrongCount { min: 2, max: 65, got }.at(Key::Paytable)),
    }
    if let [bucket] = bet.result[..] {
        return bet.get(Key::Rows).map_or(Ok(()), |rows| bounded(Key::Result, bucket, 0..=rows).map(drop));
    }
    bet.fill(Key::Rows, bet.recorded_or(16));
    Ok(())
}

/// The ways to reach each bucket, with its multiplier.
fn buckets(bet: &Bet) -> impl Iterator<Item = (u64, &Amount)> {
    (0..).zip(&bet.paytable).map(|(bucket, multiplier)| (choose(bet.number(Key::Rows), bucket), multiplier))
}

/// Names the table's exact return when that is not 99%.
fn notice(bet: &Bet) -> Option<Notice> {
    let places = bet.paytable.iter().map(|multiplier| multiplier.places()).max()?;
    let rows = bet.number(Key::Rows);
    let mut all_paths = Amount::new(0, places);
    for (ways, multiplier) in buckets(bet) {
        all_paths += &multiplier.times(&Ratio::new(ways, 1), places);
    }
    let percent = &all_paths.ratio() * &Ratio::new(50, 1 << (rows - 1));
    // Each halving adds at most one decimal place, so this rounds nothing away.
    let exact = || percent.round(places + rows, Rounding::Down).trimmed();
    (percent != Ratio::new(bet.returns.into(), 1)).then(|| Notice::PaytableReturn { percent: exact() })
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    path(&mut Stream::worked(pair, nonce, working), bet.number(Key::Rows))
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Rows, Kind::Whole(1, LONGEST), Role::Outcome),
        Setting::new(Key::Paytable, Kind::Paytable, Role::Optional),
    ],
    multiplier: Multiplier::EitherWay,
    complete,
    judge: |bet, path| match bet.result[..] {
        [recorded] => Check::result(bet, recorded == bucket(path)),
        _ => in_order(bet, path),
    },
    settle: |bet, path| {
        let multiplier = bet.paytable.get(index(bucket(path))).ok_or(Skipped::NoPaytable)?;
        Ok(Settlement::prize(multiplier.ratio()))
    },
    odds: |bet, _| {
        let paths = (0..bet.number(Key::Rows)).fold(1.0, |paths, _| paths * 2.0);
        Some(Odds::prizes(buckets(bet).map(|(ways, multiplier)| (float(ways) / paths, multiplier.approximate()))))
    },
    notice,
    ..Game::new(&NAME, &super::SPEC_ONLY, Picture::Pegs, Kind::Path, Protocol::Pair(draw))
};
