//! The seed pairs of a history.

use super::ledger::Ledger;
use crate::Map;
use crate::input::{Record, Seeds};
use crate::rules::{Bet, Game, Hash};
use crate::scheme::Scheme;
use crate::verify::SeedFindings;

pub(super) struct Pair {
    pub scheme: Scheme,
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
    places: Map<(Scheme, Hash, String), usize>,
}

impl Pairs {
    /// The place in `list` of the pair that a row belongs to.
    pub fn place(&mut self, &Record { scheme, game, .. }: &Record, seeds: &Seeds, held: &SeedFindings) -> usize {
        let (hash, client_seed, ledger) = (held.hash, seeds.client.as_str().into(), Ledger::default());
        let place = *self.places.entry((scheme, hash, seeds.client.clone())).or_insert(self.list.len());
        if place == self.list.len() {
            self.list.push(Pair { scheme, game, hash, client_seed, server_seed: None, ledger, sample: None });
        }
        if let Ok(pair) = &held.pair {
            self.list[place].server_seed.get_or_insert_with(|| pair.server().into());
        }
        place
    }
}
