//! Plinko: the same path as at Housebets, on boards whose paytables are known.

use super::paytables;
use super::prizes::{self, LANDED_ON, Prize, RISKS};
use crate::Result;
use crate::money::float;
use crate::rules::{Bet, Game, Kind, Multiplier, OddsBy, Role, Setting, bounded, choose, length};
use crate::scheme::house::plinko::{self, bucket};
use crate::words::{Fault, Key, Skipped};

const FEWEST_ROWS: u32 = 8;
const MOST_ROWS: u32 = 16;

/// A bucket's multiplier in hundredths, if the bet names its risk.
fn prize(bet: &Bet, bucket: u32) -> Option<u32> {
    paytables::plinko(bet.get(Key::Risk)?, bet.get(Key::Rows)?, bucket)
}

fn board(bet: &Bet) -> Vec<Prize> {
    let rows = bet.number(Key::Rows);
    let chance = |bucket| float(choose(rows, bucket)) / float(1 << rows);
    (0..=rows).filter_map(|bucket| Some(Prize { hundredths: prize(bet, bucket)?, chance: chance(bucket) })).collect()
}

fn complete(bet: &mut Bet) -> Result<()> {
    let rows = match (bet.get(Key::Rows), bet.result.len()) {
        (Some(rows), _) => rows,
        (None, 0 | 1) => return Err(Fault::Missing.at(Key::Rows)),
        (None, _) => bet.fill(Key::Rows, bounded(Key::Rows, length(&bet.result), FEWEST_ROWS..=MOST_ROWS)?),
    };
    if let [bucket] = bet.result[..] {
        bounded(Key::Result, bucket, 0..=rows)?;
    }
    prizes::check_landed_on(bet, board)
}

pub(super) static GAME: Game = Game {
    source: &super::REAL_BETS,
    settings: &[
        Setting::new(Key::Rows, Kind::Whole(FEWEST_ROWS, MOST_ROWS), Role::Outcome),
        Setting::new(Key::Risk, Kind::Choice(RISKS), Role::Payout),
        LANDED_ON,
    ],
    multiplier: Multiplier::Exact,
    complete,
    judge: |bet, path| prizes::judge(bet, (plinko::GAME.judge)(bet, path), prize(bet, bucket(path))),
    chance: |game, bet| prizes::chance(bet, board).unwrap_or_else(|| (plinko::GAME.chance)(game, bet)),
    settle: |bet, path| prize(bet, bucket(path)).map(prizes::pays).ok_or(Skipped::NoPayoutRule),
    odds: |bet, _| prizes::odds(&board(bet)),
    odds_by: OddsBy::Settings,
    scene: |bet, path| prizes::scene(&board(bet), bucket(path)),
    ..plinko::GAME
};
