//! Puts every row in exactly one count, counts what is said of the rows, and keeps the first problems.

use super::counts::{Counted, Counts, OtherBet, Problem, ProblemKind};
use super::stash::{Place, Row};
use crate::Error;
use crate::input::{Origin, Record};
use crate::report::{DoubtReport, Plain, Serial, each_notice};
use crate::rules::Check;
use crate::verify::{Findings, Judgement, SeedFindings, Verdict};
use crate::words::{Doubt, Fault, Lang, Notice, Say, Skipped, Summary};

/// More than anyone reads; the counts stay true beyond it. Each kind of problem gets this many.
const MOST_PROBLEMS: u64 = 1000;

/// Counts sentences by their code, and keeps the first of each.
pub(super) struct Counter<T>(Vec<Tick<T>>);

struct Tick<T> {
    code: &'static str,
    first: T,
    /// Whether later ones named other values.
    varies: bool,
    rows: u64,
}

impl<T> Default for Counter<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Say + PartialEq> Counter<T> {
    pub fn add_rows(&mut self, code: &'static str, sentence: T, rows: u64) {
        let kind = std::mem::discriminant(&sentence);
        match self.0.iter_mut().find(|tick| std::mem::discriminant(&tick.first) == kind) {
            Some(tick) => (tick.varies, tick.rows) = (tick.varies || tick.first != sentence, tick.rows + rows),
            None => self.0.push(Tick { code, first: sentence, varies: false, rows }),
        }
    }

    pub fn said(&self, lang: Lang) -> impl Iterator<Item = (&T, Counted)> {
        self.0.iter().map(move |tick| {
            let sentence = tick.first.say(lang);
            let message = if tick.varies { Summary::OneOfSeveral { sentence }.say(lang) } else { sentence };
            (&tick.first, Counted { code: tick.code, message, rows: tick.rows })
        })
    }
}

/// A row that fails a check or reuses a nonce.
pub(super) struct Trouble<'a> {
    pub row: &'a Row,
    pub judgement: Judgement,
    pub other: Option<&'a Row>,
    pub clean: &'a dyn Fn(&Row) -> Plain,
}

#[derive(Default)]
pub(super) struct Tally {
    pub counts: Counts,
    pub matched: u64,
    pub problems: Vec<Problem>,
    /// The place among all rows of each that could not be read.
    pub unreadable_rows: Vec<u32>,
    pub first_unreadable: Option<(Place, Error)>,
    /// Some row's verdict of each kind. A history has no proof or evidence of its own.
    pub verified: Option<Verdict>,
    pub failed: Option<Verdict>,
    pub unproven: Counter<Summary>,
    pub notices: Counter<Notice>,
    pub doubts: Counter<Doubt>,
    lang: Lang,
}

impl Tally {
    pub fn new(lang: Lang) -> Self {
        Self { lang, ..Self::default() }
    }

    pub fn unproven(&mut self, reason: Summary) {
        self.counts.unproven += 1;
        self.unproven.add_rows(reason.code(), reason, 1);
    }

    /// A row in which nothing fails. It has no findings until its seed is revealed.
    pub fn sound(&mut self, checked: &crate::Result<Findings>) {
        let found = match checked.as_ref().map_err(Error::fault) {
            Ok(found) => found,
            Err(Fault::NoLaterHash) => return self.unproven(Summary::NoLaterHash),
            Err(Fault::OtherSalt) => return self.unproven(Summary::OtherSalt),
            Err(_) => return self.unproven(Summary::NotRevealed),
        };
        self.matched += u64::from(found.result.passed());
        match (Judgement::without_failure(found), &found.commit) {
            (Verdict::Unproven, &Check::Skip(reason @ (Skipped::OffChain | Skipped::NotWalked))) => {
                self.unproven(Summary::OffChain { reason })
            }
            (Verdict::Unproven, Check::Skip(Skipped::NoCommit | Skipped::SendersWord)) => {
                self.unproven(Summary::NoOwnCommit)
            }
            (Verdict::Unproven, Check::Skip(Skipped::NotRevealed)) => self.unproven(Summary::NotRevealed),
            (Verdict::Unproven, Check::Skip(_)) => self.unproven(Summary::ReceiptTooLate),
            (Verdict::Unproven, _) => self.unproven(Summary::NoFullResult),
            (verified, _) => (self.verified, self.counts.verified) = (Some(verified), self.counts.verified + 1),
        }
    }

    /// Counts whatever the row would be told on its own.
    pub fn remark_on(&mut self, record: &Record, held: &SeedFindings, found: &Findings) {
        each_notice(record, held, found, &mut |notice| self.notices.add_rows(notice.code(), notice, 1));
    }

    pub fn unreadable(&mut self, place: Place, error: Error) {
        self.counts.unreadable += 1;
        self.unreadable_rows.push(place.row);
        if self.counts.unreadable <= MOST_PROBLEMS {
            let (Place { file, line, .. }, message) = (place, error.say(self.lang));
            let (kind, doubts, origin) = (ProblemKind::Unreadable, Vec::new(), Origin::File);
            self.problems.push(Problem {
                file,
                line,
                kind,
                message,
                doubts,
                nonce: None,
                record: None,
                origin,
                other: None,
            });
        }
        if self.first_unreadable.as_ref().is_none_or(|(first, _)| place < *first) {
            self.first_unreadable = Some((place, error));
        }
    }

    pub fn lists_mismatches(&self) -> bool {
        self.counts.mismatch < MOST_PROBLEMS
    }

    pub fn trouble(&mut self, Trouble { row, judgement, other, clean }: Trouble) {
        let (kind, count) = match judgement.verdict {
            Verdict::Failed(_) => {
                self.failed = Some(judgement.verdict);
                (if other.is_some() { ProblemKind::Reused } else { ProblemKind::Failed }, &mut self.counts.failed)
            }
            _ => (ProblemKind::Mismatch, &mut self.counts.mismatch),
        };
        *count += 1;
        if *count <= MOST_PROBLEMS {
            self.problems.push(Problem {
                file: row.place.file,
                line: row.place.line,
                kind,
                message: judgement.failure.iter().map(|failure| failure.say(self.lang)).collect(),
                doubts: judgement.doubts.iter().map(|doubt| DoubtReport::new(doubt, self.lang)).collect(),
                nonce: Some(Serial(row.record.number)),
                record: Some(clean(row)),
                origin: crate::report::origin(&row.record, &judgement),
                other: other.map(|other| OtherBet {
                    file: other.place.file,
                    line: other.place.line,
                    record: clean(other),
                }),
            });
        }
        if let Some(reading) = judgement.overruled.into_iter().next() {
            let notice = Notice::Overruled { reading };
            self.notices.add_rows(notice.code(), notice, 1);
        }
        for doubt in judgement.doubts {
            self.doubts.add_rows(doubt.code(), doubt, 1);
        }
    }
}
