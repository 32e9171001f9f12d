//! The record of an RHR game. The operator's own format is not public, so this one is ours.

use super::record::{given, played_at};
use super::{Fields, Money, Time, Value, value::hex_digits};
use crate::scheme::rhr::{Action, Pull, Round, Seat};
use crate::scheme::{Bet, Hash, index, sorted};
use crate::words::{Fault, Key, terms};
use crate::{Result, money::Amount};

pub(crate) struct TableRecord {
    pub game_no: u64,
    pub server_seed: Option<[u8; 32]>,
    pub stated_hash: Option<Hash>,
    pub played_at: Option<Time>,
    /// Ascending by seat.
    pub players: Vec<Player>,
    pub rounds: Vec<Round>,
    pub aborted: bool,
    pub money: Money,
    pub fee_bps: Option<u32>,
    pub split_equally: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Player {
    pub seat: Seat,
    /// Whether the record gives a seed, even an empty one.
    pub seed_given: bool,
    pub name: Option<String>,
    pub paid: Option<Amount>,
}

impl TableRecord {
    pub(super) fn read(fields: &Fields) -> Result<Self> {
        let hex = |key| {
            given(fields, key)?.map(|text| Value::quoted(&text).hash().map_err(|error| error.at(key))).transpose()
        };
        let game_no = fields.need(Key::GameNo, |number| number.serial())?;
        let players = sorted(fields.need(Key::Seats, players)?);
        Ok(Self {
            game_no,
            server_seed: hex(Key::ServerSeed)?,
            stated_hash: hex(fields.either(Key::Commit, Key::ServerSeedHash)?)?,
            played_at: played_at(fields)?,
            players,
            rounds: fields.read(Key::Rounds, |rounds| rounds.list(|one| round(&one.object()?)))?.unwrap_or_default(),
            aborted: fields.read(Key::Aborted, |aborted| aborted.yes())?.unwrap_or(false),
            money: Money::read(fields, &Bet::default())?,
            fee_bps: fields.read(Key::FeeBps, |fee| fee.whole(0, 10_000))?,
            split_equally: fields.get(Key::Split)?.is_some_and(|split| split.spells(&terms::EQUAL)),
        })
    }
}

pub(crate) fn players(seats: Value) -> Result<Vec<Player>> {
    seats.list(|player| {
        let fields = player.object()?;
        let number = fields.need(Key::Seat, |seat| seat.byte())?;
        let key = fields.either(Key::Seed, Key::ClientSeed)?;
        Ok(Player {
            seat: fields.read(key, |seed| seat(number, seed))?.map_or_else(|| Seat::new(number, Vec::new()), Ok)?,
            seed_given: fields.has(key),
            name: fields.read(Key::Name, |name| Ok(name.text()?.into_owned()))?,
            paid: fields.read(fields.either(Key::Paid, Key::Payout)?, |paid| paid.money())?,
        })
    })
}

pub(crate) fn seat(number: u8, seed: Value) -> Result<Seat> {
    Seat::new(number, hex::decode(hex_digits(&seed.text()?)).map_err(|_| Fault::NotASeatSeed)?)
}

fn round(fields: &Fields) -> Result<Round> {
    let byte = |key| fields.read(key, |number| number.byte());
    Ok(Round {
        start_seat: byte(Key::StartSeat)?,
        bullet: byte(Key::Bullet)?,
        out: byte(Key::Out)?,
        actions: fields.read(Key::Actions, |actions| actions.list(|one| action(&one.object()?)))?.unwrap_or_default(),
    })
}

fn action(fields: &Fields) -> Result<Action> {
    let pull = Pull::ALL[index(fields.need(Key::Action, |action| action.word(terms::PULLS))?)];
    Ok(Action { seat: fields.need(Key::Seat, |seat| seat.byte())?, pull })
}
