//! The catalogue: every sentence and name that the engine says or recognises, in English and Russian.
//!
//! The other layers pick a variant and give its evidence. They never write a sentence.

/// Declares an enum of messages. Each variant's English sentence is also its documentation.
macro_rules! catalogue {
    ($(#[$meta:meta])* $name:ident {
        $($variant:ident $({ $($field:ident: $type:ty),+ })? => $en:literal, $ru:literal;)+
    }) => {
        $(#[$meta])*
        #[derive(Debug, Clone, PartialEq)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = $en] $variant $({ $(#[doc = stringify!($field)] $field: $type),+ })?),+
        }

        impl $name {
            /// The variant's name, which does not change with the wording.
            pub fn code(&self) -> &'static str {
                match self { $(Self::$variant { .. } => stringify!($variant)),+ }
            }

            #[cfg(test)]
            pub(super) const ENTRIES: &[(&[&str], [&str; 2])] = &[$((&[$($(stringify!($field)),+)?], [$en, $ru])),+];
        }

        impl $crate::words::Say for $name {
            fn say(&self, lang: $crate::words::Lang) -> String {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        $crate::words::fill(&[$en, $ru], lang, &[$($((stringify!($field), $field)),+)?])
                    })+
                }
            }
        }
    };
}

mod doubts;
mod faults;
mod findings;
mod keys;
pub(crate) mod labels;
mod lines;
mod notices;
mod steps;
mod summaries;
pub(crate) mod terms;

pub use doubts::{Doubt, DoubtKind};
pub use faults::Fault;
pub use findings::{Failed, Passed, Skipped};
pub use keys::Key;
pub(crate) use keys::Keys;
pub use lines::Line;
pub use notices::Notice;
pub use steps::{Bytes, Step};
pub use summaries::Summary;
pub use terms::{Text, Word};

/// The language of messages.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Lang {
    /// English.
    #[default]
    En,
    /// Russian.
    Ru,
}

impl Lang {
    fn pick<'a>(self, [en, ru]: &[&'a str; 2]) -> &'a str {
        match self {
            Self::En => en,
            Self::Ru => ru,
        }
    }
}

/// Anything that can be put into words.
pub trait Say {
    /// The text in that language.
    fn say(&self, lang: Lang) -> String;
}

macro_rules! say_as_displayed {
    ($($type:ty),+) => {$(
        impl Say for $type {
            fn say(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )+};
}
say_as_displayed!(u8, u32, u64, usize, String, &'static str, crate::money::Amount);

/// Replaces each `{name}` in one pass, so braces in a user's text stay as they are.
#[inline(never)]
fn fill(texts: &[&str; 2], lang: Lang, values: &[(&str, &dyn Say)]) -> String {
    let mut parts = lang.pick(texts).split(['{', '}']);
    let mut sentence = String::new();
    while let Some(plain) = parts.next() {
        sentence.push_str(plain);
        let name = parts.next();
        sentence.extend(values.iter().filter(|value| Some(value.0) == name).map(|value| value.1.say(lang)));
    }
    sentence
}

/// Characters that take no room on a screen, or that reorder what is around them.
pub fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}')
        || matches!(c, '\u{2060}'..='\u{206f}' | '\u{fe0f}' | '\u{feff}')
}

/// A user's text made safe to show: cut to a readable length, with invisible characters spelled out.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 80;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => spelled_out(&text[..end]) + "…",
        None => spelled_out(text),
    }
}

/// The whole text, with invisible characters spelled out.
pub(crate) fn spelled_out(text: &str) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        if is_invisible(c) { shown.extend(c.escape_unicode()) } else { shown.push(c) }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeSet;

    #[test]
    fn every_message_has_both_languages_and_uses_all_its_evidence() {
        let enums = [Fault::ENTRIES, Passed::ENTRIES, Failed::ENTRIES, Skipped::ENTRIES, Notice::ENTRIES];
        for (fields, [en, ru]) in
            enums.into_iter().chain([Step::ENTRIES, Summary::ENTRIES, Doubt::ENTRIES, Line::ENTRIES]).flatten()
        {
            for text in [en, ru] {
                let used: BTreeSet<_> = text.split(['{', '}']).skip(1).step_by(2).collect();
                assert_eq!(used, fields.iter().copied().collect(), "{text}");
            }
            assert!(ru.chars().any(|c| ('А'..='я').contains(&c)), "{en} has no Russian");
        }
    }

    #[test]
    fn users_text_is_neither_expanded_nor_able_to_steer_a_terminal() {
        let fault = Fault::NotANumber { got: excerpt("{got}\u{1b}[2J") };
        assert!(fault.say(Lang::En).contains("{got}\\u{1b}[2J"));
        assert_eq!(excerpt(&"я".repeat(200)).chars().count(), 81);
    }
}
