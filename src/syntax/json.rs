//! JSON, one level at a time. `serde_json` decides what is valid and unescapes strings. Values stay as source
//! text, which keeps a number's digits and lets whatever is unknown be skipped with no recursion.

use super::value::{Form, Value};
use crate::words::is_invisible;
use serde::de::{Deserialize, IgnoredAny};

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
pub struct Object<'a> {
    pub members: Vec<(Value<'a>, Value<'a>)>,
}

impl<'a> Object<'a> {
    /// The value under exactly this name, unless it is null.
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        let is_named = |written: Value| written.raw.get(1..written.raw.len() - 1) == Some(name);
        self.members.iter().find(|(written, value)| is_named(*written) && value.raw != "null").map(|(_, value)| *value)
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
    pub fn member(&mut self) -> Option<(Value<'a>, Value<'a>)> {
        Some((self.next()?, self.next().unwrap_or(Value::json(""))))
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = Value<'a>;

    fn next(&mut self) -> Option<Value<'a>> {
        let (mut bytes, mut depth) = (self.rest.as_bytes().iter(), 0usize);
        loop {
            match bytes.next()? {
                b'"' => loop {
                    match bytes.next()? {
                        b'"' => break,
                        b'\\' => drop(bytes.next()),
                        _ => {}
                    }
                },
                b',' | b':' | b']' | b'}' if depth == 0 => break,
                b'[' | b'{' => depth += 1,
                b']' | b'}' => depth -= 1,
                _ => {}
            }
        }
        let end = self.rest.len() - bytes.len();
        let part = self.rest[..end - 1].trim_ascii();
        self.rest = &self.rest[end..];
        (!part.is_empty()).then_some(Value::json(part))
    }
}

impl<'a> Value<'a> {
    /// The parts of a JSON value that begins with this bracket.
    pub fn parts(self, bracket: char) -> Option<Parts<'a>> {
        let is_json = || self.form == Form::Json || value_at(self.raw).is_ok_and(|length| length == self.raw.len());
        (self.raw.starts_with(bracket) && is_json()).then(|| Parts::new(self.raw))
    }

    /// The members of a JSON object.
    pub fn members(self) -> Option<Object<'a>> {
        let (mut parts, mut members) = (self.parts('{')?, Vec::with_capacity(16));
        members.extend(std::iter::from_fn(|| parts.member()));
        Some(Object { members })
    }

    /// The items of a JSON array.
    pub fn items(self) -> Option<Parts<'a>> {
        self.parts('[')
    }
}
