//! Dragon Tower: nine rows to climb, each with eggs under some of its tiles. Eggs are safe.

use super::pump::DIFFICULTIES;
use crate::Result;
use crate::money::{Ratio, float};
use crate::rules::run::{ENDING, Run};
use crate::rules::{
    Bet, Check, Game, Kind, List, Multiplier, Odds, Picture, Protocol, Role, Scene, SeedPair, Setting, Settlement,
    Stream, Trust, Working, at_most, bounded, choose, index, length, rows,
};
use crate::words::{Key, Word};

const NAME: Word = Word::new("dragontower", "Dragon Tower", "Башня дракона", &[]);

const ROWS: u32 = 9;

/// The same tile may be chosen on many rows, so the choices are words.
const TILES: &[Word] = &[
    Word::new("0", "1st", "1-я", &[]),
    Word::new("1", "2nd", "2-я", &[]),
    Word::new("2", "3rd", "3-я", &[]),
    Word::new("3", "4th", "4-я", &[]),
];

/// What each row of a tower has.
struct Floor {
    eggs: u32,
    tiles: u32,
}

fn floor(bet: &Bet) -> Floor {
    let (eggs, tiles) = [(3, 4), (2, 3), (1, 2), (1, 3), (1, 4)][index(bet.number(Key::Difficulty))];
    Floor { eggs, tiles }
}

fn complete(bet: &mut Bet) -> Result<()> {
    let Floor { eggs, tiles } = floor(bet);
    bet.returns = super::LOWER_RETURN;
    at_most(Key::Opened, &bet.moves, index(ROWS))?;
    // A list with nothing between its rows.
    if rows::split(&bet.result).count() == 1 {
        bet.result = (0..).zip(&bet.result).map(|(at, cell)| rows::cell(at / eggs, *cell)).collect();
    }
    // The order within a row means nothing.
    rows::sort(&mut bet.result);
    bounded(Key::Opened, bet.moves.iter().copied().max().unwrap_or(0), 0..=tiles - 1)?;
    bounded(Key::Result, bet.result.iter().copied().map(rows::item).max().unwrap_or(0), 0..=tiles - 1).map(drop)
}

fn run(bet: &Bet, eggs: &[u32]) -> Run {
    let fatal = (0..).zip(&bet.moves).position(|(row, tile)| !eggs.contains(&rows::cell(row, *tile)));
    Run { moves: length(&bet.moves), fatal }
}

fn judge(bet: &Bet, eggs: &[u32]) -> Check {
    let mut in_order = List::from_slice(eggs);
    rows::sort(&mut in_order);
    let has_whole_rows = length(&bet.result).is_multiple_of(floor(bet).eggs);
    run(bet, eggs).judge(bet, Check::result(bet, has_whole_rows && in_order.starts_with(&bet.result)))
}

fn settle(bet: &Bet, outcome: &[u32]) -> Settlement {
    let (Floor { eggs, tiles }, run) = (floor(bet), run(bet, outcome));
    let climbed = Ratio::new(u64::from(tiles).pow(run.moves), u64::from(eggs).pow(run.moves));
    Settlement::paying(if run.fatal.is_some() { Ratio::ZERO } else { &bet.return_ratio() * &climbed }, run.safe())
}

fn odds(bet: &Bet, outcome: &[u32]) -> Option<Odds> {
    let Floor { eggs, tiles } = floor(bet);
    Some(Odds::steps(bet, (0..run(bet, outcome).tried()).map(|_| f64::from(eggs) / f64::from(tiles))))
}

fn chance(_: &Game, bet: &Bet) -> f64 {
    let Floor { eggs, tiles } = floor(bet);
    rows::split(&bet.result).fold(1.0, |chance, _| chance / float(choose(tiles, eggs)))
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    let (Floor { eggs, tiles }, mut stream) = (floor(bet), Stream::worked(pair, nonce, working));
    let mut cells = List::new();
    for row in 0..ROWS {
        cells.extend(stream.pick(tiles, eggs).into_iter().map(|tile| rows::cell(row, tile)));
    }
    Ok(cells)
}

pub(super) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Difficulty, Kind::Choice(DIFFICULTIES), Role::Outcome),
        Setting::new(Key::Opened, Kind::Actions(TILES), Role::Payout),
        ENDING,
    ],
    multiplier: Multiplier::Cents,
    payout_trust: Trust::SecondHand,
    complete,
    judge,
    chance,
    settle: |bet, eggs| Ok(settle(bet, eggs)),
    odds,
    scene: |bet, eggs| Scene { width: Some(floor(bet).tiles), ..run(bet, eggs).scene() },
    ..Game::new(&NAME, &super::SECOND_HAND_PAYOUT, Picture::Tower, Kind::Rows(3), Protocol::Pair(draw))
};
