//! Many games to one audit: counts, gaps, copies, witnesses, totals and luck.
//!
//! Rows bear each other out and may come in any order, so none is judged until all are in. `intake` reads them into
//! a `stash`, and `audit` then takes them pair by pair through the same checks as a single game.

mod audit;
mod by_currency;
mod copies;
mod counts;
mod gaps;
mod intake;
mod luck;
mod pairs;
mod remarks;
mod report;
mod stash;
mod tally;
mod totals;
mod witness;

pub use crate::input::MOST_PAIRS;
pub use counts::{Counted, CountedDoubt, Counts, OtherBet, Problem, ProblemKind};
pub use gaps::{MissedRound, PairReport};
pub use luck::{Band, Luck, LuckReading};
pub use remarks::UnusedSeed;
pub use report::{HistoryReport, OpenedTable};
pub use totals::Totals;

use crate::input::Rows;
use crate::words::{Fault, Key};
use crate::{Options, Result};
use intake::Intake;

/// The most rows in one history. At some 70 bytes a row, this still fits wasm's memory.
pub const MOST_ROWS: u64 = 12_000_000;

/// Audits a history that is all in memory. See [`History`].
///
/// # Errors
/// When no row can be read, or a limit is passed.
pub fn verify_history(input: &[u8], options: Options) -> Result<HistoryReport> {
    let mut history = History::new(options);
    history.push(input)?;
    history.finish()
}

/// Audits a JSON array, JSON Lines, CSV or TSV in UTF-8, taken in pieces of any size.
pub struct History {
    rows: Rows,
    intake: Intake,
    /// The rows that came before this file.
    earlier: u64,
    /// Whether the last file has been ended, and no other begun.
    is_between_files: bool,
}

impl History {
    /// An audit with what the player knew.
    pub fn new(options: Options) -> Self {
        Self { rows: Rows::new(), intake: Intake::new(options), earlier: 0, is_between_files: false }
    }

    /// Takes the next piece of the file.
    ///
    /// # Errors
    /// When a limit is passed. The audit cannot go on after that.
    pub fn push(&mut self, piece: &[u8]) -> Result<()> {
        self.is_between_files &= piece.is_empty();
        self.rows.push(piece, false, &mut |row| self.intake.row(row))
    }

    /// Ends one file. Whatever is pushed next is another file of the same history, in a format of its own.
    ///
    /// # Errors
    /// As [`Self::push`], and when the file held no row.
    pub fn next_file(&mut self) -> Result<()> {
        std::mem::replace(&mut self.rows, Rows::new()).push(&[], true, &mut |row| self.intake.row(row))?;
        self.intake.file += 1;
        self.is_between_files = true;
        let earlier = std::mem::replace(&mut self.earlier, self.intake.rows.into());
        if self.earlier == earlier { Err(Fault::NoRecord.at(Key::Input)) } else { Ok(()) }
    }

    /// The rows read so far.
    pub fn rows(&self) -> u64 {
        self.intake.rows.into()
    }

    /// Ends the last file, checks every row and sums up.
    ///
    /// # Errors
    /// As [`Self::next_file`], when no row could be read, and when `options.commit` meets several pairs.
    pub fn finish(mut self) -> Result<HistoryReport> {
        if !self.is_between_files {
            self.next_file()?;
        }
        HistoryReport::new(audit::Audit::run(self.intake)?)
    }
}
