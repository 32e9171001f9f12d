//! JSON, one level at a time. `serde_json` decides what is valid and unescapes strings. Values stay as source
//! text, which keeps a number's digits and lets whatever is unknown be skipped with no recursion.

use super::value::Form;
use super::{Fields, Value, fields::key_named};
use crate::Result;
use crate::words::{Fault, Key};
use serde::de::{Deserialize, IgnoredAny};

/// The length of the valid value at the start of `text`.
#[inline]
pub(super) fn value_at(text: &str) -> serde_json::Result<usize> {
    let mut reader = serde_json::Deserializer::from_str(text);
    IgnoredAny::deserialize(&mut reader)?;
    Ok(reader.into_iter::<IgnoredAny>().byte_offset())
}

/// How far into `text` a parse got before this error.
pub(super) fn reached(text: &str, error: &serde_json::Error) -> usize {
    let lines: usize = text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    (lines + error.column()).min(text.len())
}

#[cold]
pub(super) fn string(source: &str) -> Result<String> {
    serde_json::from_str(source).map_err(|_| Fault::NotText.into())
}

/// The items of an array, or an object's keys and values in turn. The source has been found valid up to `end`,
/// so cutting it at its own commas and colons is all that is left to do.
pub(super) struct Parts<'a> {
    source: &'a str,
    at: usize,
    end: usize,
}

impl<'a> Parts<'a> {
    pub fn new(source: &'a str, end: usize) -> Self {
        Self { source, at: 1, end }
    }

    /// An object's next key with the source of its value, which is empty if the valid text ends first.
    pub fn member(&mut self) -> Option<(Option<Key>, &'a str)> {
        let name = self.next()?;
        let key =
            name.get(1..name.len() - 1).and_then(Key::exact).or_else(|| key_named(&Value::json(name).verbatim().ok()?));
        Some((key, self.next().unwrap_or_default()))
    }
}

impl<'a> Iterator for Parts<'a> {
    type Item = &'a str;

    fn next(&mut self) -> Option<&'a str> {
        let (start, mut depth) = (self.at, 0usize);
        let mut bytes = self.source.as_bytes().get(start..self.end)?.iter();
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
        self.at = self.end - bytes.len();
        Some(self.source[start..self.at - 1].trim_ascii()).filter(|part| !part.is_empty())
    }
}

impl<'a> Value<'a> {
    /// The parts of a JSON value that begins with this bracket.
    pub(super) fn parts(self, bracket: char) -> Option<Parts<'a>> {
        let is_json = || self.form == Form::Json || value_at(self.raw).is_ok_and(|length| length == self.raw.len());
        let valid = self.raw.starts_with(bracket) && is_json();
        valid.then(|| Parts::new(self.raw, self.raw.len()))
    }

    pub fn object(self) -> Result<Fields<'a>> {
        let (mut parts, mut fields) = (self.parts('{').ok_or(Fault::NotAnObject)?, Fields::new());
        while let Some((key, value)) = parts.member() {
            key.inspect(|key| fields.put(*key, Value::json(value)));
        }
        Ok(fields)
    }
}
