//! The rows of a JSON history, told from the envelopes around them.

use super::fields::{Fields, Row, Sink};
use super::label::{Label, key_named};
use super::{
    above::{Above, SERVERS},
    header, pieces,
};
use crate::syntax::cursor::{Cursor, Next};
use crate::syntax::json_walk::{Found, JsonWalk};
use crate::syntax::{Object, Value, layout::Layout};
use crate::words::{Fault, Key};
use crate::{Map, Result};
use std::rc::Rc;

/// An archive's row holds its bet, and that holds its game's state.
const FOLLOWED_DEPTH: usize = 2;
/// More kinds of row than a history of many games has.
const MOST_KINDS: usize = 64;

pub(super) struct JsonRows {
    walk: JsonWalk,
    layout: Layout,
    /// What each of the last row's names means.
    labels: Rc<[Option<Label>]>,
    /// The same for each list of names so far, since an unknown name is slow to work out.
    known: Map<String, Rc<[Option<Label>]>>,
}

impl JsonRows {
    pub fn new() -> Self {
        let layout = Layout::new(FOLLOWED_DEPTH);
        Self { walk: JsonWalk::default(), layout, labels: Rc::default(), known: Map::default() }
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
        if self.layout.is_renamed {
            self.relabel(text);
        }
        let (row, mut fields) = (Object::laid_out(&self.layout, text), Fields::new());
        // An archive's crash bet is an operator's own, though flat.
        let mut is_nested = false;
        for (member, label) in self.layout.members().iter().zip(&*self.labels) {
            let value = member.value(text);
            is_nested |= value.is_object();
            if let Some(label) = label {
                is_nested |= label.thing == Key::SeedNumber;
                fields.put_labelled(label, value);
            }
        }
        fields.nested = (is_nested && parsed.is_ok()).then_some(&row);
        if !fields.has(Key::Nonce) && self.is_envelope(&fields, &row) && (parsed.is_ok() || !self.walk.bare_rows) {
            drop(fields);
            self.layout.forget();
            return self.walk.enter(b'}', cursor);
        }
        match parsed {
            Ok(length) => {
                if !fields.has(Key::ClientSeed) && fields.nested.is_none() || !above.given.is_empty() {
                    self.complete(&mut fields, above);
                }
                sink(Row { line: cursor.line, fields: Ok(&fields) })?;
                self.walk.pass(length, self.layout.may_have_line_breaks, cursor);
                Ok(Found::Nothing)
            }
            Err(error) => self.walk.broken(&error, cursor),
        }
    }

    #[inline(never)]
    fn relabel(&mut self, text: &str) {
        if self.known.len() == MOST_KINDS {
            self.known.clear();
        }
        let names = || self.layout.members().iter().map(|member| member.name(text));
        let mut written = String::with_capacity(256);
        written.extend(names().map(|name| name.raw));
        self.labels = Rc::clone(self.known.entry(written).or_insert_with(|| {
            let names: Vec<_> = names().map(|name| name.verbatim().unwrap_or_default()).collect();
            Label::of_each(&names.iter().map(|name| &**name).collect::<Vec<_>>()).into()
        }));
    }

    /// A row that names no seeds at all is like one of a table that has no columns for them.
    #[inline(never)]
    fn complete<'a>(&self, fields: &mut Fields<'a>, above: &'a Above) {
        let has_place = |keys: &[Key]| Label::any_has(&self.labels, keys);
        above.fill(fields, has_place);
        let is_bare = !has_place(&SERVERS) && !has_place(&[Key::ClientSeed]) && fields.has(Key::Nonce);
        fields.lacks.server_seed = is_bare && !fields.has_any(&SERVERS);
        fields.lacks.client_seed = is_bare && !fields.has(Key::ClientSeed);
    }

    /// Whether the object just tried keeps rows under a key. It may have been far too long to read to its end.
    #[inline(never)]
    fn is_envelope(&self, fields: &Fields, row: &Object) -> bool {
        let has_answer = [Key::Game, Key::Fairness].iter().any(|key| fields.only(*key).is_some_and(Value::is_object));
        if has_answer || fields.has_any(&[Key::GameNo, Key::ServerSeed, Key::ClientSeed, Key::Result]) {
            return false;
        }
        // An archive's row keeps its one bet beside an id.
        let has_id = || fields.nested.is_some() && row.get("id").is_some();
        let is_bet = |place| {
            row.object_at(place).and_then(|inner| inner.get(Key::Nonce.id())).is_some_and(Value::is_plainly_given)
        };
        let mut is_first = true;
        for (place, label) in self.labels.iter().enumerate() {
            let Some(key) = label.as_ref().and_then(Label::key) else { continue };
            let value = row.value_at(place);
            if (key == Key::History || key == Key::Bets && is_first)
                && (value.raw.is_empty()
                    || value.raw.starts_with('[')
                    || value.is_object() && (!has_id() || !is_bet(place) && has_list(value)))
            {
                return true;
            }
            is_first = false;
        }
        false
    }
}

/// Whether an object keeps rows under a key. Labels are slow to read, so those of lists are tried first.
fn has_list(object: Value) -> bool {
    let is_rows = |(name, list): (Value, Value)| {
        list.raw.starts_with('[')
            && matches!(name.verbatim().ok().and_then(|name| key_named(&name)), Some(Key::History | Key::Bets))
    };
    object.raw.contains('[')
        && object.members().is_some_and(|inner| inner.members().any(is_rows))
        && object.object().is_ok_and(|inner| !inner.has(Key::Nonce))
}
