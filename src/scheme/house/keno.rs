//! Keno: ten balls out of forty, paid by how many of the player's numbers they hit.

use super::keno_paytables::PAYTABLES;
use crate::Result;
use crate::money::{Ratio, float};
use crate::rules::{
    Bet, Game, Kind, List, Odds, OddsBy, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Working,
    choose, in_any_order, index, length, mask,
};
use crate::words::{Fault, Key, Word};

const NAME: Word = Word::new("keno", "Keno", "Кено", &[]);

const RISKS: &[Word] = &[
    Word::new("classic", "Classic", "Классический", &["классика"]),
    Word::new("low", "Low", "Низкий", &[]),
    Word::new("medium", "Medium", "Средний", &[]),
    Word::new("high", "High", "Высокий", &[]),
];

/// The ten balls, from 1 to 40, in the order drawn.
pub fn balls(stream: &mut Stream) -> List {
    stream.pick(40, 10).into_iter().map(|tile| tile + 1).collect()
}

fn multiplier(bet: &Bet, hits: u32) -> Ratio {
    Ratio::new(PAYTABLES[index(bet.number(Key::Risk))][bet.moves.len() - 1][index(hits)].into(), 1_000_000)
}

pub(crate) fn hits(bet: &Bet, balls: &[u32]) -> u32 {
    (mask(&bet.moves) & mask(balls)).count_ones()
}

pub(crate) fn odds(bet: &Bet, multiplier: fn(&Bet, u32) -> Ratio) -> Odds {
    let picks = length(&bet.moves);
    let chance = |hits| float(choose(10, hits) * choose(30, picks - hits)) / float(choose(40, picks));
    Odds::prizes((0..=picks).map(|hits| (chance(hits), multiplier(bet, hits).approximate())))
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(balls(&mut Stream::worked(pair, nonce, working)))
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Risk, Kind::Choice(RISKS), Role::Payout),
        Setting::new(Key::Picks, Kind::Numbers(1, 40), Role::Payout),
    ],
    complete: |bet| match bet.moves.len() {
        0..=10 => Ok(()),
        got => Err(Fault::WrongCount { min: 1, max: 10, got }.at(Key::Picks)),
    },
    judge: in_any_order,
    settle: |bet, balls| Ok(Settlement::prize(multiplier(bet, hits(bet, balls)))),
    odds: |bet, _| Some(odds(bet, multiplier)),
    odds_by: OddsBy::Settings,
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Balls, Kind::Numbers(1, 40), Protocol::Pair(draw))
};
