//! One value as it was written.

use super::{escapes::unescaped, scan::next_of};
use crate::Result;
use crate::words::{Fault, excerpt, is_invisible};
use std::borrow::Cow;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Form {
    /// Valid JSON source, with any quotes and escapes.
    Json,
    /// Text that stood in quotes, so that space around it may be meant.
    Quoted,
    Bare,
}

#[derive(Debug, Clone, Copy)]
pub struct Value<'a> {
    /// The source text, with JSON's quotes and escapes.
    pub raw: &'a str,
    pub form: Form,
}

/// Drops space and invisible characters from both ends, but for what belongs to an emoji.
pub fn tidy(text: &str) -> &str {
    match text.as_bytes() {
        [b'!'..=b'~'] | [b'!'..=b'~', .., b'!'..=b'~'] => text,
        _ => {
            let is_blank = |c: char| c.is_whitespace() || is_invisible(c);
            let text = text.trim_start_matches(is_blank);
            let visible = text.trim_end_matches(is_blank);
            // A variation selector after a symbol makes it an emoji.
            let is_emoji = text[visible.len()..].starts_with('\u{fe0f}') && !visible.ends_with(char::is_alphanumeric);
            if is_emoji { &text[..visible.len() + '\u{fe0f}'.len_utf8()] } else { visible }
        }
    }
}

/// At most `bytes` of the text, in whole characters.
pub fn start_of(text: &str, bytes: usize) -> &str {
    (0..=bytes.min(text.len())).rev().find_map(|end| text.get(..end)).unwrap_or_default()
}

impl<'a> Value<'a> {
    pub fn json(raw: &'a str) -> Self {
        Self { raw, form: Form::Json }
    }

    pub fn quoted(raw: &'a str) -> Self {
        Self { raw, form: Form::Quoted }
    }

    /// Typed text, without the quotes, backticks or spreadsheet `="…"` that may stand around it.
    #[inline(always)]
    pub fn typed(raw: &'a str) -> Self {
        let bytes = raw.as_bytes();
        if bytes.first().is_some_and(u8::is_ascii_alphanumeric) && bytes.last().is_some_and(u8::is_ascii_graphic) {
            return Self { raw, form: Form::Bare };
        }
        // Taken apart and built again, so that the way above keeps its value in registers.
        let Self { raw, form } = Self::unwrapped(tidy(raw));
        Self { raw, form }
    }

    #[inline(never)]
    fn unwrapped(raw: &'a str) -> Self {
        let wrappers = [("\"", "\""), ("=\"", "\""), ("“", "”"), ("«", "»"), ("`", "`"), ("'", "'")];
        let inner = wrappers.iter().find_map(|(open, close)| raw.strip_prefix(open)?.strip_suffix(close));
        inner.map_or(Self { raw, form: Form::Bare }, Self::quoted)
    }

    /// A quick way to see that most values are not blank.
    #[inline(always)]
    pub fn is_plainly_given(self) -> bool {
        let visible = |byte: &u8| (b'#'..=b'~').contains(byte) && *byte != b'\\';
        match self.raw.as_bytes() {
            [b'"', first, ..] => visible(first),
            [first, ..] => visible(first) && *first != b'n',
            [] => false,
        }
    }

    /// Null, or nothing but space.
    pub fn is_blank(self) -> bool {
        self.form == Form::Json && self.raw == "null" || self.text().is_ok_and(|text| text.is_empty())
    }

    #[inline(always)]
    pub fn is_object(self) -> bool {
        self.raw.starts_with('{')
    }

    /// The source text without JSON's quotes, but with its escapes.
    #[inline(always)]
    pub fn unquoted(self) -> &'a str {
        match self.raw.as_bytes() {
            [b'"', inner @ .., b'"'] => &self.raw[1..=inner.len()],
            _ => self.raw,
        }
    }

    /// The same as bytes. Only JSON loses its quotes.
    #[inline(always)]
    pub fn bytes(self) -> &'a [u8] {
        match self.raw.as_bytes() {
            [b'"', inner @ .., b'"'] if self.form == Form::Json => inner,
            bytes => bytes,
        }
    }

    /// The text exactly, where its ends can be trusted.
    pub fn verbatim(self) -> Result<Cow<'a, str>> {
        match (self.form, self.raw.as_bytes()) {
            (Form::Json, [b'"', inner @ .., _]) if next_of(inner, 0, [b'\\']) == inner.len() => {
                Ok(self.raw[1..=inner.len()].into())
            }
            (Form::Json, [b'[' | b'{', ..]) => Err(Fault::NotText.into()),
            (Form::Json, [b'"', ..]) => Ok(unescaped(self.raw).ok_or(Fault::NotText)?.into()),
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
    pub fn shown(self) -> String {
        excerpt(&self.text().unwrap_or(self.raw.into()))
    }
}
