//! Labelled lines, as people type them or copy them from a casino's window, a chat or a calculator's link.

use super::fields::{Fields, is_placeholder};
use super::label::{Age, Basis, Label, is_of_pair};
use super::pieces::{Piece, pieces};
use super::shape::{condition, is_hash};
use super::{names, pairing};
use crate::Result;
use crate::syntax::Value;
use crate::words::Key;

/// All that was found in a text.
#[derive(Default)]
pub(super) struct Window {
    values: Vec<(Label, String)>,
    /// Words with no label that may be a seed or a hash.
    loose: Vec<String>,
}

/// Each is tried against each.
const MOST_LOOSE: usize = 16;

impl Window {
    pub fn read(text: &str) -> Result<Self> {
        let pieces = pieces(text)?;
        let partners = pairing::partners(&pieces)?;
        let (mut window, mut age, mut seats) = (Self::default(), None, Vec::new());
        for (place, piece) in pieces.iter().enumerate() {
            match (piece, partners[place].map(|partner| &pieces[partner])) {
                (Piece::Given(label, value), _) | (Piece::Label { label, .. }, Some(Piece::Text(value))) => {
                    window.add(label, age, value)
                }
                // "Current seed" with no value is a heading.
                (Piece::Label { label, .. }, _) if label.thing == Key::Seed => age = label.age.or(age),
                (Piece::Heading(heading), _) => age = *heading,
                (Piece::Text(text) | Piece::Remark(text), None) => window.add_unlabelled(text, place == 0, age),
                (Piece::Seat(number, rest), _) => seats.push(seat(*number, rest)),
                _ => {}
            }
        }
        if !seats.is_empty() {
            window.add(&Label::listed(Key::Seats), None, &format!("[{}]", seats.join(",")));
        }
        Ok(window)
    }

    fn add(&mut self, label: &Label, under: Option<Age>, value: &str) {
        // The next pair has no bets yet, so a count under its heading is not its own.
        let is_count = matches!(label.thing, Key::Nonce | Key::BetsMade);
        let under = under.filter(|age| is_of_pair(label.thing) && !(is_count && *age == Age::Next));
        self.values.push((Label { age: label.age.or(under), ..label.clone() }, value.into()));
    }

    fn add_unlabelled(&mut self, text: &str, is_title: bool, age: Option<Age>) {
        let guess = |key| Label { basis: Basis::Guess, ..Label::listed(key) };
        if condition(text).is_some() {
            return self.add(&guess(Key::Direction), None, text);
        }
        if is_title && names::game_id(Value::typed(text)).is_ok() {
            return self.add(&guess(Key::Game), None, text);
        }
        if is_hash(text) && age == Some(Age::Next) {
            return self.add(&guess(Key::Hash), age, text);
        }
        let is_seed = |word: &&str| is_hash(word) || word.len() == text.len() && word.len() >= 16;
        for word in text.split(|c: char| !c.is_ascii_alphanumeric()).filter(is_seed) {
            if self.loose.len() < MOST_LOOSE && !self.loose.iter().any(|loose| loose == word) {
                self.loose.push(word.into());
            }
        }
    }

    pub fn fields(&self) -> Fields<'_> {
        let mut fields = Fields::new();
        fields.typed = true;
        fields.loose = &self.loose;
        for is_guess in [false, true] {
            for (label, value) in self.values.iter().filter(|(label, _)| (label.basis == Basis::Guess) == is_guess) {
                if !(is_guess && label.key().is_some_and(|key| fields.has(key))) {
                    fields.put_labelled(label, Value::typed(value));
                }
            }
        }
        fields
    }
}

/// One seat in JSON, from `cdad…  (Bo)`.
fn seat(number: u8, rest: &str) -> String {
    let (seed, name) = rest.split_once('(').unwrap_or((rest, ""));
    let seed = if is_placeholder(Value::typed(seed)) { "" } else { Value::typed(seed).raw };
    let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
    format!(r#"{{"seat":{number},"seed":{},"name":{}}}"#, quoted(seed), quoted(name.trim_end_matches(')')))
}
