//! Diamonds: five gems, each one of seven colours.

use crate::Result;
use crate::rules::{Bet, Game, Kind, List, Picture, Protocol, SeedPair, Stream, Working, length};
use crate::words::{Key, Word};

const NAME: Word = Word::new("diamonds", "Diamonds", "Бриллианты", &["алмазы", "diamond poker"]);

const GEMS: &[Word] = &[
    Word::new("green", "Green", "Зелёный", &[]),
    Word::new("purple", "Purple", "Фиолетовый", &[]),
    Word::new("yellow", "Yellow", "Жёлтый", &[]),
    Word::new("red", "Red", "Красный", &[]),
    Word::new("cyan", "Cyan", "Голубой", &[]),
    Word::new("pink", "Pink", "Розовый", &["orange", "оранжевый"]),
    Word::new("blue", "Blue", "Синий", &[]),
];

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Stream::worked(pair, nonce, working).repeat(Key::Count, 5, |stream| stream.scaled(length(GEMS)))
}

pub(super) static GAME: Game =
    Game::new(&NAME, &super::NO_PAYOUT, Picture::Gems, Kind::Actions(GEMS), Protocol::Pair(draw));
