//! The rows of a JSON history, told from the envelopes around them.

use super::fields::{Fields, Row, Sink};
use super::label::{Label, key_named};
use super::{
    above::{Above, SERVERS},
    header, pieces,
};
use crate::Result;
use crate::syntax::cursor::{Cursor, Next};
use crate::syntax::json_walk::{Found, JsonWalk};
use crate::syntax::{Value, layout::Layout};
use crate::words::{Fault, Key};

pub(super) struct JsonRows {
    walk: JsonWalk,
    layout: Layout<Label>,
}

impl JsonRows {
    pub fn new() -> Self {
        Self { walk: JsonWalk::default(), layout: Layout::new(Label::of_each) }
    }

    pub fn next(&mut self, cursor: &mut Cursor, above: &Above, sink: &mut Sink) -> Result<Next> {
        let (line, mut found) =
            self.walk.next(cursor, |name| matches!(key_named(name), Some(Key::History | Key::Bets)))?;
        if let Found::Object = found {
            found = self.object(cursor, above, sink)?;
        }
        match found {
            Found::End => return Ok(Next::Wait),
            Found::Nothing | Found::Object => {}
            Found::Stray(text)
                if pieces::gives_a_value(text) || pieces::is_label(text) || header::looks_like_row(text) =>
            {
                sink(Row::unreadable(line, Fault::MixedFormats))?
            }
            Found::Stray(_) => sink(Row::unreadable(line, Fault::NotAnObject))?,
            Found::Broken(fault) => sink(Row::unreadable(line, fault))?,
        }
        Ok(Next::Go)
    }

    fn object(&mut self, cursor: &mut Cursor, above: &Above, sink: &mut Sink) -> Result<Found<'static>> {
        let text = cursor.window();
        let parsed = self.layout.read(text);
        if parsed.is_err() && cursor.may_grow() {
            return Ok(Found::End);
        }
        let mut cut = None;
        let mut fields = Fields::new();
        let whole = Value::json(&text[..*parsed.as_ref().unwrap_or(&0)]);
        for (label, value) in self.layout.members(text) {
            fields.note_nesting(label.and_then(Label::key), value, whole);
            if let Some(label) = label {
                fields.put_labelled(label, value);
            }
        }
        if fields.nested.is_some() && parsed.is_ok() {
            fields.cut = Some(cut.insert(self.layout.object(whole.raw)));
        }
        if !fields.has(Key::Nonce) && self.is_envelope(&fields, text) && (parsed.is_ok() || !self.walk.bare_rows) {
            drop(fields);
            self.layout.forget();
            return self.walk.enter(b'}', cursor);
        }
        match parsed {
            Ok(length) => {
                if !fields.has(Key::ClientSeed) && fields.nested.is_none() || !above.given.is_empty() {
                    self.complete(&mut fields, above, text);
                }
                sink(Row { line: cursor.line, fields: Ok(&fields) })?;
                self.walk.pass(length, cursor);
                Ok(Found::Nothing)
            }
            Err(error) => self.walk.broken(&error, cursor),
        }
    }

    /// A row that names no seeds at all is like one of a table that has no columns for them.
    fn complete<'a>(&self, fields: &mut Fields<'a>, above: &'a Above, text: &str) {
        let has_place = |keys: &[Key]| {
            self.layout
                .members(text)
                .any(|(label, _)| label.and_then(Label::key).is_some_and(|key| keys.contains(&key)))
        };
        above.fill(fields, has_place);
        let is_bare = !has_place(&SERVERS) && !has_place(&[Key::ClientSeed]) && fields.has(Key::Nonce);
        fields.lacks.server_seed = is_bare && !fields.has_any(&SERVERS);
        fields.lacks.client_seed = is_bare && !fields.has(Key::ClientSeed);
    }

    /// Whether the object just tried keeps rows under a key. It may have been far too long to read to its end.
    fn is_envelope<'a>(&self, fields: &Fields<'a>, text: &'a str) -> bool {
        let has_answer = [Key::Game, Key::Fairness].iter().any(|key| fields.only(*key).is_some_and(Value::is_object));
        if has_answer || fields.has_any(&[Key::GameNo, Key::ServerSeed, Key::ClientSeed, Key::Result]) {
            return false;
        }
        // An archive's row keeps its one bet beside an id.
        let has_id = || fields.cut.is_some_and(|row| row.get("id").is_some());
        let is_bet = |value| {
            let inner = fields.cut.and_then(|row| row.cut(value));
            inner.and_then(|inner| inner.get(Key::Nonce.id())).is_some_and(Value::is_plainly_given)
        };
        let known = self.layout.members(text).filter_map(|(label, value)| Some((label?.key()?, value)));
        known.enumerate().any(|(place, (key, value))| {
            let holds_rows = value.raw.is_empty()
                || value.raw.starts_with('[')
                || value.is_object() && (!has_id() || !is_bet(value) && has_list(value));
            holds_rows && (key == Key::History || key == Key::Bets && place == 0)
        })
    }
}

/// Whether an object keeps rows under a key. Labels are slow to read, so those of lists are tried first.
fn has_list(object: Value) -> bool {
    let is_rows = |(name, list): &(Value, Value)| {
        list.raw.starts_with('[')
            && matches!(name.verbatim().ok().and_then(|name| key_named(&name)), Some(Key::History | Key::Bets))
    };
    object.raw.contains('[')
        && object.members().is_some_and(|inner| inner.members.iter().any(is_rows))
        && object.object().is_ok_and(|inner| !inner.has(Key::Nonce))
}
