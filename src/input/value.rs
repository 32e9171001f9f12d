//! One value as it was written, and the plain things that it can be read as.

use super::json;
use crate::words::{Fault, Word, excerpt, is_invisible, terms};
use crate::{
    Result,
    scheme::{Hash, index},
};
use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Form {
    /// Valid JSON source, with any quotes and escapes.
    Json,
    /// Text that stood in quotes, so that space around it may be meant.
    Quoted,
    Bare,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Value<'a> {
    pub(super) raw: &'a str,
    pub(super) form: Form,
}

/// Drops space and invisible characters from both ends.
pub(crate) fn tidy(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => text.trim_matches(|c: char| c.is_whitespace() || is_invisible(c)),
    }
}

/// How many bytes two texts begin with in common.
#[inline]
pub(super) fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    let mut alike = 16 * a.as_chunks::<16>().0.iter().zip(b.as_chunks::<16>().0).take_while(|(a, b)| a == b).count();
    for (a, b) in a[alike..].as_chunks().0.iter().zip(b[alike..].as_chunks().0) {
        match u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b) {
            0 => alike += 8,
            differing => return alike + index(differing.trailing_zeros() / 8),
        }
    }
    alike + a[alike..].iter().zip(&b[alike..]).take_while(|(a, b)| a == b).count()
}

/// Equality, many bytes at a time: wasm's `memcmp` goes byte by byte, and seeds are compared on every row.
#[inline]
pub(super) fn same(a: &str, b: &str) -> bool {
    a.len() == b.len() && common_prefix(a.as_bytes(), b.as_bytes()) == a.len()
}

/// Hex digits in either case, with an optional `0x`.
pub(super) fn hex_digits(text: &str) -> &str {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")).unwrap_or(text)
}

impl<'a> Value<'a> {
    pub(super) fn json(raw: &'a str) -> Self {
        Self { raw, form: Form::Json }
    }

    pub fn quoted(raw: &'a str) -> Self {
        Self { raw, form: Form::Quoted }
    }

    /// Typed text, without the quotes, backticks or spreadsheet `="…"` that may stand around it.
    #[inline]
    pub fn typed(raw: &'a str) -> Self {
        let raw = tidy(raw);
        if raw.as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
            return Self { raw, form: Form::Bare };
        }
        let wrappers = [("\"", "\""), ("=\"", "\""), ("“", "”"), ("«", "»"), ("`", "`")];
        let inner = wrappers.iter().find_map(|(open, close)| raw.strip_prefix(open)?.strip_suffix(close));
        inner.map_or(Self { raw, form: Form::Bare }, Self::quoted)
    }

    /// A quick way to see that most values are not blank.
    #[inline(always)]
    pub(super) fn is_plainly_given(self) -> bool {
        let visible = |byte: &u8| (b'#'..=b'~').contains(byte) && *byte != b'\\';
        match self.raw.as_bytes() {
            [b'"', first, ..] => visible(first),
            [first, ..] => visible(first) && *first != b'n',
            [] => false,
        }
    }

    /// Null, or nothing but space.
    pub(super) fn is_blank(self) -> bool {
        self.form == Form::Json && self.raw == "null" || self.text().is_ok_and(|text| text.is_empty())
    }

    pub(super) fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    /// The text exactly, where its ends can be trusted.
    pub fn verbatim(self) -> Result<Cow<'a, str>> {
        match (self.form, self.raw.as_bytes()) {
            (Form::Json, [b'"', inner @ .., _]) if memchr::memchr(b'\\', inner).is_none() => {
                Ok(self.raw[1..=inner.len()].into())
            }
            (Form::Json, [b'"' | b'[' | b'{', ..]) => json::string(self.raw).map(Cow::Owned),
            _ => Ok(self.raw.into()),
        }
    }

    pub fn text(self) -> Result<Cow<'a, str>> {
        Ok(match self.verbatim()? {
            Cow::Borrowed(text) => tidy(text).into(),
            Cow::Owned(text) => tidy(&text).to_owned().into(),
        })
    }

    /// The value for an error message.
    pub(super) fn shown(self) -> String {
        excerpt(&self.text().unwrap_or(self.raw.into()))
    }

    pub(super) fn spells(self, word: &Word) -> bool {
        self.text().is_ok_and(|text| word.is_spelled(&text))
    }

    /// The position of the word that this value spells.
    pub fn word<'w>(self, words: impl IntoIterator<Item = &'w Word, IntoIter: Clone>) -> Result<u32> {
        let (text, words) = (self.text()?, (0..).zip(words));
        let found = words.clone().find(|word| same(word.1.id, &text));
        let found = found.or_else(|| words.clone().find(|word| word.1.id.eq_ignore_ascii_case(&text)));
        match found.or_else(|| words.clone().find(|word| word.1.is_spelled(&text))) {
            Some((position, _)) => Ok(position),
            None => Err(Fault::NotOneOf {
                choices: words.map(|word| word.1.id).collect::<Vec<_>>().join(", "),
                got: self.shown(),
            }
            .into()),
        }
    }

    pub(super) fn yes(self) -> Result<bool> {
        self.word(terms::NO_YES).map(|word| word == 1).map_err(|_| Fault::NotYesOrNo { got: self.shown() }.into())
    }

    /// 32 bytes of hex.
    pub fn hash(self) -> Result<Hash> {
        let (text, mut hash) = (self.text()?, [0; 32]);
        let digits = hex_digits(&text);
        hex::decode_to_slice(digits, &mut hash).map_err(|_| Fault::NotAHash { length: digits.chars().count() })?;
        Ok(hash)
    }
}
