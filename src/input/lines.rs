//! Labelled lines, such as `Server seed: d2b5…`, as people type them or copy them from a screen.

use super::{Fields, Value, fields::key_named, tidy};

/// Reads every line that has a known label. A label alone on its line takes the next line as its value.
pub(super) fn read(text: &str) -> Fields<'_> {
    let mut fields = Fields::new();
    let mut waiting = None;
    for line in text.split(['\n', '\r']).map(tidy).filter(|line| !line.is_empty()) {
        let (label, value) = line.split_once([':', '=', '\t', '：']).unwrap_or((line, ""));
        match (key_named(label), waiting.take()) {
            (Some(key), _) => {
                let value = value.strip_prefix("**").filter(|_| label.contains("**")).unwrap_or(value);
                waiting = tidy(value).is_empty().then_some(key);
                fields.put(key, Value::typed(value));
            }
            // `Note: …` after an empty label is another label; a time or a seed with a colon is not.
            (None, Some(key)) if !line.contains(": ") && !line.ends_with(':') => fields.put(key, Value::typed(line)),
            (None, _) => {}
        }
    }
    fields
}
