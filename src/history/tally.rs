//! Puts every row in exactly one count, and keeps the first problems.

use super::{
    fingerprint::Fingerprint,
    ledger::{Entry, Ledger},
};
use crate::Error;
use crate::Map;
use crate::report::{Plain, Serial};
use crate::rules::Check;
use crate::verify::{Checks, Proof, Verdict};
use crate::words::{Failed, Lang, Say, Skipped, Summary};
use serde::Serialize;

/// More than anyone reads; the counts stay true beyond it. Failed and unreadable rows each get this many.
const MOST_PROBLEMS: u64 = 1000;

/// How many rows came out each way. Every row is in exactly one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counts {
    /// Proved against the player's own commit.
    pub verified: u64,
    /// Not wrong, but not proved.
    pub unproven: u64,
    /// Failed a check, or reused a nonce.
    pub failed: u64,
    /// Could not be read.
    pub unreadable: u64,
    /// The same bet as an earlier row.
    pub duplicate: u64,
}

impl Counts {
    /// All the rows.
    pub fn total(&self) -> u64 {
        self.verified + self.unproven + self.failed + self.unreadable + self.duplicate
    }
}

/// A row that failed or could not be read.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Problem {
    /// Which file, counted from 0, where several were given.
    pub file: u32,
    /// The line that the row begins on, counted from 1.
    pub line: u64,
    /// What is wrong with it.
    pub kind: ProblemKind,
    /// The same in words.
    pub message: String,
    /// The row's nonce or game number.
    pub nonce: Option<Serial>,
    /// The row as a clean record, which can be checked on its own for a full report.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "CleanRecord | null"))]
    pub record: Option<Plain>,
}

/// What is wrong with a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ProblemKind {
    /// One of its checks failed.
    Failed,
    /// A different bet has the same nonce.
    Reused,
    /// It could not be read.
    Unreadable,
}

/// The rows that are unproven for one reason.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct UnprovenRows {
    /// A stable name for the reason.
    pub code: &'static str,
    /// The reason in words.
    pub message: String,
    /// How many rows.
    pub rows: u64,
}

/// How a row came out. Of two copies of one bet the later variant here counts, so their order never matters.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    InPlay,
    NotRevealed,
    NoResult,
    NoCommit,
    Verified,
    /// One copy that shows the receipt to be too late outweighs another that gives no time.
    ReceiptVoid,
    Failed,
}

const REASONS: [(Standing, Summary); 5] = [
    (Standing::InPlay, Summary::InPlay),
    (Standing::NotRevealed, Summary::NotRevealed),
    (Standing::NoResult, Summary::NoFullResult),
    (Standing::NoCommit, Summary::NoOwnCommit),
    (Standing::ReceiptVoid, Summary::ReceiptTooLate),
];

/// A readable row.
pub(super) struct Judged<'a> {
    pub line: u64,
    pub number: u64,
    pub fingerprint: Fingerprint,
    /// None until its seed is revealed.
    pub checks: Option<&'a Checks>,
    pub record: &'a dyn Fn() -> Plain,
}

/// What a row adds to the sums.
#[derive(PartialEq)]
pub(super) enum Adds {
    Everything,
    /// It reveals the seed of a bet that is already counted.
    WhatWasDue,
    Nothing,
}

#[derive(Default)]
pub(super) struct Tally {
    pub counts: Counts,
    pub problems: Vec<Problem>,
    pub file: u32,
    pub first_unreadable: Option<(u64, Error)>,
    /// Some row's proof. A history has none of its own.
    pub proof: Option<Proof>,
    lang: Lang,
    unproven: [u64; REASONS.len()],
    /// The second and later bets on a nonce, so that their copies count as duplicates too.
    rivals: Map<(usize, u64, Fingerprint), ()>,
}

impl Tally {
    pub fn new(lang: Lang) -> Self {
        Self { lang, ..Self::default() }
    }

    #[inline]
    pub fn count(&mut self, standing: Standing, by: i64) {
        let reason = REASONS.iter().position(|reason| reason.0 == standing);
        let count = match standing {
            Standing::Verified => &mut self.counts.verified,
            Standing::Failed => &mut self.counts.failed,
            _ => &mut self.counts.unproven,
        };
        [count]
            .into_iter()
            .chain(reason.map(|reason| &mut self.unproven[reason]))
            .for_each(|count| *count = count.saturating_add_signed(by));
    }

    #[cold]
    pub fn unreadable(&mut self, line: u64, error: Error) {
        self.counts.unreadable += 1;
        if self.counts.unreadable <= MOST_PROBLEMS {
            let (file, kind, message) = (self.file, ProblemKind::Unreadable, error.say(self.lang));
            self.problems.push(Problem { file, line, kind, message, nonce: None, record: None });
        }
        self.first_unreadable.get_or_insert((line, error));
    }

    #[inline]
    fn standing(&mut self, checks: Option<&Checks>) -> Standing {
        let Some(checks) = checks else { return Standing::NotRevealed };
        match (checks.verdict(), &checks.commit) {
            (Verdict::Verified(proof), _) => {
                self.proof = Some(proof);
                Standing::Verified
            }
            (Verdict::Failed, _) => Standing::Failed,
            (_, Check::Skip(Skipped::NoCommit)) => Standing::NoCommit,
            (_, Check::Skip(_)) => Standing::ReceiptVoid,
            _ => Standing::NoResult,
        }
    }

    /// Counts a row of the pair at `place`, whose nonces are in `ledger`.
    #[inline]
    pub fn enter(&mut self, row: &Judged, place: usize, ledger: &mut Ledger) -> Adds {
        let standing = self.standing(row.checks);
        let line = u32::try_from(row.line).unwrap_or(u32::MAX);
        match ledger.enter(Entry { number: row.number, fingerprint: row.fingerprint, line, standing }) {
            Some(earlier) => self.again(row, standing, place, earlier),
            None => {
                self.settle(row, standing, None);
                Adds::Everything
            }
        }
    }

    /// A row whose nonce was seen before.
    fn again(&mut self, row: &Judged, standing: Standing, place: usize, earlier: &mut Entry) -> Adds {
        let opposed =
            (standing.min(earlier.standing), standing.max(earlier.standing)) == (Standing::Verified, Standing::Failed);
        let Some(merged) = earlier.fingerprint.merged(row.fingerprint).filter(|_| !opposed) else {
            if self.rivals.insert((place, row.number, row.fingerprint), ()).is_none() {
                self.settle(row, Standing::Failed, Some(earlier.line));
                return Adds::Everything;
            }
            self.counts.duplicate += 1;
            return Adds::Nothing;
        };
        self.counts.duplicate += 1;
        earlier.fingerprint = merged;
        if standing <= earlier.standing {
            return Adds::Nothing;
        }
        let outweighed = std::mem::replace(&mut earlier.standing, standing);
        self.count(outweighed, -1);
        self.settle(row, standing, None);
        if outweighed == Standing::NotRevealed { Adds::WhatWasDue } else { Adds::Nothing }
    }

    #[inline]
    fn settle(&mut self, row: &Judged, standing: Standing, reuses_line: Option<u32>) {
        self.count(standing, 1);
        if standing == Standing::Failed && self.counts.failed <= MOST_PROBLEMS {
            self.list_failure(row, reuses_line);
        }
    }

    #[cold]
    fn list_failure(&mut self, row: &Judged, reuses_line: Option<u32>) {
        let reused = reuses_line.map(|line| Failed::Reused { number: row.number, line });
        let findings = reused.iter().chain(row.checks.and_then(Checks::first_failure));
        self.problems.push(Problem {
            file: self.file,
            line: row.line,
            kind: if reused.is_some() { ProblemKind::Reused } else { ProblemKind::Failed },
            message: findings.map(|finding| finding.say(self.lang)).collect::<Vec<_>>().join(" "),
            nonce: Some(Serial(row.number)),
            record: Some((row.record)()),
        });
    }

    pub fn unproven_rows(&self) -> Vec<UnprovenRows> {
        let reasons = REASONS.iter().zip(self.unproven).filter(|reason| reason.1 > 0);
        reasons
            .map(|((_, reason), rows)| UnprovenRows { code: reason.code(), message: reason.say(self.lang), rows })
            .collect()
    }
}
