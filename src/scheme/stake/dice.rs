//! Dice: one roll from 0.00 to 100.00, above or below a target.

use crate::Result;
use crate::rules::dice::{self, Winning};
use crate::rules::{
    Bet, Game, Kind, List, Multiplier, Odds, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Trust,
    Working, one,
};
use crate::scheme::house;
use crate::words::{Key, Skipped, Word};

const ROLLS: u32 = 10_001;
const ROLL: Kind = Kind::Hundredths(0, ROLLS - 1);

fn winning(bet: &Bet) -> Option<Winning> {
    Winning::of(bet, ROLLS)
}

fn settle(bet: &Bet, outcome: &[u32]) -> std::result::Result<Settlement, Skipped> {
    let settlement = winning(bet).ok_or(Skipped::Lacks { key: Key::Target })?.settle(bet, outcome[0]);
    Ok(Settlement { tie: outcome[0] == bet.number(Key::Target), ..settlement })
}

fn odds(bet: &Bet, _: &[u32]) -> Option<Odds> {
    let rolls = winning(bet)?.count();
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
    complete: |bet| winning(bet).map_or(Ok(()), Winning::refuse_if_none),
    settle,
    odds,
    scene: |bet, _| winning(bet).map(Winning::scene).unwrap_or_default(),
    ..Game::new(house::dice::GAME.name, &super::REAL_BETS, Picture::Scale, ROLL, Protocol::Pair(draw))
};

/// Stake's game of this name rolls as its Dice. That it also pays alike is our assumption.
pub(super) static PRIMEDICE: Game = Game {
    name: &Word::new("primedice", "Primedice", "Primedice", &[]),
    source: &super::SECOND_HAND_PAYOUT,
    payout_trust: Trust::SecondHand,
    ..GAME
};
