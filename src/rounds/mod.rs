//! Every outcome of a revealed pair over a range of nonces, for a player who has only a screen to compare with.
//!
//! Nothing here is a verdict: it is what the seeds give, whether or not the player's own commit vouches for them.

mod column;
mod same_bet;
mod streak;

pub use column::{ColumnLine, ColumnMatch, LineStatus};
pub use same_bet::{LosingRun, SameBet};
pub use streak::chance_of_run;

use crate::input::{Fields, Money, SeedCache, Seeds, read_bet, with_fields};
use crate::report::{Outcome, Serial, looks_clipped};
use crate::rules::{Bet, Game, List, Picture, Protocol, Role, Scene, SeedPair, Settlement, Working, index, length};
use crate::scheme::Scheme;
use crate::verify::{Known, SeedFindings};
use crate::words::{Fault, Key, Lang};
use crate::{Amount, Options, Result};
use std::ops::RangeInclusive;

/// The most rounds in one list, and the most numbers in all of them: about what a browser can hold.
const MOST_ROUNDS: u64 = 1_000_000;
const MOST_NUMBERS: u64 = 64 * MOST_ROUNDS;

/// The outcomes from the first nonce to the last.
pub struct Rounds {
    scheme: Scheme,
    game: &'static Game,
    bet: Bet,
    /// An amount that cannot be read matters only to what needs a stake.
    money: Result<Money>,
    pair: SeedPair,
    seed_looks_clipped: bool,
    lang: Lang,
    nonces: RangeInclusive<u64>,
}

/// One round, with what a list or a small picture needs.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ShownRound {
    /// Its nonce.
    pub nonce: Serial,
    /// What the seeds give.
    pub outcome: Outcome,
    /// The same as a screen shows it.
    pub shown: String,
    /// What a picture of it needs.
    pub scene: Scene,
    /// Whether the query's bet wins it, if the query has a bet that can be settled.
    pub won: Option<bool>,
}

impl Rounds {
    /// Reads a query: a record with `from` and `to` in place of `nonce`, and the settings that the outcome needs.
    ///
    /// # Errors
    /// When the query cannot be read, or asks for more than a million rounds.
    pub fn new(query: &str, options: &Options) -> Result<Self> {
        with_fields(query, |fields| Self::read(fields, None, options))
    }

    /// The same for a seed that a person copied: a clipped one would give a list of convincing, wrong rounds.
    ///
    /// # Errors
    /// As [`Self::new`], and when the seed opens no known hash and does not look whole.
    pub fn of_whole_seed(query: &str, options: &Options) -> Result<Self> {
        Self::new(query, options)?.refuse_clipped()
    }

    /// The same for a record of the pair that has no `from` and `to`, such as one of its bets.
    ///
    /// # Errors
    /// As [`Self::of_whole_seed`].
    pub fn of_pair(record: &str, nonces: RangeInclusive<u64>, options: &Options) -> Result<Self> {
        with_fields(record, |fields| Self::read(fields, Some(nonces), options))?.refuse_clipped()
    }

    fn refuse_clipped(self) -> Result<Self> {
        if self.seed_looks_clipped { Err(Fault::SeedClipped.at(Key::ServerSeed)) } else { Ok(self) }
    }

    fn read(fields: &Fields, nonces: Option<RangeInclusive<u64>>, options: &Options) -> Result<Self> {
        let mut cache = SeedCache::new(options);
        let (place, game) = cache.read(fields, options)?;
        let seeds @ &Seeds { scheme, stated_hash, .. } = &cache.all[index(place)];
        let (Protocol::Pair(draw), true) = (game.protocol, game.picture != Picture::None) else {
            return Err(Fault::NoNonces.at(Key::Scheme));
        };
        let mut bet = Bet::default();
        read_bet(scheme, game, fields, &mut bet)?;
        let held = SeedFindings::new(seeds, &Known::new(options.clone()))?;
        let opens_a_hash = held.hash.is_some() && [stated_hash, held.kept.commit].contains(&held.hash);
        let pair = held.pair?;
        let (from, to) = match nonces {
            Some(nonces) => nonces.into_inner(),
            None => (fields.need(Key::From, |from| from.serial())?, fields.need(Key::To, |to| to.serial())?),
        };
        draw(&pair, from, &bet, Working::default())?;
        let seed_looks_clipped = !opens_a_hash && looks_clipped(pair.server(), Some(scheme));
        let mut money = Money::default();
        let money = money.read(fields, &bet, scheme.operator().money).map(|()| money);
        let rounds = Self { scheme, game, bet, money, pair, seed_looks_clipped, lang: options.lang, nonces: from..=to };
        rounds.refuse_too_many()?;
        Ok(rounds)
    }

    fn refuse_too_many(&self) -> Result<()> {
        let (from, to) = (*self.nonces.start(), *self.nonces.end());
        let width = self.game.draw(&self.pair, from, &self.bet).map_or(1, |drawn| length(&drawn));
        let max = from.saturating_add(MOST_ROUNDS.min(MOST_NUMBERS / u64::from(width)) - 1);
        if (from..=max).contains(&to) {
            return Ok(());
        }
        Err(Fault::NotWhole { min: from, max, got: to.to_string() }.at(Key::To))
    }

    /// The rounds as a screen shows them.
    pub fn shown(&self) -> impl Iterator<Item = ShownRound> {
        let can_settle = self.game.lacks(&self.bet, Role::Payout).is_none();
        self.drawn().map(move |(nonce, drawn)| ShownRound {
            nonce: Serial(nonce),
            outcome: Outcome::of(self.game.outcome, &drawn),
            shown: self.on_screen(&drawn),
            scene: (self.game.scene)(&self.bet, &drawn),
            won: can_settle.then(|| self.won(&drawn)).flatten(),
        })
    }

    /// Where a game has a row of prizes, its screen shows only the one that came up.
    fn on_screen(&self, drawn: &[u32]) -> String {
        match (self.game.scene)(&self.bet, drawn).prize {
            Some(prize) => format!("{}×", Amount::hundredths(prize).trimmed()),
            None => Outcome::shown(self.game, drawn, self.lang),
        }
    }

    fn drawn(&self) -> impl Iterator<Item = (u64, List)> {
        self.nonces.clone().map_while(|nonce| Some((nonce, self.game.draw(&self.pair, nonce, &self.bet)?)))
    }

    /// Nothing for a game that counts no wins, which is one with no odds.
    fn won(&self, drawn: &[u32]) -> Option<bool> {
        let settlement = (self.game.settle)(&self.bet, drawn).ok()?;
        (self.game.odds)(&self.bet, drawn).map(|_| is_won(&settlement))
    }
}

/// A round of several moves counts each safe one as a win, so it must also have paid something.
fn is_won(settlement: &Settlement) -> bool {
    settlement.wins > 0 && settlement.legs.iter().any(|leg| !leg.multiplier.is_zero())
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
