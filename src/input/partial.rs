//! As much of a pasted record as can be read, whether or not it is whole or says whose it is.

use super::answers::{own_format, seeds_answer};
use super::fields::Fields;
use super::restate::{Texts, restate};
use super::{SeedCache, bet, names, options::Options, pairs, time, whose};
use crate::Result;
use crate::rules::{Bet, Game, Kind, List, ProtocolKind, Setting};
use crate::scheme::Scheme;
use crate::syntax::Value;
use crate::words::Key;

pub(crate) struct Partial<'a> {
    pub fields: Fields<'a>,
    /// Whether it is in an operator's own format.
    pub is_answer: bool,
    /// What such a format does not write as our records do.
    bet: Option<Bet>,
}

impl<'a> Partial<'a> {
    pub fn read<'text: 'a>(fields: &Fields<'text>, options: &'a Options, texts: &'a Texts) -> Result<Self> {
        if let Some(fields) = seeds_answer(fields)? {
            return Ok(Self { fields: fields.copied(), is_answer: true, bet: None });
        }
        let (mut answered, mut bet) = (Fields::new(), Bet::default());
        Ok(match own_format(fields, &mut answered, &mut bet) {
            Ok(true) => Self { fields: answered.copied(), is_answer: true, bet: Some(bet) },
            // Checking it will say what is wrong.
            Err(_) => Self { fields: Fields::new(), is_answer: true, bet: Some(Bet::default()) },
            Ok(false) => {
                Self { fields: restate(fields, &SeedCache::default(), options, texts)?, is_answer: false, bet: None }
            }
        })
    }

    /// Whether it is a game, or a part of one, and not seeds alone.
    pub fn is_game(&self) -> bool {
        let fields = &self.fields;
        let seeds = [Key::ServerSeed, Key::ServerSeedHash, Key::Commit, Key::Hash, Key::ActiveHash, Key::NextHash];
        let has_seeds = fields.has_any(&seeds) || !fields.loose.is_empty();
        self.bet.is_some()
            || fields.has(Key::GameHash)
            || pairs::is_played(fields)
            || fields.has(Key::Nonce) && fields.has(Key::ServerSeed)
            || !has_seeds
    }

    /// The casino that it names, or the only one with tables if it has seats.
    pub fn scheme(&self) -> Option<Scheme> {
        let has_tables = |scheme: &&Scheme| scheme.operator().games[0].protocol.kind() == ProtocolKind::Table;
        let by_seats = || {
            Scheme::ALL.iter().find(has_tables).copied().filter(|_| {
                self.fields.has(Key::Seats) && !self.fields.has(Key::Nonce) && !self.fields.has(Key::ClientSeed)
            })
        };
        self.fields.read(Key::Scheme, whose::casino).unwrap_or(None).or_else(by_seats)
    }

    pub fn game_id(&self) -> Option<&'static str> {
        match self.games()[..] {
            [only] if self.fields.has(Key::Game) => Some(only.name.id),
            _ => self.fields.read(Key::Game, names::game_id).unwrap_or(None),
        }
    }

    /// Every game that it may be.
    pub fn games(&self) -> Vec<&'static Game> {
        let (scheme, named) = (self.scheme(), self.fields.only(Key::Game).and_then(|game| game.text().ok()));
        let schemes = Scheme::ALL.iter().filter(|each| scheme.is_none_or(|scheme| scheme == **each));
        match named {
            Some(name) => schemes.filter_map(|scheme| names::game_named(*scheme, &name)).collect(),
            None => schemes.flat_map(|scheme| scheme.operator().games).copied().collect(),
        }
    }

    /// A bet that holds this setting, if it can be read.
    pub fn with_setting(&self, setting: &Setting) -> Option<Bet> {
        let mut bet = self.bet.clone().unwrap_or_default();
        let read = |value: Value| bet::setting(&mut bet, setting.key, setting.kind, value);
        let is_prize = setting.key == Key::LandedOn && self.fields.only(Key::Result).is_some_and(Value::is_multiplier);
        self.fields.read(if is_prize { Key::Result } else { setting.key }, read).ok()?;
        Some(bet)
    }

    /// The result, as the first of these games that can give it.
    pub fn result(&self, games: &[&'static Game]) -> Option<(&'static Game, List)> {
        let read = |game: &Game| match self.fields.only(Key::Result) {
            Some(prize) if prize.is_multiplier() && !game.picture.is_multiplier() => None,
            Some(_) if matches!((game.result, games), (Kind::Rounds, _) | (Kind::Text, [_, _, ..])) => None,
            Some(result) => bet::list(game.result, result).ok(),
            None => Some(self.bet.as_ref()?.result.clone()),
        };
        games.iter().find_map(|game| Some((*game, read(game).filter(|result| !result.is_empty())?)))
    }

    pub fn played_at(&self) -> Option<time::Time> {
        time::played_at(&self.fields).unwrap_or(None)
    }
}
