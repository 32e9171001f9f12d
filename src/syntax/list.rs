//! Lists: JSON, or text split on spaces and commas.

use super::value::{Form, Value};
use crate::{Result, words::Fault};

impl Value<'_> {
    /// Visits each item. Where `decimals` is set, a comma inside a spaced list is a decimal comma.
    pub fn visit(self, decimals: bool, visit: &mut dyn FnMut(Value) -> Result<()>) -> Result<()> {
        let mut visit = |(index, item): (usize, Value)| visit(item).map_err(|error| error.at_index(index));
        if let Some(items) = self.items() {
            return items.enumerate().try_for_each(visit);
        }
        let text = self.text().map_err(|_| Fault::NotAList)?;
        // A JSON list may stand inside a JSON string.
        if let Some(items) = Value::quoted(&text).items() {
            return items.enumerate().try_for_each(visit);
        }
        if text.bytes().all(is_plain) {
            let bare = |raw| Value { raw, form: Form::Bare };
            return text.split_ascii_whitespace().map(bare).enumerate().try_for_each(visit);
        }
        let is_gap = |c: char| c.is_whitespace() || matches!(c, ';' | '|' | '[' | ']');
        let commas_split = !decimals || !text.trim_matches(is_gap).contains(is_gap) || text.contains('.');
        let items = text.split(|c| is_gap(c) || commas_split && c == ',').map(|item| item.trim_matches([',', '\'']));
        items.filter(|item| !item.is_empty()).map(Value::typed).enumerate().try_for_each(&mut visit)
    }

    /// Reads each item.
    pub fn list<T>(self, mut read: impl FnMut(Value) -> Result<T>) -> Result<Vec<T>> {
        let mut list = Vec::new();
        self.visit(false, &mut |item| read(item).map(|item| list.push(item)))?;
        Ok(list)
    }
}

/// A space, or a character that neither parts items nor quotes them.
fn is_plain(byte: u8) -> bool {
    (b' '..=b'z').contains(&byte) && !matches!(byte, b',' | b';' | b'[' | b']' | b'"' | b'\'' | b'`')
}
