//! Looks among the known recipes for one that gives a result from a casino that we do not know.

use super::Outcome;
use crate::input::{Fields, Record, Value, read_bet};
use crate::rules::{Bet, Game, SeedPair};
use crate::scheme::Scheme;
use crate::verify::MOST_LUCK;
use crate::words::{Key, Notice};

pub(super) fn fitting(record: &Record, pair: &SeedPair) -> Option<Notice> {
    let (text, mut fields) = (Outcome::of(record.game.result, &record.bet.result).to_string(), Fields::new());
    fields.put(Key::Result, Value::typed(&text));
    // A list of mines shows how many there were.
    let items = text.split(|c: char| !c.is_alphanumeric()).filter(|item| !item.is_empty()).map(|_| 1).sum();
    let fits = |scheme: Scheme, game: &Game| {
        let mut bet = Bet::default();
        bet.fill(Key::Mines, items);
        let is_telling = read_bet(scheme, game, &fields, &mut bet) == Ok(None) && (game.chance)(game, &bet) < MOST_LUCK;
        is_telling && game.draw(pair, record.number, &bet).is_some_and(|drawn| (game.judge)(&bet, &drawn).passed())
    };
    let has_one = |scheme: &&Scheme| scheme.operator().games.iter().any(|game| fits(**scheme, game));
    let operators: Vec<_> = Scheme::ALL.iter().filter(has_one).map(|scheme| scheme.word()).collect();
    (!operators.is_empty()).then_some(Notice::KnownRecipeFits { operators })
}
