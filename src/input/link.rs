//! A game that someone passed on from Faircheck, as a link or as a text report.

use crate::syntax::{json::starts_json, query};
use crate::words::{Key, Lang, Line, Say};

pub(crate) struct Link {
    pub record: String,
    /// The one that its sender held the game to.
    pub commit: Option<String>,
}

impl Link {
    /// Finds one among any words.
    pub fn find(text: &str) -> Option<Self> {
        if starts_json(text) {
            return None;
        }
        Self::in_address(text).or_else(|| [Lang::En, Lang::Ru].into_iter().find_map(|lang| Self::in_report(text, lang)))
    }

    fn in_address(text: &str) -> Option<Self> {
        let link = text[text.rfind("#record=")?..].split_whitespace().next()?;
        let value =
            |key: Key| query::members(link).find(|(name, _)| name == key.id()).map(|(_, value)| value.into_owned());
        Some(Self { record: value(Key::Record)?, commit: value(Key::Commit) })
    }

    /// The record is the paragraph under the verdict, and any commit begins the next. The sentences after that are ours,
    /// and must not be read as labels.
    fn in_report(text: &str, lang: Lang) -> Option<Self> {
        let verdicts = [Line::Verified, Line::Unproven, Line::Mismatch, Line::Failed].map(|line| line.say(lang));
        let (casino, saved) = (Key::Scheme.say(lang) + ":", Line::SavedHash.say(lang));
        let from_verdict = text.lines().skip_while(|line| !verdicts.iter().any(|verdict| line.contains(verdict)));
        let mut lines = from_verdict.map(str::trim_start).skip_while(|line| !line.is_empty()).skip(1).peekable();
        lines.peek().filter(|first| first.starts_with(&casino))?;
        let record: Vec<_> = lines.by_ref().take_while(|line| !line.is_empty()).collect();
        let commit = lines.next().and_then(|line| line.strip_prefix(&saved)).map(|hash| hash.trim().to_owned());
        Some(Self { record: record.join("\n"), commit })
    }
}
