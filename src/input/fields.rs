//! The known keys of one record with their values, whatever format they came in.

use super::number::is_currency;
use super::value::{Form, Value, hex_digits};
use crate::words::{Fault, Key, terms};
use crate::{Error, Result};
use smallvec::SmallVec;

/// The key that a name or column heading stands for. A unit in brackets, as in `Stake (USDT)`, is dropped.
#[inline]
pub(super) fn key_named(name: &str) -> Option<Key> {
    Key::exact(name).or_else(|| Key::spelled(name)).or_else(|| {
        let (name, unit) = name.trim_end().strip_suffix(')')?.split_once('(')?;
        Key::spelled(name).filter(|_| is_currency(unit))
    })
}

const ABSENT: u8 = u8::MAX;
const CONFLICT: u8 = u8::MAX - 1;

pub(crate) struct Fields<'a> {
    /// For each key, its place in `values`.
    slots: [u8; Key::COUNT],
    values: SmallVec<[Value<'a>; 14]>,
    /// Whether a key was seen under which a file keeps its rows.
    pub(super) wraps_rows: bool,
    /// Whether these are cells of one table row, all written in one locale.
    pub(super) tabular: bool,
}

impl<'a> Fields<'a> {
    #[inline]
    pub fn new() -> Self {
        Self { slots: [ABSENT; Key::COUNT], values: SmallVec::new(), wraps_rows: false, tabular: false }
    }

    /// Adds a value. A blank one is no value, except that a client seed may really be empty.
    #[inline]
    pub fn put(&mut self, key: Key, value: Value<'a>) {
        let empty_seed =
            || matches!(key, Key::ClientSeed | Key::Seed) && value.form != Form::Bare && value.raw != "null";
        if value.is_blank() && !empty_seed() {
            return;
        }
        if self.has(key) {
            return self.put_again(key, value);
        }
        self.slots[key.index()] = u8::try_from(self.values.len()).unwrap_or(CONFLICT);
        self.values.push(value);
    }

    #[cold]
    fn put_again(&mut self, key: Key, value: Value<'a>) {
        let slot = &mut self.slots[key.index()];
        match self.values.get_mut(usize::from(*slot)) {
            // Exports often have a roll, and beside it a "result" that says only who won.
            Some(first) if key == Key::Result && first.spells(&terms::WON_OR_LOST) => *first = value,
            Some(_) if key == Key::Result && value.spells(&terms::WON_OR_LOST) => {}
            Some(first) if agree(key, *first, value) => {}
            _ => *slot = CONFLICT,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    #[inline]
    pub fn has(&self, key: Key) -> bool {
        self.slots[key.index()] != ABSENT
    }

    #[inline]
    pub fn has_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|key| self.has(*key))
    }

    #[inline]
    pub fn get(&self, key: Key) -> Result<Option<Value<'a>>> {
        match self.slots[key.index()] {
            ABSENT => Ok(None),
            slot => self.values.get(usize::from(slot)).map(|value| Some(*value)).ok_or_else(|| Fault::Conflict.at(key)),
        }
    }

    /// Which of two keys for the same thing to read.
    #[inline]
    pub fn either(&self, key: Key, other: Key) -> Result<Key> {
        match (self.get(key)?, self.get(other)?) {
            (Some(a), Some(b)) if !agree(key, a, b) => Err(Fault::Disagrees { other }.at(key)),
            (None, Some(_)) => Ok(other),
            _ => Ok(key),
        }
    }

    /// Reads a value that borrows from the text.
    #[inline]
    pub fn borrow<T>(&self, key: Key, read: impl FnOnce(Value<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key)?.map(read).transpose().map_err(|error| error.at(key))
    }

    /// Reads a value, if there is one. An error names the key.
    #[inline]
    pub fn read<T>(&self, key: Key, mut read: impl FnMut(Value) -> Result<T>) -> Result<Option<T>> {
        let Some(mut value) = self.get(key)? else { return Ok(None) };
        let clearer = std::cell::OnceCell::new();
        loop {
            match read(value) {
                Ok(read) => return Ok(Some(read)),
                Err(error) if clearer.get().is_some() => return Err(error.at(key)),
                Err(error) => match self.second_look(value, error).map_err(|error| error.at(key))? {
                    Some(text) => value = Value::quoted(clearer.get_or_init(|| text)),
                    None => return Ok(None),
                },
            }
        }
    }

    #[inline]
    pub fn need<T>(&self, key: Key, read: impl FnMut(Value) -> Result<T>) -> Result<T> {
        self.read(key, read)?.ok_or_else(|| Fault::Missing.at(key))
    }

    /// A cell that could not be read may be a placeholder for nothing, or have a comma that its row explains.
    #[cold]
    fn second_look(&self, value: Value, error: Error) -> Result<Option<String>> {
        if value.form != Form::Json && is_placeholder(value) {
            return Ok(None);
        }
        if !self.tabular || !matches!(error.fault(), Fault::AmbiguousComma { .. }) {
            return Err(error);
        }
        let numbers = [Key::Stake, Key::Amount, Key::Payout, Key::Paid, Key::Target, Key::Result]
            .map(|key| self.get(key).ok().flatten());
        let mut marks = numbers.into_iter().flatten().filter_map(|cell| {
            let places = cell.number().ok()?.places();
            cell.raw.chars().rfind(|c| matches!(c, '.' | ',')).filter(|_| places != 0 && places != 3)
        });
        match marks.next().filter(|first| marks.all(|mark| mark == *first)) {
            Some(mark) => Ok(Some(value.raw.replace(',', if mark == ',' { "." } else { "" }))),
            None => Err(error),
        }
    }
}

/// `-`, `n/a`, `NULL` and the like.
pub(super) fn is_placeholder(value: Value) -> bool {
    value.text().is_ok_and(|text| match text.trim_matches(['-', '–', '—', '*', '•']) {
        "" => true,
        rest => rest.starts_with(|c: char| c.is_alphabetic() || c == '#') && terms::NOTHING.is_spelled(rest),
    })
}

fn agree(key: Key, a: Value, b: Value) -> bool {
    match (key, a.text(), b.text()) {
        (Key::ServerSeedHash | Key::Commit, Ok(a), Ok(b)) => hex_digits(&a).eq_ignore_ascii_case(hex_digits(&b)),
        (Key::ServerSeed | Key::ClientSeed, Ok(a), Ok(b)) => a == b,
        (_, Ok(a_text), Ok(b_text)) => a_text == b_text || a.number().is_ok_and(|a| b.number() == Ok(a)),
        _ => a.raw == b.raw,
    }
}
