//! CSV and TSV: finds the header and its separator, then reads each row's cells into fields.

use super::fields::{Fields, Row, Sink};
use super::label::{Label, key_named};
use crate::Result;
use crate::syntax::csv::{Cells, Extent};
use crate::syntax::cursor::{Cursor, Next};
use crate::syntax::{Value, same, tidy};
use crate::words::{Fault, Key, terms};

pub(super) struct Columns {
    header: String,
    keys: Vec<Option<Label>>,
    cells: Cells,
    /// The line after the header.
    pub first_line: u64,
}

impl Columns {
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
                keys: cells.values().map(|name| Label::of(name.raw)).collect(),
                cells,
                first_line: 0,
            }
        });
        let known = |table: &Self| table.keys.iter().flatten().count();
        tables.max_by_key(known).filter(|table| known(table) >= 3)
    }

    pub fn next(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        let Next::Go = cursor.skip(|c| c == '\u{feff}') else { return Ok(Next::Wait) };
        let Some(line) = cursor.whole_line()? else { return Ok(Next::Wait) };
        // Exports that were joined together repeat their header.
        let may_be_header = same(line, &self.header) || !line.bytes().any(|byte| byte.is_ascii_digit());
        if may_be_header && let Some(columns) = Self::from_header(line) {
            *self = columns;
            cursor.step(line.len());
            return Ok(Next::Go);
        }
        if memchr::memchr(b'"', line.as_bytes()).is_none() {
            self.row(self.cells.split(line), line.len(), cursor, sink)?;
            cursor.step(line.len());
            return Ok(Next::Go);
        }
        match self.cells.read(line, self.keys.len(), cursor)? {
            Extent::Unknown => return Ok(Next::Wait),
            Extent::Unclosed => {
                sink(Row::unreadable(cursor.line, Fault::UnclosedQuote))?;
                cursor.step(line.len());
            }
            Extent::Bytes(length) => {
                self.row(self.cells.values(), length, cursor, sink)?;
                cursor.advance(length);
            }
        }
        Ok(Next::Go)
    }

    fn row<'a>(
        &'a self,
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
                match self.keys.get(count - 1) {
                    Some(Some(label)) => fields.put_labelled(label, cell),
                    Some(None) => {}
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
        let lacking = self.keys.get(count..).unwrap_or_default();
        let matters = |label: &Option<Label>| {
            matches!(
                label.as_ref().map(|label| label.key),
                Some(Key::Result | Key::Stake | Key::Amount | Key::Payout | Key::Paid)
            )
        };
        if spills || !lacking.is_empty() && (length == cursor.rest.len() || lacking.iter().any(matters)) {
            return sink(Row::unreadable(cursor.line, Fault::WrongCells { cells: count, columns: self.keys.len() }));
        }
        sink(Row { line: cursor.line, fields: Ok(&fields) })
    }
}

/// Whether a line above the header is a bet, not a title: it has many cells, and numbers among them.
pub(super) fn is_bet(line: &str) -> bool {
    let cells: Vec<_> =
        line.split([',', ';', '\t', '|']).map(Value::typed).filter(|cell| !cell.raw.is_empty()).collect();
    cells.len() > 3 && cells.iter().filter(|cell| cell.number().is_ok()).count() > 1
}

/// A totals row, a comment, a code fence, or the rule under a Markdown table's header.
fn is_remark(first: Value, cells: usize) -> bool {
    let rule = first.raw.trim_matches(['-', ':']).is_empty() && first.raw.len() > 2;
    rule || first.spells(&terms::TOTAL) || first.raw.starts_with(['`', '#']) && cells == 1 || tidy(first.raw).is_empty()
}
