//! Turns fields into the typed record of one game.

use super::time::played_at;
use super::{Fields, Money, Options, SeedCache, Time, Value, read_bet};
use crate::Result;
use crate::rules::{Bet, Game, index};
use crate::scheme::Scheme;
use crate::words::{Fault, Key};

/// One game as recorded, but for its seeds.
#[derive(Clone)]
pub(crate) struct Record {
    pub scheme: Scheme,
    pub game: &'static Game,
    /// The nonce or the game number.
    pub number: u64,
    pub played_at: Option<Time>,
    pub bet: Bet,
    pub money: Money,
}

impl Record {
    /// Reads a record, and gives the place of its seeds in `seeds`.
    pub fn read(fields: &Fields, seeds: &mut SeedCache, options: &Options) -> Result<(u32, Self)> {
        match own_format(fields)? {
            Some((restated, bet)) => Self::read_flat(&restated, bet, seeds, options),
            None => Self::read_flat(fields, Bet::default(), seeds, options),
        }
    }

    fn read_flat(fields: &Fields, mut bet: Bet, seeds: &mut SeedCache, options: &Options) -> Result<(u32, Self)> {
        refuse_unfinished(fields)?;
        let (place, game) = seeds.read(fields, options)?;
        let scheme = seeds.all[index(place)].scheme;
        let number = fields.need(game.protocol.number_key(), |number| number.serial())?;
        read_bet(scheme, game, fields, &mut bet)?;
        let money = Money::read(fields, &bet)?;
        Ok((place, Self { scheme, game, number, played_at: played_at(fields)?, bet, money }))
    }
}

/// An operator's own answer, restated under our keys.
pub(super) fn own_format<'a>(fields: &Fields<'a>) -> Result<Option<(Fields<'a>, Bet)>> {
    let Some(object) = fields.nested.and_then(Value::members) else { return Ok(None) };
    if object.get(Key::Nonce.id()).and_then(Value::members).is_some() {
        return Err(Fault::ByColumns.at(Key::Record));
    }
    for scheme in Scheme::ALL {
        let Some(read) = scheme.operator().own_format else { continue };
        let Some(answer) = read(&object)? else { continue };
        let mut restated = Fields::new();
        restated.put(Key::Scheme, Value::quoted(scheme.word().id));
        restated.put(Key::Game, Value::quoted(answer.game.name.id));
        for (key, value) in answer.values {
            restated.put(key, value);
        }
        return Ok(Some((restated, answer.bet)));
    }
    Ok(None)
}

/// Refuses a round still in play, and a row of the account history.
fn refuse_unfinished(fields: &Fields) -> Result<()> {
    if fields.read(Key::Active, |active| active.yes())? == Some(true) {
        return Err(Fault::StillInPlay.at(Key::Active));
    }
    if fields.has(Key::PlacedAt) && !fields.has_any(&[Key::Nonce, Key::GameNo]) {
        return Err(Fault::AccountRow.at(Key::Nonce));
    }
    Ok(())
}
