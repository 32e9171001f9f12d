//! What operators share: how they describe themselves and their games, the byte stream, cards, runs and settlement.

pub(crate) mod answer;
mod bet;
pub mod cards;
pub(crate) mod chain;
mod chance;
mod check;
pub(crate) mod crash;
pub(crate) mod dice;
mod game;
pub(crate) mod ladder;
mod odds;
mod operator;
mod restate;
pub(crate) mod rows;
pub(crate) mod run;
mod seeds;
mod setting;
mod settlement;
pub(crate) mod stream;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod working;

pub use bet::List;
pub(crate) use bet::{Bet, Wager, mask, members, one};
pub use check::CheckId;
pub(crate) use check::{Check, as_dealt, in_any_order, in_order};
pub(crate) use game::{Game, PlayTable, Protocol};
pub use game::{Hand, Picture, ProtocolKind, Scene};
pub(crate) use odds::{Moments, Odds, OddsBy, choose};
pub(crate) use operator::{Commit, MoneyKind, Operator, PairScope, SeedShape, Trust};
pub use seeds::{Hash, SeedPair, seed_hash};
pub(crate) use seeds::{hex_digits, keyed, seed_bytes};
pub(crate) use setting::{Kind, Role, Setting};
pub(crate) use settlement::{Leg, Multiplier, Settlement};
pub use stream::{LONGEST, Stream};
pub(crate) use working::Working;

use crate::words::{Fault, Key};

/// `value`, if it lies in `range`.
pub(crate) fn bounded(key: Key, value: u32, range: std::ops::RangeInclusive<u32>) -> crate::Result<u32> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (min, max) = range.into_inner();
    Err(Fault::NotWhole { min: min.into(), max: max.into(), got: value.to_string() }.at(key))
}

/// Refuses a list of more than `max` items.
pub(crate) fn at_most(key: Key, list: &[u32], max: usize) -> crate::Result<()> {
    if list.len() <= max { Ok(()) } else { Err(Fault::WrongCount { min: 0, max, got: list.len() }.at(key)) }
}

/// For recipes that are written in binary64.
#[expect(clippy::as_conversions, reason = "rounds down, and saturates on the infinity that a draw of 0 can give")]
pub(crate) fn whole_part(number: f64) -> u32 {
    number as u32
}

/// A small number as a position in a list.
#[expect(clippy::as_conversions, reason = "every target has at least 32 bits")]
pub(crate) fn index(number: u32) -> usize {
    number as usize
}

/// The length of a list as a number.
pub(crate) fn length<T>(list: &[T]) -> u32 {
    u32::try_from(list.len()).expect("every list is limited to far fewer items")
}
