mod returns;
mod tables;

use crate::money::Ratio;
use crate::rules::{Bet, Game};

/// The sum of the multipliers that a game pays for this outcome.
fn pays(game: &Game, bet: &Bet, outcome: &[u32]) -> Ratio {
    (game.settle)(bet, outcome).unwrap().legs.into_iter().map(|leg| leg.multiplier).sum()
}
