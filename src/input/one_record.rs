//! One pasted record: finds its format and reads its fields.

use super::fields::{Fields, Row};
use super::{columns::Columns, labelled, rows::Rows};
use crate::Result;
use crate::syntax::{cursor::LONGEST_ROW, json::starts_json, tidy};
use crate::words::{Fault, Key};
use std::borrow::Cow;

/// Drops a Markdown code fence, and straightens the quotes that a phone's keyboard curls in JSON.
pub(super) fn unwrapped(text: &str) -> Cow<'_, str> {
    let mut text = tidy(text);
    if let Some(fenced) = text.strip_prefix('`').and_then(|text| text.strip_suffix('`')) {
        let fenced = fenced.trim_matches('`');
        let language = fenced
            .split(['\n', '\r', '{'])
            .next()
            .filter(|word| word.len() < 12 && word.trim_end().bytes().all(|byte| byte.is_ascii_alphabetic()));
        text = tidy(&fenced[language.map_or(0, str::len)..]);
    }
    if starts_json(text) && !text.contains('"') {
        text.replace(['“', '”', '„'], "\"").into()
    } else {
        text.into()
    }
}

/// Reads the fields of the one record in `text`, whatever its format.
pub(crate) fn with_fields<T>(text: &str, read: impl FnOnce(&Fields) -> Result<T>) -> Result<T> {
    if text.len() > LONGEST_ROW {
        return Err(Fault::TooLong { limit: LONGEST_ROW }.at(Key::Record));
    }
    let text = unwrapped(text);
    let nothing = || Err(Fault::NoRecord.at(Key::Record));
    // Whichever comes first decides: a row or header, or a labelled nonce.
    let is_rows = |line: &str| starts_json(line) || Columns::from_header(line).is_some();
    let first = text.split(['\n', '\r']).find(|line| is_rows(line) || labelled::numbers_a_game(line));
    if !first.is_some_and(is_rows) {
        let fields = labelled::read(&text)?;
        return if fields.is_empty() { nothing() } else { read(&fields) };
    }
    let (mut read, mut found, mut broken) = (Some(read), None, None);
    let mut only_row = |row: Row| {
        match row.fields {
            Ok(fields) => found = Some(read.take().ok_or(Fault::SeveralRecords)?(fields)),
            // A remark beside the JSON does no harm.
            Err(error) if *error.fault() == Fault::NotAnObject => {}
            Err(error) => broken = broken.take().or(Some(error)),
        }
        Ok(())
    };
    Rows::new().push(text.as_bytes(), true, &mut only_row).map_err(|error| error.fault().clone().at(Key::Record))?;
    broken.map(Err).or(found).unwrap_or_else(nothing)
}
