//! What the tests of every operator's returns share.

use crate::money::Ratio;
use crate::rules::{Bet, Game};
use crate::words::Key;

pub fn completed(game: &Game, numbers: &[(Key, u32)], moves: &[u32]) -> Bet {
    let mut bet = Bet::of(numbers, moves);
    (game.complete)(&mut bet).unwrap();
    bet
}

/// The sum of the multipliers that a game pays for this outcome.
pub fn pays(game: &Game, bet: &Bet, outcome: &[u32]) -> Ratio {
    (game.settle)(bet, outcome).unwrap().legs.into_iter().map(|leg| leg.multiplier).sum()
}
