//! Turns fields into the typed record of one game.

use super::{Fields, Money, Options, Time, Value, answer, fields::is_placeholder, read_bet, rhr::TableRecord};
use crate::Result;
use crate::scheme::{Bet, GAMES, Game, Scheme, index};
use crate::words::{Fault, Key, terms};
use std::borrow::Cow;

#[expect(clippy::large_enum_variant, reason = "the larger is the common one, where a box would allocate")]
pub(crate) enum Record<'a> {
    Pair(Seeds<'a>, PairRecord),
    Table(Box<TableRecord>),
}

/// A bet on a seed pair.
pub(crate) struct PairRecord {
    pub game: &'static Game,
    pub nonce: u64,
    pub played_at: Option<Time>,
    pub bet: Bet,
    pub money: Money,
}

/// A pair's seeds, still as text: in a history they are looked into once, not on every row.
#[derive(PartialEq, Hash)]
pub(crate) struct Seeds<'a> {
    pub server: Option<Cow<'a, str>>,
    pub stated_hash: Option<Cow<'a, str>>,
    pub client: Cow<'a, str>,
}

impl<'a> Record<'a> {
    pub fn read(fields: &Fields<'a>, options: &Options) -> Result<Self> {
        if answer::is_answer(fields) {
            return answer::read(fields);
        }
        answer::refuse_unfinished(fields)?;
        match game_of(fields, options)? {
            Some(game) => Ok(Self::Pair(Seeds::read(fields, game.scheme)?, PairRecord::read(fields, game)?)),
            None => TableRecord::read(fields).map(|table| Self::Table(Box::new(table))),
        }
    }
}

impl PairRecord {
    #[inline(never)]
    pub(super) fn read(fields: &Fields, game: &'static Game) -> Result<Self> {
        let nonce =
            fields.read_hot(Key::Nonce, |nonce| nonce.serial())?.ok_or_else(|| Fault::Missing.at(Key::Nonce))?;
        let mut record = Self { game, nonce, played_at: None, bet: Bet::default(), money: Money::default() };
        read_bet(game, fields, &mut record.bet)?;
        record.money = Money::read(fields, &record.bet)?;
        if fields.has_any(&[Key::Bet, Key::Win]) {
            record.money.fill_from_vague_labels(fields);
        }
        if fields.has_any(&[Key::PlayedAt, Key::CreatedAt, Key::PlacedAt, Key::Time]) {
            record.played_at = played_at(fields)?;
        }
        Ok(record)
    }
}

impl Value<'_> {
    pub(super) fn scheme(self) -> Result<Scheme> {
        Ok(Scheme::ALL[index(self.word(Scheme::ALL.map(Scheme::word))?)])
    }

    /// A game's name, or none for RHR's.
    pub(super) fn game(self) -> Result<Option<&'static Game>> {
        let names = GAMES.iter().map(|game| game.name).chain([&terms::RHR]);
        Ok(GAMES.get(index(self.word(names)?)).copied())
    }
}

/// The seed-pair game that the fields describe, or none for an RHR game.
pub(crate) fn game_of(fields: &Fields, options: &Options) -> Result<Option<&'static Game>> {
    let stated = fields.read(Key::Scheme, |scheme| scheme.scheme())?;
    if stated == Some(Scheme::Rhr) || stated.is_none() && fields.has(Key::GameNo) && !fields.has(Key::Nonce) {
        return Ok(None);
    }
    let game = match fields.read(Key::Game, |game| game.game())? {
        Some(None) if stated.is_none() => return Ok(None),
        Some(None) => return Err(Fault::Disagrees { other: Key::Scheme }.at(Key::Game)),
        Some(game) => game,
        None if stated == Some(Scheme::Dice512) => None,
        None => options.game.and_then(|id| GAMES.iter().copied().find(|game| game.name.id == id)),
    };
    // Two schemes have a game called dice, and only zones tell them apart.
    let is_dice = game.is_some_and(|game| game.name.id == terms::DICE.id);
    let implied = game.filter(|_| !is_dice).map(|game| game.scheme).or(fields.has(Key::Zones).then_some(Scheme::House));
    match (stated.or(implied).or(options.scheme), game) {
        (None, _) => Err(Fault::SchemeUnclear.at(Key::Scheme)),
        (Some(Scheme::Rhr), None) => Ok(None),
        (Some(Scheme::Dice512), _) if is_dice || game.is_none() => Ok(Some(&crate::scheme::dice512::GAME)),
        (Some(scheme), Some(game)) if game.scheme == scheme => Ok(Some(game)),
        (_, Some(_)) => Err(Fault::Disagrees { other: Key::Scheme }.at(Key::Game)),
        (_, None) => Err(Fault::Missing.at(Key::Game)),
    }
}

impl<'a> Seeds<'a> {
    pub fn read(fields: &Fields<'a>, scheme: Scheme) -> Result<Self> {
        // Space around a dice512 client seed may be real. Typed without quotes, it is already gone.
        let client =
            fields.borrow(Key::ClientSeed, if scheme == Scheme::Dice512 { Value::verbatim } else { Value::text })?;
        Ok(Self {
            server: given(fields, Key::ServerSeed)?,
            stated_hash: given(fields, fields.either(Key::ServerSeedHash, Key::Commit)?)?,
            client: client.ok_or_else(|| Fault::Missing.at(Key::ClientSeed))?,
        })
    }

    pub fn owned(&self) -> Seeds<'static> {
        let own = |text: &Cow<str>| Cow::Owned(text.to_string());
        Seeds {
            server: self.server.as_ref().map(own),
            stated_hash: self.stated_hash.as_ref().map(own),
            client: own(&self.client),
        }
    }
}

/// A seed or hash, unless the record holds only a word or some stars in its place.
pub(super) fn given<'a>(fields: &Fields<'a>, key: Key) -> Result<Option<Cow<'a, str>>> {
    let absent = |text: &str| {
        is_placeholder(Value::quoted(text)) || text.starts_with(char::is_alphabetic) && terms::HIDDEN.is_spelled(text)
    };
    let is_hex = |text: &str| text.len() >= 32 && text.as_bytes()[0].is_ascii_hexdigit();
    Ok(fields.borrow(key, Value::text)?.filter(|text| is_hex(text) || !absent(text)))
}

/// `playedAt`, or else a column that is usually the time of play but is not ours to insist on.
pub(super) fn played_at(fields: &Fields) -> Result<Option<Time>> {
    let likely = |key| fields.read(key, |time| time.time()).unwrap_or(Some(Time::Unzoned));
    Ok(fields
        .read(Key::PlayedAt, |time| time.time())?
        .or_else(|| [Key::CreatedAt, Key::PlacedAt, Key::Time].into_iter().find_map(likely)))
}
