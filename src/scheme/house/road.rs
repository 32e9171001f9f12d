//! Hubie's Road: lanes are crossed until one holds a trap or the player cashes out.

use super::{
    Stream,
    run::{ENDING, Run},
};
use crate::scheme::{Bet, Game, Kind, List, Role, Setting, bounded, game::in_any_order, index, length};
use crate::{
    Result,
    words::{Key, terms},
};

const SLOTS: u32 = 25;
/// The traps at each of [`terms::DIFFICULTIES`].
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
    Run { moves, fatal: (0..moves).position(|slot| traps.contains(&slot)) }
}

pub(crate) static GAME: Game = Game {
    name: &terms::ROAD,
    settings: &[
        Setting(Key::Difficulty, Kind::Choice(terms::DIFFICULTIES), Role::Spelling),
        Setting(Key::Traps, Kind::Size(&TRAPS), Role::Outcome),
        Setting(Key::Steps, Kind::Whole(0, SLOTS - 1), Role::Payout),
        ENDING,
    ],
    result: Kind::Numbers(0, SLOTS - 1),
    complete,
    draw: |pair, nonce, bet, working| traps(&mut Stream::worked(pair, nonce, working), bet.number(Key::Traps)),
    judge: |bet, traps| run(bet, traps).judge(bet, in_any_order(bet, traps)),
    settle: |bet, traps| Ok(run(bet, traps).settle_board(SLOTS, length(traps))),
    odds: |bet, traps| run(bet, traps).board_odds(SLOTS, length(traps)),
    scene: |bet, traps| run(bet, traps).scene(),
    ..Game::DEFAULTS
};
