//! Plinko: the ball goes left or right at each row. The paytables are not public, so the player gives one.

use super::{LONGEST, Stream, as_recorded};
use crate::money::{Ratio, Round, float};
use crate::scheme::{Bet, Check, Game, Kind, List, Odds, Role, Setting, Settlement, game::in_order, odds::choose};
use crate::scheme::{bounded, index, length};
use crate::{
    Result,
    words::{Fault, Key, Notice, Skipped, terms},
};

/// The ball's turns: 0 for left, 1 for right. Their sum is the bucket.
pub fn path(stream: &mut Stream, rows: u32) -> Result<List> {
    stream.repeat(Key::Rows, rows, |stream| stream.scaled(2))
}

fn bucket(path: &[u32]) -> u32 {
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
    bet.fill(Key::Rows, as_recorded(bet, 16));
    Ok(())
}

/// The ways to reach each bucket, with its multiplier.
fn buckets(bet: &Bet) -> impl Iterator<Item = (u64, Ratio)> {
    (0..).zip(&bet.paytable).map(|(bucket, multiplier)| (choose(bet.number(Key::Rows), bucket), multiplier.ratio()))
}

/// Names the table's exact return when that is not 99%.
fn notice(bet: &Bet) -> Option<Notice> {
    let places = bet.paytable.iter().map(|multiplier| multiplier.places()).max()?;
    let rows = bet.number(Key::Rows);
    let paths: Ratio = buckets(bet).map(|(ways, multiplier)| &Ratio::new(ways, 1) * &multiplier).sum();
    let percent = &paths * &Ratio::new(50, 1 << (rows - 1));
    // Each halving adds at most one decimal place, so this rounds nothing away.
    let exact = || percent.round(places + rows, Round::Down).trimmed().to_string();
    (percent != Ratio::new(99, 1)).then(|| Notice::PaytableReturn { percent: exact() })
}

pub(crate) static GAME: Game = Game {
    name: &terms::PLINKO,
    settings: &[
        Setting(Key::Rows, Kind::Whole(1, LONGEST), Role::Outcome),
        Setting(Key::Paytable, Kind::Paytable, Role::Optional),
    ],
    result: Kind::Path,
    rounding_known: false,
    complete,
    draw: |pair, nonce, bet, working| path(&mut Stream::worked(pair, nonce, working), bet.number(Key::Rows)),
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
    ..Game::DEFAULTS
};
