//! What the rules pay for an outcome.

use super::{Bet, Odds, Working, length};
use crate::money::{Amount, Ratio, Rounding};
use crate::words::{Skipped, Step};
use smallvec::SmallVec;

/// What is known of how a game rounds its multiplier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Multiplier {
    /// It is used as the settlement gives it.
    Exact,
    /// It may have been cut or raised to four decimals, and the amount after it likewise.
    EitherWay,
    /// It may have been cut or rounded to two decimals.
    Cents,
}

/// One part of a payout, rounded on its own.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Leg {
    /// The wager that it pays, or none for one whole stake.
    pub wager: Option<usize>,
    pub multiplier: Ratio,
}

/// What the rules pay for an outcome.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Settlement {
    pub legs: SmallVec<[Leg; 1]>,
    /// Chances that came off, counted as [`Odds`] counts them.
    pub wins: u32,
    /// Why a different payout is skipped and not failed, where this leans on a rule that is only assumed.
    pub assumed: Option<Skipped>,
    /// Whether the result equals the target, at an operator where we do not know who wins then.
    pub tie: bool,
}

impl Settlement {
    pub fn paying(multiplier: Ratio, wins: u32) -> Self {
        Self { legs: SmallVec::from_buf([Leg { wager: None, multiplier }]), wins, assumed: None, tie: false }
    }

    pub fn all_or_nothing(won: bool, multiplier: Ratio) -> Self {
        Self::paying(if won { multiplier } else { Ratio::ZERO }, won.into())
    }

    /// A bet with several prizes counts as won when it returns more than its stake.
    pub fn prize(multiplier: Ratio) -> Self {
        let won = Odds::is_win(multiplier.approximate());
        Self::paying(multiplier, won.into())
    }

    /// Pays each wager at the multiplier that `price` gives for what it is on.
    pub fn wagers(bet: &Bet, price: impl Fn(u64) -> Ratio) -> Self {
        let leg = |(index, wager): (usize, &super::Wager)| Leg { wager: Some(index), multiplier: price(wager.on) };
        let legs: SmallVec<[Leg; 1]> = bet.wagers.iter().enumerate().map(leg).collect();
        let returned = legs.iter().zip(Odds::shares(bet)).map(|(leg, share)| share * leg.multiplier.approximate());
        Self { wins: Odds::is_win(returned.sum()).into(), legs, assumed: None, tie: false }
    }

    /// Everything put at risk. Without wagers, each leg has a whole stake of its own.
    pub fn staked(&self, bet: &Bet, stake: &Amount) -> Amount {
        match length(&self.legs) {
            legs @ 2.. if bet.wagers.is_empty() => stake.times(&Ratio::new(legs.into(), 1), stake.places()),
            _ => stake.clone(),
        }
    }

    pub fn exact(&self, bet: &Bet, stake: &Amount) -> Ratio {
        let mut legs = self.legs.iter().map(|leg| &leg.stake(bet, stake).ratio() * &leg.multiplier);
        if let [_] = self.legs[..] { legs.next().unwrap_or(Ratio::ZERO) } else { legs.sum() }
    }

    /// Each leg is rounded down to `decimals` on its own.
    pub fn due(&self, bet: &Bet, stake: &Amount, decimals: u32, working: Working) -> Amount {
        self.total(bet, stake, decimals, |stake, multiplier| {
            let due = stake.times(multiplier, decimals);
            working.note(|| Step::Pays {
                stake: stake.clone(),
                multiplier: multiplier.to_string(),
                decimals,
                due: due.trimmed(),
            });
            due
        })
    }

    /// What else may be due, where the game's rounding of its multiplier is not known.
    pub fn other_roundings(&self, known: Multiplier, bet: &Bet, stake: &Amount, decimals: u32) -> Vec<Amount> {
        let rounded = |places, way| {
            self.total(bet, stake, decimals, |stake, multiplier| {
                (&stake.ratio() * &multiplier.round(places, way).ratio()).round(decimals, way)
            })
        };
        match known {
            Multiplier::Exact => Vec::new(),
            Multiplier::EitherWay => vec![rounded(4, Rounding::Down), rounded(4, Rounding::Up)],
            Multiplier::Cents => vec![rounded(2, Rounding::Down), rounded(2, Rounding::Nearest)],
        }
    }

    /// Whether `due` is so few units that rounding down, by under one unit a leg, may have cost a hundredth of it.
    pub fn may_lose_much(&self, due: &Amount) -> bool {
        *due < Amount::new(100 * u64::from(length(&self.legs)), due.places())
            && self.legs.iter().any(|leg| !leg.multiplier.is_zero())
    }

    fn total(&self, bet: &Bet, stake: &Amount, decimals: u32, pays: impl Fn(&Amount, &Ratio) -> Amount) -> Amount {
        let mut total = Amount::new(0, decimals);
        for leg in &self.legs {
            total += &pays(leg.stake(bet, stake), &leg.multiplier);
        }
        total
    }
}

impl Leg {
    pub fn stake<'a>(&self, bet: &'a Bet, whole: &'a Amount) -> &'a Amount {
        self.wager.map_or(whole, |wager| &bet.wagers[wager].amount)
    }
}
