//! What the player chose and what the operator showed, in one shape for every game.

use super::table::{Player, Round};
use crate::Result;
use crate::money::{Amount, Ratio};
use crate::words::{Fault, Key};
use smallvec::SmallVec;

/// A short list of numbers: an outcome, or a player's moves.
pub type List = SmallVec<[u32; 10]>;

/// A list of one number.
pub(crate) fn one(number: u32) -> List {
    List::from_buf_and_len([number; 10], 1)
}

/// Money placed on some pockets, or on one spot.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Wager {
    /// One bit for each pocket or spot.
    pub on: u64,
    pub amount: Amount,
}

/// A bet's settings and recorded result. An empty list is one that the record lacks.
#[derive(Debug, Clone, Default)]
pub(crate) struct Bet {
    /// The operator's return, in percent.
    pub returns: u8,
    /// The settings that are one number each.
    pub numbers: SmallVec<[(Key, u32); 3]>,
    /// The game's one list: zones, tiles, picks, calls or actions.
    pub moves: List,
    pub paytable: Vec<Amount>,
    pub wagers: Vec<Wager>,
    /// Ascending by seat.
    pub players: Vec<Player>,
    pub rounds: Vec<Round>,
    pub result: List,
}

impl Bet {
    /// Makes it the default, but keeps the room that its lists have.
    #[inline(always)]
    pub fn clear(&mut self) {
        let has_rare_lists = self.has_rare_lists();
        let Self { returns, numbers, moves, paytable, wagers, players, rounds, result } = self;
        *returns = 0;
        numbers.clear();
        moves.clear();
        result.clear();
        if has_rare_lists {
            paytable.clear();
            wagers.clear();
            players.clear();
            rounds.clear();
        }
    }

    /// Whether it has any of the lists that most games lack.
    #[inline(always)]
    pub fn has_rare_lists(&self) -> bool {
        !(self.paytable.is_empty() && self.wagers.is_empty() && self.players.is_empty() && self.rounds.is_empty())
    }

    pub fn return_ratio(&self) -> Ratio {
        Ratio::new(self.returns.into(), 100)
    }

    /// How many draws to show: as many as the record has, or else `usual`.
    pub fn recorded_or(&self, usual: u32) -> u32 {
        if self.result.is_empty() { usual } else { super::length(&self.result) }
    }

    /// A setting that is one number, or the position of a choice.
    #[inline(always)]
    pub fn get(&self, key: Key) -> Option<u32> {
        self.numbers.iter().find(|entry| entry.0 == key).map(|entry| entry.1)
    }

    /// A setting that the game's list of settings guarantees at this point.
    pub fn number(&self, key: Key) -> u32 {
        self.get(key).unwrap_or_default()
    }

    /// Fills in a setting unless the record gave it, and returns whichever holds.
    pub fn fill(&mut self, key: Key, value: u32) -> u32 {
        self.get(key).unwrap_or_else(|| {
            self.numbers.push((key, value));
            value
        })
    }

    /// Fills in a setting that follows from another, which the record may also give but not contradict.
    pub fn derive(&mut self, key: Key, value: u32, other: Key) -> Result<()> {
        if self.fill(key, value) == value { Ok(()) } else { Err(Fault::Disagrees { other }.at(key)) }
    }

    /// Drops a setting that is written as `unused` when it does not apply.
    pub fn drop_if(&mut self, key: Key, unused: u32) {
        self.numbers.retain(|entry| *entry != (key, unused));
    }
}

#[cfg(test)]
impl Bet {
    pub fn of(numbers: &[(Key, u32)], moves: &[u32]) -> Self {
        Self { returns: 99, numbers: numbers.into(), moves: moves.into(), ..Self::default() }
    }
}

/// A set of numbers below 64 as bits.
pub(crate) fn mask(numbers: &[u32]) -> u64 {
    numbers.iter().map(|number| 1u64.checked_shl(*number).unwrap_or(0)).fold(0, |mask, bit| mask | bit)
}

/// The numbers in such a set, ascending.
pub(crate) fn members(mask: u64) -> impl Iterator<Item = u32> {
    std::iter::successors(Some(mask), |left| Some(left & left.wrapping_sub(1)))
        .take_while(|left| *left != 0)
        .map(u64::trailing_zeros)
}
