//! Picks, from all that the player knew, what speaks for one game, and makes the `commit` check.

use crate::Map;
use crate::input::{Options, Receipt, Record, Seeds, Time};
use crate::rules::{Check, Commit, Hash, Working, seed_hash};
use crate::scheme::Scheme;
use crate::words::{Failed, Key, Passed, Skipped};

/// Five minutes, for the player's clock against the operator's.
const CLOCK_ALLOWANCE: i64 = 5 * 60 * 1000;

/// The player's receipts and revealed seeds, indexed once for any number of games.
pub(crate) struct Known {
    pub options: Options,
    /// Earliest first.
    by_commit: Map<(Scheme, Hash), Vec<Receipt>>,
    /// The earliest commit of each RHR game, and whether there were others.
    by_game_no: Map<(Scheme, u64), (Hash, bool)>,
    seeds: Map<Hash, String>,
}

/// What the player kept for one pair or RHR game.
#[derive(Default)]
pub(crate) struct Kept {
    pub commit: Option<Hash>,
    /// The receipts for `commit`. None when the player gave it directly.
    receipts: Vec<Receipt>,
    pub client_seed: Option<String>,
    pub seat: Option<u8>,
    pub others_saved: bool,
}

impl Known {
    pub fn new(options: Options) -> Self {
        let mut receipts = Vec::from_iter(&options.receipts);
        receipts.sort_by_key(|receipt| receipt.saved_at);
        let (mut by_commit, mut by_game_no) = (Map::<_, Vec<_>>::default(), Map::<_, (_, _)>::default());
        for receipt in receipts {
            by_commit.entry((receipt.scheme, receipt.commit)).or_default().push(receipt.clone());
            if let Some(game_no) = receipt.game_no {
                let first = by_game_no.entry((receipt.scheme, game_no));
                first.and_modify(|first| first.1 = true).or_insert((receipt.commit, false));
            }
        }
        let seeds = options.server_seeds.iter().map(|seed| (seed_hash(seed), seed.clone())).collect();
        Self { options, by_commit, by_game_no, seeds }
    }

    /// The revealed seed that opens `commit`.
    pub(super) fn seed_for(&self, seeds: &Seeds, commit: Hash) -> Option<&str> {
        let found = match seeds.scheme.operator().commit {
            Commit::Text => self.seeds.get(&commit),
            numbered => {
                self.seeds.values().find(|seed| numbered.of(seed, seeds.game_no, Working::default()) == Some(commit))
            }
        };
        found.map(String::as_str)
    }

    pub(super) fn has_receipt(&self, scheme: Scheme, commit: &Hash) -> bool {
        self.by_commit.contains_key(&(scheme, *commit))
    }

    /// A receipt is found by a table's game number, else by the commit that the seed opens, else by the stated hash.
    pub(super) fn kept(&self, seeds: &Seeds, opened: Hash) -> Kept {
        let options = &self.options;
        let numbered = seeds.game_no.and_then(|game_no| self.by_game_no.get(&(seeds.scheme, game_no)));
        let mut commits = [numbered.map(|first| first.0), Some(opened), seeds.stated_hash].into_iter().flatten();
        let receipts =
            commits.find_map(|commit| self.by_commit.get(&(seeds.scheme, commit))).map_or(&[][..], Vec::as_slice);
        let saved_seed = || receipts.iter().find_map(|receipt| receipt.client_seed.clone());
        Kept {
            commit: options.commit.or(receipts.first().map(|receipt| receipt.commit)),
            receipts: if options.commit.is_some() { Vec::new() } else { receipts.to_vec() },
            client_seed: options.client_seed.clone().or_else(saved_seed),
            seat: options.seat.or_else(|| receipts.iter().find_map(|receipt| receipt.seat)),
            others_saved: options.commit.is_none() && numbered.is_some_and(|first| first.1),
        }
    }
}

impl Kept {
    /// The `commit` check, for a seed that opens `opened`.
    pub(super) fn check(&self, opened: Hash, record: &Record) -> Check {
        let Some(commit) = self.commit else { return Check::Skip(Skipped::NoCommit) };
        let Some(first) = self.receipts.first() else {
            return if commit == opened { Check::Pass(Passed::PlayersWord) } else { Failed::PlayersWord.into() };
        };
        if commit != opened {
            return Failed::Receipt.into();
        }
        let covered = self.receipts.iter().any(|receipt| self.why_void(receipt, record).is_none());
        self.why_void(first, record).filter(|_| !covered).map_or(Check::Pass(Passed::Receipt), Check::Skip)
    }

    /// Why a receipt proves nothing about this game, if it does not.
    fn why_void(&self, receipt: &Receipt, record: &Record) -> Option<Skipped> {
        let revealed = self.receipts.iter().filter_map(|receipt| receipt.revealed_at).min();
        let after =
            |a: Option<Time>, b: Option<Time>, allowance| a.zip(b).is_some_and(|(a, b)| a.is_after(b, allowance));
        let has_nonce = record.game.protocol.number_key() == Key::Nonce;
        match receipt.last_nonce {
            _ if after(Some(receipt.saved_at), record.played_at, CLOCK_ALLOWANCE) => Some(Skipped::SavedAfterPlay),
            Some(last) if has_nonce && record.number <= last => Some(Skipped::SavedAfterNonce { last }),
            _ if after(record.played_at, revealed, CLOCK_ALLOWANCE) || after(Some(receipt.saved_at), revealed, 0) => {
                Some(Skipped::AlreadyRevealed)
            }
            _ => receipt.game.filter(|game| *game != record.game.name.id).map(|_| Skipped::OtherGame),
        }
    }

    pub fn is_receipt(&self) -> bool {
        !self.receipts.is_empty()
    }
}
