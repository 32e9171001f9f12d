//! Lists: JSON, or text split on spaces and commas.

use super::value::Value;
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

/// Gives `take` each item of a list that is written in the plainest way: words or numbers, in quotes or not, with a
/// comma or a space between. False as soon as that is not so, or `take` says so.
#[inline(always)]
pub fn plain_items(text: &[u8], mut take: impl FnMut(&[u8]) -> bool) -> bool {
    let ([b'[', items @ .., b']'] | items) = text;
    let mut at = 0;
    while at < items.len() {
        let is_quoted = items[at] == b'"';
        let start = at + usize::from(is_quoted);
        let mut end = start;
        while items.get(end).is_some_and(|byte| (b'.'..=b'z').contains(byte)) {
            end += 1;
        }
        at = end + usize::from(is_quoted);
        let is_whole = end > start && (!is_quoted || items.get(end) == Some(&b'"'));
        if !is_whole || !matches!(items.get(at), None | Some(b',' | b' ')) || !take(&items[start..end]) {
            return false;
        }
        at += 1 + usize::from(items.get(at + 1) == Some(&b' '));
    }
    true
}
