//! A game at a table, as recorded and as replayed.

use super::{Check, Hash, seeds::hex_digits};
use crate::Result;
use crate::money::{Amount, Ratio};
use crate::words::{Fault, Skipped};
use smallvec::SmallVec;

/// A player who was dealt in.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat {
    pub(crate) number: u8,
    pub(crate) seed: SmallVec<[u8; 32]>,
}

impl Seat {
    /// A seat with its client seed, which is empty or 16 to 32 bytes.
    pub fn new(number: u8, seed: Vec<u8>) -> Result<Self> {
        Self::of(number, &seed)
    }

    fn of(number: u8, seed: &[u8]) -> Result<Self> {
        match seed.len() {
            0 | 16..=32 => Ok(Self { number, seed: SmallVec::from_slice(seed) }),
            _ => Err(Fault::NotASeatSeed.into()),
        }
    }

    pub(crate) fn from_hex(number: u8, seed: &str) -> Result<Self> {
        let (digits, mut room) = (hex_digits(seed), [0; 32]);
        let bytes = room.get_mut(..digits.len() / 2).ok_or(Fault::NotASeatSeed)?;
        hex::decode_to_slice(digits, bytes).map_err(|_| Fault::NotASeatSeed)?;
        Self::of(number, bytes)
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Player {
    pub seat: Seat,
    /// Whether the record gives a seed, even an empty one.
    pub seed_given: bool,
    pub name: Option<String>,
    pub paid: Option<Amount>,
}

/// In the order of [`crate::words::terms::PULLS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Pull {
    Click,
    Pass,
    Bang,
}

impl Pull {
    pub const ALL: [Self; 3] = [Self::Click, Self::Pass, Self::Bang];
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Action {
    pub seat: u8,
    pub pull: Pull,
}

/// A round as recorded. Everything in it is a claim.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Round {
    pub start_seat: Option<u8>,
    pub bullet: Option<u8>,
    pub out: Option<u8>,
    pub actions: SmallVec<[Action; 8]>,
}

/// All that the seeds decide about a round.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Spin {
    /// The seat that holds the gun first.
    pub start_seat: u8,
    /// The chamber that holds the bullet, counted from 0.
    pub bullet: u8,
}

pub(crate) struct Replay {
    /// The key mixed from every seed. An aborted game may never reveal them.
    pub mix: Option<Hash>,
    /// Each round whose players are known, with who lost it.
    pub rounds: Vec<(Spin, Option<u8>)>,
    /// The seats not known to be out, ascending.
    pub alive: Vec<u8>,
    /// The `result` check.
    pub check: Check,
    /// Why the record could not be replayed to its end.
    pub unread: Option<crate::Error>,
    /// What each player is due, as a multiple of the stake.
    pub shares: std::result::Result<Vec<Ratio>, Skipped>,
}
