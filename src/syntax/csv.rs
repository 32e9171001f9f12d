//! The cells of one CSV or TSV record.

use super::{cursor::Cursor, value::Value};
use crate::Result;
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::ops::Range;

/// The cells of a record, as `csv-core` reads them.
pub struct Cells {
    separator: u8,
    reader: Box<csv_core::Reader>,
    bytes: Vec<u8>,
    /// Each cell's place in `bytes`, and whether it stood in quotes.
    ends: Vec<(Range<usize>, bool)>,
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
        Self { separator, reader, bytes: Vec::new(), ends: Vec::new() }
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
        if closed && (length == line.len() || self.ends.len() == width && !self.swallows_rows()) {
            return Ok(Extent::Bytes(length));
        }
        cursor.waste(length)?;
        Ok(Extent::Unclosed)
    }

    /// Whether a cell of the record just read has a line break and the separators of a whole row.
    fn swallows_rows(&self) -> bool {
        let separators = |cell: Value| cell.raw.bytes().filter(|byte| *byte == self.separator).count();
        self.values().any(|cell| cell.raw.contains(['\n', '\r']) && separators(cell) + 1 >= self.ends.len())
    }

    /// Cuts a line that has no quotes. Sending these through `csv-core` too made a history 65% slower.
    pub fn split<'a>(&self, line: &'a str) -> impl Iterator<Item = Value<'a>> {
        let mut start = 0;
        memchr::memchr_iter(self.separator, line.as_bytes()).chain([line.len()]).map(move |end| {
            let cell = &line[start..end];
            start = end + 1;
            Value::typed(cell)
        })
    }

    /// Reads one record, and returns whether its quotes are closed.
    pub fn unquote(&mut self, record: &str) -> bool {
        self.reader.reset();
        self.ends.clear();
        self.bytes.resize(record.len() + 2, 0);
        let (mut input, mut start) = (record.as_bytes(), 0);
        loop {
            input = &input[input.iter().take_while(|byte| **byte == b' ').count()..];
            let quoted = input.first() == Some(&b'"');
            if let Some((cell, rest)) = self.plain_cell(input).filter(|_| !self.ends.is_empty()) {
                self.bytes[start..start + cell.len()].copy_from_slice(cell);
                self.ends.push((start..start + cell.len(), quoted));
                (input, start) = (rest, start + cell.len());
                continue;
            }
            let (mut result, read, mut written) = match input {
                [] => (ReadFieldResult::InputEmpty, 0, 0),
                _ => self.reader.read_field(input, &mut self.bytes[start..]),
            };
            if result == ReadFieldResult::InputEmpty {
                // Inside an open quote, a line break does not end the record.
                let (ending, _, more) = self.reader.read_field(b"\n", &mut self.bytes[start + written..]);
                (result, written) = (ending, written + more);
            }
            self.ends.push((start..start + written, quoted));
            (input, start) = (&input[read..], start + written);
            if result != (ReadFieldResult::Field { record_end: false }) {
                return matches!(result, ReadFieldResult::Field { .. });
            }
        }
    }

    /// A cell with nothing to unescape, and what follows the separator after it. `csv-core` is left as it would be
    /// after that separator, provided that it has read the record's first cell.
    fn plain_cell<'a>(&self, input: &'a [u8]) -> Option<(&'a [u8], &'a [u8])> {
        let (cell, after) = match input {
            [b'"', text @ ..] => memchr::memchr(b'"', text).map(|end| (&text[..end], &text[end + 1..]))?,
            _ => input.split_at(memchr::memchr3(self.separator, b'\n', b'\r', input)?),
        };
        Some((cell, after.strip_prefix(&[self.separator])?))
    }

    pub fn values(&self) -> impl Iterator<Item = Value<'_>> {
        let written = self.ends.last().map_or(0, |cell| cell.0.end);
        let text = str::from_utf8(&self.bytes[..written]).unwrap_or_default();
        self.ends.iter().map(move |(range, quoted)| {
            let cell = text.get(range.clone()).unwrap_or_default();
            if *quoted { Value::quoted(cell) } else { Value::typed(cell) }
        })
    }
}
