//! Walks from row to row in JSON: an array, JSON Lines, or the operator's `{history: […]}`.
//! `serde_json` reads each row. This only steps over what stands between them, and finds the next after a broken one.

use super::cursor::{Cursor, Next, Row, Sink, too_long};
use super::{Fields, Value, answer, fields::key_named, json, layout::Layout, lines};
use crate::Result;
use crate::words::{Fault, Key, is_invisible};

/// How many arrays and envelopes may stand around the rows. Real files have up to three.
const DEEPEST: usize = 16;

#[derive(Default)]
pub(super) struct JsonRows {
    /// The closing bracket of each array or envelope that we are in.
    open: Vec<u8>,
    /// Whether the next value is the one under an envelope's key for its rows.
    rows_follow: bool,
    /// Whether a broken row may have taken a closing bracket with it.
    damaged: bool,
    /// Whether the last row stood alone, as in JSON Lines. A broken object after it is a torn row, not an envelope.
    bare_rows: bool,
    layout: Layout,
}

impl JsonRows {
    #[inline]
    pub fn next(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        if let Next::Wait = cursor.skip(|c| c != '{' && (c == ',' || c.is_whitespace() || is_invisible(c))) {
            if cursor.last && !self.open.is_empty() && !self.damaged {
                cursor.unreadable(Fault::CutShort, sink)?;
            }
            return Ok(Next::Wait);
        }
        match cursor.rest.as_bytes()[0] {
            b'"' if self.open.last() == Some(&b'}') && !self.rows_follow => self.member(cursor, sink),
            b'{' => self.row(cursor, sink),
            b'[' => self.enter(b']', cursor),
            close if self.open.last() == Some(&close) || self.damaged && b"]}".contains(&close) => {
                self.open.pop_if(|open| *open == close);
                cursor.step(1);
                Ok(Next::Go)
            }
            _ => self.stray(cursor, sink),
        }
    }

    fn enter(&mut self, close: u8, cursor: &mut Cursor) -> Result<Next> {
        if self.open.len() == DEEPEST {
            return Err(Fault::TooDeep { limit: DEEPEST }.at(Key::Input));
        }
        self.open.push(close);
        self.rows_follow = false;
        cursor.step(1);
        Ok(Next::Go)
    }

    #[inline]
    fn row(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        let mut fields = Fields::new();
        let parsed = self.layout.read(cursor.window(), &mut fields);
        if parsed.is_err() && cursor.may_grow() {
            return Ok(Next::Wait);
        }
        if !fields.has(Key::Nonce) && self.is_envelope(&fields) && (parsed.is_ok() || !self.bare_rows) {
            self.layout.forget();
            return self.enter(b'}', cursor);
        }
        self.rows_follow = false;
        match parsed {
            Ok(length) => {
                self.bare_rows = self.open.is_empty();
                sink(Row { line: cursor.line, fields: Ok(&fields) })?;
                cursor.advance(length);
                Ok(Next::Go)
            }
            Err(error) => self.broken(&error, cursor, sink),
        }
    }

    /// Whether the object just tried keeps rows under a key. It may have been far too long to read to its end.
    fn is_envelope(&self, fields: &Fields) -> bool {
        let is_game =
            fields.has_any(&[Key::GameNo, Key::ServerSeed, Key::ClientSeed, Key::Result]) || answer::is_answer(fields);
        let holds_rows = |key| fields.only(key).is_none_or(|value| value.raw.starts_with(['[', '{']));
        !is_game
            && self
                .layout
                .keys()
                .enumerate()
                .any(|key| matches!(key, (_, Key::History) | (0, Key::Bets)) && holds_rows(key.1))
    }

    /// One `"key": value` of an envelope. The value is skipped unless it holds the rows.
    fn member(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        let window = cursor.window();
        let skipped = json::value_at(window).and_then(|end| {
            let value = window[end..].trim_start_matches([':', ' ', '\t', '\r', '\n']);
            let key = Value::json(&window[..end]).text().ok().and_then(|name| key_named(&name));
            self.rows_follow = matches!(key, Some(Key::History | Key::Bets)) && value.starts_with(['[', '{']);
            Ok(window.len() - value.len() + if self.rows_follow { 0 } else { json::value_at(value)? })
        });
        match skipped {
            Ok(length) if length < window.len() || !cursor.may_grow() => {
                cursor.advance(length);
                Ok(Next::Go)
            }
            Err(error) if !cursor.may_grow() => self.broken(&error, cursor, sink),
            _ => Ok(Next::Wait),
        }
    }

    /// Text that is no row. A code fence or a comment is not meant as one.
    #[cold]
    fn stray(&mut self, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        if cursor.may_grow() {
            return Ok(Next::Wait);
        }
        let window = cursor.window();
        let remark = ["```", "//", "#"].iter().any(|start| window.starts_with(start));
        let in_array = !remark && self.open.last() == Some(&b']');
        let length = window.find(|c| c == '\n' || c == '\r' || in_array && c == '{');
        if !remark {
            self.damaged = true;
            let labelled = lines::label_of(&window[..length.unwrap_or(window.len())]).is_some();
            cursor.unreadable(if labelled { Fault::MixedFormats } else { Fault::NotAnObject }, sink)?;
        }
        cursor.step(length.unwrap_or(window.len()));
        Ok(Next::Go)
    }

    #[cold]
    fn broken(&mut self, error: &serde_json::Error, cursor: &mut Cursor, sink: &mut Sink) -> Result<Next> {
        if error.is_eof() && cursor.is_cut() {
            return Err(too_long());
        }
        let window = cursor.window();
        let reached = json::reached(window, error);
        cursor.waste(reached)?;
        self.damaged = true;
        let end = next_row(window);
        let lines_in = u64::try_from(error.line()).unwrap_or(1).saturating_sub(1);
        let (line, column) = if reached.saturating_sub(error.column()) < end {
            (cursor.line + lines_in, error.column())
        } else {
            (cursor.line, end)
        };
        let is_nan = window.get(reached.saturating_sub(1)..).is_some_and(|rest| rest.starts_with("NaN"));
        cursor.unreadable(if is_nan { Fault::NotANumberInJson } else { Fault::BrokenJson { line, column } }, sink)?;
        cursor.advance(end);
        Ok(Next::Go)
    }
}

/// Where the row after a broken one begins. For a row on one line, that is the next line or the next object
/// with the same first key; for an indented row, the next object that is indented alike.
fn next_row(text: &str) -> usize {
    let body = text.get(1..).unwrap_or_default();
    // Enough for an indent and a key, and short enough to compare at every brace.
    let start = (0..=64).rev().find_map(|end| body.get(..end)).unwrap_or_default();
    let one_line =
        !start.trim_start_matches([' ', '\t']).starts_with(['\n', '\r']) || start.trim_start().starts_with('{');
    let opening = start.find(if one_line { [':', '\n'] } else { ['"', '}'] }).map_or(start, |end| &start[..=end]);
    let mut marks = body.match_indices(if one_line { &['{', '\n', '\r'][..] } else { &['{'] });
    marks.find(|(at, mark)| *mark != "{" || body[at + 1..].starts_with(opening)).map_or(text.len(), |found| found.0 + 1)
}
