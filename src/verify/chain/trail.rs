//! The hashes of one chain that are proved to lead to its anchor, and a walk that adds to them.

use crate::Map;
use crate::rules::Hash;
use crate::rules::chain::Chain;
use std::cell::RefCell;
use std::collections::BTreeMap;

/// One hash in this many is kept. A hash that a walk passed is less than two strides from a kept one.
pub(super) const STRIDE: u64 = 64;

#[derive(Default)]
struct Trail {
    steps: Map<Hash, u64>,
    hashes: BTreeMap<u64, Hash>,
}

thread_local! {
    /// By anchor. What one call proved stays proved for the next.
    static TRAILS: RefCell<Map<&'static str, Trail>> = RefCell::default();
}

impl Trail {
    fn with<T>(chain: &Chain, work: impl FnOnce(&mut Self) -> T) -> T {
        TRAILS.with_borrow_mut(|trails| {
            let trail = trails.entry(chain.checkpoints[0]).or_default();
            if trail.steps.is_empty() {
                chain.shipped().for_each(|(step, hash)| trail.keep(step, hash));
            }
            work(trail)
        })
    }

    fn keep(&mut self, step: u64, hash: Hash) {
        self.steps.insert(hash, step);
        self.hashes.insert(step, hash);
    }
}

/// The hash at a step, if that or a later one is proved.
pub(super) fn hash_at(chain: &Chain, step: u64) -> Option<Hash> {
    Trail::with(chain, |trail| {
        let (&later, &(mut hash)) = trail.hashes.range(step..).next()?;
        for reached in (step..later).rev() {
            hash = chain.before(&hash);
            if (later - reached).is_multiple_of(STRIDE) {
                trail.keep(reached, hash);
            }
        }
        Some(hash)
    })
}

/// A walk from one hash toward the anchor.
pub(super) struct Walk {
    pub chain: &'static Chain,
    pub walked: u64,
    pub limit: u64,
    at: Hash,
    /// The hash at the start of each stride.
    passed: Vec<Hash>,
}

impl Walk {
    pub fn new(chain: &'static Chain, from: Hash, limit: u64) -> Self {
        Self { chain, walked: 0, limit, at: from, passed: Vec::new() }
    }

    /// Takes up to `steps` more. On meeting a proved hash, gives the step that the walk began at.
    pub fn go(&mut self, steps: u64) -> Option<u64> {
        let end = self.limit.min(self.walked + steps);
        Trail::with(self.chain, |trail| {
            while !trail.steps.contains_key(&self.at) {
                if self.walked == end {
                    return None;
                }
                if self.walked.is_multiple_of(STRIDE) {
                    self.passed.push(self.at);
                }
                self.at = self.chain.before(&self.at);
                self.walked += 1;
            }
            let start = trail.steps[&self.at] + self.walked;
            for (stride, hash) in (0..self.walked / STRIDE).zip(&self.passed) {
                trail.keep(start - stride * STRIDE, *hash);
            }
            if trail.hashes.range(start..).next().is_none() {
                trail.keep(start, self.passed[0]);
            }
            Some(start)
        })
    }
}
