//! Places a crash game on a chain. Reaching the anchor takes the place of a commit that the player kept.

mod search;
#[cfg(test)]
mod tests;
mod trail;

pub(crate) use search::Search;

use super::Known;
use crate::Result;
use crate::input::Seeds;
use crate::rules::chain::Chain;
use crate::rules::{Hash, List, Working, seed_bytes};
use crate::words::{Fault, Key, Skipped};

/// A game's hash, and where it stands.
#[derive(Clone, Copy)]
pub(crate) struct Placed {
    pub hash: Hash,
    /// The chain that it is on or, after a miss, the likeliest.
    pub chain: &'static Chain,
    /// Its steps from the anchor, or why it was not placed.
    pub step: std::result::Result<u64, Skipped>,
}

impl Placed {
    pub(super) fn find(seeds: &Seeds, known: &Known) -> Result<Self> {
        let (chains, Known { search, options, .. }) = (seeds.scheme.operator().chains(), known);
        let numbered = seeds.game_no.and_then(|no| chains.iter().find_map(|chain| Some((chain, chain.step_of(no)?))));
        let is_salt = |chain: &Chain| chain.salt.eq_ignore_ascii_case(&seeds.client);
        if !seeds.client.is_empty() && !chains.iter().any(is_salt) {
            return Err(Fault::OtherSalt.at(Key::Salt));
        }
        let Some(hash) = seeds.server.as_deref().and_then(seed_bytes) else {
            // Sister casinos number their games alike, so a number counts only beside the salt.
            let (chain, step) = numbered.filter(|(chain, _)| is_salt(chain)).ok_or(Fault::Missing.at(Key::GameHash))?;
            let hash = search.hash_at((chain, step), options)?.ok_or(Fault::NoLaterHash.at(Key::GameHash))?;
            return Ok(Self { hash, chain, step: Ok(step) });
        };
        let placed = match search.place(chains, (hash, seeds.game_no), options)? {
            Ok((_, 0)) => return Err(Fault::IsAnchor.at(Key::GameHash)),
            Ok((chain, step)) => Self { hash, chain, step: Ok(step) },
            Err(why) => Self { hash, chain: numbered.map_or(&chains[chains.len() - 1], |at| at.0), step: Err(why) },
        };
        match placed.game_no().zip(seeds.game_no) {
            Some((number, stated)) if number != stated => Err(Fault::OtherGameOnChain { number }.at(Key::GameNo)),
            _ => Ok(placed),
        }
    }

    pub fn game_no(&self) -> Option<u64> {
        Some(self.chain.game_at_anchor + self.step.ok()?)
    }

    /// The game before, unless this is the first or is on no chain.
    pub fn before(&self) -> Option<Self> {
        let step = self.step.ok().filter(|step| *step > 1)? - 1;
        Some(Self { hash: self.chain.before(&self.hash), step: Ok(step), ..*self })
    }

    /// What the chain's formula gives, or would if the hash were on it. Nothing where another rule decided the game.
    pub fn points(&self, working: Working) -> List {
        match self.step {
            Ok(step) if step < self.chain.first_by_formula => List::new(),
            _ => (self.chain.point)(&self.hash, self.chain.salt, working),
        }
    }

    /// Whether the salt may have changed by this game.
    pub(super) fn is_past_last_seen(&self) -> bool {
        self.step.is_ok_and(|step| step > self.chain.last_seen.0)
    }
}
