//! Roulette: the same wheel and the same prices as at Housebets.

use crate::rules::{Game, Multiplier, Trust};
use crate::scheme::house::roulette;

pub(super) static GAME: Game = Game {
    source: &super::SECOND_HAND_PAYOUT,
    multiplier: Multiplier::Exact,
    payout_trust: Trust::SecondHand,
    ..roulette::GAME
};
