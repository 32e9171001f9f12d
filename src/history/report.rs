//! The report on a history.

use super::audit::Audit;
use super::{Counted, CountedDoubt, Counts, Luck, PairReport, Problem, Totals, UnusedSeed, gaps, remarks};
use crate::rules::{Hash, length};
use crate::scheme::Scheme;
use crate::sorted;
use crate::words::{Fault, Key, Say, Summary};
use crate::{Result, Verdict};
use serde::Serialize;

/// The audit of a history.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct HistoryReport {
    /// Failed if any row is, else a mismatch if any row is. Verified if every bet is, with no gap.
    pub verdict: Verdict,
    /// The verdict in plain words, with whatever limits it.
    pub headline: String,
    /// How the rows came out.
    pub counts: Counts,
    /// The bets, verified or not, whose result follows from their seeds and in which nothing fails.
    pub matched: u64,
    /// Why rows are unproven.
    pub unproven: Vec<Counted>,
    /// Why the mismatches accuse nobody.
    pub doubts: Vec<CountedDoubt>,
    /// What the rows would be told on their own, once each, and what only all of them show.
    pub notices: Vec<Counted>,
    /// The first 1,000 each of the failed rows, the mismatches and the unreadable rows. `counts` has their numbers.
    pub problems: Vec<Problem>,
    /// The seed pairs, in the order that they first appear.
    pub pairs: Vec<PairReport>,
    /// The games at a table that opened a commit which the player kept.
    pub opened_tables: Vec<OpenedTable>,
    /// Those of the option `serverSeeds` that fit no row.
    pub unused_seeds: Vec<UnusedSeed>,
    /// The gaps in all pairs, of which the first 100,000 are listed.
    pub gap_count: u64,
    /// The money.
    pub totals: Totals,
    /// How the bets went. It never changes the verdict.
    pub luck: Luck,
}

/// A table's commit with the seed that opened it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OpenedTable {
    /// The commit.
    pub server_seed_hash: String,
    /// The seed.
    pub server_seed: String,
}

impl HistoryReport {
    pub(super) fn new(audit: Audit) -> Result<Self> {
        let Audit { known, seeds, stash, pairs, mut tally, sums, fortune, opened_tables, .. } = audit;
        let (counts, lang) = (tally.counts, known.options.lang);
        if let Some((place, cause)) = tally.first_unreadable.take().filter(|_| counts.unreadable == counts.total()) {
            return Err(Fault::NoReadableRow { line: place.line, cause }.at(Key::Input));
        }
        sorted::sort(&mut tally.unreadable_rows);
        sorted::sort_by_key(&mut tally.problems, |problem| (problem.file, problem.line));
        remarks::on_pairs(&pairs, &known, &mut tally.notices);
        let (pair_reports, gap_count) = gaps::reports(&pairs, &stash, &tally.unreadable_rows);
        let verdict = match (tally.failed, tally.verified) {
            (Some(failed), _) => failed,
            _ if counts.mismatch > 0 => Verdict::Mismatch,
            (_, Some(verified)) if counts.unproven + counts.unreadable + gap_count == 0 => verified,
            _ => Verdict::Unproven,
        };
        let doubts = tally.doubts.said(lang).map(|(doubt, Counted { code, message, rows })| CountedDoubt {
            kind: doubt.kind(),
            code,
            message,
            confirmable: doubt.is_confirmable(),
            rows,
        });
        let opened = |(hash, server_seed)| OpenedTable { server_seed_hash: hex::encode::<Hash>(hash), server_seed };
        let mut report = Self {
            verdict,
            headline: String::new(),
            counts,
            matched: tally.matched,
            unproven: tally.unproven.said(lang).map(|(_, counted)| counted).collect(),
            doubts: doubts.collect(),
            notices: tally.notices.said(lang).map(|(_, counted)| counted).collect(),
            problems: tally.problems,
            pairs: pair_reports,
            opened_tables: opened_tables.into_iter().map(opened).collect(),
            unused_seeds: remarks::unused_seeds(&seeds, &pairs, &known),
            gap_count,
            totals: sums.totals(),
            luck: fortune.luck(lang),
        };
        let mut sentences = report.summary(known.options.confirmed);
        let caveats = tally.notices.said(lang).filter(|(notice, _)| {
            if counts.failed + counts.mismatch == 0 { notice.is_caveat() } else { notice.is_hint() }
        });
        sentences.extend(caveats.map(|(_, Counted { message, rows, .. })| Summary::InRows { sentence: message, rows }));
        let operators = Scheme::ALL.iter().filter(|scheme| pairs.iter().any(|pair| pair.scheme == **scheme));
        report.headline =
            crate::report::headline(operators.copied(), sentences.iter().map(|sentence| sentence.say(lang)), lang);
        Ok(report)
    }

    fn summary(&self, confirmed: bool) -> Vec<Summary> {
        let Counts { verified, unproven, mismatch, failed, unreadable, .. } = self.counts;
        let unchecked = (verified + unproven + mismatch + failed).saturating_sub(self.totals.payouts_checked);
        let (is_unproven, matched, bets) =
            (self.verdict == Verdict::Unproven, self.matched, verified + unproven + unreadable);
        let unused = length(&self.unused_seeds).into();
        let sentences = [
            (matches!(self.verdict, Verdict::Verified(_)), Summary::HistoryVerified),
            (is_unproven && matched == 0, Summary::NothingCompared),
            (is_unproven && (1..bets).contains(&matched), Summary::SomeMatch { rows: matched }),
            (is_unproven && matched > 0 && matched >= bets, Summary::AllMatch { rows: matched }),
            (is_unproven, Summary::HistoryUnproven),
            (failed > 0, Summary::HistoryFailed { rows: failed }),
            (failed > 0 && confirmed, Summary::RestsOnConfirmation),
            (mismatch > 0, Summary::HistoryMismatch { rows: mismatch }),
            (self.totals.is_only_overpaid(), Summary::OnlyOverpaid),
            (unproven > 0, Summary::RowsUnproven { rows: unproven }),
            (unreadable > 0, Summary::RowsUnreadable { rows: unreadable }),
            (self.gap_count > 0, Summary::Gaps { gaps: self.gap_count }),
            (unchecked > 0, Summary::PayoutsUnchecked { rows: unchecked }),
            (unused > 0, Summary::SeedsUnused { seeds: unused }),
        ];
        sentences.into_iter().filter(|(holds, _)| *holds).map(|(_, sentence)| sentence).collect()
    }
}
