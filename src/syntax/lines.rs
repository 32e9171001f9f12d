//! Lines of the form `label: value`, with the marks that chats and Markdown put around them.

use super::value::tidy;

/// Of two that begin at one place, the first listed counts.
const SEPARATORS: [&str; 10] = ["=>", "->", "→", ":", "：", "=", "\t", " — ", " – ", " - "];

/// How far before a colon its label may begin, in bytes.
const REACH: usize = 96;

/// Cuts a line at its first separator.
pub fn cut(line: &str) -> Option<(&str, &str)> {
    let found = SEPARATORS.iter().filter_map(|separator| Some((line.find(separator)?, separator.len())));
    let (at, length) = found.min_by_key(|(at, _)| *at)?;
    let (label, value) = (&line[..at], &line[at + length..]);
    // The bold of `**Label:** value`, and the comma of a line cut out of JSON.
    let value = ["**", "__", "*"]
        .iter()
        .find(|mark| label.matches(**mark).count() == 1 && value.starts_with(**mark))
        .map_or(value, |mark| &value[mark.len()..]);
    let value = value.strip_suffix(',').filter(|_| label.ends_with('"')).unwrap_or(value);
    Some((label, tidy(value)))
}

/// A line without the quote mark, bullet or number before it. `>50.49` and `-5` keep their signs.
pub fn unmarked(line: &str) -> &str {
    let mut line = tidy(line);
    while let Some((mark, rest)) = line.split_once(' ') {
        let is_ordinal = mark.len() <= 3 && mark.strip_suffix(['.', ')']).is_some_and(|n| n.parse::<u8>().is_ok());
        let is_bullet = matches!(mark, ">" | ">>" | "-" | "*" | "•" | "=" | "#" | "##" | "###" | "####");
        let is_comparison = mark == ">" && rest.len() <= 6 && rest.contains(['.', ',']);
        if !(is_bullet && !is_comparison || is_ordinal && rest.starts_with(|c: char| !c.is_ascii_digit())) {
            break;
        }
        line = tidy(rest);
    }
    line
}

/// A line without a forum's `[b]` and `[code]` tags, and with plain spaces.
pub fn untagged(line: &str) -> String {
    let mut line = line.replace('\u{a0}', " ");
    for tag in ["b", "i", "u", "code", "tt"] {
        if line.contains("[/") || line.starts_with('[') {
            line = line.replace(&format!("[{tag}]"), "").replace(&format!("[/{tag}]"), "");
        }
    }
    line
}

/// The mark that ends most lines of a text, as in a list or a program. It is no part of their values.
pub fn closing_mark(text: &str) -> Option<char> {
    let lines = || text.lines().map(tidy).filter(|line| !line.is_empty());
    let count = lines().count();
    ['.', ';', ',']
        .into_iter()
        .find(|mark| count > 2 && 2 * lines().filter(|line| line.ends_with(*mark)).count() > count)
}

/// A value without the bold around it.
pub fn unbolded(value: &str) -> &str {
    let inner = value.strip_prefix("**").and_then(|value| value.strip_suffix("**"));
    inner.filter(|inner| !inner.is_empty() && !inner.starts_with('*') && !inner.contains("**")).unwrap_or(value)
}

/// The cells of a line that was copied from a table, or drawn as one.
pub fn cells(line: &str) -> Vec<&str> {
    let is_drawn = line.starts_with('|') || line.contains(" | ");
    line.split(|c| c == '\t' || is_drawn && c == '|').map(tidy).filter(|cell| !cell.is_empty()).collect()
}

/// A line that runs several labels together, as in `Game: Limbo, Nonce: 5`, cut before each.
pub fn parts(line: &str, is_label: fn(&str) -> bool) -> Vec<&str> {
    let (mut parts, mut start) = (Vec::new(), 0);
    // Where the value of the part in hand begins.
    let mut value = None;
    for (colon, _) in line.match_indices([':', '=']) {
        let Some(from) = value else {
            value = Some(colon + 1);
            continue;
        };
        if line[from..colon].matches('"').count() % 2 == 1 {
            continue;
        }
        let starts = (from.max(colon.saturating_sub(REACH))..colon).filter(|at| line.as_bytes()[*at] == b' ');
        let mut starts = starts.filter(|at| !line[from..*at].trim().is_empty());
        let is_words = |text: &str| text.chars().all(|c| c.is_alphabetic() || c == ' ');
        let after_comma = |at: &usize| {
            let label = &line[*at..colon];
            line[..*at].ends_with([',', ';']) && (is_label(label) || is_words(label) && line[colon..].starts_with(": "))
        };
        let next = starts.clone().find(after_comma).or_else(|| starts.find(|at| is_label(&line[*at..colon])));
        if let Some(next) = next {
            parts.push(line[start..next].trim_end_matches([',', ';']));
            (start, value) = (next + 1, Some(colon + 1));
        }
    }
    parts.push(&line[start..]);
    parts
}
