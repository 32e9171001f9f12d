//! The trusted core: a record and what the player knew, to five checks and a verdict. It parses no text and builds
//! no report.
//!
//! Read it in this order: `known` and `kept` (which receipt speaks, and what it proves), `seeds` and `findings` (the
//! five checks), `payout` and `claim`, `readings` (innocent explanations), and `verdict`.

mod chain;
mod claim;
mod findings;
mod kept;
mod known;
mod payout;
mod readings;
mod seeds;
mod verdict;

pub(crate) use chain::Placed;
pub(crate) use findings::Findings;
pub(crate) use kept::{Keeper, Kept};
pub(crate) use known::Known;
pub(crate) use payout::Payout;
pub(crate) use readings::MOST_LUCK;
pub(crate) use seeds::{SeedFindings, slip};
pub use verdict::{Evidence, Proof, Verdict};
pub(crate) use verdict::{Judgement, Witnesses};
