//! A record and what the player knew, to a report: receipts, checks, verdict, hints.

mod canonical;
mod hints;
mod known;
mod opening;
mod outcome;
mod pair;
mod payout;
mod report;
mod reveal;
mod table;
mod verdict;

pub use canonical::Plain;
pub use outcome::{Outcome, RoundOutcome, Serial, TableOutcome};
pub use report::{CheckId, CheckReport, Labelled, Message, MoneyReport, Report, Status};
pub use reveal::{Reveal, verify_reveal};
pub use verdict::{Proof, Verdict};

pub(crate) use canonical::{pair_record, table_record};
pub(crate) use known::Known;
pub(crate) use opening::Opening;
pub(crate) use pair::PairFindings;
pub(crate) use table::TableFindings;
pub(crate) use verdict::Checks;

use crate::input::{Record, with_fields};
use crate::scheme::Working;
use crate::{Options, Result};
use std::cell::RefCell;

/// Checks one game, given as JSON, labelled lines, one CSV row or the operator's own answer.
///
/// # Errors
/// When the record cannot be read, or shows a slip in copying. An error is never a verdict.
pub fn verify_game(record: &str, options: &Options) -> Result<Report> {
    let known = Known::new(options);
    let steps = RefCell::default();
    let working = Working(Some(&steps));
    with_fields(record, |fields| match Record::read(fields, options)? {
        Record::Pair(seeds, record) => {
            let opening = Opening::new(&seeds, record.game.scheme, &known, options)?;
            let findings = PairFindings::new(&record, &opening, working)?;
            report::of_pair(&record, &opening, &findings, steps.take(), options.lang)
        }
        Record::Table(record) => {
            let findings = TableFindings::new(&record, &known, options, working)?;
            Ok(report::of_table(&record, &findings, steps.take(), options.lang))
        }
    })
}
