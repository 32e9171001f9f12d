//! Findings to what is shown: messages, the clean record, the working.

mod build;
mod clean;
mod game;
mod hints;
mod operators;
mod outcome;
mod reveal;

pub use clean::Plain;
pub(crate) use clean::clean_record;
pub use game::{CheckId, CheckReport, Labelled, Message, MoneyReport, Report, Status};
pub use operators::{OperatorInfo, operators};
pub use outcome::{Outcome, RoundOutcome, Serial, TableOutcome};
pub use reveal::{Reveal, verify_reveal};

use crate::input::{Record, SeedCache, with_fields};
use crate::rules::index;
use crate::verify::Known;
use crate::{Options, Result};

/// Checks one game, given as JSON, labelled lines, one CSV row or the operator's own answer.
///
/// # Errors
/// When the record cannot be read, or shows a slip in copying. An error is never a verdict.
pub fn verify_game(record: &str, options: &Options) -> Result<Report> {
    let mut seeds = SeedCache::default();
    let (place, record) = with_fields(record, |fields| Record::read(fields, &mut seeds, options))?;
    build::report(&record, &seeds.all[index(place)], &Known::new(options.clone()))
}
