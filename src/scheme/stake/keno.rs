//! Keno: Housebets' game, with other paytables.

use super::paytables;
use crate::money::Ratio;
use crate::rules::{Bet, Game, Settlement, Trust, index};
use crate::scheme::house::keno;
use crate::words::Key;

fn multiplier(bet: &Bet, hits: u32) -> Ratio {
    Ratio::new(paytables::keno(bet.number(Key::Risk), bet.moves.len())[index(hits)].into(), 100)
}

pub(super) static GAME: Game = Game {
    source: &super::SECOND_HAND_PAYOUT,
    payout_trust: Trust::SecondHand,
    settle: |bet, balls| Ok(Settlement::prize(multiplier(bet, keno::hits(bet, balls)))),
    odds: |bet, _| Some(keno::odds(bet, multiplier)),
    ..keno::GAME
};
