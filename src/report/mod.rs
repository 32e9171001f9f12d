//! Findings to what is shown: messages, the clean record, the working.

mod build;
mod clean;
mod game;
mod notices;
mod openssl;
mod operators;
mod outcome;
mod recipes;
mod reveal;
mod summary;
mod text;

pub use crate::rules::CheckId;
pub(crate) use build::origin;
pub use clean::Plain;
pub(crate) use clean::{clean_record, outcome_settings};
pub use game::{CheckReport, DoubtReport, Fact, Labelled, Message, MoneyReport, Report, Status};
pub(crate) use notices::each_notice;
pub use operators::{OperatorInfo, operators};
pub use outcome::{Outcome, RoundOutcome, Serial, TableOutcome};
pub use reveal::{Reveal, verify_reveal};
pub(crate) use summary::headline;

use crate::input::{Record, SeedCache, with_fields};
use crate::rules::index;
use crate::verify::Known;
use crate::{Options, Result};

/// Checks one game, given as JSON, labelled lines, one CSV row or the operator's own answer.
///
/// # Errors
/// When the record cannot be read, or shows a slip in copying. An error is never a verdict.
pub fn verify_game(record: &str, options: &Options) -> Result<Report> {
    let mut seeds = SeedCache::new(options);
    let (place, record) = with_fields(record, |fields| Record::read(fields, &mut seeds, options))?;
    build::report(&record, &seeds.all[index(place)], &Known::new(options.clone()))
}
