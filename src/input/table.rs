//! CSV and TSV: finds the header and its separator, then reads each row's cells into fields.

use super::cursor::{Cursor, Next, Row, Sink};
use super::{Fields, Value, cells::Cells, fields::key_named, tidy, value::same};
use crate::Result;
use crate::words::{Fault, Key, terms};

pub(super) struct Table {
    header: String,
    columns: Vec<Option<Key>>,
    cells: Cells,
    /// The line after the header.
    pub first_line: u64,
}

impl Table {
    /// A header names at least three known columns, one of which numbers the games.
    pub fn from_header(line: &str) -> Option<Self> {
        let separators = [b',', b';', b'\t', b'|'].into_iter().filter(|separator| line.as_bytes().contains(separator));
        let numbered = |name: &str| matches!(key_named(name), Some(Key::Nonce | Key::GameNo | Key::PlacedAt));
        // A labelled line or a JSON row is no header, and most titles can be told at once.
        if line.contains("\":") || !line.split([',', ';', '\t', '|']).any(numbered) {
            return None;
        }
        let tables = separators.map(|separator| {
            let mut cells = Cells::new(separator);
            cells.unquote(line);
            Self {
                header: line.to_owned(),
                columns: cells.values().map(|name| key_named(name.raw)).collect(),
                cells,
                first_line: 0,
            }
        });
        let known = |table: &Self| table.columns.iter().flatten().count();
        tables.max_by_key(known).filter(|table| known(table) >= 3)
    }

    #[inline]
    pub fn next(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        let Next::Go = cursor.skip(|c| c == '\u{feff}') else { return Ok(Next::Wait) };
        let Some(line) = cursor.whole_line()? else { return Ok(Next::Wait) };
        // Exports that were joined together repeat their header.
        if let Some(table) = (same(line, &self.header) || !line.bytes().any(|byte| byte.is_ascii_digit()))
            .then(|| Self::from_header(line))
            .flatten()
        {
            *self = table;
        } else if memchr::memchr(b'"', line.as_bytes()).is_some() {
            return self.quoted_row(line, cursor, sink);
        } else {
            let ends = memchr::memchr_iter(self.cells.separator, line.as_bytes()).chain([line.len()]);
            let cells = ends.scan(0, |start, end| Some(Value::typed(&line[std::mem::replace(start, end + 1)..end])));
            self.row(cells, line.len(), cursor, sink)?;
        }
        cursor.step(line.len());
        Ok(Next::Go)
    }

    /// A quoted cell may hold line breaks. A quote that is never closed must not swallow the rows after it.
    fn quoted_row(&mut self, line: &str, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        let (window, mut length) = (cursor.window(), line.len());
        while !self.cells.unquote(&window[..length]) && length < window.len() {
            cursor.waste(if length == line.len() { 0 } else { length })?;
            let rest = &window.as_bytes()[length..];
            let quote = memchr::memchr(b'"', rest).unwrap_or(rest.len());
            length += quote + memchr::memchr2(b'\n', b'\r', &rest[quote..]).unwrap_or(rest.len() - quote);
        }
        if length == window.len() && cursor.may_grow() {
            return Ok(Next::Wait);
        }
        let text = &window[..length];
        let whole = length == line.len() || self.cells.ends.len() == self.columns.len() && !self.swallows_rows(text);
        if self.cells.closed && whole {
            self.row(self.cells.values(), length, cursor, sink)?;
            cursor.advance(length);
        } else {
            cursor.waste(length)?;
            cursor.unreadable(Fault::UnclosedQuote, sink)?;
            cursor.step(line.len());
        }
        Ok(Next::Go)
    }

    /// Whether a record of several lines has the separators of two rows.
    fn swallows_rows(&self, text: &str) -> bool {
        let is_full =
            |line: &&str| line.bytes().filter(|byte| *byte == self.cells.separator).count() + 1 >= self.columns.len();
        text.split(['\n', '\r']).filter(is_full).count() > 1
    }

    #[inline]
    fn row<'a>(
        &self,
        cells: impl Iterator<Item = Value<'a>>,
        length: usize,
        cursor: &Cursor,
        sink: &mut Sink,
    ) -> Result<()> {
        let mut fields = Fields::new();
        fields.tabular = true;
        let (mut count, mut first, mut spills) = (0, None, false);
        for cell in cells {
            count += 1;
            if !cell.raw.is_empty() {
                first = first.or(Some(cell));
                match self.columns.get(count - 1) {
                    Some(key) => key.iter().for_each(|key| fields.put(*key, cell)),
                    None => spills = true,
                }
            }
        }
        let Some(first) = first else { return Ok(()) };
        // A first row with no digit in it is more of the header, such as a row of units.
        let wordy = || !cursor.rest[..length].bytes().any(|byte| byte.is_ascii_digit());
        if !fields.has_any(&[Key::ClientSeed, Key::Seats]) && is_remark(first, count)
            || cursor.line == self.first_line && wordy()
        {
            return Ok(());
        }
        // A short row has dropped only its empty last cells, unless it lacks money or the file ends in it.
        let lacking = self.columns.get(count..).unwrap_or_default();
        let matters =
            |key: &Option<Key>| matches!(key, Some(Key::Result | Key::Stake | Key::Amount | Key::Payout | Key::Paid));
        if spills || !lacking.is_empty() && (length == cursor.rest.len() || lacking.iter().any(matters)) {
            return cursor.unreadable(Fault::WrongCells { cells: count, columns: self.columns.len() }, sink);
        }
        sink(Row { line: cursor.line, fields: Ok(&fields) })
    }
}

/// A totals row, a comment, a code fence, or the rule under a Markdown table's header.
fn is_remark(first: Value, cells: usize) -> bool {
    let rule = first.raw.trim_matches(['-', ':']).is_empty() && first.raw.len() > 2;
    rule || first.spells(&terms::TOTAL) || first.raw.starts_with(['`', '#']) && cells == 1 || tidy(first.raw).is_empty()
}
