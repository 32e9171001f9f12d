//! Shortcuts for values that are written as programs write them on every row of a history. Each gives nothing for
//! any other spelling, which is then read the long way. A test holds them to that way.

use crate::money::Amount;
use crate::rules::{Bet, Kind, LONGEST, List, cards, index, rows};
use crate::syntax::{Form, Value, plain_items, same};
use crate::words::{Key, Word, terms};

/// The units and places of up to 19 digits with at most one point or comma.
#[inline(always)]
pub(super) fn short(text: &[u8]) -> Option<(u64, u32)> {
    if !(1..=19).contains(&text.len()) {
        return None;
    }
    let (whole, at) = digits(text, 0, 0);
    let Some(mark) = text.get(at) else { return Some((whole, 0)) };
    let (units, end) = digits(text, at + 1, whole);
    match (mark, end - at - 1) {
        (b',', 3) => None,
        (b'.' | b',', places @ 1..) if end == text.len() => Some((units, u32::try_from(places).ok()?)),
        _ => None,
    }
}

/// Appends the digits from `at` on to `units`, and gives where they end.
#[inline(always)]
fn digits(text: &[u8], mut at: usize, mut units: u64) -> (u64, usize) {
    while let Some(digit @ 0..=9) = text.get(at).map(|byte| byte.wrapping_sub(b'0')) {
        (units, at) = (units * 10 + u64::from(digit), at + 1);
    }
    (units, at)
}

/// The same, or a small amount as binary64 is printed, such as `0.0013100639999999999` or `2e-05`.
#[inline(never)]
pub(super) fn amount(text: &[u8]) -> Option<(u64, u32)> {
    short(text).or_else(|| printed(text)).filter(|(_, places)| *places <= super::number::MOST_PLACES)
}

#[inline(never)]
fn printed(text: &[u8]) -> Option<(u64, u32)> {
    match text {
        [mantissa @ .., b'e', b'-', tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
            short(mantissa).map(|(units, places)| (units, places + u32::from(10 * (tens - b'0') + ones - b'0')))
        }
        [mantissa @ .., b'e', b'-', ones @ b'0'..=b'9'] => {
            short(mantissa).map(|(units, places)| (units, places + u32::from(ones - b'0')))
        }
        [b'0', b'.', fraction @ ..] => {
            let zeros = fraction.iter().take_while(|digit| **digit == b'0').count();
            let (units, 0) = short(&fraction[zeros..])? else { return None };
            Some((units, fraction.len().try_into().ok()?))
        }
        _ => None,
    }
}

/// A value of a kind that is one number, or one item of a list.
#[inline(always)]
fn item(kind: &Kind, text: &[u8]) -> Option<u32> {
    match *kind {
        Kind::Whole(min, max) | Kind::Numbers(min, max) => whole(text).filter(|number| (min..=max).contains(number)),
        Kind::Hundredths(min, max) | Kind::Uncut(min, max) => {
            let (units, places) = short(text)?;
            let hundredths = u64::from(u32::try_from(units).ok()?) * [100, 10, 1].get(index(places))?;
            u32::try_from(hundredths).ok().filter(|number| (min..=max).contains(number))
        }
        Kind::Size(sizes) => whole(text).filter(|size| sizes.contains(size)),
        Kind::Choice(words) | Kind::Actions(words) => word(words, text),
        Kind::Card | Kind::Cards => cards::named(text),
        _ => None,
    }
}

#[inline(always)]
pub(super) fn whole(text: &[u8]) -> Option<u32> {
    let (number, end) = digits(Some(text).filter(|text| (1..=9).contains(&text.len()))?, 0, 0);
    u32::try_from(number).ok().filter(|_| end == text.len())
}

/// The position of the word with this id.
#[inline]
pub(super) fn word(words: &[Word], text: &[u8]) -> Option<u32> {
    let mut position = 0;
    while !same(words.get(index(position))?.id.as_bytes(), text) {
        position += 1;
    }
    Some(position)
}

/// Reads a setting into a bet, if it is plain.
#[inline(always)]
pub(super) fn setting(bet: &mut Bet, key: Key, kind: &Kind, value: Value) -> bool {
    match (kind, item(kind, value.bytes())) {
        (Kind::Numbers(..) | Kind::Actions(_) | Kind::Flips | Kind::Cards, _) => list(kind, value, &mut bet.moves),
        (Kind::Paytable, _) => paytable(value, &mut bet.paytable),
        (_, None) => false,
        (_, Some(number)) => {
            bet.fill(key, number);
            true
        }
    }
}

/// Reads a result in place of `result`, if it is plain.
#[inline(always)]
pub(super) fn result(kind: &Kind, value: Value, result: &mut List) -> bool {
    if !matches!(kind, Kind::Whole(..) | Kind::Hundredths(..) | Kind::Uncut(..)) {
        return list(kind, value, result);
    }
    let Some(number) = item(kind, value.bytes()) else { return false };
    result.clear();
    result.push(number);
    true
}

/// An empty list is left to the long way, which knows what it means.
#[inline(never)]
fn list(kind: &Kind, value: Value, list: &mut List) -> bool {
    let (text, before) = (value.bytes(), list.len());
    let mut push = |item: Option<u32>| {
        let Some(item) = item else { return false };
        list.push(item);
        true
    };
    let is_plain = before == 0
        && match *kind {
            Kind::Numbers(min, max) => plain_items(text, |text| push(item(&Kind::Numbers(min, max), text))),
            Kind::Actions(words) => plain_items(text, |text| push(word(words, text))),
            Kind::Cards => plain_items(text, |text| push(cards::named(text))),
            Kind::Flips => plain_items(text, |run| run.iter().all(|side| push(word(terms::COIN_SIDES, &[*side])))),
            // One or two digits may be a bucket.
            Kind::Path => plain_items(text, |text| push(turn(text))) && list.len() > 2,
            Kind::Rows(max) => cells(text, max, list),
            _ => false,
        };
    let is_plain = is_plain && (1..=index(LONGEST)).contains(&list.len());
    if !is_plain {
        list.truncate(before);
    }
    is_plain
}

#[inline(always)]
fn turn(text: &[u8]) -> Option<u32> {
    let &[letter] = text else { return None };
    let (is_left, is_right) = (matches!(letter, b'0' | b'L'), matches!(letter, b'1' | b'R'));
    (is_left | is_right).then_some(is_right.into())
}

/// `[[0,2],[1,2]]`.
fn cells(text: &[u8], max: u32, cells: &mut List) -> bool {
    let [b'[', b'[', rows @ .., b']', b']'] = text else { return false };
    let (mut rest, mut row) = (rows, 0);
    loop {
        let (item, after) = match rest {
            [digit @ b'0'..=b'9', after @ ..] if u32::from(digit - b'0') <= max => (u32::from(digit - b'0'), after),
            _ => return false,
        };
        cells.push(rows::cell(row, item));
        (rest, row) = match after {
            [] => return true,
            [b',', rest @ ..] => (rest, row),
            [b']', b',', b'[', rest @ ..] => (rest, row + 1),
            _ => return false,
        };
    }
}

/// The pockets of a wager as bits, if none is there twice.
pub(super) fn pockets(value: Value, max: u32) -> Option<u64> {
    let mut on = 0;
    let is_plain = plain_items(value.bytes(), |text| {
        let Some(pocket) = item(&Kind::Numbers(0, max), text) else { return false };
        let is_new = on >> pocket & 1 == 0;
        on |= 1 << pocket;
        is_new
    });
    is_plain.then_some(on)
}

fn paytable(value: Value, paytable: &mut Vec<Amount>) -> bool {
    // Outside JSON a comma may be a decimal one.
    let is_sure = value.form == Form::Json && value.raw.starts_with('[') || !value.raw.contains(',');
    let push = |text: &[u8]| {
        let Some((units, places)) = short(text) else { return false };
        paytable.push(Amount::new(units, places));
        true
    };
    let is_plain = is_sure && plain_items(value.bytes(), push);
    if !is_plain {
        paytable.clear();
    }
    is_plain
}

#[cfg(test)]
mod tests;
