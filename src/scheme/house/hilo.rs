//! Hi-Lo: the player guesses whether each next card is higher or lower, or skips it.

use crate::Result;
use crate::money::{Ratio, Rounding};
use crate::rules::cards::rank;
use crate::rules::run::{ENDING, Run};
use crate::rules::{
    Bet, Game, Kind, List, Odds, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Working, in_order,
    length,
};
use crate::words::{Fault, Key, Notice, Skipped, Word};
use smallvec::SmallVec;
use std::ops::Range;

const NAME: Word = Word::new("hilo", "Hi-Lo", "Хай-лоу", &["хайло"]);

pub(super) const GUESSES: &[Word] = &[
    Word::new("hi", "Higher", "Выше", &["high", "higher or same", "больше"]),
    Word::new("lo", "Lower", "Ниже", &["low", "lower or same", "меньше"]),
    Word::new("skip", "Skip", "Пропуск", &["пропустить"]),
    Word::new("same", "Same", "Такая же", &["equal", "равно"]),
];

/// Positions in [`GUESSES`].
const HIGHER: u32 = 0;
const LOWER: u32 = 1;
const SAME: u32 = 3;

/// The cards after the start card, each from a full deck.
pub fn cards(stream: &mut Stream, count: u32) -> Result<List> {
    stream.repeat(Key::Count, count, |stream| stream.below(52))
}

/// The ranks that win a guess. A tie wins, except where the guess could then never lose.
fn winning(action: u32, on: u32) -> Option<Range<u32>> {
    match action {
        HIGHER => Some(rank(on).max(1)..13),
        LOWER => Some(0..rank(on).min(11) + 1),
        // The screen says this for the lower guess on an ace, and the higher on a king.
        SAME => Some(rank(on)..rank(on) + 1),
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
fn guesses(bet: &Bet, cards: &[u32]) -> SmallVec<[Guess; 4]> {
    let mut guesses = SmallVec::new();
    let Some(mut showing) = bet.get(Key::StartCard) else { return guesses };
    for (step, (action, next)) in bet.moves.iter().zip(cards).enumerate() {
        if let Some(wins) = winning(*action, showing) {
            let won = wins.contains(&rank(*next));
            guesses.push(Guess { step, ranks: wins.end - wins.start, won });
            if !won {
                break;
            }
        }
        showing = *next;
    }
    guesses
}

fn run(bet: &Bet, cards: &[u32]) -> Run {
    let moves = bet.get(Key::StartCard).map_or(0, |_| length(&bet.moves));
    Run { moves, fatal: guesses(bet, cards).iter().find(|guess| !guess.won).map(|guess| guess.step) }
}

fn settle(bet: &Bet, cards: &[u32]) -> std::result::Result<Settlement, Skipped> {
    let guesses = guesses(bet, cards);
    guesses.first().ok_or(Skipped::NoGuess)?;
    let (mut multiplier, mut wins) = (bet.return_ratio(), 0);
    for guess in guesses {
        multiplier = &multiplier * &Ratio::new(13 * u64::from(guess.won), guess.ranks.into());
        wins += u32::from(guess.won);
    }
    Ok(Settlement::paying(multiplier.round(8, Rounding::Down).ratio(), wins))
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

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    let turned = length(&bet.moves);
    let count = bet.recorded_or(if turned > 0 { turned } else { 8 }).max(turned);
    cards(&mut Stream::worked(pair, nonce, working), count)
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::StartCard, Kind::Card, Role::Payout),
        Setting::new(Key::Actions, Kind::Actions(GUESSES), Role::Payout),
        ENDING,
    ],
    complete,
    judge: |bet, cards| run(bet, cards).judge(bet, in_order(bet, cards)),
    settle,
    odds: |bet, cards| Some(Odds::steps(bet, guesses(bet, cards).iter().map(|guess| f64::from(guess.ranks) / 13.0))),
    scene: |bet, cards| run(bet, cards).scene(),
    notice: |_| Some(Notice::StartCardUncommitted),
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Ladder, Kind::Cards, Protocol::Pair(draw))
};
