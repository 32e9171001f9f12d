//! The trusted core: a record and what the player knew, to five checks and a verdict. It parses no text and builds
//! no report.

mod findings;
mod known;
mod payout;
mod seeds;
mod verdict;

pub(crate) use findings::Findings;
pub(crate) use known::{Kept, Known};
pub(crate) use payout::Payout;
pub(crate) use seeds::{SeedFindings, slip};
pub(crate) use verdict::Checks;
pub use verdict::{Proof, Verdict};
