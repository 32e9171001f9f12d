//! The five checks, and the one place where they become a verdict.

use crate::rules::Check;
use crate::words::{Failed, Lang, Passed, Say, Skipped, Summary};

/// Evidence that the checks passed. Only this module can make one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Proof(());

/// What the checks add up to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing failed, the seed opens the player's own commit, and the result follows from it.
    Verified(Proof),
    /// Nothing failed, but something needed for proof is missing.
    Unproven,
    /// A check failed.
    Failed,
}

impl Verdict {
    /// `"verified"`, `"unproven"` or `"failed"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Verified(_) => "verified",
            Self::Unproven => "unproven",
            Self::Failed => "failed",
        }
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

pub(crate) struct Checks {
    pub commit: Check,
    pub stated_hash: Check,
    pub client_seed: Check,
    pub result: Check,
    pub payout: Check,
}

impl Checks {
    pub fn all(&self) -> [&Check; 5] {
        [&self.commit, &self.stated_hash, &self.client_seed, &self.result, &self.payout]
    }

    pub fn first_failure(&self) -> Option<&Failed> {
        self.all().into_iter().find_map(|check| if let Check::Fail(finding) = check { Some(&**finding) } else { None })
    }

    pub fn verdict(&self) -> Verdict {
        match self.first_failure() {
            Some(_) => Verdict::Failed,
            None if self.commit.passed() && self.result.passed() => Verdict::Verified(Proof(())),
            None => Verdict::Unproven,
        }
    }

    /// The verdict in plain words, with whatever limits it.
    pub fn headline(&self, lang: Lang) -> String {
        if let Some(finding) = self.first_failure() {
            return finding.say(lang);
        }
        let on_word = self.commit == Check::Pass(Passed::PlayersWord);
        let proved = if on_word { &Summary::VerifiedOnYourWord } else { &Summary::Verified };
        let mut parts: Vec<&dyn Say> = match (&self.commit, &self.result) {
            (Check::Skip(reason), _) | (_, Check::Skip(reason)) => vec![&Summary::Unproven, reason],
            _ if matches!(self.payout, Check::Pass(Passed::SeatsPaid { .. })) => vec![proved, &Summary::SeatsRight],
            _ if self.payout.passed() => vec![proved, &Summary::PayoutRight],
            _ => vec![proved, &Summary::PayoutUnchecked],
        };
        if self.client_seed == Check::Skip(Skipped::SeedNeverArrived) {
            parts.push(&Summary::LostSay);
        }
        parts.iter().map(|part| part.say(lang)).collect::<Vec<_>>().join(" ")
    }
}
