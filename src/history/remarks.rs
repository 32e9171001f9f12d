//! What only the history as a whole shows about its seeds.

use super::pairs::Pair;
use super::tally::Counter;
use crate::Map;
use crate::input::Seeds;
use crate::rules::{Hash, ProtocolKind, length, seed_hash};
use crate::scheme::Scheme;
use crate::verify::Known;
use crate::words::{Notice, Say, Summary, excerpt};

/// A revealed seed that was given and fits no row.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct UnusedSeed {
    /// The seed.
    pub server_seed: String,
    /// What that means, and whether it fails a commit that the player saved.
    pub message: String,
}

/// Notes one server seed under several client seeds, and a pair that starts later than its receipt implies.
pub(super) fn on_pairs(pairs: &[Pair], known: &Known, notices: &mut Counter<Notice>) {
    let mut client_seeds = Map::<_, u32>::default();
    for pair in pairs {
        *client_seeds.entry((pair.scheme, pair.hash)).or_default() += 1;
    }
    for pair in pairs {
        let Some(hash) = pair.hash else { continue };
        let mut note = |notice: Notice| notices.add_rows(notice.code(), notice, length(&pair.rows.entries).into());
        let count = client_seeds[&(pair.scheme, pair.hash)];
        if count > 1 {
            note(Notice::SeveralClientSeeds { hash: short(&hash), count });
        }
        let starts = known.receipts(pair.scheme, hash).iter().filter_map(|receipt| match receipt.last_nonce {
            Some(last) => last.checked_add(1),
            // An operator that does not say where it counts from may count from 1.
            None => receipt.fresh.then_some(pair.scheme.operator().first_nonce.max(1)),
        });
        if let Some(expected) = starts.min().filter(|expected| *expected < pair.span().0) {
            note(Notice::LateStart { hash: short(&hash), first: pair.span().0, expected });
        }
    }
}

fn short(hash: &Hash) -> String {
    hex::encode(&hash[..6])
}

pub(super) fn unused_seeds(all_seeds: &[Seeds], pairs: &[Pair], known: &Known) -> Vec<UnusedSeed> {
    let options = &known.options;
    let waiting = pairs.iter().find(|pair| pair.kept && pair.server_seed.is_none()).and_then(|pair| pair.hash);
    let describe = |seed: &String| {
        let saved = |scheme: &Scheme| !known.receipts(*scheme, seed_hash(seed)).is_empty();
        let summary = match waiting {
            _ if Scheme::ALL.iter().any(saved) => Summary::SeedOfAnotherPair { seed: excerpt(seed) },
            Some(hash) => Summary::SeedFailsCommit { seed: excerpt(seed), hash: short(&hash) },
            None => Summary::SeedUnused { seed: excerpt(seed) },
        };
        UnusedSeed { server_seed: seed.clone(), message: summary.say(options.lang) }
    };
    let crash = all_seeds.iter().find(|seeds| seeds.protocol == ProtocolKind::Chain && seeds.server.is_none());
    let is_later_hash =
        |seed: &&String| crash.is_some_and(|seeds| known.search.is_game_hash(seeds.scheme.operator().chains(), seed));
    known.unused_seeds(all_seeds).into_iter().filter(|seed| !is_later_hash(seed)).map(describe).collect()
}
