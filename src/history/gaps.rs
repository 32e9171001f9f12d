//! The report on each seed pair of a history, with the gaps in its nonces.

use super::stash::{Stash, Ticket};
use super::{intake::Entry, pairs::Pair};
use crate::report::{Outcome, Plain, Serial, outcome_settings};
use crate::rules::{PairScope, SeedPair, index, length};
use crate::scheme::Scheme;
use serde::Serialize;

/// Gaps listed over all pairs. Their count stays true beyond it.
const MOST_GAPS: usize = 100_000;
/// A gap may be 2^60 wide, so only the first of its rounds are worked out, and only so many in all.
const MISSED_PER_GAP: usize = 10;
const MOST_MISSED: usize = 1000;

impl Pair {
    /// Each run of missing nonces, with the row before it. `unreadable` is the ascending places of unreadable rows.
    fn gaps(&self, unreadable: &[u32]) -> Vec<(u64, u64, Ticket)> {
        let mut gaps = Vec::new();
        for (before, after) in self.rows.entries.iter().zip(&self.rows.entries[1..]) {
            if after.number - before.number < 2 || only_unreadable_between(before, after, unreadable) {
                continue;
            }
            let present =
                &self.rows.unreadable[self.rows.unreadable.partition_point(|number| *number <= before.number)..];
            let mut last_seen = before.number;
            for &number in present.iter().take_while(|number| **number < after.number).chain([&after.number]) {
                if number - last_seen > 1 {
                    gaps.push((last_seen + 1, number - 1, before.ticket));
                }
                last_seen = number;
            }
        }
        gaps
    }
}

/// A torn row does not tell its nonce. Where nothing else stands between two rows, it is the one that they lack.
fn only_unreadable_between(a: &Entry, b: &Entry, unreadable: &[u32]) -> bool {
    let below = |row: u32| unreadable.partition_point(|other| *other < row);
    let between = a.row.abs_diff(b.row) - 1;
    u64::from(between) >= b.number - a.number - 1
        && below(a.row.max(b.row)) - below(a.row.min(b.row) + 1) == index(between)
}

/// One seed pair of a history.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PairReport {
    /// The scheme.
    pub scheme: Scheme,
    /// The game of its first bet.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GameId"))]
    pub game: &'static str,
    /// The hash of its server seed.
    pub server_seed_hash: String,
    /// Its server seed, if revealed.
    pub server_seed: Option<String>,
    /// Its client seed.
    pub client_seed: String,
    /// How many different nonces were seen.
    pub bets: usize,
    /// The lowest nonce.
    pub first: Serial,
    /// The highest nonce.
    pub last: Serial,
    /// The first and last nonce of each run that is missing between those.
    pub gaps: Vec<(Serial, Serial)>,
    /// For each gap, the game and settings of the bet before it, which its `missed` rounds assume.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "({ game: GameId } & BetSettings)[]"))]
    pub gap_settings: Vec<Plain>,
    /// What the first nonces of each gap would have given.
    pub missed: Vec<MissedRound>,
}

/// A round that the history lacks.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct MissedRound {
    /// Its nonce.
    pub nonce: Serial,
    /// What the seeds give for it.
    pub outcome: Outcome,
    /// The same as a screen shows it.
    pub shown: String,
}

/// Reports on the pairs that have nonces, and counts all their gaps.
pub(super) fn reports(pairs: &[Pair], stash: &Stash, unreadable: &[u32]) -> (Vec<PairReport>, u64) {
    let (mut reports, mut gap_count, mut gaps_left, mut missed_left) = (Vec::new(), 0, MOST_GAPS, MOST_MISSED);
    for pair in pairs {
        let Some(hash) = pair.hash else { continue };
        let (gaps, (first, last)) = (pair.gaps(unreadable), pair.span());
        let mut report = PairReport {
            scheme: pair.scheme,
            game: stash.get(pair.rows.entries[0].ticket).record.game.name.id,
            server_seed_hash: hex::encode(hash),
            server_seed: pair.server_seed.clone(),
            client_seed: pair.client_seed.clone(),
            bets: pair.rows.entries.chunk_by(|a, b| a.number == b.number).count(),
            first: Serial(first),
            last: Serial(last),
            gaps: Vec::new(),
            gap_settings: Vec::new(),
            missed: Vec::new(),
        };
        for &(first, last, before) in gaps.iter().take(gaps_left) {
            let record = stash.get(before).record;
            report.gaps.push((Serial(first), Serial(last)));
            report.gap_settings.push(outcome_settings(&record));
            // Where one counter serves several games, a missing bet may have been on any of them.
            let operator = pair.scheme.operator();
            let is_one_game = operator.pair_scope == PairScope::Game || operator.games.len() == 1;
            let Some(server) = pair.server_seed.as_ref().filter(|_| is_one_game) else { continue };
            let (seeds, game) = (SeedPair::new(server, &pair.client_seed), record.game);
            for nonce in (first..=last).take(MISSED_PER_GAP.min(missed_left)) {
                let Some(drawn) = game.draw(&seeds, nonce, &record.bet) else { break };
                let (outcome, shown) =
                    (Outcome::of(game.outcome, &drawn), Outcome::of(game.result, &drawn).to_string());
                report.missed.push(MissedRound { nonce: Serial(nonce), outcome, shown });
                missed_left -= 1;
            }
        }
        gap_count += u64::from(length(&gaps));
        gaps_left -= report.gaps.len();
        reports.push(report);
    }
    (reports, gap_count)
}
