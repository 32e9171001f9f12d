//! Video Poker: a hand of five from one deck, and the five cards that would replace any thrown away.

use crate::Result;
use crate::rules::{Bet, Game, Kind, List, Picture, Protocol, SeedPair, Stream, Working, as_dealt, at_most};
use crate::scheme::house::blackjack::numbered;
use crate::words::{Key, Word};

const NAME: Word = Word::new("videopoker", "Video Poker", "Видеопокер", &[]);

const HAND: usize = 5;

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(Stream::worked(pair, nonce, working).pick(52, 10).into_iter().map(numbered).collect())
}

pub(super) static GAME: Game = Game {
    complete: |bet| at_most(Key::Result, &bet.result, 2 * HAND),
    judge: |bet, cards| as_dealt(bet, cards, HAND),
    ..Game::new(&NAME, &super::NO_PAYOUT, Picture::Cards, Kind::Cards, Protocol::Pair(draw))
};
