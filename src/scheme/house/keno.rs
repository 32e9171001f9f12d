//! Keno: ten balls out of forty, paid by how many of the player's numbers they hit.

use super::{Stream, keno_paytables::PAYTABLES};
use crate::money::{Ratio, float};
use crate::scheme::{Bet, Game, Kind, List, Odds, Role, Setting, Settlement, game::in_any_order, odds::choose};
use crate::scheme::{index, length, mask};
use crate::words::{Fault, Key, terms};

/// The ten balls, from 1 to 40, in the order drawn.
pub fn balls(stream: &mut Stream) -> List {
    stream.pick(40, 10).into_iter().map(|tile| tile + 1).collect()
}

fn multiplier(bet: &Bet, hits: u32) -> Ratio {
    Ratio::new(PAYTABLES[index(bet.number(Key::Risk))][bet.moves.len() - 1][index(hits)].into(), 1_000_000)
}

pub(crate) static GAME: Game = Game {
    name: &terms::KENO,
    settings: &[
        Setting(Key::Risk, Kind::Choice(terms::RISKS), Role::Payout),
        Setting(Key::Picks, Kind::Numbers(1, 40), Role::Payout),
    ],
    result: Kind::Numbers(1, 40),
    complete: |bet| match bet.moves.len() {
        0..=10 => Ok(()),
        got => Err(Fault::WrongCount { min: 1, max: 10, got }.at(Key::Picks)),
    },
    draw: |pair, nonce, _, working| Ok(balls(&mut Stream::worked(pair, nonce, working))),
    judge: in_any_order,
    settle: |bet, balls| Ok(Settlement::prize(multiplier(bet, (mask(&bet.moves) & mask(balls)).count_ones()))),
    odds: |bet, _| {
        let picks = length(&bet.moves);
        let chance = |hits| float(choose(10, hits) * choose(30, picks - hits)) / float(choose(40, picks));
        Some(Odds::prizes((0..=picks).map(|hits| (chance(hits), multiplier(bet, hits).approximate()))))
    },
    ..Game::DEFAULTS
};
