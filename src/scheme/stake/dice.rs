//! Dice: one roll from 0.00 to 100.00, above or below a target.

use crate::Result;
use crate::rules::dice::{self, Direction};
use crate::rules::{
    Bet, Game, Kind, List, Multiplier, Odds, Picture, Protocol, Role, Scene, SeedPair, Setting, Settlement, Stream,
    Trust, Working, one,
};
use crate::scheme::house;
use crate::words::{Fault, Key, Word};
use std::ops::Range;

const ROLLS: u32 = 10_001;
const ROLL: Kind = Kind::Hundredths(0, ROLLS - 1);

fn winning(bet: &Bet) -> Option<Range<u32>> {
    dice::condition(bet).map(|(direction, target)| match direction {
        Direction::Under => 0..target,
        Direction::Over => target + 1..ROLLS,
    })
}

fn settle(bet: &Bet, roll: u32) -> Settlement {
    let rolls = winning(bet).unwrap_or_default();
    let settlement = Settlement::all_or_nothing(rolls.contains(&roll), dice::multiplier(bet, rolls.end - rolls.start));
    Settlement { tie: roll == bet.number(Key::Target), ..settlement }
}

fn odds(bet: &Bet, _: &[u32]) -> Option<Odds> {
    let rolls = winning(bet).map(|rolls| rolls.end - rolls.start)?;
    Some(Odds::all_or_nothing(f64::from(rolls) / f64::from(ROLLS), dice::multiplier(bet, rolls).approximate()))
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(one(Stream::worked(pair, nonce, working).scaled(ROLLS)))
}

pub(super) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Direction, dice::DIRECTION, Role::Payout),
        Setting::new(Key::Target, ROLL, Role::Payout),
    ],
    multiplier: Multiplier::EitherWay,
    complete: |bet| match winning(bet) {
        Some(rolls) if rolls.is_empty() => Err(Fault::CannotWin.at(Key::Target)),
        _ => Ok(()),
    },
    settle: |bet, outcome| Ok(settle(bet, outcome[0])),
    odds,
    scene: |bet, _| Scene {
        zones: winning(bet).iter().map(|rolls| [rolls.start, rolls.end]).collect(),
        ..Scene::default()
    },
    ..Game::new(house::dice::GAME.name, &super::REAL_BETS, Picture::Scale, ROLL, Protocol::Pair(draw))
};

/// Stake's game of this name rolls as its Dice. That it also pays alike is our assumption.
pub(super) static PRIMEDICE: Game = Game {
    name: &Word::new("primedice", "Primedice", "Primedice", &[]),
    source: &super::SECOND_HAND_PAYOUT,
    payout_trust: Trust::SecondHand,
    ..GAME
};
