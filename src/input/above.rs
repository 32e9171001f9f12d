//! The lines above a table, or between its parts, which may give what its rows lack.

use super::fields::{Fields, Row, Sink};
use super::pieces::LONGEST_TEXT;
use super::window::Window;
use super::{names, options::Options, pairs};
use crate::Result;
use crate::syntax::Value;
use crate::words::{Fault, Key};

/// A server seed in each of its forms.
pub(super) const SERVERS: [Key; 5] = [Key::ServerSeed, Key::ServerSeedHash, Key::Commit, Key::Hash, Key::Server];

/// What else can hold for every row. An amount up there is more likely a total.
const SHARED: [Key; 11] = [
    Key::ClientSeed,
    Key::Scheme,
    Key::Game,
    Key::Currency,
    Key::Decimals,
    Key::Mines,
    Key::Tiles,
    Key::Rows,
    Key::Traps,
    Key::Risk,
    Key::Difficulty,
];

#[derive(Default)]
pub(super) struct Above {
    /// Lines not yet read, and the number of the first.
    notes: String,
    line: u64,
    pub given: Vec<(Key, String)>,
}

impl Above {
    pub fn has_notes(&self) -> bool {
        !self.notes.is_empty()
    }

    pub fn note(&mut self, line: u64, text: &str) {
        if !self.has_notes() {
            self.line = line;
        }
        if self.notes.len() <= LONGEST_TEXT {
            self.notes.push_str(text);
            self.notes.push('\n');
        }
    }

    /// Reads the notes so far. A whole bet among them is a row in the wrong format.
    pub fn settle(&mut self, sink: &mut Sink) -> Result<()> {
        let window = Window::read(&std::mem::take(&mut self.notes));
        let mut fields = window.as_ref().map_or_else(|_| Fields::new(), Window::fields);
        if fields.has_any(&[Key::Nonce, Key::GameNo]) && pairs::is_played(&fields) {
            return sink(Row::unreadable(self.line, Fault::MixedFormats));
        }
        let is_clear = window.is_ok() && pairs::sort(&mut fields, true, &Options::default()).is_ok();
        // Rows under a new seed must not be held to the one before, even if the new one cannot be made out.
        if !is_clear || fields.has_any(&SERVERS) || !fields.loose.is_empty() {
            self.given.retain(|(key, _)| !SERVERS.contains(key));
        }
        if let ([only], false) = (fields.loose, fields.has_any(&SERVERS)) {
            fields.put(Key::Server, Value::quoted(only));
        }
        if fields.only(Key::Game).is_some_and(|game| names::game_id(game).is_err()) {
            fields.take(Key::Game);
        }
        for key in SERVERS.into_iter().chain(SHARED).filter(|key| is_clear && fields.has(*key)) {
            self.given.retain(|(earlier, _)| *earlier != key);
            self.given.extend(fields.only(key).map(|value| (key, value.raw.to_owned())));
        }
        Ok(())
    }

    /// Adds what the rows have no place for. `has_place` says whether they have one for any of some keys.
    pub fn fill<'a>(&'a self, fields: &mut Fields<'a>, has_place: impl Fn(&[Key]) -> bool) {
        for (key, text) in &self.given {
            // A row with a seed or hash of its own may be of another pair. With only a hash, it is tested against the seed.
            let rivals: &[Key] = if SERVERS.contains(key) { &SERVERS } else { std::slice::from_ref(key) };
            let value = Value::quoted(text);
            let is_nonced = *key == Key::ClientSeed && has_place(&[Key::NoncedSeed, Key::Client]);
            if !has_place(rivals) && !is_nonced {
                fields.put(*key, value);
            } else if matches!(key, Key::ServerSeed | Key::Server) && !fields.has_any(&[Key::ServerSeed, Key::Server]) {
                let hash = fields.stated_hash().ok().and_then(|key| fields.only(key)?.hash().ok());
                if hash.is_some_and(|hash| pairs::opens(text, hash, None)) {
                    fields.put(Key::ServerSeed, value);
                }
            }
        }
    }
}
