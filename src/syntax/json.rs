//! JSON, one level at a time. `serde_json` decides what is valid and unescapes strings. Values stay as source
//! text, which keeps a number's digits and lets whatever is unknown be skipped with no recursion.

use super::value::{Form, Value, same_bytes};
use crate::words::is_invisible;
use serde::de::{Deserialize, IgnoredAny};
use std::borrow::Cow;

/// The length of the valid value at the start of `text`.
#[inline]
pub fn value_at(text: &str) -> serde_json::Result<usize> {
    let mut reader = serde_json::Deserializer::from_str(text);
    IgnoredAny::deserialize(&mut reader)?;
    Ok(reader.into_iter::<IgnoredAny>().byte_offset())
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

/// The names and values of a JSON object, in the order written.
#[derive(Clone)]
pub struct Object<'a> {
    pub members: Vec<(Value<'a>, Value<'a>)>,
    /// One of the values, if it is an object that has been cut already.
    pub(super) inner: Option<(Value<'a>, Box<Object<'a>>)>,
}

impl<'a> Object<'a> {
    /// The value under exactly this name, unless it is null.
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        for (written, value) in &self.members {
            if written.raw.len() == name.len() + 2
                && same_bytes(&written.raw.as_bytes()[1..=name.len()], name.as_bytes())
                && value.raw != "null"
            {
                return Some(*value);
            }
        }
        None
    }

    /// The object under this name.
    pub fn object(&self, name: &str) -> Option<Cow<'_, Self>> {
        self.cut(self.get(name)?)
    }

    /// The members of one of its values.
    pub fn cut(&self, value: Value<'a>) -> Option<Cow<'_, Self>> {
        match &self.inner {
            Some((cut, inner)) if std::ptr::eq(cut.raw, value.raw) => Some(Cow::Borrowed(inner)),
            _ => value.members().map(Cow::Owned),
        }
    }
}

/// The items of an array, or an object's names and values in turn. `serde_json` has found the source valid, so
/// only cutting it is left. Parsing it again at each level made a history of RHR games 45% slower.
pub struct Parts<'a> {
    rest: &'a str,
}

impl<'a> Parts<'a> {
    /// `valid` is an array or an object, or the start of one.
    pub fn new(valid: &'a str) -> Self {
        Self { rest: valid.get(1..).unwrap_or_default() }
    }

    /// An object's next name and value. The value is empty if the text ends first.
    #[inline(always)]
    pub fn member(&mut self) -> Option<(Value<'a>, Value<'a>)> {
        Some((self.next()?, self.next().unwrap_or(Value::json(""))))
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Value<'a>;

    fn next(&mut self) -> Option<Value<'a>> {
        let (bytes, mut end) = (self.rest.as_bytes(), 0);
        loop {
            match *bytes.get(end)? {
                b'"' => end = closing_quote(bytes, end + 1)?,
                b',' | b':' | b']' | b'}' => break,
                b'[' | b'{' => end = closing_bracket(bytes, end + 1)?,
                _ => {}
            }
            end += 1;
        }
        let part = self.rest[..end].trim_ascii();
        self.rest = &self.rest[end + 1..];
        (!part.is_empty()).then_some(Value::json(part))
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

/// Where the next of these marks stands, or else the end. It looks at eight bytes at once, which over such short
/// stretches is quicker than `memchr`.
#[inline(always)]
fn next_of<const N: usize>(bytes: &[u8], mut at: usize, marks: [u8; N]) -> usize {
    const ONES: u64 = u64::MAX / 255;
    while let Some(chunk) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        let mut found = 0;
        for mark in marks {
            // The first byte that is the mark becomes zero, and only a zero borrows.
            let unlike = u64::from_le_bytes(*chunk) ^ (ONES * u64::from(mark));
            found |= unlike.wrapping_sub(ONES) & !unlike & (ONES << 7);
        }
        if found != 0 {
            return at + crate::rules::index(found.trailing_zeros() / 8);
        }
        at += 8;
    }
    while bytes.get(at).is_some_and(|byte| marks.iter().all(|mark| mark != byte)) {
        at += 1;
    }
    at
}

impl<'a> Value<'a> {
    /// The parts of a JSON value that begins with this bracket.
    pub fn parts(self, bracket: char) -> Option<Parts<'a>> {
        let is_json = || self.form == Form::Json || value_at(self.raw).is_ok_and(|length| length == self.raw.len());
        (self.raw.starts_with(bracket) && is_json()).then(|| Parts::new(self.raw))
    }

    /// The members of a JSON object.
    pub fn members(self) -> Option<Object<'a>> {
        let (mut parts, mut members) = (self.parts('{')?, Vec::with_capacity(8));
        while let Some(member) = parts.member() {
            members.push(member);
        }
        Some(Object { members, inner: None })
    }

    /// The items of a JSON array.
    pub fn items(self) -> Option<Parts<'a>> {
        self.parts('[')
    }
}
