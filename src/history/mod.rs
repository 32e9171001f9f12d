//! Many games to one audit: counts, gaps, reused nonces, totals and luck.

mod audit;
mod fingerprint;
mod ledger;
mod luck;
mod pairs;
mod report;
mod rounds;
mod tally;
mod totals;

pub use crate::input::MOST_PAIRS;
pub use luck::{Band, Luck, LuckReading};
pub use report::{HistoryReport, MissedRound, OpenedTable, PairReport};
pub use rounds::Rounds;
pub use tally::{Counts, Problem, ProblemKind, UnprovenRows};
pub use totals::Totals;

use crate::input::Rows;
use crate::words::{Fault, Key};
use crate::{Options, Result};
use audit::Audit;

/// The most rows in one history. At 32 bytes a row and more for its index, this still fits wasm's memory.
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
    audit: Audit,
    /// The rows that came before this file.
    earlier: u64,
}

impl History {
    /// An audit with what the player knew.
    pub fn new(options: Options) -> Self {
        Self { rows: Rows::new(), audit: Audit::new(options), earlier: 0 }
    }

    /// Takes the next piece of the file.
    ///
    /// # Errors
    /// When a limit is passed, or `options.commit` meets a second pair. The audit cannot go on after that.
    pub fn push(&mut self, piece: &[u8]) -> Result<()> {
        self.rows.push(piece, false, &mut |row| self.audit.row(row))
    }

    /// Ends one file. Whatever is pushed next is another file of the same history, in a format of its own.
    ///
    /// # Errors
    /// As [`Self::push`], and when the file held no row.
    pub fn next_file(&mut self) -> Result<()> {
        std::mem::replace(&mut self.rows, Rows::new()).push(&[], true, &mut |row| self.audit.row(row))?;
        self.audit.tally.file += 1;
        let earlier = std::mem::replace(&mut self.earlier, self.audit.tally.counts.total());
        if self.earlier == earlier { Err(Fault::NoRecord.at(Key::Input)) } else { Ok(()) }
    }

    /// The rows read so far.
    pub fn rows(&self) -> u64 {
        self.audit.tally.counts.total()
    }

    /// Ends the last file and sums up.
    ///
    /// # Errors
    /// As [`Self::next_file`], and when no row could be read.
    pub fn finish(mut self) -> Result<HistoryReport> {
        self.next_file()?;
        HistoryReport::new(self.audit)
    }
}
