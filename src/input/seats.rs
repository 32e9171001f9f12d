//! The seats and rounds of a game at a table. No operator's own format for them is public, so this one is ours.

use super::{Fields, Value};
use crate::Result;
use crate::rules::index;
use crate::rules::table::{Action, Player, Pull, Round, Seat};
use crate::sorted;
use crate::words::{Key, terms};

/// Ascending by seat.
pub(crate) fn players(seats: Value) -> Result<Vec<Player>> {
    let mut players = seats.objects(|fields| {
        let number = fields.need(Key::Seat, |seat| seat.byte())?;
        let key = fields.either(Key::Seed, Key::ClientSeed)?;
        Ok(Player {
            seat: fields.read(key, |seed| seat(number, seed))?.map_or_else(|| Seat::new(number, Vec::new()), Ok)?,
            seed_given: fields.has(key),
            name: fields.read(Key::Name, |name| Ok(name.text()?.into_owned()))?,
            paid: fields.read(fields.either(Key::Paid, Key::Payout)?, |paid| paid.money())?,
        })
    })?;
    sorted::sort_by_key(&mut players, |player| player.seat.number);
    Ok(players)
}

pub(super) fn seat(number: u8, seed: Value) -> Result<Seat> {
    Seat::from_hex(number, &seed.text()?)
}

pub(super) fn round(fields: &Fields) -> Result<Round> {
    let byte = |key| fields.read(key, |number| number.byte());
    let mut round = Round {
        start_seat: byte(Key::StartSeat)?,
        bullet: byte(Key::Bullet)?,
        out: byte(Key::Out)?,
        ..Round::default()
    };
    let mut add = |fields: &Fields| action(fields).map(|action| round.actions.push(action));
    fields.read(Key::Actions, |actions| actions.visit_objects(&mut add))?;
    Ok(round)
}

fn action(fields: &Fields) -> Result<Action> {
    let pull = Pull::ALL[index(fields.need(Key::Action, |action| action.word_of(terms::PULLS))?)];
    Ok(Action { seat: fields.need(Key::Seat, |seat| seat.byte())?, pull })
}
