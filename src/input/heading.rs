//! Recognises a row that names the same game and seeds as the row before, so that they are not read again.

use super::{Fields, PairRecord, answer};
use crate::syntax::{Form, same};
use crate::{Result, scheme::Game, words::Key};

/// Every key whose value, or whose presence, decides a record's game and seeds.
const VALUES: [Key; 6] = [Key::ServerSeed, Key::ClientSeed, Key::Scheme, Key::Game, Key::ServerSeedHash, Key::Commit];
const PRESENCE: [Key; 4] = [Key::Nonce, Key::GameNo, Key::Zones, Key::Fairness];

/// How the last row wrote them.
#[derive(Default)]
pub(crate) struct Heading {
    game: Option<&'static Game>,
    values: [(Option<Form>, String); VALUES.len()],
    present: [bool; PRESENCE.len()],
}

impl Heading {
    pub fn forget(&mut self) {
        self.game = None;
    }

    pub fn remember(&mut self, fields: &Fields, game: &'static Game) {
        // The operator's answers keep their seeds further in.
        self.game = Some(game).filter(|_| !answer::is_answer(fields));
        self.present = PRESENCE.map(|key| fields.has(key));
        for (key, (form, raw)) in VALUES.into_iter().zip(&mut self.values) {
            *form = fields.only(key).map(|value| value.form);
            raw.clear();
            raw.push_str(fields.only(key).map_or("", |value| value.raw));
        }
    }

    /// The last row's game, if these fields have its very heading.
    #[inline]
    pub fn game_of(&self, fields: &Fields) -> Option<&'static Game> {
        let repeats = |(key, (form, raw)): (&Key, &(Option<Form>, String))| match fields.only(*key) {
            Some(value) => Some(value.form) == *form && same(value.raw, raw),
            None => form.is_none() && !fields.has(*key),
        };
        self.game.filter(|_| {
            VALUES.iter().zip(&self.values).all(repeats) && PRESENCE.map(|key| fields.has(key)) == self.present
        })
    }

    /// Reads the rest of a row whose heading is known.
    #[inline]
    pub fn read_below(fields: &Fields, game: &'static Game) -> Result<PairRecord> {
        answer::refuse_unfinished(fields)?;
        PairRecord::read(fields, game)
    }
}
