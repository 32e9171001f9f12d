//! How one check came out, and the usual ways to make the `result` check.

use super::{Bet, mask};
use crate::words::{Failed, Lang, Passed, Say, Skipped};
use std::sync::Arc;

/// The five checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CheckId {
    /// The seed opens the player's own commit.
    Commit,
    /// The seed opens the hash in the record.
    StatedHash,
    /// The record uses the client seed that the player kept.
    ClientSeed,
    /// The recorded result follows from the seeds.
    Result,
    /// The recorded payout is what the rules give.
    Payout,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Check {
    Pass(Passed),
    Fail(Arc<Failed>),
    Skip(Skipped),
}

impl Default for Check {
    fn default() -> Self {
        Self::Skip(Skipped::NoResult)
    }
}

impl Say for Check {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::Pass(finding) => finding.say(lang),
            Self::Fail(finding) => finding.say(lang),
            Self::Skip(finding) => finding.say(lang),
        }
    }
}

impl From<Failed> for Check {
    #[inline(never)]
    fn from(finding: Failed) -> Self {
        Self::Fail(Arc::new(finding))
    }
}

impl Check {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Pass(_))
    }

    pub fn failed(&self) -> bool {
        matches!(self, Self::Fail(_))
    }

    /// The `result` check of a bet whose recorded result is right or wrong.
    pub fn result(bet: &Bet, right: bool) -> Self {
        match (bet.result.is_empty(), right) {
            (true, _) => Self::Skip(Skipped::NoResult),
            (false, true) => Self::Pass(Passed::Result),
            (false, false) => Failed::Result.into(),
        }
    }
}

/// The `result` check where the order counts.
pub(crate) fn in_order(bet: &Bet, outcome: &[u32]) -> Check {
    Check::result(bet, bet.result.iter().eq(outcome))
}

/// The `result` check of cards: the first of those drawn, and no fewer than were dealt.
pub(crate) fn as_dealt(bet: &Bet, cards: &[u32], dealt: usize) -> Check {
    match Check::result(bet, cards.starts_with(&bet.result)) {
        Check::Pass(_) if bet.result.len() < dealt => Failed::TooFewCards { dealt }.into(),
        check => check,
    }
}

/// The `result` check where the order does not count.
pub(crate) fn in_any_order(bet: &Bet, outcome: &[u32]) -> Check {
    Check::result(bet, bet.result.len() == outcome.len() && mask(&bet.result) == mask(outcome))
}
