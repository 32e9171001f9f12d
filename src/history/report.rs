//! The report on a history.

use super::{Counts, Luck, Problem, Totals, UnprovenRows, audit::Audit, pairs::Pair};
use crate::Result;
use crate::report::{Outcome, Serial};
use crate::scheme::{Scheme, SeedPair};
use crate::verify::Verdict;
use crate::words::{Fault, Key, Lang, Say, Summary};
use serde::Serialize;

/// Gaps listed over all pairs. `gap_count` stays true beyond it.
const MOST_GAPS: usize = 100_000;
/// A gap may be 2^60 wide, so only the first of its rounds are worked out, and only so many in all.
const MISSED_PER_GAP: usize = 10;
const MOST_MISSED: usize = 1000;

/// The audit of a history.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HistoryReport {
    /// Failed if any row is. Verified if every row is verified or a duplicate, with no gap.
    pub verdict: Verdict,
    /// The verdict in plain words.
    pub headline: String,
    /// How the rows came out.
    pub counts: Counts,
    /// Why rows are unproven.
    pub unproven: Vec<UnprovenRows>,
    /// The first 1,000 failed rows and the first 1,000 unreadable ones. `counts` has their true numbers.
    pub problems: Vec<Problem>,
    /// The seed pairs, in the order that they first appear.
    pub pairs: Vec<PairReport>,
    /// The RHR games that opened a commit which the player kept.
    pub opened_tables: Vec<OpenedTable>,
    /// The gaps in all pairs, of which the first 100,000 are listed.
    pub gap_count: u64,
    /// The money.
    pub totals: Totals,
    /// How the bets went. It never changes the verdict.
    pub luck: Luck,
}

/// One seed pair of a history.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct PairReport {
    /// The scheme.
    pub scheme: Scheme,
    /// The game played on it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GameId"))]
    pub game: &'static str,
    /// The hash of its server seed.
    pub server_seed_hash: String,
    /// Its server seed, if revealed.
    pub server_seed: Option<String>,
    /// Its client seed.
    pub client_seed: String,
    /// How many different nonces were seen.
    pub bets: u32,
    /// The first and last nonce of each run that is missing between the lowest and the highest seen.
    pub gaps: Vec<(Serial, Serial)>,
    /// What the first nonces of each gap would have given, with the settings of a bet beside it.
    pub missed: Vec<MissedRound>,
}

/// An RHR commit with the seed that opened it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OpenedTable {
    /// The commit.
    pub server_seed_hash: String,
    /// The seed.
    pub server_seed: String,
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

/// What is left of the limits on listing.
struct Room {
    gaps: usize,
    missed: usize,
    gap_count: u64,
}

impl Room {
    fn pair_report(
        &mut self,
        Pair { scheme, game, hash, client_seed, server_seed, ledger, sample }: Pair,
    ) -> PairReport {
        let bets = ledger.len();
        let mut all_gaps = ledger.into_gaps().inspect(|_| self.gap_count += 1);
        let gaps: Vec<_> =
            all_gaps.by_ref().take(self.gaps).map(|(first, last)| (Serial(first), Serial(last))).collect();
        all_gaps.for_each(drop);
        let mut missed = Vec::new();
        if let (Some(server_seed), Some(bet)) = (&server_seed, &sample) {
            let pair = SeedPair::new(&**server_seed, &*client_seed);
            let nonces = gaps.iter().flat_map(|(first, last)| (first.0..=last.0).take(MISSED_PER_GAP));
            missed.extend(nonces.take(self.missed).filter_map(|nonce| {
                let drawn = game.draw(&pair, nonce, bet)?;
                Some(MissedRound {
                    nonce: Serial(nonce),
                    outcome: Outcome::of(game.outcome, &drawn),
                    shown: Outcome::of(game.result, &drawn).to_string(),
                })
            }));
        }
        (self.gaps, self.missed) = (self.gaps - gaps.len(), self.missed - missed.len());
        let (server_seed_hash, server_seed, client_seed) =
            (hex::encode(hash), server_seed.map(Into::into), client_seed.into());
        PairReport { scheme, game: game.name.id, server_seed_hash, server_seed, client_seed, bets, gaps, missed }
    }
}

impl HistoryReport {
    pub(super) fn new(Audit { known, pairs, opened_tables, mut tally, sums, fortune, .. }: Audit) -> Result<Self> {
        let counts = tally.counts;
        if let Some((line, cause)) = tally.first_unreadable.take().filter(|_| counts.unreadable == counts.total()) {
            return Err(Fault::NoReadableRow { line, cause }.at(Key::Input));
        }
        let mut room = Room { gaps: MOST_GAPS, missed: MOST_MISSED, gap_count: 0 };
        let pairs = pairs.list.into_iter().map(|pair| room.pair_report(pair)).collect();
        let verdict = match tally.proof {
            _ if counts.failed > 0 => Verdict::Failed,
            Some(proof) if counts.unproven + counts.unreadable + room.gap_count == 0 => Verdict::Verified(proof),
            _ => Verdict::Unproven,
        };
        let totals = sums.totals();
        let unchecked = (counts.verified + counts.unproven + counts.failed).saturating_sub(totals.payouts_checked);
        Ok(Self {
            verdict,
            headline: headline(verdict, counts, room.gap_count, unchecked, known.options.lang),
            counts,
            unproven: tally.unproven_rows(),
            problems: tally.problems,
            pairs,
            opened_tables,
            gap_count: room.gap_count,
            totals,
            luck: fortune.luck(known.options.lang),
        })
    }
}

fn headline(verdict: Verdict, counts: Counts, gaps: u64, unchecked: u64, lang: Lang) -> String {
    let opening = match verdict {
        Verdict::Verified(_) => Summary::HistoryVerified,
        Verdict::Unproven => Summary::HistoryUnproven,
        Verdict::Failed => Summary::HistoryFailed { rows: counts.failed },
    };
    let limits = [
        (counts.unproven, Summary::RowsUnproven { rows: counts.unproven }),
        (counts.unreadable, Summary::RowsUnreadable { rows: counts.unreadable }),
        (gaps, Summary::Gaps { gaps }),
        (unchecked, Summary::PayoutsUnchecked { rows: unchecked }),
    ];
    let parts = limits.into_iter().filter(|limit| limit.0 > 0).map(|limit| limit.1);
    [opening].into_iter().chain(parts).map(|part| part.say(lang)).collect::<Vec<_>>().join(" ")
}
