//! Hi-Lo: the player guesses whether each next card is higher or lower, or skips it.

use crate::Result;
use crate::money::Rounding;
use crate::rules::cards::rank;
use crate::rules::ladder::{self, Ladder};
use crate::rules::run::ENDING;
use crate::rules::{
    Bet, Game, Kind, List, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Working, at_most, in_order,
};
use crate::words::{Key, Notice, Skipped, Word};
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

fn settle(bet: &Bet, cards: &[u32]) -> std::result::Result<Settlement, Skipped> {
    let (multiplier, wins) = Ladder::climb(bet, cards, winning).price(bet)?;
    Ok(Settlement::paying(multiplier.round(8, Rounding::Down).ratio(), wins))
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    cards(&mut Stream::worked(pair, nonce, working), ladder::cards_needed(bet))
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::StartCard, Kind::Card, Role::Payout),
        Setting::new(Key::Actions, Kind::Actions(GUESSES), Role::Payout),
        ENDING,
    ],
    complete: |bet| at_most(Key::Actions, &bet.moves, 51).and_then(|()| ladder::refuse_start_card(bet)),
    judge: |bet, cards| Ladder::climb(bet, cards, winning).run.judge(bet, in_order(bet, cards)),
    settle,
    odds: |bet, cards| Some(Ladder::climb(bet, cards, winning).odds(bet)),
    scene: |bet, cards| Ladder::climb(bet, cards, winning).run.scene(),
    notice: |_| Some(Notice::StartCardUncommitted),
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Ladder, Kind::Cards, Protocol::Pair(draw))
};
