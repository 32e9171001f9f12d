//! Wins and return against their expectation, for the bets that were placed. Luck never changes a verdict.

use super::by_currency::ByCurrency;
use crate::Map;
use crate::input::Record;
use crate::money::Amount;
use crate::rules::{Game, Leg, Moments, Odds, OddsBy, Settlement, index, length};
use crate::verify::Findings;
use crate::words::{Lang, Say, Summary};
use serde::Serialize;

/// The normal curve holds 95% within this many standard deviations.
const Z_95: f64 = 1.959_964;
/// A range is given only while the sum is near enough to normal. The seeded simulation in the tests checks these.
const FEWEST_BETS: u64 = 30;
const FEWEST_EFFECTIVE_BETS: f64 = 20.0;
const MOST_SKEW: f64 = 0.35;
/// The chart keeps between half this many points and this many.
const MOST_POINTS: usize = 400;
/// Far more settings than anyone plays.
const MOST_KNOWN: usize = 1 << 14;

/// How the bets went, against how such bets usually go.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Luck {
    /// The bets with a revealed seed and known odds.
    pub bets: u64,
    /// Bets won. In Mines, Road and Hi-Lo each move counts as a bet.
    pub wins: Band,
    /// The currency of `returned` and `balance`: the one with the most bets. The others are left out of those.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "string | null"))]
    pub currency: Option<String>,
    /// Money returned by the rules, before rounding.
    pub returned: Band,
    /// What that amounts to.
    pub reading: LuckReading,
    /// The same in one sentence.
    pub message: String,
    /// Points along each pair in turn: bets so far, actual balance, expected balance.
    pub balance: Vec<(u64, f64, f64)>,
}

/// A figure with its expectation.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Band {
    /// What happened.
    pub actual: f64,
    /// The mean over honest histories with these bets.
    pub expected: f64,
    /// Where 95% of them fall, if there are enough bets to say.
    pub range: Option<(f64, f64)>,
}

/// What a history's luck amounts to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum LuckReading {
    /// Too few bets to tell.
    TooFew,
    /// Odds too long, or stakes too uneven, to tell.
    LongOdds,
    /// Within the range.
    Usual,
    /// Below it.
    Low,
    /// Above it.
    High,
}

#[derive(Default)]
struct Sum {
    actual: f64,
    moments: Moments,
    /// Each bet's variance, squared. It shows when a few bets outweigh the rest.
    concentration: f64,
}

impl Sum {
    fn add(&mut self, actual: f64, moments: Moments) {
        self.actual += actual;
        self.moments.add(moments);
        self.concentration += moments.variance * moments.variance;
    }

    fn band(&self, bets: u64) -> Band {
        let Moments { mean, variance, third } = self.moments;
        let deviation = variance.sqrt();
        let even = variance * variance > FEWEST_EFFECTIVE_BETS * self.concentration;
        let normal = bets >= FEWEST_BETS && even && third.abs() <= MOST_SKEW * variance * deviation;
        Band {
            actual: self.actual,
            expected: mean,
            range: normal.then_some((mean - Z_95 * deviation, mean + Z_95 * deviation)),
        }
    }
}

/// The bets in one currency.
#[derive(Default)]
struct Purse {
    bets: u64,
    returned: Sum,
    staked: f64,
    paid: f64,
    points: Vec<(u64, f64, f64)>,
    /// A point is kept every `2^halvings` bets.
    halvings: u32,
}

#[derive(Default)]
pub(super) struct Fortune {
    bets: u64,
    wins: Sum,
    purses: ByCurrency<Purse>,
    /// Odds that take a pass over many prizes, by their game and all that they depend on.
    known: Map<(&'static Game, [u64; 9]), Option<Odds>>,
}

impl Fortune {
    pub fn add(&mut self, record: &Record, found: &Findings) {
        let Some(settlement) = &found.payout.settlement else { return };
        let Some(odds) = self.odds(record, &found.drawn) else { return };
        self.bets += 1;
        self.wins.add(settlement.wins.into(), odds.wins);
        self.purses.of(&record.money.currency).add(record, settlement, odds);
    }

    #[inline(always)]
    fn odds(&mut self, record: &Record, outcome: &[u32]) -> Option<Odds> {
        match record.game.odds_by {
            OddsBy::Play => (record.game.odds)(&record.bet, outcome),
            _ => self.known_odds(record, outcome),
        }
    }

    #[inline(never)]
    fn known_odds(&mut self, Record { game, bet, .. }: &Record, outcome: &[u32]) -> Option<Odds> {
        let mut key = [0; 9];
        if game.odds_by == OddsBy::Shares {
            for (wager, share) in bet.wagers.iter().zip(Odds::shares(bet)) {
                key[index(wager.on.ilog2())] = (share.to_bits() >> 16) + 1;
            }
        } else {
            key[0] = length(&bet.moves).into();
            for (part, (setting, number)) in key[1..].iter_mut().zip(&bet.numbers) {
                *part = u64::from(setting.number()) << 32 | u64::from(*number);
            }
        }
        if self.known.len() >= MOST_KNOWN {
            self.known.clear();
        }
        *self.known.entry((game, key)).or_insert_with(|| (game.odds)(bet, outcome))
    }

    pub fn luck(self, lang: Lang) -> Luck {
        let (currency, mut purse) =
            self.purses.into_list().into_iter().max_by_key(|(_, purse)| purse.bets).unwrap_or_default();
        if purse.points.last().is_some_and(|last| last.0 < purse.bets) {
            purse.plot();
        }
        let (wins, returned) = (self.wins.band(self.bets), purse.returned.band(purse.bets));
        let telling = if purse.staked > 0.0 { &returned } else { &wins };
        let (reading, summary) = match telling.range {
            None if purse.bets < FEWEST_BETS => (LuckReading::TooFew, Summary::LuckTooFew),
            None => (LuckReading::LongOdds, Summary::LuckLongOdds),
            Some((low, _)) if telling.actual < low => (LuckReading::Low, Summary::LuckLow),
            Some((_, high)) if telling.actual > high => (LuckReading::High, Summary::LuckHigh),
            Some(_) => (LuckReading::Usual, Summary::LuckUsual),
        };
        let (currency, message) = (currency.map(|currency| currency.to_string()), summary.say(lang));
        Luck { bets: self.bets, wins, currency, returned, reading, message, balance: purse.points }
    }
}

impl Purse {
    fn add(&mut self, Record { bet, money, .. }: &Record, settlement: &Settlement, odds: Odds) {
        let stake = money.stake.as_ref().map_or(0.0, Amount::approximate);
        let mut returned = 0.0;
        for Leg { wager, multiplier } in &settlement.legs {
            returned += wager.map_or(stake, |wager| bet.wagers[wager].amount.approximate()) * multiplier.approximate();
        }
        let paid = money.payout.as_ref().filter(|_| stake > 0.0 && money.payout_currency.is_none());
        self.bets += 1;
        self.returned.add(returned, odds.returns.scaled(stake));
        self.staked += stake;
        self.paid += paid.map_or(returned, Amount::approximate);
        if self.bets.trailing_zeros() >= self.halvings {
            self.plot();
        }
    }

    #[inline(never)]
    fn plot(&mut self) {
        self.points.push((self.bets, self.paid - self.staked, self.returned.moments.mean - self.staked));
        if self.points.len() > MOST_POINTS {
            self.halvings += 1;
            self.points.retain(|point| point.0.trailing_zeros() >= self.halvings || point.0 == self.bets);
        }
    }
}
