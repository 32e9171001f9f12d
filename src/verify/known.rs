//! All that the player knew, indexed once, and the rules for picking what speaks for one game.

use super::{Keeper, Kept, chain::Search};
use crate::Map;
use crate::input::{Options, Receipt, Seeds};
use crate::rules::{Commit, Hash, Working, seed_hash};
use crate::scheme::Scheme;
use crate::sorted;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// About five seconds of hashing, and enough for 6,000 games whose seeds are in no order.
const MOST_MISSES: u64 = 20_000_000;

pub(crate) struct Known {
    pub options: Options,
    /// Earliest first, here and below.
    by_commit: Map<(Scheme, Hash), Vec<Rc<Receipt>>>,
    by_game_no: Map<(Scheme, u64), Vec<Rc<Receipt>>>,
    by_follows: Map<(Scheme, Hash), Vec<Rc<Receipt>>>,
    revealed: Vec<String>,
    /// Places in `revealed`, by the commit that each opens. A commit that binds a game number is added when sought.
    opening: RefCell<Map<Hash, Option<usize>>>,
    last_found: Cell<usize>,
    misses: Cell<u64>,
    pub search: Search,
}

impl Known {
    pub fn new(mut options: Options) -> Self {
        sorted::sort_by_key(&mut options.receipts, |receipt| receipt.saved_at);
        let (mut by_commit, mut by_game_no, mut by_follows) = (Map::default(), Map::default(), Map::default());
        for receipt in options.receipts.iter().cloned().map(Rc::new) {
            file(&mut by_commit, Some(receipt.commit), &receipt);
            file(&mut by_game_no, receipt.game_no, &receipt);
            file(&mut by_follows, receipt.follows, &receipt);
        }
        let revealed = [&options.server_seeds[..], &options.remembered_seeds].concat();
        let opening = revealed.iter().enumerate().map(|(place, seed)| (seed_hash(seed), Some(place))).collect();
        let (opening, last_found) = (RefCell::new(opening), Cell::new(0));
        let search = Search::default();
        search.offer(options.server_seeds.iter());
        Self { options, by_commit, by_game_no, by_follows, revealed, opening, last_found, misses: Cell::new(0), search }
    }

    /// The record's server seed, or else the revealed one that opens its hash.
    pub fn server_seed<'a>(&'a self, seeds: &'a Seeds) -> Option<&'a str> {
        if let Some(seed) = &seeds.server {
            return Some(seed);
        }
        let commit = seeds.stated_hash.or(self.options.commit)?;
        let place = *self.opening.borrow_mut().entry(commit).or_insert_with(|| self.search(seeds, commit));
        place.map(|place| &*self.revealed[place])
    }

    /// Those of the option `serverSeeds` that open none of these records.
    pub fn unused_seeds(&self, all_seeds: &[Seeds]) -> Vec<&String> {
        let asked = all_seeds.iter().filter(|_| !self.options.server_seeds.is_empty());
        let used: Map<_, _> = asked.filter_map(|seeds| Some((self.server_seed(seeds)?, ()))).collect();
        self.options.server_seeds.iter().filter(|seed| !used.contains_key(seed.as_str())).collect()
    }

    /// A commit that binds a game number can only be tried seed by seed. Lists of seeds follow their games in one
    /// direction or the other, so the search spreads both ways from the last seed found.
    fn search(&self, seeds: &Seeds, commit: Hash) -> Option<usize> {
        let (kind, count, from) = (seeds.scheme.operator().commit, self.revealed.len(), self.last_found.get());
        if matches!(kind, Commit::Text) || self.has_given_up() {
            return None;
        }
        for tried in 0..count {
            let offset = if tried % 2 == 0 { tried / 2 } else { count - tried.div_ceil(2) };
            let place = (from + offset) % count;
            let seed = &self.revealed[place];
            if kind.settled(seed, |hash| hash == commit).of(seed, seeds.game_no, Working::default()) == Some(commit) {
                self.last_found.set(place);
                return Some(place);
            }
            self.misses.set(self.misses.get() + 1);
        }
        None
    }

    /// Whether so many seeds were tried in vain that some records were left without theirs.
    pub fn has_given_up(&self) -> bool {
        self.misses.get() > MOST_MISSES
    }

    pub fn receipts(&self, scheme: Scheme, commit: Hash) -> &[Rc<Receipt>] {
        self.by_commit.get(&(scheme, commit)).map_or(&[], Vec::as_slice)
    }

    /// A receipt is found by a table's game number, else by the commit that the seed opens, else by the stated hash.
    /// What the player states outright wins over it.
    pub(super) fn kept(&self, seeds: &Seeds, opened: Option<Hash>) -> Kept {
        let (options, scheme) = (&self.options, seeds.scheme);
        let numbered = seeds.game_no.and_then(|game_no| self.by_game_no.get(&(scheme, game_no)));
        let commits = [numbered.map(|receipts| receipts[0].commit), opened, seeds.stated_hash].into_iter().flatten();
        let receipts =
            commits.map(|commit| self.receipts(scheme, commit)).find(|found| !found.is_empty()).unwrap_or(&[]);
        let (commit, keeper) = match (options.commit, receipts.first()) {
            (Some(commit), _) => (Some(commit), Keeper::PlayersWord),
            (None, Some(receipt)) => match self.promised_instead(receipts) {
                Some(promised) => (Some(promised), Keeper::Announcement),
                None => (Some(receipt.commit), Keeper::Receipts(receipts.to_vec())),
            },
            (None, None) => (options.sender_commit, Keeper::Sender),
        };
        let saved_seed = receipts.iter().find_map(|receipt| receipt.client_seed.clone());
        Kept {
            commit,
            keeper,
            seed_is_saved: options.client_seed.is_none() && saved_seed.is_some(),
            client_seed: options.client_seed.clone().or(saved_seed),
            seat: options.seat.or_else(|| receipts.iter().find_map(|receipt| receipt.seat)),
            others_saved: options.commit.is_none() && numbered.is_some_and(|receipts| receipts.len() > 1),
        }
    }

    /// When two commits follow the same one, the earlier saved was the promise.
    fn promised_instead(&self, receipts: &[Rc<Receipt>]) -> Option<Hash> {
        let own = receipts.iter().find(|receipt| receipt.follows.is_some())?;
        let first = &self.by_follows.get(&(own.scheme, own.follows?))?[0];
        (first.commit != own.commit && own.saved_at.is_after(first.saved_at, 0)).then_some(first.commit)
    }
}

fn file<K: Eq + std::hash::Hash>(
    index: &mut Map<(Scheme, K), Vec<Rc<Receipt>>>,
    key: Option<K>,
    receipt: &Rc<Receipt>,
) {
    if let Some(key) = key {
        index.entry((receipt.scheme, key)).or_default().push(Rc::clone(receipt));
    }
}

#[cfg(test)]
mod tests;
