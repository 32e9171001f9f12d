//! Finds the rows of a history in text that arrives in pieces.
//!
//! A row is handed on as soon as it is read whole. One that cannot be read is judged only when
//! [`LONGEST_ROW`] bytes or the end of the input follow it, so where the pieces were cut never matters.

use super::encoding::{self, SIGNATURE};
use super::fields::{Row, Sink};
use super::header::{self, Header, LONGEST_HEADER};
use super::{above::Above, columns::Columns, json_rows::JsonRows};
use crate::Result;
use crate::syntax::cursor::{Cursor, LONGEST_ROW, Next};
use crate::syntax::{json::starts_json, start_of};
use crate::words::{Fault, Key};

/// The most lines above the first row. A title takes a few, and a whole page copied with its table some hundreds.
const MOST_ABOVE: usize = 4096;

enum Format {
    /// Still among the lines above the first row, which are kept with their numbers.
    Unknown(Vec<(u64, String)>),
    Json(JsonRows),
    Csv(Columns),
}

pub(crate) struct Rows {
    format: Format,
    above: Above,
    /// The start of the file until it can be told, or the end of the last piece if that is part of a character.
    undecoded: Vec<u8>,
    is_told: bool,
    unread: String,
    /// How much unread text to collect before trying again, so that tiny pieces stay linear.
    retry_at: usize,
    line: u64,
    credit: usize,
}

impl Rows {
    pub fn new() -> Self {
        Self {
            format: Format::Unknown(Vec::new()),
            above: Above::default(),
            is_told: false,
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
            self.decode(piece, false)?;
            if self.unread.len() >= self.retry_at {
                self.read(false, sink)?;
            }
        }
        if last {
            self.decode(&[], true)?;
            self.read(true, sink)?;
            if let Format::Unknown(lines) = &self.format {
                lines.iter().for_each(|(number, line)| self.above.note(*number, line));
            }
            if self.above.has_notes() {
                self.above.settle(sink)?;
            }
        }
        Ok(())
    }

    /// Decodes up to the last character, which the next piece may continue.
    fn decode(&mut self, piece: &[u8], last: bool) -> Result<()> {
        let joined = (!self.undecoded.is_empty()).then(|| [&self.undecoded, piece].concat());
        let piece = joined.as_deref().unwrap_or(piece);
        if !self.is_told {
            if piece.len() < SIGNATURE && !last {
                self.undecoded = piece.to_vec();
                return Ok(());
            }
            encoding::refuse_other_kinds(piece).map_err(|error| error.at(Key::Input))?;
            self.is_told = true;
        }
        let whole = match str::from_utf8(piece) {
            Ok(whole) => whole,
            Err(error) if error.error_len().is_none() => {
                str::from_utf8(&piece[..error.valid_up_to()]).unwrap_or_default()
            }
            Err(_) => return Err(encoding::not_utf8()),
        };
        self.unread.push_str(whole);
        self.undecoded = piece[whole.len()..].to_vec();
        // A file that was cut inside a character loses only its last row.
        if last && !self.undecoded.is_empty() {
            self.unread.push(char::REPLACEMENT_CHARACTER);
        }
        Ok(())
    }

    fn read(&mut self, last: bool, sink: &mut Sink) -> Result<()> {
        let mut cursor = Cursor { rest: &self.unread, line: self.line, last, credit: self.credit };
        while let Next::Go = self.format.next(&mut cursor, &mut self.above, sink)? {}
        let left = cursor.rest.len();
        (self.line, self.credit, self.retry_at) = (cursor.line, cursor.credit, 2 * left);
        self.unread.drain(..self.unread.len() - left);
        Ok(())
    }
}

impl Format {
    fn next(&mut self, cursor: &mut Cursor, above: &mut Above, sink: &mut Sink) -> Result<Next> {
        let lines = match self {
            Self::Json(rows) => return rows.next(cursor, above, sink),
            Self::Csv(columns) => return columns.next(cursor, above, sink),
            Self::Unknown(lines) => lines,
        };
        let is_near_end = |cursor: &Cursor| cursor.may_grow() && cursor.rest.len() <= LONGEST_HEADER;
        if matches!(cursor.skip(|c| c == ' ' || c == '\u{feff}'), Next::Wait) || is_near_end(cursor) {
            return Ok(Next::Wait);
        }
        let line = if starts_json(cursor.rest) { Some("") } else { cursor.whole_line()? };
        let Some(line) = line else { return Ok(Next::Wait) };
        // The torn first row of a JSON Lines file is a row, not a title.
        if line.is_empty() || line.contains("\":") && line.ends_with('}') {
            take_above(lines, None, above, sink)?;
            *self = Self::Json(JsonRows::new());
            return Ok(Next::Go);
        }
        let (text, before) = (with_quoted_lines(line, cursor.rest), lines.last().map_or("", |(_, before)| before));
        if let Some(header) = Header::find(text, before) {
            take_above(lines, Some(&header), above, sink)?;
            *self = Self::Csv(Columns::new(header, text, cursor, above));
            return Ok(Next::Go);
        }
        if lines.len() == MOST_ABOVE {
            return Err(Fault::NoRecord.at(Key::Input));
        }
        lines.push((cursor.line, start_of(line, LONGEST_HEADER).to_owned()));
        cursor.step(line.len());
        Ok(Next::Go)
    }
}

/// Reads the lines above the first row. A bet among them is not passed over.
fn take_above(lines: &[(u64, String)], header: Option<&Header>, above: &mut Above, sink: &mut Sink) -> Result<()> {
    for (number, line) in lines {
        match header {
            Some(header) if header.is_row(line) => sink(Row::unreadable(*number, Fault::AboveHeader))?,
            Some(header) => above.note(*number, &header.as_note(line)),
            None if header::looks_like_row(line) => sink(Row::unreadable(*number, Fault::MixedFormats))?,
            None => above.note(*number, line),
        }
    }
    if above.has_notes() { above.settle(sink) } else { Ok(()) }
}

/// A line, and those after it that a heading in quotes runs on to.
fn with_quoted_lines<'a>(line: &'a str, rest: &'a str) -> &'a str {
    let mut is_open = false;
    for (at, byte) in rest.bytes().enumerate().take(LONGEST_HEADER) {
        match byte {
            b'"' => is_open = !is_open,
            b'\n' | b'\r' if !is_open => return &rest[..at],
            _ => {}
        }
    }
    line
}
