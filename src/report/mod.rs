//! Findings to what is shown: messages, the clean record, the working.

mod build;
mod clean;
mod game;
mod notices;
mod openssl;
mod operators;
mod outcome;
mod paste;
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
pub use paste::{Pasted, read_paste};
pub(crate) use reveal::looks_clipped;
pub use reveal::{Reveal, verify_reveal};
pub(crate) use summary::headline;

use crate::input::{Link, Record, SeedCache, Value, with_fields};
use crate::rules::index;
use crate::verify::Known;
use crate::words::Key;
use crate::{Options, Result};

/// Checks one game, given as JSON, labelled lines, one CSV row, a link or the operator's own answer.
///
/// # Errors
/// When the record cannot be read, or shows a slip in copying. An error is never a verdict.
pub fn verify_game(record: &str, options: &Options) -> Result<Report> {
    let Some(link) = Link::find(record) else { return verify_record(record, options) };
    // Whoever opens a link has compared nothing with the casino's screen.
    let commit = link.commit.map(|commit| Value::quoted(&commit).hash().map_err(|error| error.at(Key::Commit)));
    let sender_commit = options.sender_commit.or(commit.transpose()?);
    verify_record(&link.record, &Options { typed: true, sender_commit, ..options.clone() })
}

fn verify_record(record: &str, options: &Options) -> Result<Report> {
    let mut seeds = SeedCache::new(options);
    let (place, record) = with_fields(record, |fields| Record::read(fields, &mut seeds, options))?;
    build::report(&record, &seeds.all[index(place)], &Known::new(options.clone()))
}
