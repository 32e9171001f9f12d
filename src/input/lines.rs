//! Labelled lines, such as `Server seed: d2b5…`, as people type them or copy them from a screen.

use super::{Fields, Value, fields::key_named, tidy};

/// Reads every line that has a known label. A label alone on its line takes the next line as its value.
pub(super) fn read(text: &str) -> Fields<'_> {
    let mut fields = Fields::new();
    let mut waiting = None;
    for line in text.split(['\n', '\r']).flat_map(labelled_parts).map(tidy).filter(|line| !line.is_empty()) {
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

/// A line that runs several labels together, as in `Game: Limbo, Nonce: 5`, cut before each.
fn labelled_parts(line: &str) -> impl Iterator<Item = &str> {
    const LONGEST_LABEL: usize = 64;
    let is_labelled = |rest: &str| {
        let colon = rest.bytes().take(LONGEST_LABEL).position(|byte| b":,;|".contains(&byte));
        colon.is_some_and(|colon| {
            rest.starts_with(' ') && rest[colon..].starts_with(':') && key_named(&rest[..colon]).is_some()
        })
    };
    let cuts = line.match_indices([',', ';', '|']).map(|cut| cut.0).filter(move |cut| is_labelled(&line[cut + 1..]));
    cuts.chain([line.len()]).scan(0, move |start, end| Some(&line[std::mem::replace(start, end + 1)..end]))
}
