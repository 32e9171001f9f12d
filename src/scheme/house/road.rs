//! Hubie's Road: lanes are crossed until one holds a trap or the player cashes out.

use crate::Result;
use crate::rules::run::{ENDING, Run};
use crate::rules::{
    Bet, Game, Kind, List, Picture, Protocol, Role, SeedPair, Setting, Stream, Working, bounded, in_any_order, index,
    length,
};
use crate::words::{Key, Word};

const NAME: Word = Word::new("road", "Hubie's Road", "Дорога Хьюби", &["дорога"]);

const DIFFICULTIES: &[Word] = &[
    Word::new("easy", "Easy", "Лёгкая", &["легко"]),
    Word::new("medium", "Medium", "Средняя", &["средне"]),
    Word::new("hard", "Hard", "Трудная", &["сложная", "сложно"]),
    Word::new("daredevil", "Daredevil", "Сорвиголова", &[]),
];

const SLOTS: u32 = 25;
/// The traps at each of [`DIFFICULTIES`].
const TRAPS: [u32; 4] = [1, 3, 5, 10];

/// The slots that hold traps, counted from 0, in the order drawn. Lane `n` crosses slot `n − 1`.
pub fn traps(stream: &mut Stream, traps: u32) -> Result<List> {
    Ok(stream.pick(SLOTS, bounded(Key::Traps, traps, 1..=SLOTS - 1)?))
}

fn complete(bet: &mut Bet) -> Result<()> {
    if let Some(difficulty) = bet.get(Key::Difficulty) {
        bet.derive(Key::Traps, TRAPS[index(difficulty)], Key::Difficulty)?;
    }
    bet.drop_if(Key::Steps, 0);
    // The road has only as many lanes as safe slots.
    bounded(Key::Steps, bet.number(Key::Steps), 0..=SLOTS - bet.number(Key::Traps)).map(drop)
}

fn run(bet: &Bet, traps: &[u32]) -> Run {
    let moves = bet.number(Key::Steps);
    Run { moves, fatal: traps.iter().min().filter(|first| **first < moves).copied().map(index) }
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    traps(&mut Stream::worked(pair, nonce, working), bet.number(Key::Traps))
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Difficulty, Kind::Choice(DIFFICULTIES), Role::Spelling),
        Setting::new(Key::Traps, Kind::Size(&TRAPS), Role::Outcome),
        Setting::new(Key::Steps, Kind::Whole(0, SLOTS - 1), Role::Payout),
        ENDING,
    ],
    complete,
    judge: |bet, traps| run(bet, traps).judge(bet, in_any_order(bet, traps)),
    settle: |bet, traps| Ok(run(bet, traps).settle_board(bet, SLOTS, length(traps))),
    odds: |bet, traps| run(bet, traps).board_odds(bet, SLOTS, length(traps)),
    scene: |bet, traps| run(bet, traps).scene(),
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Lanes, Kind::Numbers(0, SLOTS - 1), Protocol::Pair(draw))
};
