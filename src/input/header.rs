//! Finds the header of a CSV or TSV table, with its separator.

use super::label::{Label, is_of_pair};
use super::names::is_only_a_label;
use super::pieces::{gives_a_value, is_labelled};
use super::shape::is_hash;
use crate::syntax::csv::{Cells, in_one_cell};
use crate::syntax::{Value, lines};
use crate::words::Key;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];

/// In bytes: several hundred columns.
pub(super) const LONGEST_HEADER: usize = 1 << 14;

pub(super) struct Header {
    pub separator: u8,
    pub labels: Vec<Option<Label>>,
    /// What its cells hold besides headings, such as `Server seed: d2b5…`.
    pub notes: Vec<String>,
    names: Vec<String>,
}

impl Header {
    /// Reads a line as a header, or as the second line of one. It needs two known columns, and must number its games.
    pub fn find(line: &str, before: &str) -> Option<Self> {
        if line.len() > LONGEST_HEADER || line.contains("\":") {
            return None;
        }
        in_one_cell(line).map_or_else(|| Self::cut(line, before), |inner| Self::cut(&inner, ""))
    }

    fn cut(line: &str, before: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        for separator in b",;\t|".iter().copied().filter(|separator| line.as_bytes().contains(separator)) {
            let mut names = cells_of(line, separator);
            if names
                .iter()
                .any(|name| name.starts_with(|c: char| c.is_ascii_digit()) && Value::typed(name).number().is_ok())
            {
                continue;
            }
            if let Some(top) = first_of_two(before, separator) {
                names = stacked(&top, &names);
            }
            let header = Self::new(separator, names);
            if header.is_plausible() && best.as_ref().is_none_or(|best| best.known() <= header.known()) {
                best = Some(header);
            }
        }
        best
    }

    fn new(separator: u8, names: Vec<String>) -> Self {
        let (mut headings, mut notes) = (Vec::new(), Vec::new());
        // With a seed among the cells, a seed's label is no heading: its value stands in the next cell.
        let holds_seeds = names.iter().any(|name| is_hash(name));
        let mut rest = names.iter();
        while let Some(name) = rest.next() {
            let is_seeds = || Label::of(name).is_some_and(|label| is_of_pair(label.thing) && label.thing != Key::Nonce);
            if holds_seeds
                && is_seeds()
                && let Some(value) = rest.next()
            {
                notes.push(format!("{name}\t{value}"));
                headings.extend(["", ""]);
                continue;
            }
            let (heading, note) = heading_and_note(name);
            headings.push(heading);
            notes.extend(note.map(str::to_owned));
        }
        Self { separator, labels: Label::of_each(&headings), notes, names }
    }

    /// The same with a second line, such as a row of units.
    pub fn continued(&self, line: &str) -> Self {
        Self::new(self.separator, stacked(&self.names, &cells_of(line, self.separator)))
    }

    pub fn has_any(&self, keys: &[Key]) -> bool {
        Label::any_has(&self.labels, keys)
    }

    fn known(&self) -> usize {
        self.labels.iter().flatten().count()
    }

    fn is_plausible(&self) -> bool {
        let is_numbered = self.has_any(&[Key::Nonce, Key::GameNo, Key::GameHash, Key::PlacedAt, Key::NoncedSeed])
            || self.has_any(&[Key::ClientSeed, Key::Hash]) && self.has_any(&[Key::Result]);
        is_numbered && self.known() >= if self.has_any(&[Key::Result]) { 2 } else { 3 }
    }

    /// Whether a line above this header is one of its rows.
    pub fn is_row(&self, line: &str) -> bool {
        let cells = cells_of(line, self.separator);
        let numbers = cells.iter().filter(|cell| Value::typed(cell).number().is_ok()).count();
        let filled = cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_first_a_label = cells.first().is_some_and(|cell| is_only_a_label(cell));
        let has_seed = cells.iter().any(|cell| is_hash(cell));
        numbers + usize::from(has_seed) > 1 && 2 * filled > self.labels.len() && !is_first_a_label
    }

    /// A line above this header, with its cells as the reader of labelled lines knows them.
    pub fn as_note(&self, line: &str) -> String {
        let cells = cells_of(line, self.separator);
        let is_whole = cells.len() > 1
            && lines::cut(&cells[0]).is_some_and(|(_, value)| !value.is_empty())
            && !cells[1].is_empty();
        if is_whole { line.to_owned() } else { cells.join("\t") }
    }
}

/// Whether a line, out of place, has the looks of a table's row: many cells, and numbers among them.
pub(super) fn looks_like_row(line: &str) -> bool {
    let cells: Vec<_> = line.split(SEPARATORS).map(Value::typed).filter(|cell| !cell.raw.is_empty()).collect();
    let numbers = cells.iter().filter(|cell| cell.number().is_ok()).count();
    numbers > 1 && (cells.len() > 3 || numbers == cells.len())
}

pub(super) fn is_wordy(line: &str) -> bool {
    !line.bytes().any(|byte| byte.is_ascii_digit())
}

fn cells_of(line: &str, separator: u8) -> Vec<String> {
    // Setting up a reader of quotes takes longer than cutting many lines.
    if !line.contains('"') {
        return line.split(char::from(separator)).map(|cell| Value::typed(cell).raw.to_owned()).collect();
    }
    let mut cells = Cells::new(separator);
    cells.unquote(line);
    cells.values(line).map(|cell| cell.raw.to_owned()).collect()
}

/// The cells of a line that may begin a header of two. `Client seed,mine` does not.
fn first_of_two(line: &str, separator: u8) -> Option<Vec<String>> {
    let is_possible = is_wordy(line) && line.as_bytes().contains(&separator) && !line.contains(':');
    let cells = is_possible.then(|| cells_of(line, separator))?;
    let is_short = cells.iter().filter(|cell| !cell.is_empty()).count() <= 2;
    (!is_short || !gives_a_value(&cells.join("\t"))).then_some(cells)
}

/// Each column's name from two lines: both words together, or with a unit, or whichever is known alone.
fn stacked(top: &[String], bottom: &[String]) -> Vec<String> {
    let name = |column: usize| {
        let [top, bottom] = [top, bottom].map(|names| names.get(column).map_or("", String::as_str));
        let names = [format!("{top} ({bottom})"), bottom.to_owned(), top.to_owned()];
        let known = names
            .into_iter()
            .skip(usize::from(top.is_empty() || bottom.is_empty()))
            .find(|name| Label::of(name).is_some());
        known.unwrap_or_else(|| format!("{top} {bottom}").trim().to_owned())
    };
    (0..top.len().max(bottom.len())).map(name).collect()
}

/// `Roll (server seed: d2b5…)` is both.
fn heading_and_note(name: &str) -> (&str, Option<&str>) {
    let is_note =
        |text: &str| is_hash(text) || lines::cut(text).is_some_and(|(_, value)| !value.is_empty()) && is_labelled(text);
    match name.split_once(['(', '\n']) {
        _ if Label::of(name).is_some() => (name, None),
        Some((heading, note)) if Label::of(heading).is_some() && is_note(note) => {
            (heading, Some(note.trim_end_matches(')')))
        }
        _ => (name, Some(name).filter(|name| is_note(name))),
    }
}
