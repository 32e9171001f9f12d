//! The recipes: seeds in, outcome and amount due out.

mod bet;
pub mod dice512;
mod game;
pub mod house;
mod odds;
pub mod rhr;
mod seeds;
mod working;

pub use bet::List;
pub(crate) use bet::{Bet, Wager, mask, members, one};
pub(crate) use game::{Check, Game, Kind, Leg, Role, Setting, Settlement};
pub use game::{Hand, Scene};
pub(crate) use odds::{Moments, Odds};
pub use seeds::{Hash, SeedPair, seed_hash};
pub(crate) use working::Working;

use crate::words::{Fault, Key, Word, terms};

/// Every game played on a seed pair.
pub(crate) static GAMES: [&Game; 12] = [
    &dice512::GAME,
    &house::dice::GAME,
    &house::limbo::GAME,
    &house::mines::GAME,
    &house::blackjack::GAME,
    &house::plinko::GAME,
    &house::keno::GAME,
    &house::roulette::GAME,
    &house::coinflip::GAME,
    &house::baccarat::GAME,
    &house::hilo::GAME,
    &house::road::GAME,
];

/// An operator's way of committing to a seed and turning it into results.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Scheme {
    /// Housebets' House Games.
    House,
    /// The HMAC-SHA512 dice.
    Dice512,
    /// RHR table roulette.
    Rhr,
}

impl Scheme {
    pub(crate) const ALL: [Self; 3] = [Self::House, Self::Dice512, Self::Rhr];

    /// The scheme's name and labels.
    pub fn word(self) -> &'static Word {
        match self {
            Self::House => &terms::HOUSE,
            Self::Dice512 => &terms::DICE512,
            Self::Rhr => &terms::RHR,
        }
    }
}

/// `value`, if it lies in `range`.
pub(crate) fn bounded(key: Key, value: u32, range: std::ops::RangeInclusive<u32>) -> crate::Result<u32> {
    if range.contains(&value) {
        return Ok(value);
    }
    let (min, max) = range.into_inner();
    Err(Fault::NotWhole { min: min.into(), max: max.into(), got: value.to_string() }.at(key))
}

/// The items in ascending order. A heap sort: each use of the standard library's adds 8 KB to the wasm.
pub(crate) fn sorted<T: Ord>(items: impl Into<Vec<T>>) -> Vec<T> {
    std::collections::BinaryHeap::from(items.into()).into_sorted_vec()
}

/// A small number as a position in a list.
pub(crate) fn index(number: u32) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

/// The length of a short list as a number.
pub(crate) fn length<T>(list: &[T]) -> u32 {
    u32::try_from(list.len()).unwrap_or(u32::MAX)
}
