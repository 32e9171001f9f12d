//! Walks from object to object in JSON: an array, JSON Lines, or an envelope such as `{history: […]}`.
//! `serde_json` reads each row. This only steps over what stands between them, and finds the next after a broken one.

use super::cursor::{Cursor, Next, too_long};
use super::json;
use super::value::{Value, start_of};
use crate::Result;
use crate::words::{Fault, Key, is_invisible};

/// How many arrays and envelopes may stand around the rows. Real files have up to three.
const DEEPEST: usize = 16;

#[derive(Default)]
pub struct JsonWalk {
    /// The closing bracket of each array or envelope that we are in.
    open: Vec<u8>,
    /// Whether the next value is the one under an envelope's key for its rows.
    rows_follow: bool,
    /// Whether a broken row may have taken a closing bracket with it.
    damaged: bool,
    /// Whether the last row stood alone, as in JSON Lines. A broken object after it is a torn row, not an envelope.
    pub bare_rows: bool,
}

/// What one step came upon.
pub enum Found<'a> {
    /// The end of the text so far.
    End,
    /// A bracket, a comment or the like, now behind the cursor.
    Nothing,
    /// An object at the cursor, for the caller to enter, pass or call broken.
    Object,
    /// Text that is not JSON, now behind the cursor.
    Stray(&'a str),
    Broken(Fault),
}

impl JsonWalk {
    /// Takes one step, and says on which line. `holds_rows` knows the names under which envelopes keep their rows.
    pub fn next<'a>(&mut self, cursor: &mut Cursor<'a>, holds_rows: fn(&str) -> bool) -> Result<(u64, Found<'a>)> {
        if let Next::Wait = cursor.skip(|c| c != '{' && (c == ',' || c.is_whitespace() || is_invisible(c))) {
            let cut_short = cursor.last && !self.open.is_empty() && !self.damaged;
            self.damaged |= cut_short;
            return Ok((cursor.line, if cut_short { Found::Broken(Fault::CutShort) } else { Found::End }));
        }
        let line = cursor.line;
        let found = match cursor.rest.as_bytes()[0] {
            b'"' if self.open.last() == Some(&b'}') && !self.rows_follow => self.member(cursor, holds_rows)?,
            b'{' => Found::Object,
            b'[' => self.enter(b']', cursor)?,
            close if self.open.last() == Some(&close) || self.damaged && b"]}".contains(&close) => {
                self.open.pop_if(|open| *open == close);
                cursor.step(1);
                Found::Nothing
            }
            _ => self.stray(cursor),
        };
        Ok((line, found))
    }

    /// Steps into the array or envelope that `close` will end.
    pub fn enter(&mut self, close: u8, cursor: &mut Cursor) -> Result<Found<'static>> {
        if self.open.len() == DEEPEST {
            return Err(Fault::TooDeep { limit: DEEPEST }.at(Key::Input));
        }
        self.open.push(close);
        self.rows_follow = false;
        cursor.step(1);
        Ok(Found::Nothing)
    }

    /// Steps over a row that has been read.
    #[inline(always)]
    pub fn pass(&mut self, length: usize, may_have_line_breaks: bool, cursor: &mut Cursor) {
        (self.rows_follow, self.bare_rows) = (false, self.open.is_empty());
        if may_have_line_breaks { cursor.advance(length) } else { cursor.step(length) }
    }

    /// One `"key": value` of an envelope. The value is skipped unless it holds the rows.
    #[cold]
    fn member(&mut self, cursor: &mut Cursor, holds_rows: fn(&str) -> bool) -> Result<Found<'static>> {
        let window = cursor.window();
        let skipped = json::value_at(window).and_then(|end| {
            let value = window[end..].trim_start_matches([':', ' ', '\t', '\r', '\n']);
            let name = Value::json(&window[..end]).text();
            self.rows_follow = name.is_ok_and(|name| holds_rows(&name)) && value.starts_with(['[', '{']);
            Ok(window.len() - value.len() + if self.rows_follow { 0 } else { json::value_at(value)? })
        });
        match skipped {
            Ok(length) if length < window.len() || !cursor.may_grow() => {
                cursor.advance(length);
                Ok(Found::Nothing)
            }
            Err(error) if !cursor.may_grow() => self.broken(&error, cursor),
            _ => Ok(Found::End),
        }
    }

    /// Text that is no row. A code fence or a comment is not meant as one.
    #[cold]
    fn stray<'a>(&mut self, cursor: &mut Cursor<'a>) -> Found<'a> {
        if cursor.may_grow() {
            return Found::End;
        }
        let window = cursor.window();
        let remark = ["```", "//", "#"].iter().any(|start| window.starts_with(start));
        let in_array = !remark && self.open.last() == Some(&b']');
        let length = window.find(|c| c == '\n' || c == '\r' || in_array && c == '{').unwrap_or(window.len());
        self.damaged |= !remark;
        cursor.step(length);
        if remark { Found::Nothing } else { Found::Stray(&window[..length]) }
    }

    /// Steps over a row that `serde_json` refused.
    #[cold]
    pub fn broken(&mut self, error: &serde_json::Error, cursor: &mut Cursor) -> Result<Found<'static>> {
        if error.is_eof() && cursor.is_cut() {
            return Err(too_long());
        }
        let window = cursor.window();
        let reached = json::reached(window, error);
        cursor.waste(reached)?;
        (self.damaged, self.rows_follow) = (true, false);
        let end = next_row(window);
        let lines_in = u64::try_from(error.line()).unwrap_or(1).saturating_sub(1);
        let (line, column) = if reached.saturating_sub(error.column()) < end {
            (cursor.line + lines_in, error.column())
        } else {
            (cursor.line, end)
        };
        let is_nan = window.get(reached.saturating_sub(1)..).is_some_and(|rest| rest.starts_with("NaN"));
        cursor.advance(end);
        Ok(Found::Broken(if is_nan { Fault::NotANumberInJson } else { Fault::BrokenJson { line, column } }))
    }
}

/// Where the row after a broken one begins. For a row on one line, that is the next line or the next object
/// with the same first key; for an indented row, the next object that is indented alike.
fn next_row(text: &str) -> usize {
    let body = text.get(1..).unwrap_or_default();
    // Enough for an indent and a key, and short enough to compare at every brace.
    let start = start_of(body, 64);
    let one_line =
        !start.trim_start_matches([' ', '\t']).starts_with(['\n', '\r']) || start.trim_start().starts_with('{');
    let opening = start.find(if one_line { [':', '\n'] } else { ['"', '}'] }).map_or(start, |end| &start[..=end]);
    let mut marks = body.match_indices(if one_line { &['{', '\n', '\r'][..] } else { &['{'] });
    marks.find(|(at, mark)| *mark != "{" || body[at + 1..].starts_with(opening)).map_or(text.len(), |found| found.0 + 1)
}
