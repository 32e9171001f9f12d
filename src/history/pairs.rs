//! The seed pairs of a history, each opened once however many rows it has.

use super::{MOST_PAIRS, ledger::Ledger};
use crate::input::Seeds;
use crate::scheme::{Bet, Game, Hash, Scheme, index, length};
use crate::verify::{Known, Opening};
use crate::words::{Fault, Key};
use crate::{Options, Result};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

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
    pub fn place(&mut self, game: &'static Game, opening: &Opening) -> Result<usize> {
        let key = (game.scheme, &opening.hash, &*opening.client_seed);
        fn key_of(pair: &Pair) -> (Scheme, &Hash, &str) {
            (pair.game.scheme, &pair.hash, &pair.client_seed)
        }
        let hash = FxBuildHasher.hash_one(key);
        let place = match self.index.find(hash, |place| key_of(&self.list[index(*place)]) == key) {
            Some(place) => index(*place),
            None if self.list.len() == MOST_PAIRS => {
                return Err(Fault::TooManyPairs { limit: MOST_PAIRS }.at(Key::Input));
            }
            None => {
                let rehash = |place: &u32| FxBuildHasher.hash_one(key_of(&self.list[index(*place)]));
                self.index.insert_unique(hash, length(&self.list), rehash);
                let ledger = Ledger::default();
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

/// The openings of recent rows, found by the very text of their seeds.
pub(super) struct Openings {
    slots: Vec<Option<Box<Opened>>>,
    last: usize,
}

impl Openings {
    /// Each game has its own pair, so a dozen are interleaved at most; this leaves room for them not to collide.
    const SLOTS: u32 = 256;

    pub fn new() -> Self {
        Self { slots: (0..Self::SLOTS).map(|_| None).collect(), last: 0 }
    }

    /// The opening that was asked for last.
    #[inline]
    pub fn last(&mut self) -> Option<&mut Opened> {
        self.slots[self.last].as_deref_mut()
    }

    /// Makes these seeds' opening the last.
    pub fn open(&mut self, scheme: Scheme, seeds: &Seeds, known: &Known, options: &Options) -> Result<()> {
        self.last = usize::try_from(FxBuildHasher.hash_one(seeds) % u64::from(Self::SLOTS)).unwrap_or(0);
        if !self.last().is_some_and(|opened| opened.scheme == scheme && opened.seeds == *seeds) {
            let opening = Opening::new(seeds, scheme, known, options)?;
            self.slots[self.last] = Some(Box::new(Opened { opening, scheme, seeds: seeds.owned(), place: None }));
        }
        Ok(())
    }
}
