//! How a history's rows came out, as its report gives it.

use crate::input::Origin;
use crate::report::{DoubtReport, Plain, Serial};
use serde::Serialize;

/// How many rows came out each way. Every row is in exactly one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counts {
    /// Proved against the player's own commit.
    pub verified: u64,
    /// Not wrong, but not proved.
    pub unproven: u64,
    /// Failed a check, with a doubt.
    pub mismatch: u64,
    /// Failed a check or reused a nonce, with no doubt.
    pub failed: u64,
    /// Could not be read.
    pub unreadable: u64,
    /// A copy of another row's bet.
    pub duplicate: u64,
    /// A bet that no seed decides, such as a sports bet.
    pub other: u64,
}

impl Counts {
    /// All the rows.
    pub fn total(&self) -> u64 {
        self.verified + self.unproven + self.mismatch + self.failed + self.unreadable + self.duplicate + self.other
    }
}

/// A row that failed a check or could not be read.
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
    /// Why a mismatch accuses nobody.
    pub doubts: Vec<DoubtReport>,
    /// The row's nonce or game number.
    pub nonce: Option<Serial>,
    /// The row as a clean record, which can be checked on its own for a full report.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "CleanRecord | null"))]
    pub record: Option<Plain>,
    /// How to check that record, as in a report on one game.
    pub origin: Origin,
    /// The bet that already had this nonce.
    pub other: Option<OtherBet>,
}

/// The first of two different bets on one nonce.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct OtherBet {
    /// Which file, counted from 0.
    pub file: u32,
    /// Its line, counted from 1.
    pub line: u64,
    /// Its clean record.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "CleanRecord"))]
    pub record: Plain,
}

/// What is wrong with a row.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum ProblemKind {
    /// One of its checks failed, with no doubt.
    Failed,
    /// A different bet has the same nonce.
    Reused,
    /// Either of those, with a doubt.
    Mismatch,
    /// It could not be read.
    Unreadable,
}

/// Something that is said of several rows.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Counted {
    /// A stable name for it.
    pub code: &'static str,
    /// The same in words.
    pub message: String,
    /// How many rows.
    pub rows: u64,
}

/// A doubt about several rows.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CountedDoubt {
    /// What kind of thing is in doubt.
    pub kind: crate::words::DoubtKind,
    /// A stable name for it.
    pub code: &'static str,
    /// The same in words, with how to settle it.
    pub message: String,
    /// Whether the option `confirmed` settles it.
    pub confirmable: bool,
    /// How many rows.
    pub rows: u64,
}
