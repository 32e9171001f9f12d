//! Turns fields into the typed record of one game.

use super::explain::{explained, refuse_unsure_seed};
use super::restate::{self, Texts, restate};
use super::time::played_at;
use super::{Fields, Money, Options, SeedCache, Time, Value, read_bet};
use crate::rules::{Bet, Game, MoneyKind, ProtocolKind, index};
use crate::scheme::Scheme;
use crate::words::{Fault, Key};
use crate::{Amount, Error, Result};

/// Where a record's values come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Origin {
    /// A person typed or copied them.
    Typed,
    /// JSON or a table.
    File,
    /// The operator's own answer or archive.
    Operator,
}

/// One game as recorded, but for its seeds.
#[derive(Clone)]
pub(crate) struct Record {
    pub scheme: Scheme,
    pub game: &'static Game,
    /// The nonce or the game number. On a chain, which has no game 0, that stands for a record with none.
    pub number: u64,
    pub played_at: Option<Time>,
    pub bet: Bet,
    pub money: Money,
    pub origin: Origin,
    /// Whether it was read through a layout that we know only second hand.
    pub second_hand: bool,
    /// Why the result, the money or the time is left out. The other checks can still be made.
    pub unread: Option<Error>,
}

impl Record {
    /// Reads a record, and gives the place of its seeds in `seeds`.
    pub fn read(fields: &Fields, seeds: &mut SeedCache, options: &Options) -> Result<(u32, Self)> {
        if fields.nested.is_some()
            && let Some((restated, bet)) = own_format(fields)?
        {
            return Self::read_flat(&restated, bet, Origin::Operator, seeds, options);
        }
        let read = |fields: &Fields, seeds: &mut SeedCache| {
            let origin = if fields.typed { Origin::Typed } else { Origin::File };
            Self::read_flat(fields, Bet::default(), origin, seeds, options)
                .map_err(|error| explained(error, fields, options))
        };
        if !restate::is_needed(fields) {
            return read(fields, seeds);
        }
        let texts = Texts::new();
        let restated = restate(fields, seeds, options, &texts)?;
        refuse_unsure_seed(&restated)?;
        read(&restated, seeds)
    }

    fn read_flat(
        fields: &Fields,
        mut bet: Bet,
        origin: Origin,
        seeds: &mut SeedCache,
        options: &Options,
    ) -> Result<(u32, Self)> {
        refuse_unfinished(fields)?;
        let (place, game) = seeds.read(fields, options)?;
        let scheme = seeds.all[index(place)].scheme;
        let number = number(fields, game)?;
        let mut unread = read_bet(scheme, game, fields, &mut bet)?;
        let money = if unread.is_none() {
            or_noted(Money::read(fields, &bet, scheme.operator().money), &mut unread)
        } else {
            Money::default()
        };
        let played_at = or_noted(played_at(fields), &mut unread);
        let second_hand = fields.has(Key::SecondHand);
        Ok((place, Self { scheme, game, number, played_at, bet, money, origin, second_hand, unread }))
    }

    /// The seeds and the number of a record that cannot be read whole.
    pub fn identify(fields: &Fields, seeds: &mut SeedCache, options: &Options) -> Option<(u32, u64)> {
        let texts = Texts::new();
        let fields = &match own_format(fields).ok()? {
            Some((restated, _)) => restated.copied(),
            None => restate(fields, seeds, options, &texts).ok()?,
        };
        let (place, game) = seeds.read(fields, options).ok()?;
        Some((place, number(fields, game).ok()?))
    }

    /// Whether the currency's precision is known from nothing but how the amounts are written.
    pub fn guesses_decimals(&self) -> bool {
        self.money.decimals.is_none() && self.scheme.operator().money == MoneyKind::AsWritten
    }

    /// The currency's precision: as stated, else the operator's, else the most places written.
    pub fn decimals(&self) -> u32 {
        match (self.money.decimals, self.scheme.operator().money) {
            (_, MoneyKind::Binary64) => 8,
            (Some(places), _) | (None, MoneyKind::Cut(places)) => places,
            (None, MoneyKind::AsWritten) => {
                let paid = self.bet.players.iter().map(|player| &player.paid);
                let written = paid.chain([&self.money.stake, &self.money.payout]).flatten().map(telling_places);
                written.chain(self.money.finest_places).max().unwrap_or(0)
            }
        }
    }

    /// How likely luck alone is to give its result.
    pub fn chance(&self) -> f64 {
        (self.game.chance)(self.game, &self.bet)
    }

    /// The same bet at each other operator that has a game like this one on a pair.
    pub fn at_other_operators(&self) -> Vec<Self> {
        let is_alike = |game: &&&Game| game.picture == self.game.picture && game.protocol.kind() == ProtocolKind::Pair;
        let mut others = Vec::new();
        for &scheme in Scheme::ALL.iter().filter(|scheme| **scheme != self.scheme) {
            for &game in scheme.operator().games.iter().filter(is_alike) {
                let Some(bet) = game.adopt(self.game, &self.bet, scheme.operator().returns) else { continue };
                others.push(Self { scheme, game, bet, ..self.clone() });
            }
        }
        others
    }
}

fn number(fields: &Fields, game: &Game) -> Result<u64> {
    match game.protocol.kind() {
        ProtocolKind::Chain if !fields.has(Key::GameNo) => Ok(0),
        _ => fields.need(game.protocol.number_key(), |number| number.serial()),
    }
}

/// Tools write a whole amount with a lone `.0`, and others with noise. Neither shows the currency's precision.
fn telling_places(amount: &Amount) -> u32 {
    match amount.places() {
        1 => amount.trimmed().places(),
        _ if amount.is_float_noise() => 0,
        places => places,
    }
}

fn or_noted<T: Default>(read: Result<T>, unread: &mut Option<Error>) -> T {
    read.unwrap_or_else(|error| {
        unread.get_or_insert(error);
        T::default()
    })
}

/// An operator's own answer, restated under our keys.
pub(super) fn own_format<'a>(fields: &Fields<'a>) -> Result<Option<(Fields<'a>, Bet)>> {
    let Some(object) = fields.nested_object() else { return Ok(None) };
    if object.get(Key::Nonce.id()).and_then(Value::members).is_some() {
        return Err(Fault::ByColumns.at(Key::Record));
    }
    for scheme in Scheme::ALL {
        let Some(read) = scheme.operator().own_format else { continue };
        let Some(answer) = read(&object)? else { continue };
        let mut restated = Fields::new();
        restated.is_operators = true;
        restated.put(Key::Scheme, Value::quoted(scheme.word().id));
        restated.put(Key::Game, Value::quoted(answer.game.name.id));
        for (key, value) in answer.values {
            restated.put(key, value);
        }
        return Ok(Some((restated, answer.bet)));
    }
    Ok(None)
}

/// An operator's answer that tells of its active pair, and after a rotation, of the seed just revealed.
pub(super) fn seeds_answer<'a>(fields: &Fields<'a>) -> Result<Option<Fields<'a>>> {
    let Some(object) = fields.nested_object() else { return Ok(None) };
    let is_its = |scheme: &&Scheme| {
        scheme
            .operator()
            .own_format
            .is_some_and(|read| read(&object).is_err_and(|error| *error.fault() == Fault::OnlySeeds))
    };
    let Some((scheme, pair)) = Scheme::ALL.iter().find(is_its).zip(fields.only(Key::Seed)) else { return Ok(None) };
    let (mut seeds, pair) = (Fields::new(), pair.object()?);
    seeds.put(Key::Scheme, Value::quoted(scheme.word().id));
    for (from, key, to) in [
        (fields, Key::OldServerSeed, Key::ServerSeed),
        (&pair, Key::ServerSeedHash, Key::ActiveHash),
        (&pair, Key::ClientSeed, Key::ActiveClientSeed),
        (&pair, Key::Nonce, Key::BetsMade),
        (&pair, Key::NextHash, Key::NextHash),
    ] {
        from.get(key)?.into_iter().for_each(|value| seeds.put(to, value));
    }
    Ok(Some(seeds))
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
