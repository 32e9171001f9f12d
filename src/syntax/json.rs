//! JSON, one level at a time. `serde_json` decides what is valid and unescapes strings. Values stay as source
//! text, which keeps a number's digits and lets whatever is unknown be skipped with no recursion.

use super::value::Value;
use crate::words::is_invisible;
use serde::de::{Deserialize, Deserializer, IgnoredAny, MapAccess, Visitor};
use serde_json::value::RawValue;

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
#[derive(Default)]
pub struct Object<'a> {
    pub members: Vec<(Value<'a>, Value<'a>)>,
}

impl<'a> Object<'a> {
    /// Reads the object at the start of `text`, and returns its length. After an error, the members before it
    /// remain, and so does the name at fault, with an empty value.
    pub fn read(&mut self, text: &'a str) -> serde_json::Result<usize> {
        let mut reader = serde_json::Deserializer::from_str(text);
        reader.deserialize_map(self)?;
        Ok(reader.into_iter::<IgnoredAny>().byte_offset())
    }

    /// The value under exactly this name, unless it is null.
    pub fn get(&self, name: &str) -> Option<Value<'a>> {
        let is_named = |written: Value| written.raw.get(1..written.raw.len() - 1) == Some(name);
        self.members.iter().find(|(written, value)| is_named(*written) && value.raw != "null").map(|(_, value)| *value)
    }
}

impl<'a> Visitor<'a> for &mut Object<'a> {
    type Value = ();

    fn expecting(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result {
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(name) = map.next_key::<&RawValue>()? {
            let value = map.next_value::<&RawValue>();
            self.members.push((Value::json(name.get()), Value::json(value.as_ref().map_or("", |value| value.get()))));
            value?;
        }
        Ok(())
    }
}

impl<'a> Value<'a> {
    /// The members of a JSON object.
    pub fn members(self) -> Option<Object<'a>> {
        let mut object = Object { members: Vec::with_capacity(16) };
        let whole = self.is_object() && object.read(self.raw).is_ok_and(|length| length == self.raw.len());
        whole.then_some(object)
    }

    /// The items of a JSON array.
    pub fn items(self) -> Option<impl Iterator<Item = Value<'a>>> {
        if !self.raw.starts_with('[') {
            return None;
        }
        let items: Vec<&RawValue> = serde_json::from_str(self.raw).ok()?;
        Some(items.into_iter().map(|item| Value::json(item.get())))
    }
}
