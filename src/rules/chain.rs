//! A hash chain: hashing a game's hash gives the hash of the game before, and so on down to a published anchor.

use super::{Hash, List, Working, seed_bytes};
use crate::words::Text;
use sha2::{Digest, Sha256};

/// The steps from one checkpoint to the next. Walking that many on both of an operator's chains takes under 100 ms.
pub(crate) const SPACING: u64 = 200_000;

pub(crate) struct Chain {
    /// Where and when the anchor was published.
    pub published: &'static Text,
    pub hashes: Hashed,
    /// The hashes at every [`SPACING`] steps, beginning with the anchor. A test walks each to the one before.
    pub checkpoints: &'static [&'static str],
    /// The latest step whose result we have seen, and its hash. After it the salt may have changed.
    pub last_seen: (u64, &'static str),
    pub length: u64,
    /// A game's number is this plus its steps from the anchor.
    pub game_at_anchor: u64,
    /// The first step that `point` decides.
    pub first_by_formula: u64,
    /// Used as its 64 characters of text.
    pub salt: &'static str,
    /// The crash point in hundredths from a game's hash and the salt, and then a higher one if that is right too.
    pub point: fn(&Hash, &str, Working) -> List,
}

/// What one step hashes.
#[derive(Clone, Copy)]
pub(crate) enum Hashed {
    Text,
    Bytes,
}

impl Chain {
    /// The hash of the game before.
    pub fn before(&self, hash: &Hash) -> Hash {
        match self.hashes {
            Hashed::Text => Sha256::digest(hex_text(hash)).into(),
            Hashed::Bytes => Sha256::digest(hash).into(),
        }
    }

    /// Every hash that is shipped, after its step.
    pub fn shipped(&self) -> impl Iterator<Item = (u64, Hash)> {
        let spaced = (0..).map(|count| count * SPACING).zip(self.checkpoints.iter().copied());
        spaced.chain([self.last_seen]).map(|(step, hash)| (step, seed_bytes(hash).expect("a test reads each one")))
    }

    /// The step of the game with this number, if the chain has one.
    pub fn step_of(&self, game_no: u64) -> Option<u64> {
        game_no.checked_sub(self.game_at_anchor).filter(|step| (1..=self.length).contains(step))
    }
}

/// A hash as its 64 lower-case hex digits.
pub(crate) fn hex_text(hash: &Hash) -> [u8; 64] {
    let mut text = [0; 64];
    hex::encode_to_slice(hash, &mut text).expect("two digits for each byte");
    text
}
