//! Dice: one roll, against one or more winning zones.

use super::Stream;
use crate::scheme::one;
use crate::scheme::{Bet, Game, Kind, List, Role, Scene, Setting, Settlement, dice512, sorted};
use crate::{
    Result,
    words::{Fault, Key, terms},
};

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
    for [from, to] in sorted(zones) {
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
    let (Some(direction), Some(target)) = (bet.get(Key::Direction), bet.get(Key::Target)) else { return Ok(()) };
    let zone = if direction == 0 { [0, target] } else { [target, 10_000] };
    match zones(bet) {
        _ if zone[0] == zone[1] => return Err(Fault::CannotWin.at(Key::Target)),
        [] => bet.moves.extend(zone),
        given if given != [zone] => return Err(Fault::Disagrees { other: Key::Target }.at(Key::Zones)),
        _ => {}
    }
    Ok(())
}

pub(crate) static GAME: Game = Game {
    name: &terms::DICE,
    settings: &[
        Setting(Key::Direction, Kind::Choice(terms::DIRECTIONS), Role::Spelling),
        Setting(Key::Target, Kind::Hundredths(0, 10_000), Role::Spelling),
        Setting(Key::Zones, Kind::Zones, Role::Payout),
    ],
    result: Kind::Hundredths(0, 9999),
    rounding_known: false,
    complete,
    draw: |pair, nonce, _, working| Ok(one(roll(&mut Stream::worked(pair, nonce, working)))),
    settle: |bet, outcome| {
        let won = zones(bet).iter().any(|&[from, to]| (from..to).contains(&outcome[0]));
        Ok(Settlement::all_or_nothing(won, dice512::multiplier(winning_rolls(bet))))
    },
    odds: |bet, _| dice512::odds(winning_rolls(bet)),
    scene: |bet, _| Scene { zones: zones(bet).to_vec(), ..Scene::default() },
    ..Game::DEFAULTS
};
