//! Lines of the form `label: value`.

use super::value::tidy;

/// A label and its value, without a chat's quote mark, Markdown's bold, or the comma of a line cut out of JSON.
pub fn split(line: &str) -> (&str, &str) {
    let line = line.trim_start_matches(['>', ' ']);
    let dashed = || [" — ", " – ", " - "].iter().find_map(|dash| line.split_once(dash));
    let (label, value) = line.split_once([':', '=', '\t', '：']).or_else(dashed).unwrap_or((line, &line[line.len()..]));
    let value = value.strip_prefix("**").filter(|_| label.contains("**")).unwrap_or(value);
    (label, tidy(value.strip_suffix(',').filter(|_| label.ends_with('"')).unwrap_or(value)))
}

/// A line that runs several labels together, as in `Game: Limbo, Nonce: 5`, cut before each.
pub fn parts(line: &str, is_label: fn(&str) -> bool) -> Vec<&str> {
    const LONGEST_LABEL: usize = 64;
    let (mut parts, mut start) = (Vec::new(), 0);
    for (cut, _) in line.match_indices([',', ';', '|']) {
        let rest = &line[cut + 1..];
        let end = rest.bytes().take(LONGEST_LABEL).position(|byte| b":,;|\"".contains(&byte));
        if rest.starts_with(' ') && end.is_some_and(|end| rest[end..].starts_with(':') && is_label(&rest[..end])) {
            parts.push(&line[start..cut]);
            start = cut + 1;
        }
    }
    parts.push(&line[start..]);
    parts
}
