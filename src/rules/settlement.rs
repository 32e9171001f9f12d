//! What the rules pay for an outcome.

use super::{Bet, Odds};
use crate::money::Ratio;
use smallvec::SmallVec;

/// What is known of how a game rounds its multiplier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Multiplier {
    /// It is used as the settlement gives it.
    Exact,
    /// It may have been cut or raised to four decimals, and the amount after it likewise.
    EitherWay,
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
    /// Whether this leans on a rule that is only assumed, so that a different payout accuses nobody.
    pub assumed: bool,
}

impl Settlement {
    pub fn paying(multiplier: Ratio, wins: u32) -> Self {
        Self { legs: SmallVec::from_buf([Leg { wager: None, multiplier }]), wins, assumed: false }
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
        Self { wins: Odds::is_win(returned.sum()).into(), legs, assumed: false }
    }
}
