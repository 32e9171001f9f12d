//! Reads each set of seeds once, however many rows repeat it.

use super::seeds::{Seeds, given};
use super::{Fields, Options, whose::game_of};
use crate::rules::{Commit, Game, Hash, Working, index, length};
use crate::scheme::Scheme;
use crate::syntax::{Form, same};
use crate::words::{Fault, Key, Keys};
use crate::{Map, Result};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::BuildHasher;

/// The most different sets of seeds in one history. Each pair is listed in its report.
pub const MOST_PAIRS: usize = 1_000_000;

/// The scheme and game that each commit was saved under. None for one that was saved under several schemes.
#[derive(Default)]
struct Saved(Map<Hash, Option<(Scheme, Option<&'static str>)>>);

impl Saved {
    fn new(options: &Options) -> Self {
        let mut saved = Map::default();
        for receipt in &options.receipts {
            let under = saved.entry(receipt.commit).or_insert(Some((receipt.scheme, receipt.game)));
            *under = under.filter(|(scheme, _)| *scheme == receipt.scheme);
        }
        Self(saved)
    }

    /// What the receipt says that the record's seed opens, or else its hash is, where the record does not say itself.
    fn opened_by(&self, fields: &Fields) -> Option<(Scheme, Option<&'static str>)> {
        if self.0.is_empty() || fields.has(Key::Scheme) && fields.has(Key::Game) {
            return None;
        }
        let seed = given(fields, Key::ServerSeed).ok()?;
        let opened = [Commit::Text, Commit::Bytes].map(|commit| commit.of(seed.as_deref()?, None, Working::default()));
        let stated = fields.stated_hash().and_then(|key| fields.read(key, |hash| hash.hash())).unwrap_or(None);
        *opened.into_iter().chain([stated]).flatten().find_map(|hash| self.0.get(&hash))?
    }
}

/// Every key whose value decides a record's seeds.
const DECIDING: [Key; 9] = [
    Key::ServerSeed,
    Key::ClientSeed,
    Key::Scheme,
    Key::ServerSeedHash,
    Key::Commit,
    Key::Hash,
    Key::GameNo,
    Key::GameHash,
    Key::Salt,
];

/// Some values of a row, as it wrote them.
#[derive(Default)]
struct Written {
    text: String,
    /// Each key that the row had, with the form and the length of its value.
    values: Vec<(Key, Form, usize)>,
    /// Those that it lacked.
    absent: Keys,
}

impl Written {
    /// A key with two values that conflict is kept as one that is absent, so that no row repeats it.
    fn keep(&mut self, fields: &Fields, keys: &[Key]) {
        self.text.clear();
        self.values.clear();
        self.absent = Keys::default();
        for &key in keys {
            let Some(value) = fields.only(key) else {
                self.absent.insert(key);
                continue;
            };
            self.text.push_str(value.raw);
            self.values.push((key, value.form, value.raw.len()));
        }
    }

    #[inline(always)]
    fn is_repeated_in(&self, fields: &Fields) -> bool {
        let mut text = self.text.as_bytes();
        for &(key, form, length) in &self.values {
            let (raw, rest) = text.split_at(length);
            if !fields.only(key).is_some_and(|value| value.form == form && same(value.raw.as_bytes(), raw)) {
                return false;
            }
            text = rest;
        }
        !fields.keys().meets(self.absent)
    }
}

/// Every different set of seeds read so far, in the order first seen.
#[derive(Default)]
pub(crate) struct SeedCache {
    pub all: Vec<Seeds>,
    places: HashTable<u32>,
    saved: Saved,
    /// What the last row gave, and how it wrote it. Most rows repeat that, and then it is not read again.
    last: Option<(u32, &'static Game)>,
    last_keys: Keys,
    last_seeds: Written,
    last_game: Written,
}

impl SeedCache {
    pub fn new(options: &Options) -> Self {
        Self { saved: Saved::new(options), ..Self::default() }
    }

    /// The place in `all` of the record's seeds, and its game.
    #[inline(always)]
    pub fn read(&mut self, fields: &Fields, options: &Options) -> Result<(u32, &'static Game)> {
        let on_same_seeds = if self.last_seeds.is_repeated_in(fields) { self.last } else { None };
        match on_same_seeds {
            Some(last) if fields.keys() == self.last_keys && self.last_game.is_repeated_in(fields) => Ok(last),
            _ => self.read_anew(fields, options, on_same_seeds.map(|(place, _)| place)),
        }
    }

    #[inline(never)]
    fn read_anew(&mut self, fields: &Fields, options: &Options, repeated: Option<u32>) -> Result<(u32, &'static Game)> {
        let (scheme, game) = self.game_of(fields, options)?;
        let is_alike = |seeds: &Seeds| seeds.scheme == scheme && seeds.protocol == game.protocol.kind();
        let place = match repeated {
            // Another game on the same pair.
            Some(place) if is_alike(&self.all[index(place)]) => place,
            _ => self.place_of(Seeds::read(fields, scheme, game, options)?)?,
        };
        if repeated.is_none() {
            self.last_seeds.keep(fields, &DECIDING);
        }
        self.last_game.keep(fields, &[Key::Game]);
        self.last_keys = fields.keys();
        Ok(*self.last.insert((place, game)))
    }

    pub(super) fn game_of(&self, fields: &Fields, options: &Options) -> Result<(Scheme, &'static Game)> {
        game_of(fields, options, self.saved.opened_by(fields))
    }

    fn place_of(&mut self, seeds: Seeds) -> Result<u32> {
        let hash = FxBuildHasher.hash_one(&seeds);
        if let Some(place) = self.places.find(hash, |place| self.all[index(*place)] == seeds) {
            return Ok(*place);
        }
        if self.all.len() == MOST_PAIRS {
            return Err(Fault::TooManyPairs { limit: MOST_PAIRS }.at(Key::Input));
        }
        let place = length(&self.all);
        self.all.push(seeds);
        self.places.insert_unique(hash, place, |place| FxBuildHasher.hash_one(&self.all[index(*place)]));
        Ok(place)
    }
}
