//! What dice games share: a scan of a digest, a direction, and a price that follows from the chance.

use super::{Bet, Kind, Odds, Scene, Settlement, Working};
use crate::Result;
use crate::money::Ratio;
use crate::words::{Fault, Key, Step, terms};
use std::ops::Range;

pub const DIRECTION: Kind = Kind::Choice(terms::DIRECTIONS);

/// In the order of [`terms::DIRECTIONS`].
#[derive(Clone, Copy)]
pub enum Direction {
    Under,
    Over,
}

/// The bet's direction and its target in hundredths, if it gives both.
pub fn condition(bet: &Bet) -> Option<(Direction, u32)> {
    let direction = [Direction::Under, Direction::Over][super::index(bet.get(Key::Direction)?)];
    Some((direction, bet.get(Key::Target)?))
}

/// The operator's return, divided by the chance of `rolls` in 10,000.
pub fn multiplier(bet: &Bet, rolls: u32) -> Ratio {
    Ratio::new(100 * u64::from(bet.returns), rolls.into())
}

pub fn odds(bet: &Bet, rolls: u32) -> Odds {
    Odds::all_or_nothing(f64::from(rolls) / 10_000.0, multiplier(bet, rolls).approximate())
}

/// The rolls that win a bet on which the target itself loses, in both directions.
pub struct Winning(Range<u32>);

impl Winning {
    /// Among `rolls`, from 0. None unless the bet has its condition.
    pub fn of(bet: &Bet, rolls: u32) -> Option<Self> {
        condition(bet).map(|(direction, target)| match direction {
            Direction::Under => Self(0..target),
            Direction::Over => Self(target + 1..rolls),
        })
    }

    pub fn count(&self) -> u32 {
        self.0.end - self.0.start
    }

    pub fn refuse_if_none(self) -> Result<()> {
        if self.0.is_empty() { Err(Fault::CannotWin.at(Key::Target)) } else { Ok(()) }
    }

    pub fn settle(&self, bet: &Bet, roll: u32) -> Settlement {
        Settlement::all_or_nothing(self.0.contains(&roll), multiplier(bet, self.count()))
    }

    pub fn scene(self) -> Scene {
        Scene { zones: vec![[self.0.start, self.0.end]], ..Scene::default() }
    }
}

/// The number that `digits` hex digits of a digest spell, from digit `at` on. There are at most 15.
pub fn hex_at(digest: &[u8], at: usize, digits: usize) -> u64 {
    let nibble = |at: usize| if at.is_multiple_of(2) { digest[at / 2] >> 4 } else { digest[at / 2] & 0xf };
    (at..at + digits).fold(0, |number, at| number << 4 | u64::from(nibble(at)))
}

/// Reads a digest `digits` hex digits at a time, and keeps the first number below `limit`.
#[inline]
pub fn first_under(digest: &[u8], digits: usize, limit: u64, working: Working) -> Option<u64> {
    for group in 0..2 * digest.len() / digits {
        let draw = hex_at(digest, group * digits, digits);
        if draw < limit {
            return Some(draw);
        }
        working.note(|| Step::Rejected { hex: format!("{draw:0digits$x}"), draw });
    }
    None
}
