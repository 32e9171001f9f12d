//! JSON through `serde_json`, one level at a time. Values stay as source text, which keeps a number's digits
//! and lets whatever is unknown be skipped with no recursion.

use super::{Fields, Value, fields::key_named};
use crate::{
    Result,
    words::{Fault, Key},
};
use serde::de::{Deserialize, DeserializeSeed, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;
use std::fmt;

type Parsed<T> = serde_json::Result<T>;

/// Is given each key of an object with the source of its value, which is empty if that could not be read.
type Member<'m, 'a> = dyn FnMut(Option<Key>, &'a str) + 'm;

/// Reads the object at the start of `text`, and returns its length.
pub(super) fn object_at<'a>(text: &'a str, member: &mut Member<'_, 'a>) -> Parsed<usize> {
    let mut reader = serde_json::Deserializer::from_str(text);
    reader.deserialize_map(Object(member))?;
    Ok(reader.into_iter::<IgnoredAny>().byte_offset())
}

/// The length of the value at the start of `text`.
#[inline]
pub(super) fn value_at(text: &str) -> Parsed<usize> {
    let mut reader = serde_json::Deserializer::from_str(text);
    IgnoredAny::deserialize(&mut reader)?;
    Ok(reader.into_iter::<IgnoredAny>().byte_offset())
}

#[cold]
pub(super) fn string(source: &str) -> Result<String> {
    serde_json::from_str(source).map_err(|_| Fault::NotText.into())
}

pub(super) type Items<'a> = smallvec::SmallVec<[&'a str; 16]>;

/// The source of each item, if `text` is a JSON array.
pub(super) fn array(text: &str) -> Option<Items<'_>> {
    let mut reader = serde_json::Deserializer::from_str(text);
    reader.deserialize_seq(Array).ok().filter(|_| reader.end().is_ok())
}

impl<'a> Value<'a> {
    pub fn object(self) -> Result<Fields<'a>> {
        let mut fields = Fields::new();
        let mut put = |key: Option<Key>, value| key.into_iter().for_each(|key| fields.put(key, Value::json(value)));
        object_at(self.raw, &mut put).map_err(|_| Fault::NotAnObject)?;
        Ok(fields)
    }
}

struct Object<'m, 'a>(&'m mut Member<'m, 'a>);

impl<'a> Visitor<'a> for Object<'_, 'a> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> std::result::Result<(), M::Error> {
        while let Some(key) = map.next_key_seed(Name)? {
            let value = map.next_value::<&RawValue>();
            self.0(key, value.as_ref().map_or("", |value| value.get()));
            value?;
        }
        Ok(())
    }
}

struct Name;

impl<'a> DeserializeSeed<'a> for Name {
    type Value = Option<Key>;

    fn deserialize<D: Deserializer<'a>>(self, reader: D) -> std::result::Result<Self::Value, D::Error> {
        reader.deserialize_str(self)
    }
}

impl Visitor<'_> for Name {
    type Value = Option<Key>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E>(self, name: &str) -> std::result::Result<Self::Value, E> {
        Ok(key_named(name))
    }
}

struct Array;

impl<'a> Visitor<'a> for Array {
    type Value = Items<'a>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array")
    }

    fn visit_seq<S: SeqAccess<'a>>(self, mut items: S) -> std::result::Result<Self::Value, S::Error> {
        let mut sources = Items::new();
        while let Some(item) = items.next_element::<&RawValue>()? {
            sources.push(item.get());
        }
        Ok(sources)
    }
}
