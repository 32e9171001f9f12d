//! Kinds of result that are neither one plain number nor one plain list.

use super::Value;
use crate::Result;
use crate::money::{Ratio, Rounding};
use crate::rules::{Kind, List, index, rows};
use crate::words::{Fault, spelled_out};

/// Room for a whole deck of cards.
const LONGEST_TEXT: usize = 400;

/// A multiplier cut to hundredths, and raised to `min` from just below it.
pub(super) fn uncut(value: Value, min: u32, max: u32) -> Result<u32> {
    // Binary64 may write 4.39 as 4.389999999999999.
    const ABOVE_NOISE: Ratio = Ratio::new(1_000_000_000_001, 1_000_000_000_000);
    match Kind::Hundredths(min - 1, max).holding(&value.number()?.times(&ABOVE_NOISE, 2)) {
        Some(cut) => Ok(cut[0].max(min)),
        None => value.hundredths(min, max),
    }
}

/// Float noise, from the tenth place on, is dropped.
pub(super) fn decimal(value: Value, places: u32, min: u32, max: u32) -> Result<List> {
    let number = value.number()?.ratio().round(9, Rounding::Nearest);
    let fault = || Fault::NotADecimal { places, min, max: u64::from(max) + 1, got: value.shown() }.into();
    Kind::Decimal { places, min, max }.holding(&number).ok_or_else(fault)
}

/// `[[0, 2], [1, 2]]` or `0 2; 1 2`.
pub(super) fn rows(value: Value, max: u32) -> Result<List> {
    let (mut cells, mut number) = (List::new(), 0);
    let mut row = |row: Value| {
        let before = cells.len();
        row.visit(false, &mut |item| item.whole(0, max).map(|item| cells.push(rows::cell(number, item))))?;
        number += 1;
        if cells.len() > before { Ok(()) } else { Err(Fault::WrongCount { min: 1, max: index(max), got: 0 }.into()) }
    };
    match value.text() {
        Ok(text) if !text.starts_with('[') => {
            text.split_terminator([';', '/', '|']).map(Value::typed).try_for_each(row)?
        }
        _ if value.raw.rfind('[') > value.raw.find('[') => value.visit(false, &mut row)?,
        _ if value.raw == "[]" => {}
        _ => row(value)?,
    }
    Ok(cells)
}

pub(super) fn text(value: Value) -> List {
    let text = value.text().unwrap_or(value.raw.into());
    spelled_out(&text.replace(char::is_whitespace, " ")).chars().take(LONGEST_TEXT).map(u32::from).collect()
}
