//! The known keys of one record with their values, whatever format they came in.

use super::label::{Label, is_time, key_named};
use crate::rules::hex_digits;
use crate::syntax::{Form, Object, Value, json::Parts};
use crate::words::{Fault, Key, Keys, terms};
use crate::{Error, Result};
use smallvec::SmallVec;

pub(crate) struct Fields<'a> {
    /// For each key, its place in `values` counted from 1; or `ABSENT`, or `CONFLICT`.
    slots: [u8; Key::COUNT],
    /// The keys that are not absent.
    keys: Keys,
    values: SmallVec<[Value<'a>; 14]>,
    /// Every time given, under whichever key.
    pub(super) times: SmallVec<[Value<'a>; 2]>,
    /// The currencies that labels name.
    units: Vec<(Key, &'a str)>,
    /// Whether these are labelled lines, which a person may have typed.
    pub typed: bool,
    /// Whether they come from an operator's own answer, and so are exact.
    pub(super) is_operators: bool,
    /// Words of those lines that have no label, and may be a seed or a hash.
    pub loose: &'a [String],
    /// Whether these are the cells of a table's row, and whether semicolons stand between them.
    pub(super) tabular: bool,
    pub(super) has_semicolons: bool,
    pub(super) lacks: Lacks,
    /// The whole JSON object, if it may be in an operator's own format.
    pub nested: Option<&'a Object<'a>>,
}

/// The seeds that a table has no place for, so that they can only come from the options.
#[derive(Clone, Copy, Default)]
pub(super) struct Lacks {
    pub server_seed: bool,
    pub client_seed: bool,
}

pub(crate) struct Row<'r, 'a> {
    pub line: u64,
    pub fields: Result<&'r Fields<'a>>,
}

pub(super) type Sink<'s> = dyn FnMut(Row) -> Result<()> + 's;

impl Row<'_, '_> {
    pub(super) fn unreadable(line: u64, fault: Fault) -> Self {
        Self { line, fields: Err(fault.at(Key::Record)) }
    }
}

impl<'a> Value<'a> {
    /// The fields of a JSON object.
    pub(crate) fn object(self) -> Result<Fields<'a>> {
        let mut fields = Fields::new();
        fields.put_members(&mut self.parts('{').ok_or(Fault::NotAnObject)?);
        Ok(fields)
    }

    /// Visits the fields of each object in a list.
    pub(crate) fn visit_objects(self, visit: &mut dyn FnMut(&Fields) -> Result<()>) -> Result<()> {
        let Some(mut parts) = self.items() else { return self.visit(false, &mut |item| visit(&item.object()?)) };
        let mut index = 0;
        while parts.enter_object() {
            let mut fields = Fields::new();
            fields.put_members(&mut parts);
            visit(&fields).map_err(|error| error.at_index(index))?;
            index += 1;
        }
        parts.next().map_or(Ok(()), |_| Err(Error::from(Fault::NotAnObject).at_index(index)))
    }

    /// Reads each object in a list.
    pub(crate) fn objects<T>(self, read: impl Fn(&Fields) -> Result<T>) -> Result<Vec<T>> {
        let mut list = Vec::new();
        self.visit_objects(&mut |fields| read(fields).map(|item| list.push(item)))?;
        Ok(list)
    }
}

const ABSENT: u8 = 0;
const CONFLICT: u8 = u8::MAX;

impl<'a> Fields<'a> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            slots: [ABSENT; Key::COUNT],
            keys: Keys::default(),
            values: SmallVec::new(),
            times: SmallVec::new(),
            units: Vec::new(),
            typed: false,
            is_operators: false,
            tabular: false,
            loose: &[],
            has_semicolons: false,
            lacks: Lacks::default(),
            nested: None,
        }
    }

    /// A copy that can also take values which do not live as long.
    pub(super) fn copied<'b>(&self) -> Fields<'b>
    where
        'a: 'b,
    {
        Fields {
            slots: self.slots,
            keys: self.keys,
            values: SmallVec::from_slice(&self.values),
            times: SmallVec::from_slice(&self.times),
            units: self.units.clone(),
            typed: self.typed,
            is_operators: self.is_operators,
            loose: self.loose,
            tabular: self.tabular,
            has_semicolons: self.has_semicolons,
            lacks: self.lacks,
            nested: self.nested,
        }
    }

    #[inline(always)]
    pub(super) fn put_labelled(&mut self, label: &'a Label, value: Value<'a>) {
        let Some(key) = label.key() else { return };
        if let Some(unit) = &label.unit {
            self.units.push((key, unit));
        }
        self.put_in_line(key, value);
    }

    /// Removes a key, and gives its value unless it had two that conflict.
    pub(super) fn take(&mut self, key: Key) -> Option<Value<'a>> {
        let value = self.only(key);
        self.slots[key.index()] = ABSENT;
        self.keys.remove(key);
        value
    }

    /// Moves a value, with its label's unit, to a key that has none.
    pub(super) fn fill(&mut self, from: Key, to: Key) {
        if self.has(from) && !self.has(to) {
            self.slots.swap(from.index(), to.index());
            self.keys.remove(from);
            self.keys.insert(to);
            self.units.iter_mut().filter(|(key, _)| *key == from).for_each(|(key, _)| *key = to);
        }
    }

    /// The currency written with an amount, or else in its label.
    #[inline(always)]
    pub fn unit(&self, key: Key) -> Option<&'a str> {
        match self.only(key)?.currency() {
            None if !self.units.is_empty() => self.units.iter().find(|unit| unit.0 == key).map(|unit| unit.1),
            written => written,
        }
    }

    /// Adds a value.
    #[inline(never)]
    pub fn put(&mut self, key: Key, value: Value<'a>) {
        self.put_in_line(key, value);
    }

    /// The same, for the loops over a row's values. Handing on a value's parts keeps them in registers.
    #[inline(always)]
    fn put_in_line(&mut self, key: Key, value: Value<'a>) {
        if self.has(key) || !value.is_plainly_given() || is_time(key) {
            self.put_carefully(key, value.raw, value.form)
        } else {
            self.insert(key, value)
        }
    }

    #[inline(always)]
    fn insert(&mut self, key: Key, value: Value<'a>) {
        self.values.push(value);
        self.slots[key.index()] = u8::try_from(self.values.len()).unwrap_or(CONFLICT);
        self.keys.insert(key);
    }

    /// Adds the members of the object that `parts` is in.
    fn put_members(&mut self, parts: &mut Parts<'a>) {
        while let Some(name) = parts.next()
            && let Some(value) = parts.next()
        {
            if let Some(key) = Key::exact(name.unquoted()).or_else(|| key_named(&name.verbatim().ok()?)) {
                self.put_in_line(key, value);
            }
        }
    }

    /// A blank value is no value, except that a client seed may really be empty.
    #[inline(never)]
    fn put_carefully(&mut self, key: Key, raw: &'a str, form: Form) {
        let value = Value { raw, form };
        let empty_seed = matches!(key, Key::ClientSeed | Key::Seed) && value.form != Form::Bare && value.raw != "null";
        if value.is_blank() && !empty_seed {
            return;
        }
        if is_time(key) {
            self.times.push(value);
        }
        if !self.has(key) {
            return self.insert(key, value);
        }
        if key == Key::Result
            && let Some(lost) =
                [self.only(key), Some(value)].into_iter().flatten().find(|word| word.spells(&terms::LOST))
        {
            self.put(Key::Status, lost);
        }
        let slot = &mut self.slots[key.index()];
        match self.values.get_mut(usize::from(*slot) - 1) {
            // Exports often have a roll, and beside it a "result" that says only who won.
            Some(first) if key == Key::Result && first.spells(&terms::WON_OR_LOST) => *first = value,
            Some(_) if key == Key::Result && value.spells(&terms::WON_OR_LOST) => {}
            Some(first) if is_time(key) || agree(key, *first, value) => {}
            _ => *slot = CONFLICT,
        }
    }

    #[inline(always)]
    pub(super) fn keys(&self) -> Keys {
        self.keys
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    #[inline(always)]
    pub fn has(&self, key: Key) -> bool {
        self.slots[key.index()] != ABSENT
    }

    #[inline(always)]
    pub fn has_any(&self, keys: &[Key]) -> bool {
        self.keys.meets(Keys::of(keys))
    }

    /// The value, unless the key is absent or has two that conflict.
    #[inline(always)]
    pub(super) fn only(&self, key: Key) -> Option<Value<'a>> {
        self.values.get(usize::from(self.slots[key.index()]).wrapping_sub(1)).copied()
    }

    pub fn get(&self, key: Key) -> Result<Option<Value<'a>>> {
        match self.only(key) {
            None if self.has(key) => Err(conflict(key)),
            value => Ok(value),
        }
    }

    /// Which of two keys for the same thing to read.
    #[inline(always)]
    pub fn either(&self, key: Key, other: Key) -> Result<Key> {
        if self.has(other) { self.choose(key, other) } else { Ok(key) }
    }

    /// The key that holds the record's own hash. A bare `hash` counts only where there is no other.
    pub fn stated_hash(&self) -> Result<Key> {
        let key = self.either(Key::ServerSeedHash, Key::Commit)?;
        Ok(if !self.has(key) && self.has(Key::Hash) { Key::Hash } else { key })
    }

    fn choose(&self, key: Key, other: Key) -> Result<Key> {
        match (self.get(key)?, self.get(other)?) {
            (Some(a), Some(b)) if !agree(key, a, b) => Err(Fault::Disagrees { other }.at(key)),
            _ => Ok(other),
        }
    }

    /// Reads a value that borrows from the text.
    pub fn borrow<T>(&self, key: Key, read: impl FnOnce(Value<'a>) -> Result<T>) -> Result<Option<T>> {
        self.get(key)?.map(read).transpose().map_err(|error| error.at(key))
    }

    /// Reads a value, if there is one. An error names the key.
    #[inline(always)]
    pub fn read<T>(&self, key: Key, mut read: impl FnMut(Value) -> Result<T>) -> Result<Option<T>> {
        if self.has(key) { self.read_given(key, &mut read) } else { Ok(None) }
    }

    #[inline(never)]
    fn read_given<T>(&self, key: Key, read: &mut dyn FnMut(Value) -> Result<T>) -> Result<Option<T>> {
        let value = self.only(key).ok_or_else(|| conflict(key))?;
        read(value).map(Some).or_else(|error| excuse(key, value, error).map(|()| None))
    }

    pub fn need<T>(&self, key: Key, read: impl FnMut(Value) -> Result<T>) -> Result<T> {
        self.read(key, read)?.ok_or_else(|| Fault::Missing.at(key))
    }
}

/// A cell that cannot be read may be a placeholder for nothing.
#[cold]
fn excuse(key: Key, value: Value, error: Error) -> Result<()> {
    if value.form != Form::Json && is_placeholder(value) { Ok(()) } else { Err(error.at(key)) }
}

#[cold]
fn conflict(key: Key) -> Error {
    Fault::Conflict.at(key)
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
        (Key::ServerSeedHash | Key::Commit | Key::Hash, Ok(a), Ok(b)) => {
            hex_digits(&a).eq_ignore_ascii_case(hex_digits(&b))
        }
        (Key::ServerSeed | Key::ClientSeed | Key::OldClientSeed | Key::ActiveClientSeed, Ok(a), Ok(b)) => a == b,
        (_, Ok(a_text), Ok(b_text)) => a_text == b_text || a.number().is_ok_and(|a| b.number() == Ok(a)),
        _ => a.raw == b.raw,
    }
}
