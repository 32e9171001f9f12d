//! How likely luck alone is to give a recorded result. It weighs readings and witnesses, and passes nothing.

use super::{Bet, Game, Kind, choose, length};
use crate::money::float;
use crate::words::Key;

/// For a game whose outcomes are as likely as their kind suggests.
pub(super) fn by_kind(game: &Game, bet: &Bet) -> f64 {
    let one_in = |choices: f64| bet.result.iter().take(64).fold(1.0, |chance, _| chance / choices);
    match (game.result, &bet.result[..]) {
        (Kind::Rounds, _) => of_rounds(bet),
        (_, []) => 1.0,
        // A multiplier reaches `m` about once in `m` rounds, and everything below 1.01 is shown as 1.
        (Kind::Hundredths(..) | Kind::Uncut(..), &[shown, ..]) if game.picture.is_multiplier() => {
            match f64::from(shown) {
                ..=100.0 => 0.02,
                shown => 99.0 / (shown * (shown + 1.0)),
            }
        }
        (Kind::Whole(min, max) | Kind::Hundredths(min, max), _) => 1.0 / (f64::from(max - min) + 1.0),
        (Kind::Decimal { places, .. }, _) => 1.0 / float(10u64.pow(places)),
        (Kind::Numbers(min, max), drawn) => {
            let cells = bet.get(Key::Tiles).unwrap_or(max - min + 1);
            1.0 / float(choose(cells, length(drawn).min(cells)))
        }
        (Kind::Path, &[bucket]) => {
            let rows = bet.number(Key::Rows).min(64);
            (0..rows).fold(float(choose(rows, bucket.min(rows))), |chance, _| chance / 2.0)
        }
        (Kind::Cards, _) => one_in(52.0),
        (Kind::Actions(words), _) => one_in(length(words).into()),
        _ => one_in(2.0),
    }
}

/// The seeds decide each round's first seat and its bullet, each one among as many as there are players left.
fn of_rounds(bet: &Bet) -> f64 {
    let mut chance = 1.0;
    for (round, players) in bet.rounds.iter().zip((1..=length(&bet.players)).rev()) {
        for claimed in [round.start_seat.is_some(), round.bullet.is_some()] {
            if claimed || !round.actions.is_empty() {
                chance /= f64::from(players);
            }
        }
    }
    chance
}
