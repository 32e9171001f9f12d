//! Coin Flip: the player calls a row of flips, for one coin or for several.

use crate::Result;
use crate::money::{Ratio, Rounding, float};
use crate::rules::{
    Bet, Game, Kind, List, Odds, OddsBy, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Working,
    bounded, choose, length,
};
use crate::words::{Fault, Key, Word};

const NAME: Word = Word::new("coinflip", "Coin Flip", "Монетка", &[]);

/// The flips: 0 for heads, 1 for tails.
pub fn flips(stream: &mut Stream, flips: u32) -> Result<List> {
    stream.repeat(Key::Flips, flips, |stream| stream.scaled(2))
}

fn complete(bet: &mut Bet) -> Result<()> {
    for (key, unused) in [(Key::Target, 0), (Key::Coins, 0), (Key::Coins, 1)] {
        bet.drop_if(key, unused);
    }
    let calls = length(&bet.moves);
    let lowest = match calls {
        0 => return Ok(()),
        1..=5 => 1,
        6..=8 => 2,
        9..=10 => 3,
        _ => return Err(Fault::WrongCount { min: 1, max: 10, got: bet.moves.len() }.at(Key::Calls)),
    };
    if bet.get(Key::Coins).is_none() {
        return bounded(Key::Target, bet.fill(Key::Target, calls), lowest..=calls).map(drop);
    }
    // With several coins, only a coin that matches every call counts.
    bet.drop_if(Key::Target, calls);
    bet.get(Key::Target).map_or(Ok(()), |_| Err(Fault::Disagrees { other: Key::Coins }.at(Key::Target)))
}

/// The ways for one coin to get at least the target right.
fn ways(bet: &Bet) -> u64 {
    let calls = length(&bet.moves);
    (bet.number(Key::Target)..=calls).map(|right| choose(calls, right)).sum()
}

/// `0.99 × 2^calls × over ÷ under`, cut to four decimals.
fn multiplier(bet: &Bet, over: u32, under: u64) -> Ratio {
    Ratio::new((u64::from(bet.returns) * u64::from(over)) << bet.moves.len(), 100 * under)
        .round(4, Rounding::Down)
        .ratio()
}

fn settle(bet: &Bet, flips: &[u32]) -> Settlement {
    let Some(coins) = bet.get(Key::Coins) else {
        let right: u32 = bet.moves.iter().zip(flips).map(|(call, flip)| u32::from(call == flip)).sum();
        return Settlement::all_or_nothing(right >= bet.number(Key::Target), multiplier(bet, 1, ways(bet)));
    };
    let matched = flips.chunks(bet.moves.len()).map(|coin| u32::from(bet.moves.iter().eq(coin))).sum();
    Settlement::prize(multiplier(bet, matched, coins.into()))
}

fn odds(bet: &Bet) -> Odds {
    let each = 1.0 / float(1 << bet.moves.len());
    let Some(coins) = bet.get(Key::Coins) else {
        return Odds::all_or_nothing(float(ways(bet)) * each, multiplier(bet, 1, ways(bet)).approximate());
    };
    let one_way = |matched| (0..coins).map(|coin| if coin < matched { each } else { 1.0 - each }).product::<f64>();
    let chance = |matched| float(choose(coins, matched)) * one_way(matched);
    Odds::prizes((0..=coins).map(|matched| (chance(matched), multiplier(bet, matched, coins.into()).approximate())))
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    let called = length(&bet.moves) * bet.get(Key::Coins).unwrap_or(1);
    flips(&mut Stream::worked(pair, nonce, working), if called > 0 { called } else { bet.recorded_or(10) })
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Calls, Kind::Flips, Role::Payout),
        Setting::new(Key::Target, Kind::Whole(0, 10), Role::Optional),
        Setting::new(Key::Coins, Kind::Whole(0, 10), Role::Optional),
    ],
    complete,
    settle: |bet, flips| Ok(settle(bet, flips)),
    odds: |bet, _| Some(odds(bet)),
    odds_by: OddsBy::Settings,
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Coins, Kind::Flips, Protocol::Pair(draw))
};
