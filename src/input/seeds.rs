//! A record's seeds, and the cache that reads each set of them once however many rows repeat it.

use super::{Fields, Options, Value, fields::is_placeholder, whose::game_of};
use crate::rules::{Commit, Game, Hash, ProtocolKind, Working, index, length};
use crate::scheme::Scheme;
use crate::syntax::{Form, same, tidy};
use crate::words::{Fault, Key, Keys, terms};
use crate::{Map, Result};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::borrow::Cow;
use std::hash::BuildHasher;

/// The most different sets of seeds in one history. Each pair is listed in its report.
pub const MOST_PAIRS: usize = 1_000_000;

/// All that a record says of its seeds.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Seeds {
    pub scheme: Scheme,
    pub protocol: ProtocolKind,
    /// On a chain, the game's hash.
    pub server: Option<String>,
    pub stated_hash: Option<Hash>,
    /// Whether that was labelled only "hash", which may be the hash of anything.
    pub hash_is_bare: bool,
    /// Empty at a table, where each seat has its own. On a chain, the salt if the record gives it.
    pub client: String,
    /// A table's game number, which its commit binds, or a chain's if the record gives it.
    pub game_no: Option<u64>,
}

impl Seeds {
    fn read(fields: &Fields, scheme: Scheme, game: &Game, options: &Options) -> Result<Self> {
        let hash = |key| {
            let text = given(fields, key)?;
            text.map(|text| Value::quoted(&text).hash().map_err(|error| error.at(key))).transpose()
        };
        let protocol = game.protocol.kind();
        let none = Self {
            scheme,
            protocol,
            server: None,
            stated_hash: None,
            hash_is_bare: false,
            client: String::new(),
            game_no: None,
        };
        if protocol == ProtocolKind::Chain {
            let server = hash(Key::GameHash)?.map(hex::encode);
            let client = hash(Key::Salt)?.map(hex::encode).unwrap_or_default();
            return Ok(Self { server, client, game_no: fields.read(Key::GameNo, |number| number.serial())?, ..none });
        }
        let key = fields.stated_hash()?;
        let (stated_hash, hash_is_bare) = (hash(key)?, key == Key::Hash);
        if protocol == ProtocolKind::Table {
            let game_no = Some(fields.need(Key::GameNo, |number| number.serial())?);
            let server = hash(Key::ServerSeed)?.map(hex::encode);
            return Ok(Self { server, stated_hash, hash_is_bare, game_no, ..none });
        }
        // Space around a client seed may be real. Typed without quotes, it is already gone.
        let as_allowed = if scheme.operator().visible_client_seed { Value::text } else { Value::verbatim };
        let client = fields.borrow(Key::ClientSeed, as_allowed)?.ok_or_else(|| Fault::Missing.at(Key::ClientSeed))?;
        let server = given(fields, Key::ServerSeed)?;
        for (key, seed) in [(Key::ServerSeed, server.as_ref()), (Key::ClientSeed, Some(&client))] {
            if seed.is_some_and(|seed| seed.contains('\u{fffd}')) {
                return Err(Fault::Garbled.at(key));
            }
        }
        // A seed may really end in dots, if the operator or the player says that it does.
        let kept = options.receipts.iter().map(|receipt| &receipt.client_seed).chain([&options.client_seed]);
        let is_vouched =
            || fields.is_operators || !client.starts_with('≈') && kept.flatten().any(|kept| *kept == client);
        if let Some(fault) = fields.only(Key::ClientSeed).and_then(|written| mangled(&client, written))
            && !is_vouched()
        {
            return Err(fault.at(Key::ClientSeed));
        }
        Ok(Self { server: server.map(Cow::into_owned), stated_hash, hash_is_bare, client: client.into(), ..none })
    }
}

/// What a screen, a spreadsheet or JavaScript has visibly put in a client seed's place.
fn mangled(client: &str, written: Value) -> Option<Fault> {
    let (mantissa, exponent) = client.split_once(['E', 'e']).unwrap_or_default();
    let is_rounded = exponent.starts_with('+') && Value::quoted(client).number().is_ok() && !mantissa.is_empty();
    if is_rounded || client.starts_with('≈') && Value::quoted(&client['≈'.len_utf8()..]).number().is_ok() {
        return Some(Fault::LostDigits { got: Value::quoted(client.trim_start_matches('≈')).shown() });
    }
    let is_error_cell =
        client.starts_with('#') && (client.ends_with(['?', '!']) && client.len() < 16 || client.starts_with("###"));
    let is_clipped = client.contains('…') || client.contains("...");
    let is_masked = client.contains("***") || client.contains("•••");
    // "none" and "null" are seeds that a person might choose, and JSON has a way of its own to say nothing.
    let is_word = client.chars().all(char::is_alphabetic) && written.form != Form::Bare;
    let is_nothing = !tidy(client).is_empty() && !is_word && is_placeholder(written);
    (is_error_cell || is_clipped || is_masked || is_nothing).then(|| Fault::NotTheSeed { got: written.shown() })
}

/// A seed or hash, unless the record holds only a word or some stars in its place.
pub(crate) fn given<'a>(fields: &Fields<'a>, key: Key) -> Result<Option<Cow<'a, str>>> {
    let absent = |text: &str| {
        is_placeholder(Value::quoted(text)) || text.starts_with(char::is_alphabetic) && terms::HIDDEN.is_spelled(text)
    };
    let is_hex = |text: &str| text.len() >= 32 && text.as_bytes()[0].is_ascii_hexdigit();
    let whole = |value: Value<'a>| value.joined_hex().map_or_else(|| value.text(), |hex| Ok(hex.into()));
    Ok(fields.borrow(key, whole)?.filter(|text| is_hex(text) || !absent(text)))
}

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
