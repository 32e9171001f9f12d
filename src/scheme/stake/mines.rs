//! Mines: Housebets' game on 25 tiles, except that several tiles may be opened at once.

use crate::Result;
use crate::rules::run::{ENDING, Run};
use crate::rules::{
    Bet, Game, Kind, List, Protocol, Role, SeedPair, Setting, Stream, Working, in_any_order, length, mask,
};
use crate::scheme::house;
use crate::words::Key;

const TILES: u32 = 25;

/// Tiles that were sent together with a mine count for nothing.
fn run(bet: &Bet, mines: &[u32]) -> Run {
    let fatal = house::mines::first_mine(bet, mines);
    Run { moves: length(&bet.moves[..fatal.map_or(bet.moves.len(), |fatal| fatal + 1)]), fatal }
}

/// An outcome from another operator's larger board may have mines off this one.
fn on_board(mines: &[u32]) -> u32 {
    (mask(mines) % (1 << TILES)).count_ones()
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    house::mines::layout(&mut Stream::worked(pair, nonce, working), TILES, bet.number(Key::Mines))
}

pub(super) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Mines, Kind::Whole(1, TILES - 1), Role::Outcome),
        Setting::new(Key::Opened, Kind::Numbers(0, TILES - 1), Role::Payout),
        ENDING,
    ],
    source: &super::REAL_BETS,
    protocol: Protocol::Pair(draw),
    result: Kind::Numbers(0, TILES - 1),
    judge: |bet, mines| run(bet, mines).judge(bet, in_any_order(bet, mines)),
    settle: |bet, mines| Ok(run(bet, mines).settle_board(bet, TILES, on_board(mines))),
    ..house::mines::GAME
};
