//! Lists: JSON, or text split on spaces and commas.

use super::{Value, json, value::Form};
use crate::{Result, words::Fault};

impl<'a> Value<'a> {
    /// The items of an array that `serde_json` has already accepted, if it is as plain as `[3,17]` or `["AH","9D"]`.
    fn flat_items(self) -> Option<impl Iterator<Item = Value<'a>>> {
        let inner = self
            .raw
            .strip_prefix('[')?
            .strip_suffix(']')
            .filter(|inner| self.form == Form::Json && !inner.is_empty())?;
        let mut in_string = false;
        let is_plain = |byte: u8| {
            in_string ^= byte == b'"';
            byte.is_ascii_alphanumeric() || byte == b'"' || byte == b'.' || byte == b',' && !in_string
        };
        let ends = inner.bytes().enumerate().filter(|byte| byte.1 == b',').map(|comma| comma.0).chain([inner.len()]);
        let items = ends.scan(0, |start, end| Some(Value::json(&inner[std::mem::replace(start, end + 1)..end])));
        inner.bytes().all(is_plain).then_some(items)
    }
    /// Visits each item. Where `decimals` is set, a comma inside a spaced list is a decimal comma.
    pub(super) fn visit(self, decimals: bool, visit: &mut dyn FnMut(Value) -> Result<()>) -> Result<()> {
        if let Some(items) = self.flat_items() {
            return items.enumerate().try_for_each(|(index, item)| visit(item).map_err(|error| error.at_index(index)));
        }
        let text = match self.form {
            Form::Json if self.raw.starts_with('[') => self.raw.into(),
            _ => self.text().map_err(|_| Fault::NotAList)?,
        };
        let mut visit = |(index, item)| visit(item).map_err(|error| error.at_index(index));
        if let Some(items) = text.starts_with('[').then(|| json::array(&text)).flatten() {
            return items.iter().copied().map(Value::json).enumerate().try_for_each(visit);
        }
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ';' | '|' | '[' | ']');
        let commas_split = !decimals || !text.trim_matches(is_gap).contains(is_gap) || text.contains('.');
        let items = text.split(|c| is_gap(c) || commas_split && c == ',').map(|item| item.trim_matches([',', '\'']));
        items.filter(|item| !item.is_empty()).map(Value::typed).enumerate().try_for_each(&mut visit)
    }

    /// Reads each item.
    pub fn list<T, L: Default + Extend<T>>(self, mut read: impl FnMut(Value) -> Result<T>) -> Result<L> {
        let mut list = L::default();
        self.visit(false, &mut |item| read(item).map(|item| list.extend([item])))?;
        Ok(list)
    }
}
