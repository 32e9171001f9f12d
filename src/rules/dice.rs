//! What dice games share: a direction, and a price that follows from the chance.

use super::{Bet, Kind, Odds};
use crate::money::Ratio;
use crate::words::{Key, terms};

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
