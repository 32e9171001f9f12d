//! Turns fields into the typed record of one game.

use super::answers::own_format;
use super::explain::{explained, refuse_unsure_seed};
use super::restate::{self, Texts, restate};
use super::time::played_at;
use super::{Fields, Money, Options, SeedCache, Time, plain, read_bet};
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
    /// A place to read a record into.
    pub fn blank() -> Self {
        Self {
            scheme: Scheme::ALL[0],
            game: Scheme::ALL[0].operator().games[0],
            number: 0,
            played_at: None,
            bet: Bet::default(),
            money: Money::default(),
            origin: Origin::File,
            second_hand: false,
            unread: None,
        }
    }

    /// Reads a record in place of this one, and gives the place of its seeds in `seeds`. A history reads every row
    /// into one record: moving one that was just built stalls the processor.
    #[inline]
    pub fn read(&mut self, fields: &Fields, seeds: &mut SeedCache, options: &Options) -> Result<u32> {
        self.bet.clear();
        if restate::is_needed(fields) {
            return self.read_restated(fields, seeds, options);
        }
        self.read_flat(fields, seeds, options).map_err(|error| explained(error, fields, options))
    }

    #[inline(never)]
    fn read_restated(&mut self, fields: &Fields, seeds: &mut SeedCache, options: &Options) -> Result<u32> {
        let mut answered = Fields::new();
        if own_format(fields, &mut answered, &mut self.bet)? {
            return self.read_flat(&answered, seeds, options);
        }
        let texts = Texts::new();
        let restated = restate(fields, seeds, options, &texts)?;
        refuse_unsure_seed(&restated)?;
        self.read_flat(&restated, seeds, options).map_err(|error| explained(error, &restated, options))
    }

    /// Sets every field. The bet may already hold what an operator's answer gave.
    fn read_flat(&mut self, fields: &Fields, seeds: &mut SeedCache, options: &Options) -> Result<u32> {
        refuse_unfinished(fields)?;
        let (place, game) = seeds.read(fields, options)?;
        (self.scheme, self.game) = (seeds.all[index(place)].scheme, game);
        self.number = number(fields, game)?;
        self.unread = read_bet(self.scheme, game, fields, &mut self.bet)?;
        if self.unread.is_none() {
            self.unread = self.money.read(fields, &self.bet, self.scheme.operator().money).err();
        }
        if self.unread.is_some() {
            self.money = Money::default();
        }
        self.played_at = played_at(fields).unwrap_or_else(|error| {
            self.unread.get_or_insert(error);
            None
        });
        self.second_hand = fields.has(Key::SecondHand);
        self.origin = match fields {
            Fields { is_operators: true, .. } => Origin::Operator,
            Fields { typed: true, .. } => Origin::Typed,
            _ => Origin::File,
        };
        Ok(place)
    }

    /// The seeds and the number of a record that cannot be read whole.
    pub fn identify(fields: &Fields, seeds: &mut SeedCache, options: &Options) -> Option<(u32, u64)> {
        let (texts, mut answered) = (Texts::new(), Fields::new());
        let is_answer = own_format(fields, &mut answered, &mut Bet::default()).ok()?;
        let fields = &if is_answer { answered.copied() } else { restate(fields, seeds, options, &texts).ok()? };
        let (place, game) = seeds.read(fields, options).ok()?;
        Some((place, number(fields, game).ok()?))
    }

    /// Whether the currency's precision is known from nothing but how the amounts are written.
    #[inline(always)]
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

#[inline(always)]
fn number(fields: &Fields, game: &Game) -> Result<u64> {
    let key = game.protocol.number_key();
    match fields.only(key).and_then(|number| plain::whole(number.bytes())) {
        Some(number) => Ok(number.into()),
        None if game.protocol.kind() == ProtocolKind::Chain && !fields.has(key) => Ok(0),
        None => fields.need(key, |number| number.serial()),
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

/// Refuses a round still in play, and a row of the account history.
#[inline(always)]
fn refuse_unfinished(fields: &Fields) -> Result<()> {
    if fields.read(Key::Active, |active| active.yes())? == Some(true) {
        return Err(Fault::StillInPlay.at(Key::Active));
    }
    if fields.has(Key::PlacedAt) && !fields.has_any(&[Key::Nonce, Key::GameNo]) {
        return Err(Fault::AccountRow.at(Key::Nonce));
    }
    Ok(())
}
