//! The seed pairs of a history, each opened once however many rows it has.

use super::{MOST_PAIRS, ledger::Ledger};
use crate::input::{PairRecord, Seeds, same};
use crate::scheme::{Bet, Game, Hash, Scheme, index, length};
use crate::verify::{Known, Opening};
use crate::words::{Fault, Key};
use crate::{Options, Result};
use foldhash::fast::FixedState;
use hashbrown::HashTable;
use std::borrow::Cow;
use std::hash::BuildHasher;

pub(super) struct Pair {
    pub game: &'static Game,
    pub hash: Hash,
    pub client_seed: Box<str>,
    pub server_seed: Option<Box<str>>,
    pub ledger: Ledger,
    /// A bet from beside a hole in the nonces, whose settings the missing rounds are shown with.
    pub sample: Option<Box<Bet>>,
}

#[derive(Default)]
pub(super) struct Pairs {
    pub list: Vec<Pair>,
    index: HashTable<u32>,
}

impl Pairs {
    /// The place in `list` of the pair that a row belongs to.
    pub fn place(&mut self, record: &PairRecord, opening: &Opening) -> Result<usize> {
        let key = (record.game.scheme, &opening.hash, &*record.seeds.client);
        fn key_of(pair: &Pair) -> (Scheme, &Hash, &str) {
            (pair.game.scheme, &pair.hash, &pair.client_seed)
        }
        let hash = FixedState::default().hash_one(key);
        let place = match self.index.find(hash, |place| key_of(&self.list[index(*place)]) == key) {
            Some(place) => index(*place),
            None if self.list.len() == MOST_PAIRS => {
                return Err(Fault::TooManyPairs { limit: MOST_PAIRS }.at(Key::Input));
            }
            None => {
                let rehash = |place: &u32| FixedState::default().hash_one(key_of(&self.list[index(*place)]));
                self.index.insert_unique(hash, length(&self.list), rehash);
                let (game, ledger) = (record.game, Ledger::default());
                self.list.push(Pair {
                    game,
                    hash: opening.hash,
                    client_seed: key.2.into(),
                    server_seed: None,
                    ledger,
                    sample: None,
                });
                self.list.len() - 1
            }
        };
        if let Ok(pair) = &opening.pair {
            self.list[place].server_seed.get_or_insert_with(|| pair.server().into());
        }
        Ok(place)
    }
}

pub(super) struct Opened {
    scheme: Scheme,
    seeds: Seeds<'static>,
    pub opening: Opening,
    /// The pair's place in [`Pairs`], once a row of it has been read.
    pub place: Option<usize>,
}

impl Opened {
    #[inline]
    fn is_of(&self, record: &PairRecord) -> bool {
        let both =
            |a: &Option<Cow<str>>, b: &Option<Cow<str>>| same(a.as_deref().unwrap_or(""), b.as_deref().unwrap_or(""));
        let (mine, seeds) = (&self.seeds, &record.seeds);
        self.scheme == record.game.scheme
            && both(&mine.server, &seeds.server)
            && both(&mine.stated_hash, &seeds.stated_hash)
            && same(&mine.client, &seeds.client)
    }
}

/// The openings of recent rows, found by the very text of their seeds.
pub(super) struct Openings {
    slots: Vec<Option<Opened>>,
    last: usize,
}

impl Openings {
    /// Each game has its own pair, so a dozen are interleaved at most; this leaves room for them not to collide.
    const SLOTS: u32 = 256;

    pub fn new() -> Self {
        Self { slots: (0..Self::SLOTS).map(|_| None).collect(), last: 0 }
    }

    #[inline]
    pub fn open(&mut self, record: &PairRecord, known: &Known, options: &Options) -> Result<&mut Opened> {
        let holds = |slot: &Option<Opened>| slot.as_ref().is_some_and(|opened| opened.is_of(record));
        if !holds(&self.slots[self.last]) {
            self.last =
                usize::try_from(FixedState::default().hash_one(&record.seeds) % u64::from(Self::SLOTS)).unwrap_or(0);
            self.slots[self.last].take_if(|opened| !opened.is_of(record));
        }
        match &mut self.slots[self.last] {
            Some(opened) => Ok(opened),
            empty => {
                let (scheme, seeds) = (record.game.scheme, &record.seeds);
                Ok(empty.insert(Opened {
                    opening: Opening::new(seeds, scheme, known, options)?,
                    scheme,
                    seeds: seeds.owned(),
                    place: None,
                }))
            }
        }
    }
}
