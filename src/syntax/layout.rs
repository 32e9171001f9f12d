//! Reads a JSON row by comparing it with the row before.
//!
//! Rows of a history repeat their keys, their seeds and most else, byte for byte. Text that `serde_json` has
//! accepted once needs no second parse, so only the values that differ are handed to it.

use super::json::{self, Parts};
use super::value::{Value, common_prefix, start_of};
use std::ops::Range;

/// The last row, where each of its values stands in it, and what the caller made of each name.
pub struct Layout<Label> {
    row: String,
    values: Vec<(Option<Label>, Range<usize>)>,
    label: fn(&[&str]) -> Vec<Option<Label>>,
}

impl<Label> Layout<Label> {
    pub fn new(label: fn(&[&str]) -> Vec<Option<Label>>) -> Self {
        Self { row: String::new(), values: Vec::new(), label }
    }

    /// Reads the object at the start of `text`, and returns its length.
    pub fn read(&mut self, text: &str) -> serde_json::Result<usize> {
        let length = self.follow(text).map_or_else(|| self.learn(text), Ok);
        self.row.clear();
        self.row.push_str(&text[..*length.as_ref().unwrap_or(&0)]);
        length
    }

    /// Makes the next row be parsed whole.
    pub fn forget(&mut self) {
        self.row.clear();
    }

    /// The members of the row just read from `text`, or of as much of it as could be read.
    pub fn members<'a>(&self, text: &'a str) -> impl Iterator<Item = (Option<&Label>, Value<'a>)> {
        self.values.iter().map(|(label, place)| (label.as_ref(), Value::json(text.get(place.clone()).unwrap_or(""))))
    }

    /// Moves each value's place onto `text`, if that differs from the last row only inside values.
    fn follow(&mut self, text: &str) -> Option<usize> {
        let (before, now) = (self.row.as_bytes(), text.as_bytes());
        // From `old` in the last row and `new` in this one, the two agree for `alike` bytes.
        let (mut old, mut new, mut alike) = (0, 0, common_prefix(before, now));
        let unmoved = self.values.iter().take_while(|(_, place)| place.end < alike).count();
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

    fn learn(&mut self, text: &str) -> serde_json::Result<usize> {
        let length = json::value_at(text);
        let valid = match &length {
            Ok(length) => *length,
            // The byte at fault is left out: it could pass for the end of a value.
            Err(error) => json::reached(text, error).saturating_sub(1),
        };
        let mut parts = Parts::new(start_of(text, valid));
        let members: Vec<_> = std::iter::from_fn(|| parts.member()).collect();
        let names: Vec<_> = members.iter().map(|(name, _)| name.verbatim().unwrap_or_default()).collect();
        let labels = (self.label)(&names.iter().map(|name| &**name).collect::<Vec<_>>());
        self.values.clear();
        for (label, (_, value)) in labels.into_iter().zip(members) {
            let start = if value.raw.is_empty() { 0 } else { value.raw.as_ptr().addr() - text.as_ptr().addr() };
            self.values.push((label, start..start + value.raw.len()));
        }
        length
    }
}
