//! Findings to what is shown: messages, the clean record, the working.

mod build;
mod clean;
mod earlier;
mod game;
mod link;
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
pub use earlier::{EarlierGame, MOST_EARLIER, earlier_games};
pub use game::{CheckReport, DoubtReport, Fact, Labelled, Message, MoneyReport, Report, Status};
pub(crate) use notices::each_notice;
pub use operators::{OperatorInfo, operators};
pub use outcome::{Outcome, RoundOutcome, Serial, TableOutcome};
pub use paste::{Pasted, read_paste};
pub(crate) use reveal::looks_clipped;
pub use reveal::{Reveal, verify_reveal};
pub(crate) use summary::headline;

use crate::input::{Link, Record, SeedCache, Seeds, Value, with_fields};
use crate::rules::index;
use crate::verify::Known;
use crate::words::Key;
use crate::{Options, Result};

/// Checks one game, given as JSON, labelled lines, one CSV row, a link or the operator's own answer.
///
/// # Errors
/// When the record cannot be read, or shows a slip in copying. An error is never a verdict.
pub fn verify_game(record: &str, options: &Options) -> Result<Report> {
    with_record(record, options, build::report)
}

fn with_record<T>(text: &str, options: &Options, work: impl Fn(&Record, &Seeds, &Known) -> Result<T>) -> Result<T> {
    let read = |text: &str, options: Options| {
        let mut seeds = SeedCache::new(&options);
        let mut record = Record::blank();
        let place = with_fields(text, |fields| record.read(fields, &mut seeds, &options))?;
        work(&record, &seeds.all[index(place)], &Known::new(options))
    };
    let Some(link) = Link::find(text) else { return read(text, options.clone()) };
    // Whoever opens a link has compared nothing with the casino's screen.
    let commit = link.commit.map(|commit| Value::quoted(&commit).hash().map_err(|error| error.at(Key::Commit)));
    let sender_commit = options.sender_commit.or(commit.transpose()?);
    read(&link.record, Options { typed: true, sender_commit, ..options.clone() })
}
