//! Every outcome of a revealed pair over a range of nonces, for a player who has only a screen to compare with.

use crate::input::{SeedCache, read_bet, with_fields};
use crate::report::Outcome;
use crate::rules::{Bet, Game, Picture, Protocol, SeedPair, Working, index, length};
use crate::verify::{Known, SeedFindings};
use crate::words::{Fault, Key};
use crate::{Options, Result};
use std::ops::RangeInclusive;

/// The most rounds in one list, and the most numbers in all of them: about what a browser can hold.
const MOST_ROUNDS: u64 = 1_000_000;
const MOST_NUMBERS: u64 = 64 * MOST_ROUNDS;

/// The outcomes from the first nonce to the last.
pub struct Rounds {
    game: &'static Game,
    bet: Bet,
    pair: SeedPair,
    nonces: RangeInclusive<u64>,
}

impl Rounds {
    /// Reads a query: a record with `from` and `to` in place of `nonce`, and the settings that the outcome needs.
    ///
    /// # Errors
    /// When the query cannot be read, or asks for more than a million rounds.
    pub fn new(query: &str, options: &Options) -> Result<Self> {
        with_fields(query, |fields| {
            let mut cache = SeedCache::new(options);
            let (place, game) = cache.read(fields, options)?;
            let seeds = &cache.all[index(place)];
            let (Protocol::Pair(draw), true) = (game.protocol, game.picture != Picture::None) else {
                return Err(Fault::NoNonces.at(Key::Scheme));
            };
            let mut bet = Bet::default();
            read_bet(seeds.scheme, game, fields, &mut bet)?;
            let pair = SeedFindings::new(seeds, &Known::new(options.clone()))?.pair?;
            let (from, to) = (fields.need(Key::From, |from| from.serial())?, fields.need(Key::To, |to| to.serial())?);
            let width = length(&draw(&pair, from, &bet, Working::default())?);
            let max = from.saturating_add(MOST_ROUNDS.min(MOST_NUMBERS / u64::from(width)) - 1);
            if !(from..=max).contains(&to) {
                return Err(Fault::NotWhole { min: from, max, got: to.to_string() }.at(Key::To));
            }
            Ok(Self { game, bet, pair, nonces: from..=to })
        })
    }
}

impl Iterator for Rounds {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        let drawn = self.game.draw(&self.pair, self.nonces.next()?, &self.bet)?;
        Some(Outcome::of(self.game.outcome, &drawn))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.nonces.size_hint()
    }
}
