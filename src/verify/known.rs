//! Picks, from all that the player knew, what speaks for one game, and makes the `commit` check.

use crate::Map;
use crate::input::{Options, Receipt, Time};
use crate::scheme::{Check, Hash, Scheme, seed_hash, sorted};
use crate::words::{Failed, Passed, Skipped};

/// Five minutes, for the player's clock against the operator's.
const CLOCK_ALLOWANCE: i64 = 5 * 60 * 1000;

/// The player's receipts and revealed seeds, indexed once for any number of games.
pub(crate) struct Known {
    /// Earliest first.
    by_commit: Map<(Scheme, Hash), Vec<Receipt>>,
    /// The earliest commit of each RHR game, and whether there were others.
    by_game_no: Map<u64, (Hash, bool)>,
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

/// The game that a receipt is held against.
pub(super) struct Played {
    pub game: &'static str,
    pub nonce: Option<u64>,
    pub at: Option<Time>,
}

impl Known {
    pub fn new(options: &Options) -> Self {
        let by_time = sorted(Vec::from_iter(options.receipts.iter().map(|receipt| receipt.saved_at).zip(0..)));
        let (mut by_commit, mut by_game_no) = (Map::<_, Vec<_>>::default(), Map::<_, (_, _)>::default());
        for receipt in by_time.into_iter().map(|(_, place): (_, usize)| &options.receipts[place]) {
            by_commit.entry((receipt.scheme, receipt.commit)).or_default().push(receipt.clone());
            if let (Scheme::Rhr, Some(game_no)) = (receipt.scheme, receipt.game_no) {
                by_game_no.entry(game_no).and_modify(|first| first.1 = true).or_insert((receipt.commit, false));
            }
        }
        let seeds = options.server_seeds.iter().map(|seed| (seed_hash(seed), seed.clone())).collect();
        Self { by_commit, by_game_no, seeds }
    }

    pub(super) fn seed_of(&self, hash: &Hash) -> Option<&str> {
        self.seeds.get(hash).map(String::as_str)
    }

    pub(super) fn has_receipt(&self, scheme: Scheme, commit: &Hash) -> bool {
        self.by_commit.contains_key(&(scheme, *commit))
    }

    /// A receipt is found by RHR's game number, else by the commit that the seed opens, else by the stated hash.
    pub(super) fn kept(
        &self,
        options: &Options,
        scheme: Scheme,
        game_no: Option<u64>,
        opened: Hash,
        stated: Option<Hash>,
    ) -> Kept {
        let numbered = game_no.and_then(|game_no| self.by_game_no.get(&game_no));
        let commits = [numbered.map(|first| first.0), Some(opened), stated].into_iter().flatten();
        let receipts =
            commits.filter_map(|commit| self.by_commit.get(&(scheme, commit))).next().map_or(&[][..], Vec::as_slice);
        Kept {
            commit: options.commit.or(receipts.first().map(|receipt| receipt.commit)),
            receipts: if options.commit.is_some() { Vec::new() } else { receipts.to_vec() },
            client_seed: options
                .client_seed
                .clone()
                .or_else(|| receipts.iter().find_map(|receipt| receipt.client_seed.clone())),
            seat: options.seat.or_else(|| receipts.iter().find_map(|receipt| receipt.seat)),
            others_saved: options.commit.is_none() && numbered.is_some_and(|first| first.1),
        }
    }
}

impl Kept {
    /// The `commit` check. `opens` says whether the revealed seed opens the kept commit.
    #[inline]
    pub(super) fn check(&self, opens: bool, played: &Played) -> Check {
        match (self.commit, opens, self.receipts.is_empty()) {
            (None, ..) => Check::Skip(Skipped::NoCommit),
            (_, false, true) => Failed::PlayersWord.into(),
            (_, false, false) => Failed::Receipt.into(),
            (_, true, true) => Check::Pass(Passed::PlayersWord),
            (_, true, false) => self.why_void(played).map_or(Check::Pass(Passed::Receipt), Check::Skip),
        }
    }

    /// Why none of the receipts proves anything about this game, if none does.
    #[inline]
    fn why_void(&self, played: &Played) -> Option<Skipped> {
        let revealed = self.receipts.iter().filter_map(|receipt| receipt.revealed_at).min();
        let after =
            |a: Option<Time>, b: Option<Time>, allowance| a.zip(b).is_some_and(|(a, b)| a.is_after(b, allowance));
        let mut reasons = self.receipts.iter().map(|receipt| match receipt.last_nonce {
            _ if after(Some(receipt.saved_at), played.at, CLOCK_ALLOWANCE) => Some(Skipped::SavedAfterPlay),
            Some(last) if played.nonce.is_some_and(|nonce| nonce <= last) => Some(Skipped::SavedAfterNonce { last }),
            _ if after(played.at, revealed, CLOCK_ALLOWANCE) || after(Some(receipt.saved_at), revealed, 0) => {
                Some(Skipped::AlreadyRevealed)
            }
            _ => receipt.game.filter(|game| *game != played.game).map(|_| Skipped::OtherGame),
        });
        reasons.next().flatten().filter(|_| reasons.all(|reason| reason.is_some()))
    }

    pub(super) fn is_receipt(&self) -> bool {
        !self.receipts.is_empty()
    }
}

/// The `statedHash` check.
pub(super) fn stated_hash_check(stated: Option<Hash>, opened: Hash) -> Check {
    match stated {
        None => Check::Skip(Skipped::NoStatedHash),
        Some(stated) if stated == opened => Check::Pass(Passed::StatedHash),
        Some(_) => Failed::StatedHash.into(),
    }
}
