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

/// The exact mean of what a game pays over outcomes, each with its number of ways. The odds shown must have that mean.
pub fn mean_return(game: &Game, bet: &Bet, outcomes: impl Iterator<Item = (Vec<u32>, u64)>) -> Ratio {
    let outcomes: Vec<_> = outcomes.collect();
    let all = outcomes.iter().map(|(_, ways)| ways).sum();
    let mean: Ratio = outcomes.iter().map(|(outcome, ways)| &pays(game, bet, outcome) * &Ratio::new(*ways, all)).sum();
    let shown = (game.odds)(bet, &outcomes[0].0).unwrap().returns.mean;
    assert!((shown - mean.approximate()).abs() < 1e-9, "{shown} is not {mean} for {bet:?}");
    mean
}
