//! JSON, one level at a time. `serde_json` decides what is valid and unescapes strings. Values stay as source
//! text, which keeps a number's digits and lets whatever is unknown be skipped with no recursion.

use super::scan::{next_of, next_of_or_below};
use super::value::{Form, Value};
use crate::words::is_invisible;
use serde::de::{Deserialize, IgnoredAny};
use std::ops::Range;

/// The length of the valid value at the start of `text`.
#[inline(never)]
pub fn value_at(text: &str) -> serde_json::Result<usize> {
    let mut reader = serde_json::Deserializer::from_str(text);
    IgnoredAny::deserialize(&mut reader)?;
    Ok(reader.into_iter::<IgnoredAny>().byte_offset())
}

/// Where the value at `start` ends, if it is a string with no escape, a number with no sign or exponent, or an array
/// of those with no space. Nearly every value that changes from row to row is, and setting up `serde_json` for it costs more than reading it.
#[inline(always)]
pub(super) fn end_of_plain(bytes: &[u8], start: usize) -> Option<usize> {
    let is_array = *bytes.get(start)? == b'[';
    let mut at = start + usize::from(is_array);
    loop {
        at = end_of_plain_item(bytes, at)?;
        match bytes.get(at)? {
            _ if !is_array => return Some(at),
            b']' => return Some(at + 1),
            b',' => at += 1,
            _ => return None,
        }
    }
}

#[inline(always)]
fn end_of_plain_item(bytes: &[u8], start: usize) -> Option<usize> {
    let first = *bytes.get(start)?;
    if first == b'"' {
        let end = next_of_or_below(bytes, start + 1, *b"\"\\", b' ');
        return (*bytes.get(end)? == b'"').then_some(end + 1);
    }
    let end_of_digits = |start: usize| {
        let count = bytes[start..].iter().position(|byte| !byte.is_ascii_digit())?;
        (count > 0).then_some(start + count)
    };
    let whole = end_of_digits(start).filter(|end| first != b'0' || *end == start + 1)?;
    let end = if bytes[whole] == b'.' { end_of_digits(whole + 1)? } else { whole };
    (!matches!(bytes[end], b'e' | b'E')).then_some(end)
}

/// How far into `text` a parse got before this error.
pub fn reached(text: &str, error: &serde_json::Error) -> usize {
    let lines: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    (lines + error.column()).min(text.len())
}

/// An object, or an array of them. A title in square brackets is neither.
pub fn starts_json(text: &str) -> bool {
    let mut marks = text.chars().take(1024).filter(|c| !c.is_whitespace() && !is_invisible(*c));
    matches!((marks.next(), marks.next()), (Some('{'), _) | (Some('['), None | Some('{' | '[' | ']')))
}

/// The items of an array, or an object's names and values in turn. `serde_json` has found the source valid, so
/// only cutting it is left. Parsing it again at each level made a history of RHR games 45% slower.
pub struct Parts<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Parts<'a> {
    /// `valid` is an array or an object, or the start of one.
    pub fn new(valid: &'a str) -> Self {
        Self { text: valid, at: 1 }
    }

    /// Steps into the next part if it is an object. Its names and values then come in turn, and after a none, the
    /// parts that follow it.
    pub fn enter_object(&mut self) -> bool {
        let is_object = self.first_byte() == Some(b'{');
        self.at += usize::from(is_object);
        is_object
    }

    /// Moves to the next part.
    #[inline(always)]
    fn first_byte(&mut self) -> Option<u8> {
        loop {
            match *self.text.as_bytes().get(self.at)? {
                b',' | b':' | ..=b' ' => self.at += 1,
                first => return Some(first),
            }
        }
    }

    #[inline(always)]
    pub(super) fn next_place(&mut self) -> Option<Range<usize>> {
        let (first, bytes, start) = (self.first_byte()?, self.text.as_bytes(), self.at);
        // A part that is cut short ends the text.
        self.at = bytes.len();
        self.at = match first {
            b'"' => closing_quote(bytes, start + 1)? + 1,
            b'[' | b'{' => closing_bracket(bytes, start + 1)? + 1,
            b']' | b'}' => {
                self.at = start + 1;
                return None;
            }
            _ => start + bytes[start..].iter().position(|byte| matches!(byte, b',' | b']' | b'}' | ..=b' '))?,
        };
        Some(start..self.at)
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Value<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Value<'a>> {
        self.text.get(self.next_place()?).map(Value::json)
    }
}

/// Where the string ends whose text begins at `at`.
#[inline(always)]
fn closing_quote(bytes: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at = next_of(bytes, at, [b'"', b'\\']);
        match *bytes.get(at)? {
            b'"' => return Some(at),
            _ => at += 2,
        }
    }
}

/// Where the array or object ends whose parts begin at `at`.
#[inline(never)]
fn closing_bracket(bytes: &[u8], mut at: usize) -> Option<usize> {
    let mut depth = 0usize;
    loop {
        at = next_of(bytes, at, *b"\"[]{}");
        match *bytes.get(at)? {
            b'"' => at = closing_quote(bytes, at + 1)?,
            b'[' | b'{' => depth += 1,
            _ if depth == 0 => return Some(at),
            _ => depth -= 1,
        }
        at += 1;
    }
}

impl<'a> Value<'a> {
    /// The parts of a JSON value that begins with this bracket.
    #[inline]
    pub fn parts(self, bracket: char) -> Option<Parts<'a>> {
        let is_json = || self.form == Form::Json || value_at(self.raw).is_ok_and(|length| length == self.raw.len());
        (self.raw.starts_with(bracket) && is_json()).then(|| Parts::new(self.raw))
    }

    /// The items of a JSON array.
    pub fn items(self) -> Option<Parts<'a>> {
        self.parts('[')
    }
}
