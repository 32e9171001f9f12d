//! Quoted CSV cells.

use super::Value;
use csv_core::{ReadFieldResult, ReaderBuilder};
use std::ops::Range;

/// The cells of a record that has quotes, as `csv-core` reads them.
pub(super) struct Cells {
    pub separator: u8,
    reader: Box<csv_core::Reader>,
    bytes: Vec<u8>,
    /// Each cell's place in `bytes`, and whether it stood in quotes.
    pub ends: Vec<(Range<usize>, bool)>,
    pub closed: bool,
}

impl Cells {
    pub fn new(separator: u8) -> Self {
        let reader = Box::new(ReaderBuilder::new().delimiter(separator).build());
        Self { separator, reader, bytes: Vec::new(), ends: Vec::new(), closed: false }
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
                self.closed = matches!(result, ReadFieldResult::Field { .. });
                return self.closed;
            }
        }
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
