//! Hi-Lo: the player guesses whether each next card is higher or lower, or skips it.

use super::{
    Stream, as_recorded,
    cards::rank,
    run::{ENDING, Run},
};
use crate::money::{Ratio, Round};
use crate::scheme::{Bet, Game, Kind, List, Odds, Role, Setting, Settlement, game::in_order, length};
use crate::{
    Result,
    words::{Fault, Key, Notice, Skipped, terms},
};
use std::ops::Range;

/// Positions in [`terms::GUESSES`].
const HIGHER: u32 = 0;
const LOWER: u32 = 1;

/// The cards after the start card, each from a full deck.
pub fn cards(stream: &mut Stream, count: u32) -> Result<List> {
    stream.repeat(Key::Count, count, |stream| stream.below(52))
}

/// The ranks that win a guess. A tie wins, except where the guess could then never lose.
fn winning(action: u32, on: u32) -> Option<Range<u32>> {
    match action {
        HIGHER => Some(rank(on).max(1)..13),
        LOWER => Some(0..rank(on).min(11) + 1),
        _ => None,
    }
}

struct Guess {
    step: usize,
    /// How many of the 13 ranks would win.
    ranks: u32,
    won: bool,
}

/// The guesses, up to and including the first wrong one.
fn guesses(bet: &Bet, cards: &[u32]) -> impl Iterator<Item = Guess> {
    let showing = bet.get(Key::StartCard).map(|start| [start].into_iter().chain(cards.iter().copied()));
    let turns = showing.into_iter().flatten().zip(cards).zip(&bet.moves).enumerate();
    let all = turns.filter_map(|(step, ((on, next), action))| {
        winning(*action, on).map(|wins| Guess { step, ranks: wins.end - wins.start, won: wins.contains(&rank(*next)) })
    });
    all.scan(true, |alive, guess| std::mem::replace(alive, *alive && guess.won).then_some(guess))
}

fn run(bet: &Bet, cards: &[u32]) -> Run {
    let moves = bet.get(Key::StartCard).map_or(0, |_| length(&bet.moves));
    Run { moves, fatal: guesses(bet, cards).find(|guess| !guess.won).map(|guess| guess.step) }
}

fn settle(bet: &Bet, cards: &[u32]) -> std::result::Result<Settlement, Skipped> {
    guesses(bet, cards).next().ok_or(Skipped::NoGuess)?;
    let (mut multiplier, mut wins) = (Ratio::new(99, 100), 0);
    for guess in guesses(bet, cards) {
        multiplier = &multiplier * &Ratio::new(13 * u64::from(guess.won), guess.ranks.into());
        wins += u32::from(guess.won);
    }
    Ok(Settlement::paying(multiplier.round(8, Round::Down).ratio(), wins))
}

fn complete(bet: &mut Bet) -> Result<()> {
    let got = bet.moves.len();
    if got > 51 {
        return Err(Fault::WrongCount { min: 0, max: 51, got }.at(Key::Actions));
    }
    if got > 0 && bet.result.len() == got + 1 && bet.get(Key::StartCard) == Some(bet.result[0]) {
        return Err(Fault::StartCardInResult.at(Key::Result));
    }
    Ok(())
}

pub(crate) static GAME: Game = Game {
    name: &terms::HILO,
    settings: &[
        Setting(Key::StartCard, Kind::Card, Role::Payout),
        Setting(Key::Actions, Kind::Actions(terms::GUESSES), Role::Payout),
        ENDING,
    ],
    complete,
    draw: |pair, nonce, bet, working| {
        let turned = length(&bet.moves);
        let count = as_recorded(bet, if turned > 0 { turned } else { 8 }).max(turned);
        cards(&mut Stream::worked(pair, nonce, working), count)
    },
    judge: |bet, cards| run(bet, cards).judge(bet, in_order(bet, cards)),
    settle,
    odds: |bet, cards| Some(Odds::steps(guesses(bet, cards).map(|guess| f64::from(guess.ranks) / 13.0))),
    scene: |bet, cards| run(bet, cards).scene(),
    notice: |_| Some(Notice::StartCardUncommitted),
    ..Game::DEFAULTS
};
