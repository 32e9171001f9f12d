//! A game's report as plain text, for support, a forum or a terminal.

use super::{CheckReport, Outcome, Report, Status};
use crate::Verdict;
use crate::words::{Key, Lang, Line, Say};

impl Verdict {
    /// `"verified"`, `"unproven"`, `"mismatch"` or `"failed"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Verified(_) => "verified",
            Self::Unproven => "unproven",
            Self::Mismatch => "mismatch",
            Self::Failed(_) => "failed",
        }
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl Say for Verdict {
    fn say(&self, lang: Lang) -> String {
        let line = match self {
            Self::Verified(_) => Line::Verified,
            Self::Unproven => Line::Unproven,
            Self::Mismatch => Line::Mismatch,
            Self::Failed(_) => Line::Failed,
        };
        line.say(lang)
    }
}

impl Report {
    /// The verdict, the inputs, each check, any amount owed, and commands that repeat the hashing. Give the language
    /// that the report was made in.
    pub fn text(&self, lang: Lang) -> String {
        let labelled = |key: Key, value: &str| format!("{}: {value}", key.say(lang));
        let mut lines = vec![format!("{} {}", self.verdict.say(lang), self.headline), String::new()];
        lines.push(labelled(Key::Scheme, &self.operator));
        lines.extend(self.record.said(lang));
        lines.push(String::new());
        lines.extend(self.vouched_commit().map(|commit| format!("{} {commit}", Line::SavedHash.say(lang))));
        lines.extend(self.outcome_lines(lang));
        for check in &self.checks {
            lines.extend(check_lines(check, lang));
        }
        let owed = self.money.difference.as_ref().and_then(|difference| difference.strip_prefix('-'));
        if let (Verdict::Failed(_), Some(owed), true) = (self.verdict, owed, self.checks[4].status == Status::Fail) {
            let amount = [owed].into_iter().chain(self.money.currency.as_deref()).collect::<Vec<_>>().join(" ");
            lines.push(Line::Owed { amount }.say(lang));
        }
        lines.extend(self.doubts.iter().map(|doubt| format!("? {}", doubt.message)));
        let notices = self.notices.iter().filter(|notice| !self.headline.contains(&notice.message));
        lines.extend(notices.map(|notice| format!("! {}", notice.message)));
        lines.extend([String::new(), Line::Repeat { version: env!("CARGO_PKG_VERSION") }.say(lang)]);
        lines.extend(self.openssl.iter().cloned());
        lines.join("\n") + "\n"
    }

    /// What the seeds give: a line for each of a table's rounds, or one line for an outcome that fits it.
    fn outcome_lines(&self, lang: Lang) -> Vec<String> {
        const LONGEST: usize = 400;
        if let Outcome::Table(_) = self.outcome {
            return self.steps.iter().filter(|step| step.code == "Round").map(|step| step.message.clone()).collect();
        }
        if !(1..=LONGEST).contains(&self.shown.len()) {
            return Vec::new();
        }
        vec![Line::Gives { shown: self.shown.clone() }.say(lang)]
    }
}

fn check_lines(check: &CheckReport, lang: Lang) -> Vec<String> {
    let mark = match check.status {
        Status::Pass => '✓',
        Status::Fail => '✗',
        Status::Skipped => '–',
    };
    let mut lines = vec![format!("{mark} {}", check.message)];
    if let (Status::Fail, Some(expected), Some(recorded)) =
        (check.status, check.expected.clone(), check.recorded.clone())
    {
        lines.push(format!("  {}", Line::Compared { expected, recorded }.say(lang)));
    }
    lines
}
