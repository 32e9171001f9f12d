//! Reads a JSON row by comparing it with the row before.
//!
//! Rows of a history repeat their keys, their seeds and most else, byte for byte. Text that `serde_json` has
//! accepted once needs no second parse, so only the values that differ are handed to it.

use super::{Fields, Heading, Value, json, value::common_prefix};
use crate::words::Key;
use std::ops::Range;

/// The last row, and where each of its values stands in it.
#[derive(Default)]
pub(super) struct Layout {
    row: String,
    values: Vec<(Option<Key>, Range<usize>)>,
    /// Where the last value that belongs to the [`Heading`] ends.
    heading_end: usize,
}

impl Layout {
    /// Reads the object at the start of `text` into `fields`, and returns its length.
    #[inline]
    pub fn read<'a>(&mut self, text: &'a str, fields: &mut Fields<'a>) -> serde_json::Result<usize> {
        let alike = common_prefix(self.row.as_bytes(), text.as_bytes());
        let followed = self.follow(text, alike);
        let length = followed.map_or_else(|| self.learn(text), Ok);
        let end = *length.as_ref().unwrap_or(&0);
        fields.repeats_heading = followed.is_some() && alike > self.heading_end;
        self.row.truncate(if fields.repeats_heading { self.heading_end } else { 0 });
        self.row.push_str(&text[self.row.len()..end]);
        if !fields.repeats_heading {
            self.heading_end =
                self.values.iter().rfind(|value| value.0.is_some_and(Heading::reads)).map_or(0, |value| value.1.end);
        }
        for (key, place) in &self.values {
            if let (Some(key), Some(value)) = (key, text.get(place.clone())) {
                fields.put(*key, Value::json(value));
            }
        }
        length
    }

    /// Makes the next row be parsed whole.
    pub fn forget(&mut self) {
        self.row.clear();
    }

    /// The keys of the last row, or of as much of it as could be read.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.values.iter().filter_map(|value| value.0)
    }

    /// Moves each value's place onto `text`, if that differs from the last row only inside values.
    #[inline]
    fn follow(&mut self, text: &str, mut alike: usize) -> Option<usize> {
        let (before, now) = (self.row.as_bytes(), text.as_bytes());
        // From `old` in the last row and `new` in this one, the two agree for `alike` bytes.
        let (mut old, mut new) = (0, 0);
        let unmoved = self.values.iter().take_while(|value| value.1.end < alike).count();
        for (_, place) in &mut self.values[unmoved..] {
            let start = new + place.start.checked_sub(old).filter(|gap| *gap <= alike)?;
            if place.end - old < alike {
                *place = start..start + place.len();
                continue;
            }
            let length =
                json::value_at(text.get(start..).filter(|value| value.as_bytes().first() > Some(&b' '))?).ok()?;
            (old, new) = (place.end, start + length);
            *place = start..new;
            alike = common_prefix(before.get(old..)?, &now[new..]);
        }
        (!before.is_empty() && old + alike == before.len()).then_some(new + alike)
    }

    #[inline(never)]
    fn learn(&mut self, text: &str) -> serde_json::Result<usize> {
        let length = json::value_at(text);
        // The byte at fault is left out: it could pass for the end of a value.
        let mut parts = json::Parts::new(
            text,
            length.as_ref().map_or_else(|error| json::reached(text, error).saturating_sub(1), |length| *length),
        );
        self.values.clear();
        while let Some((key, value)) = parts.member() {
            let start = value.as_ptr().addr().saturating_sub(text.as_ptr().addr());
            self.values.push((key, if value.is_empty() { 0..0 } else { start..start + value.len() }));
        }
        length
    }
}
