//! Finds a game on its operator's chains, and bounds the work that hashes on none of them can cause.

use super::trail::{self, STRIDE, Walk};
use crate::input::Options;
use crate::rules::chain::{Chain, SPACING};
use crate::rules::{Hash, seed_bytes};
use crate::words::{Fault, Key, Skipped};
use crate::{Map, Result};
use std::cell::{Cell, RefCell};

const LONGEST_WALK: u64 = 10_000_000;
/// After so many misses in one call, a walk goes only as far as the next checkpoint could be.
const LONG_MISSES: u32 = 2;
/// After so many, it only looks among the games that were walked past already.
const SHORT_MISSES: u32 = 20;
/// So many revealed seeds are tried as a later hash. Each that is none costs a whole walk.
const LATER_HASHES: usize = 16;

/// A chain, and a step on it.
pub(super) type Place = (&'static Chain, u64);

thread_local! {
    /// How far each hash was walked in vain, by its chain's anchor.
    static MISSED: RefCell<Map<(&'static str, Hash), u64>> = RefCell::default();
}

/// The searching of one call.
#[derive(Default)]
pub(crate) struct Search {
    misses: Cell<u32>,
    /// What may be a later hash, and was not tried yet. The next is last.
    later: RefCell<Vec<Hash>>,
}

impl Search {
    /// Takes these as what may be later hashes, in place of any before.
    pub fn offer<'a>(&self, seeds: impl Iterator<Item = &'a String>) {
        let mut hashes: Vec<_> = seeds.filter_map(|seed| seed_bytes(seed)).take(LATER_HASHES).collect();
        hashes.reverse();
        self.later.replace(hashes);
    }

    /// Where a hash stands, or why that is not known.
    pub(super) fn place(
        &self,
        chains: &'static [Chain],
        (hash, game_no): (Hash, Option<u64>),
        options: &Options,
    ) -> Result<std::result::Result<Place, Skipped>> {
        let allowed = match self.misses.get() {
            ..LONG_MISSES => LONGEST_WALK,
            LONG_MISSES..SHORT_MISSES => SPACING,
            _ => 0,
        };
        let was_tried =
            |allowed: u64| chains.iter().all(|chain| missed(chain, hash) >= reach(chain, game_no).min(allowed));
        let is_new = !was_tried(allowed);
        if let Some(place) = walk(chains, hash, |chain| reach(chain, game_no).min(allowed), options)? {
            return Ok(Ok(place));
        }
        self.misses.set(self.misses.get() + u32::from(is_new));
        Ok(Err(if was_tried(LONGEST_WALK) { Skipped::OffChain } else { Skipped::NotWalked }))
    }

    /// The hash at a step, from any later one.
    pub(super) fn hash_at(&self, (chain, step): Place, options: &Options) -> Result<Option<Hash>> {
        loop {
            if let Some(hash) = trail::hash_at(chain, step) {
                return Ok(Some(hash));
            }
            let Some(later) = self.later.borrow_mut().pop() else { return Ok(None) };
            walk(std::slice::from_ref(chain), later, |chain| reach(chain, None), options)?;
        }
    }

    /// Whether a seed is really a game's hash that is proved, or near a checkpoint.
    pub fn is_game_hash(&self, chains: &'static [Chain], seed: &str) -> bool {
        let is_placed = |hash| matches!(self.place(chains, (hash, Some(0)), &Options::default()), Ok(Ok(_)));
        seed_bytes(seed).is_some_and(is_placed)
    }
}

/// The most steps from a game to a shipped hash. A wrong number still finds any game that we have seen.
fn reach(chain: &Chain, game_no: Option<u64>) -> u64 {
    let step = game_no.map_or(chain.length, |game_no| chain.step_of(game_no).unwrap_or(0));
    (step.saturating_sub(chain.last_seen.0) + SPACING).min(LONGEST_WALK)
}

fn missed(chain: &Chain, hash: Hash) -> u64 {
    MISSED.with_borrow(|missed| missed.get(&(chain.checkpoints[0], hash)).copied().unwrap_or(0))
}

/// Walks the chains in turns, so that a known game on one never waits for a long miss on another.
fn walk(
    chains: &'static [Chain],
    hash: Hash,
    limit: impl Fn(&Chain) -> u64,
    options: &Options,
) -> Result<Option<Place>> {
    // Since a miss, other walks may have passed this hash.
    let limit = |chain| Some(limit(chain)).filter(|limit| *limit > missed(chain, hash)).unwrap_or(2 * STRIDE);
    let mut walks: Vec<_> = chains.iter().map(|chain| Walk::new(chain, hash, limit(chain))).collect();
    let total = walks.iter().map(|walk| walk.limit).sum();
    for steps in [2 * STRIDE, SPACING - 2 * STRIDE].into_iter().chain(std::iter::repeat(SPACING)) {
        if let Some(place) = walks.iter_mut().find_map(|walk| Some((walk.chain, walk.go(steps)?))) {
            return Ok(Some(place));
        }
        match walks.iter().map(|walk| walk.walked).sum() {
            done if done == total => break,
            _ if steps == 2 * STRIDE => {}
            _ if options.quick => return Err(Fault::LongWalk.at(Key::GameHash)),
            done => options.tell_progress(done, total),
        }
    }
    for Walk { chain, limit, .. } in walks.into_iter().filter(|walk| walk.limit >= SPACING) {
        MISSED.with_borrow_mut(|missed| missed.insert((chain.checkpoints[0], hash), limit));
    }
    Ok(None)
}
