//! Finds the rows of a history in text that arrives in pieces.
//!
//! A row is handed on as soon as it is read whole. One that cannot be read is judged only when
//! [`LONGEST_ROW`] bytes or the end of the input follow it, so where the pieces were cut never matters.

use super::fields::{Row, Sink};
use super::{
    columns::{self, Columns},
    json_rows::JsonRows,
    labelled,
};
use crate::Result;
use crate::syntax::cursor::{Cursor, LONGEST_ROW, Next};
use crate::syntax::json::starts_json;
use crate::words::Fault;
use bstr::ByteSlice;

enum Format {
    /// Still among the lines above the first row.
    Unknown,
    Json(JsonRows),
    Csv(Columns),
}

pub(crate) struct Rows {
    format: Format,
    /// The end of the last piece, which may be part of a character.
    undecoded: Vec<u8>,
    unread: String,
    /// How much unread text to collect before trying again, so that tiny pieces stay linear.
    retry_at: usize,
    line: u64,
    credit: usize,
}

impl Rows {
    pub fn new() -> Self {
        Self {
            format: Format::Unknown,
            undecoded: Vec::new(),
            unread: String::new(),
            retry_at: 0,
            line: 1,
            credit: 16 * LONGEST_ROW,
        }
    }

    /// Takes the next piece of UTF-8. `last` marks the end of the input.
    pub fn push(&mut self, bytes: &[u8], last: bool, sink: &mut Sink) -> Result<()> {
        // Small enough to stay in the processor's cache between decoding and reading.
        for piece in bytes.chunks(1 << 16) {
            self.decode(piece);
            if self.unread.len() >= self.retry_at {
                self.read(false, sink)?;
            }
        }
        if last {
            self.unread.push_str(&std::mem::take(&mut self.undecoded).to_str_lossy());
            self.read(true, sink)?;
        }
        Ok(())
    }

    /// Decodes up to the last character, which the next piece may continue.
    fn decode(&mut self, piece: &[u8]) {
        let joined = (!self.undecoded.is_empty()).then(|| [&self.undecoded, piece].concat());
        let piece = joined.as_deref().unwrap_or(piece);
        let (whole, open) = match bstr::decode_last_utf8(piece) {
            (Some(_), _) => (piece, &[][..]),
            (None, length) => piece.split_at(piece.len() - length),
        };
        self.unread.push_str(&whole.to_str_lossy());
        self.undecoded = open.to_vec();
    }

    fn read(&mut self, last: bool, sink: &mut Sink) -> Result<()> {
        let mut cursor = Cursor { rest: &self.unread, line: self.line, last, credit: self.credit };
        while let Next::Go = self.format.next(&mut cursor, sink)? {}
        let left = cursor.rest.len();
        (self.line, self.credit, self.retry_at) = (cursor.line, cursor.credit, 2 * left);
        self.unread.drain(..self.unread.len() - left);
        Ok(())
    }
}

impl Format {
    fn next(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        match self {
            Self::Json(rows) => rows.next(cursor, sink),
            Self::Csv(columns) => columns.next(cursor, sink),
            Self::Unknown => self.detect(cursor, sink),
        }
    }

    fn detect(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        if matches!(cursor.skip(|c| c == ' ' || c == '\u{feff}'), Next::Wait)
            || cursor.may_grow() && cursor.rest.len() < 4096
        {
            return Ok(Next::Wait);
        }
        if starts_json(cursor.rest) {
            *self = Self::Json(JsonRows::new());
            return Ok(Next::Go);
        }
        let Some(line) = cursor.whole_line()? else { return Ok(Next::Wait) };
        match Columns::from_header(line) {
            Some(mut columns) => {
                columns.first_line = cursor.line + 1;
                *self = Self::Csv(columns);
            }
            // The torn first row of a JSON Lines file is a row, not a title.
            None if line.contains("\":") && line.ends_with('}') => {
                *self = Self::Json(JsonRows::new());
                return Ok(Next::Go);
            }
            None if labelled::numbers_a_game(line) => sink(Row::unreadable(cursor.line, Fault::MixedFormats))?,
            None if columns::is_bet(line) => sink(Row::unreadable(cursor.line, Fault::AboveHeader))?,
            None => {}
        }
        cursor.step(line.len());
        Ok(Next::Go)
    }
}
