//! The cells of one CSV or TSV record.

use super::{cursor::Cursor, scan::next_of, value::Value};
use crate::Result;
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::ops::Range;

/// The cells of a record, as `csv-core` reads them.
pub struct Cells {
    separator: u8,
    reader: Box<csv_core::Reader>,
    /// The cells that had to be unescaped.
    unescaped: Vec<u8>,
    cells: Vec<Cell>,
}

struct Cell {
    /// In `unescaped` or in the record.
    place: Range<usize>,
    is_unescaped: bool,
    is_quoted: bool,
}

/// How far a record reaches.
pub enum Extent {
    Bytes(usize),
    /// It has a quote that is never closed.
    Unclosed,
    /// More text is needed.
    Unknown,
}

impl Cells {
    pub fn new(separator: u8) -> Self {
        let reader = Box::new(ReaderBuilder::new().delimiter(separator).build());
        Self { separator, reader, unescaped: Vec::new(), cells: Vec::new() }
    }

    /// Reads the record that begins with `line`, in a table of `width` columns. A quoted cell may hold line breaks,
    /// but a quote that is never closed must not swallow the rows after it.
    pub fn read(&mut self, line: &str, width: usize, cursor: &mut Cursor) -> Result<Extent> {
        let (window, mut length) = (cursor.window(), line.len());
        let mut closed = self.unquote(line);
        while !closed && length < window.len() {
            cursor.waste(if length == line.len() { 0 } else { length })?;
            let rest = &window.as_bytes()[length..];
            let quote = memchr::memchr(b'"', rest).unwrap_or(rest.len());
            length += quote + memchr::memchr2(b'\n', b'\r', &rest[quote..]).unwrap_or(rest.len() - quote);
            closed = self.unquote(&window[..length]);
        }
        if length == window.len() && cursor.may_grow() {
            return Ok(Extent::Unknown);
        }
        if closed && (length == line.len() || self.cells.len() == width && !self.swallows_rows(&window[..length])) {
            return Ok(Extent::Bytes(length));
        }
        cursor.waste(length)?;
        Ok(Extent::Unclosed)
    }

    /// Whether a cell of the record just read has a line break and the separators of a whole row.
    fn swallows_rows(&self, record: &str) -> bool {
        let separators = |cell: Value| cell.raw.bytes().filter(|byte| *byte == self.separator).count();
        self.values(record).any(|cell| cell.raw.contains(['\n', '\r']) && separators(cell) + 1 >= self.cells.len())
    }

    /// Cuts a line that has no quotes. Sending these through `csv-core` too made a history 65% slower.
    pub fn split<'a>(&self, line: &'a str) -> impl Iterator<Item = Value<'a>> {
        Split { rest: Some(line), separator: self.separator }
    }

    /// Reads one record, and returns whether its quotes are closed.
    pub fn unquote(&mut self, record: &str) -> bool {
        self.unescaped.resize(record.len() + 2, 0);
        self.cut_well_formed(record.as_bytes()).is_some() || self.cut_any(record.as_bytes())
    }

    pub(super) fn cut_any(&mut self, mut input: &[u8]) -> bool {
        self.reader.reset();
        self.cells.clear();
        let mut start = 0;
        loop {
            input = &input[input.iter().take_while(|byte| **byte == b' ').count()..];
            let (mut result, read, mut written) = match input {
                [] => (ReadFieldResult::InputEmpty, 0, 0),
                _ => self.reader.read_field(input, &mut self.unescaped[start..]),
            };
            if result == ReadFieldResult::InputEmpty {
                // Inside an open quote, a line break does not end the record.
                let (ending, _, more) = self.reader.read_field(b"\n", &mut self.unescaped[start + written..]);
                (result, written) = (ending, written + more);
            }
            self.cells.push(Cell {
                place: start..start + written,
                is_unescaped: true,
                is_quoted: input.starts_with(b"\""),
            });
            (input, start) = (&input[read..], start + written);
            if result != (ReadFieldResult::Field { record_end: false }) {
                return matches!(result, ReadFieldResult::Field { .. });
            }
        }
    }

    /// The same for a record whose every cell is bare or wholly in quotes, without copying the bare ones.
    fn cut_well_formed(&mut self, input: &[u8]) -> Option<()> {
        self.cells.clear();
        let (mut at, mut written) = (0, 0);
        loop {
            let is_quoted = input.get(at) == Some(&b'"');
            let start = at + usize::from(is_quoted);
            let end = next_of(input, start, if is_quoted { [b'"'; 4] } else { [self.separator, b'"', b'\n', b'\r'] });
            let mut cell = Cell { place: start..end, is_unescaped: false, is_quoted };
            at = end + usize::from(is_quoted);
            if is_quoted && input.get(at) == Some(&b'"') {
                let (read, length) = unescape(&input[start..], &mut self.unescaped[written..])?;
                (cell.place, cell.is_unescaped) = (written..written + length, true);
                (at, written) = (start + read, written + length);
            }
            self.cells.push(cell);
            if input.get(at) != Some(&self.separator) {
                return (at == input.len()).then_some(());
            }
            at += 1;
        }
    }

    /// The cells of the record just read.
    pub fn values<'a>(&'a self, record: &'a str) -> impl Iterator<Item = Value<'a>> {
        let written = self.cells.iter().rfind(|cell| cell.is_unescaped).map_or(0, |cell| cell.place.end);
        let unescaped = str::from_utf8(&self.unescaped[..written]).unwrap_or_default();
        self.cells.iter().map(move |cell| {
            let text = if cell.is_unescaped { unescaped } else { record }.get(cell.place.clone()).unwrap_or_default();
            if cell.is_quoted { Value::quoted(text) } else { Value::typed(text) }
        })
    }
}

/// What stands in a line's one cell, if that is in quotes. A spreadsheet that did not know a file's separator saves
/// each of its lines so.
pub fn in_one_cell(line: &str) -> Option<String> {
    let inner = line.trim_end_matches([',', ';']).strip_prefix('"')?.strip_suffix('"')?;
    inner.split("\"\"").all(|part| !part.contains('"')).then(|| inner.replace("\"\"", "\""))
}

struct Split<'a> {
    rest: Option<&'a str>,
    separator: u8,
}

impl<'a> Iterator for Split<'a> {
    type Item = Value<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Value<'a>> {
        let rest = self.rest?;
        let end = next_of(rest.as_bytes(), 0, [self.separator]);
        self.rest = rest.get(end + 1..);
        rest.get(..end).map(Value::typed)
    }
}

/// Copies what stands before a closing quote, with each doubled quote made one. Gives the bytes read and written.
fn unescape(input: &[u8], out: &mut [u8]) -> Option<(usize, usize)> {
    let (mut read, mut written) = (0, 0);
    loop {
        let byte = *input.get(read)?;
        if byte == b'"' {
            read += 1;
            if input.get(read) != Some(&b'"') {
                return Some((read, written));
            }
        }
        out[written] = byte;
        (read, written) = (read + 1, written + 1);
    }
}
