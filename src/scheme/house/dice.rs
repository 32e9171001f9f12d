//! Dice: one roll, against one or more winning zones.

use crate::Result;
use crate::rules::{
    Bet, Game, Kind, List, Multiplier, Picture, Protocol, Role, Scene, SeedPair, Setting, Settlement, Stream, Working,
    dice, one,
};
use crate::sorted;
use crate::words::{Fault, Key, Word};

const NAME: Word = Word::new("dice", "Dice", "Кости", &["дайс"]);

/// The roll in hundredths, from 0 to 9999.
pub fn roll(stream: &mut Stream) -> u32 {
    stream.scaled(10_000)
}

/// Each zone wins from its lower edge up to, but not on, its upper edge.
fn zones(bet: &Bet) -> &[[u32; 2]] {
    bet.moves.as_chunks().0
}

fn winning_rolls(bet: &Bet) -> u32 {
    zones(bet).iter().map(|[from, to]| to - from).sum()
}

/// The same rolls as zones that are in order and do not touch.
fn merged(zones: &[[u32; 2]]) -> List {
    let mut edges = List::new();
    let mut zones = zones.to_vec();
    sorted::sort(&mut zones);
    for [from, to] in zones {
        match edges.last_mut() {
            Some(end) if from <= *end => *end = to.max(*end),
            _ => edges.extend([from, to]),
        }
    }
    edges
}

fn complete(bet: &mut Bet) -> Result<()> {
    if bet.moves.len() % 2 == 1 || zones(bet).iter().any(|[from, to]| from >= to) {
        return Err(Fault::BadZone.at(Key::Zones));
    }
    if bet.moves.len() > 2 {
        bet.moves = merged(zones(bet));
    }
    let zone = match dice::condition(bet) {
        Some((dice::Direction::Under, target)) => [0, target],
        Some((dice::Direction::Over, target)) => [target, 10_000],
        None => return Ok(()),
    };
    match zones(bet) {
        _ if zone[0] == zone[1] => return Err(Fault::CannotWin.at(Key::Target)),
        [] => bet.moves.extend(zone),
        given if given != [zone] => return Err(Fault::Disagrees { other: Key::Target }.at(Key::Zones)),
        _ => {}
    }
    Ok(())
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(one(roll(&mut Stream::worked(pair, nonce, working))))
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Direction, dice::DIRECTION, Role::Spelling),
        Setting::new(Key::Target, Kind::Hundredths(0, 10_000), Role::Spelling),
        Setting::new(Key::Zones, Kind::Zones, Role::Payout),
    ],
    multiplier: Multiplier::EitherWay,
    complete,
    settle: |bet, outcome| {
        let won = zones(bet).iter().any(|&[from, to]| (from..to).contains(&outcome[0]));
        Ok(Settlement::all_or_nothing(won, dice::multiplier(bet, winning_rolls(bet))))
    },
    odds: |bet, _| Some(dice::odds(bet, winning_rolls(bet))),
    scene: |bet, _| Scene { zones: zones(bet).to_vec(), ..Scene::default() },
    ..Game::new(&NAME, &super::SPEC_ONLY, Picture::Scale, Kind::Hundredths(0, 9999), Protocol::Pair(draw))
};
