//! Labelled lines, as people type them or copy them from a casino's window, a chat or a calculator's link.

use super::fields::{Fields, is_placeholder};
use super::label::{Age, Basis, Label, is_of_pair};
use super::pieces::{Piece, pieces};
use super::shape::{condition, is_hash};
use super::{names, pairing};
use crate::Result;
use crate::rules::Trust;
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
                (Piece::Label { label, .. }, None) if place == 0 && label.thing == Key::Mines => {
                    window.add_title("mines")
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
        // A window may show both what a win would have paid, and that this bet paid nothing.
        let unpaid = Label::listed(Key::Unpaid);
        let label = if label.thing == Key::Multiplier && Value::typed(value).is_zero() { &unpaid } else { label };
        self.values.push((Label { age: label.age.or(under), ..label.clone() }, value.into()));
    }

    fn add_unlabelled(&mut self, text: &str, is_title: bool, age: Option<Age>) {
        if condition(text).is_some() {
            return self.add(&guess(Key::Direction), None, text);
        }
        if is_title {
            self.add_title(text);
        }
        if let Some(time) = time_in(text) {
            return self.add(&guess(Key::CreatedAt), None, time);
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

    /// `Limbo`, or `Housebets Mines`.
    fn add_title(&mut self, title: &str) {
        let is_game = |name: &&str| names::game_id(Value::typed(name)).is_ok();
        let is_casino = |name: &&str| {
            names::known_scheme(Value::typed(name)).is_some_and(|scheme| scheme.operator().trust != Trust::Unknown)
        };
        let name = title.strip_prefix("A ").unwrap_or(title);
        let (first, rest) = name.split_once(' ').unwrap_or((name, ""));
        if is_game(&name) {
            self.add(&guess(Key::Game), None, name);
        } else if is_casino(&first) && (rest.is_empty() || is_game(&rest)) {
            self.add(&guess(Key::Scheme), None, first);
            self.add(&guess(Key::Game), None, rest);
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

fn guess(key: Key) -> Label {
    Label { basis: Basis::Guess, ..Label::listed(key) }
}

/// The time in `Placed by vasya on 12/25/2026 at 12:10`, or on a line of its own.
fn time_in(line: &str) -> Option<&str> {
    let is_told = ["Placed", "placed", "Played", "on ", "Сделан", "Сыгран"].iter().any(|start| line.starts_with(start));
    let after_on = line.rsplit_once(" on ").map(|(_, time)| time).or(line.strip_prefix("on "));
    let from_digit = || {
        line.match_indices(' ')
            .map(|(at, _)| &line[at + 1..])
            .find(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    if is_told {
        return after_on.or_else(from_digit);
    }
    Some(line)
        .filter(|line| line.starts_with(|c: char| c.is_ascii_digit()) && line.contains(':') && !line.contains(": "))
}

/// One seat in JSON, from `cdad…  (Bo)`.
fn seat(number: u8, rest: &str) -> String {
    let (seed, name) = rest.split_once('(').unwrap_or((rest, ""));
    let seed = if is_placeholder(Value::typed(seed)) { "" } else { Value::typed(seed).raw };
    let quoted = |text: &str| serde_json::to_string(text).unwrap_or_default();
    format!(r#"{{"seat":{number},"seed":{},"name":{}}}"#, quoted(seed), quoted(name.trim_end_matches(')')))
}
