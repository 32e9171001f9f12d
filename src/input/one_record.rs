//! One pasted record: finds its format and reads its fields.

use super::fields::{Fields, Row};
use super::{encoding, header::Header, pieces, rows::Rows, window::Window};
use crate::Result;
use crate::syntax::{cursor::LONGEST_ROW, json::starts_json, tidy};
use crate::words::{Fault, Key};
use std::borrow::Cow;

/// Drops a Markdown code fence, and straightens the quotes that a phone's keyboard curls in JSON.
pub(crate) fn unwrapped(text: &str) -> Cow<'_, str> {
    // A tab at the end is a row's empty last cell.
    let start = text.len() - text.trim_start_matches(|c: char| tidy(c.encode_utf8(&mut [0; 4])).is_empty()).len();
    let mut text = if tidy(text).contains('\t') { &text[start..] } else { tidy(text) };
    if let Some(fenced) = text.strip_prefix('`').and_then(|text| tidy(text).strip_suffix('`')) {
        let fenced = fenced.trim_matches('`');
        let is_language =
            |word: &&str| word.len() < 12 && word.trim_end().bytes().all(|byte| byte.is_ascii_alphabetic());
        let language = fenced.split(['\n', '\r', '{']).next().filter(is_language);
        text = fenced[language.map_or(0, str::len)..].trim_matches(['\n', '\r', ' ']);
    }
    if starts_json(text) && !text.contains('"') {
        // Python prints a dictionary with single quotes and words of its own.
        let is_python = text.contains("':");
        let words = [("'", "\""), (": True", ": true"), (": False", ": false"), (": None", ": null")];
        let straight = text.replace(['“', '”', '„'], "\"");
        words.iter().filter(|_| is_python).fold(straight, |text, (theirs, json)| text.replace(theirs, json)).into()
    } else {
        text.into()
    }
}

/// Reads the fields of the one record in `text`, whatever its format.
pub(crate) fn with_fields<T>(text: &str, read: impl FnOnce(&Fields) -> Result<T>) -> Result<T> {
    let (mut read, mut found) = (Some(read), None);
    each_record(text, &mut |fields| {
        found = Some(read.take().ok_or(Fault::SeveralRecords)?(fields));
        Ok(())
    })?;
    found.unwrap_or_else(|| Err(Fault::NoRecord.at(Key::Record)))
}

fn each_record(text: &str, take: &mut dyn FnMut(&Fields) -> Result<()>) -> Result<()> {
    if text.len() > LONGEST_ROW {
        return Err(Fault::TooLong { limit: LONGEST_ROW }.at(Key::Record));
    }
    encoding::refuse_other_kinds(text.as_bytes()).map_err(|error| error.at(Key::Record))?;
    let text = unwrapped(text);
    if !is_rows(&text) {
        let window = Window::read(&text)?;
        let fields = window.fields();
        return if fields.is_empty() && fields.loose.is_empty() { Ok(()) } else { take(&fields) };
    }
    let mut broken = None;
    let mut take_row = |row: Row| {
        match row.fields {
            Ok(fields) => take(fields)?,
            // A remark beside the JSON does no harm.
            Err(error) if *error.fault() == Fault::NotAnObject => {}
            Err(error) => broken = broken.take().or(Some(error)),
        }
        Ok(())
    };
    Rows::new().push(text.as_bytes(), true, &mut take_row).map_err(|error| error.fault().clone().at(Key::Record))?;
    broken.map_or(Ok(()), Err)
}

/// Whichever comes first decides: JSON or a header, or a labelled game with its number.
fn is_rows(text: &str) -> bool {
    let lines: Vec<&str> = text.split(['\n', '\r']).filter(|line| !tidy(line).is_empty()).take(4096).collect();
    let mut is_numbered = false;
    for (place, line) in lines.iter().enumerate() {
        if starts_json(line) {
            return !is_numbered;
        }
        let before = place.checked_sub(1).map_or("", |before| lines[before]);
        if let Some(header) = Header::find(line, before) {
            // Boxes side by side on a screen are copied as a header and one row, and then more labels follow.
            let goes_on = |next: &&str| pieces::is_labelled(next) && !header.is_row(next) && next != line;
            return header.separator != b'\t' || !lines.get(place + 2).is_some_and(goes_on);
        }
        is_numbered |= pieces::numbers_a_game(line);
    }
    false
}
