//! Mines: tiles are opened until one is a mine or the player cashes out.

use crate::Result;
use crate::rules::run::{ENDING, Run};
use crate::rules::{
    Bet, Game, Kind, List, Picture, Protocol, Role, SeedPair, Setting, Stream, Working, bounded, in_any_order, length,
    mask,
};
use crate::words::{Fault, Key, Word};

const NAME: Word = Word::new("mines", "Mines", "Мины", &[]);

const BOARDS: [u32; 4] = [25, 36, 49, 64];

/// The tiles that hold mines, counted from 0, in the order drawn.
pub fn layout(stream: &mut Stream, tiles: u32, mines: u32) -> Result<List> {
    check_board(tiles, mines)?;
    Ok(stream.pick(tiles, mines))
}

fn check_board(tiles: u32, mines: u32) -> Result<u32> {
    if !BOARDS.contains(&tiles) {
        return Err(Fault::NotOneOf { choices: "25, 36, 49, 64".into(), got: tiles.to_string() }.at(Key::Tiles));
    }
    bounded(Key::Mines, mines, 1..=tiles - 1)
}

fn complete(bet: &mut Bet) -> Result<()> {
    let tiles = bet.fill(Key::Tiles, 25);
    check_board(tiles, bet.get(Key::Mines).unwrap_or(1))?;
    for (key, list) in [(Key::Opened, &bet.moves), (Key::Result, &bet.result)] {
        bounded(key, list.iter().copied().max().unwrap_or(0), 0..=tiles - 1)?;
    }
    Ok(())
}

fn run(bet: &Bet, mines: &[u32]) -> Run {
    Run { moves: length(&bet.moves), fatal: first_mine(bet, mines) }
}

/// The place of the first tile opened that is a mine.
pub(crate) fn first_mine(bet: &Bet, mines: &[u32]) -> Option<usize> {
    let mines = mask(mines);
    bet.moves.iter().position(|tile| mines >> tile & 1 == 1)
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    layout(&mut Stream::worked(pair, nonce, working), bet.number(Key::Tiles), bet.number(Key::Mines))
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Tiles, Kind::Size(&BOARDS), Role::Outcome),
        Setting::new(Key::Mines, Kind::Whole(1, 63), Role::Outcome),
        Setting::new(Key::Opened, Kind::Numbers(0, 63), Role::Payout),
        ENDING,
    ],
    complete,
    judge: |bet, mines| run(bet, mines).judge(bet, in_any_order(bet, mines)),
    settle: |bet, mines| Ok(run(bet, mines).settle_board(bet, bet.number(Key::Tiles), length(mines))),
    odds: |bet, mines| run(bet, mines).board_odds(bet, bet.number(Key::Tiles), length(mines)),
    scene: |bet, mines| run(bet, mines).scene(),
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Grid, Kind::Numbers(0, 63), Protocol::Pair(draw))
};
