//! Labelled lines, such as `Server seed: d2b5…`, as people type them or copy them from a screen or a chat.

use super::{fields::Fields, label::key_named};
use crate::Result;
use crate::syntax::json::{self, starts_json};
use crate::syntax::lines::{self, split};
use crate::syntax::{Value, tidy};
use crate::words::{Fault, Key, terms};

/// Reads every line that has a known label. A label alone on its line takes the next line as its value.
pub(super) fn read(text: &str) -> Result<Fields<'_>> {
    let (mut fields, mut waiting, mut read_to) = (Fields::new(), None, 0);
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    for line in text.split(['\n', '\r']).flat_map(labelled_parts).map(tidy).filter(|line| !line.is_empty()) {
        if offset(line) < read_to {
            continue;
        }
        let (label, value) = split(line);
        let (key, value) = match (key_named(label), waiting.take()) {
            (_, Some(key)) if starts_json(line) => (key, line),
            _ if starts_json(line) => return Err(Fault::MixedFormats.at(Key::Record)),
            (Some(key), _) => (key, value),
            // `Note: …` after an empty label is another label; a time or a seed with a colon is not.
            (None, Some(key)) if !line.contains(": ") && !line.ends_with(':') => (key, line),

            // `Roll over: 45.63` gives both the direction and the target. A bare `High:` or `Low:` is too short to tell.
            _ if !value.is_empty() && label.len() > 8 && Value::quoted(label).word(terms::DIRECTIONS).is_ok() => {
                fields.put(Key::Direction, Value::quoted(label));
                (Key::Target, value)
            }
            _ => continue,
        };
        // A JSON list may run over several lines. A scan that fails is not begun again inside what it covered.
        let rest = &text[offset(value)..];
        let length = value.starts_with('[').then(|| json::value_at(rest)).transpose().unwrap_or_else(|error| {
            read_to = offset(value) + json::reached(rest, &error).saturating_sub(error.column());
            None
        });
        read_to = read_to.max(offset(value) + length.unwrap_or(0));
        waiting = value.is_empty().then_some(key);
        fields.put(key, Value::typed(&rest[..length.unwrap_or(0).max(value.len())]));
    }
    fields.typed = true;
    Ok(fields)
}

/// The key that a line is labelled with, if it has a value too.
pub(super) fn label_of(line: &str) -> Option<Key> {
    let (label, value) = split(tidy(line));
    key_named(label).filter(|_| !value.is_empty() && !line.contains('"'))
}

/// Whether the line gives the number of a game, and so belongs to one.
pub(super) fn numbers_a_game(line: &str) -> bool {
    labelled_parts(line).into_iter().any(|part| matches!(label_of(part), Some(Key::Nonce | Key::GameNo)))
}

fn labelled_parts(line: &str) -> Vec<&str> {
    lines::parts(line, |label| key_named(label).is_some())
}
