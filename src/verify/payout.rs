//! The `payout` check: the amount due for the recomputed result, against the amount recorded.

use crate::Result;
use crate::input::PairRecord;
use crate::money::{Amount, Ratio, Round};
use crate::scheme::{Check, Leg, Role, Scheme, Settlement, Working};
use crate::words::{Failed, Fault, Key, Passed, Skipped, Step};

/// As much of a bet's money as could be worked out.
pub(crate) struct Payout {
    pub settlement: Option<Settlement>,
    pub due: Option<Amount>,
}

impl Payout {
    #[inline]
    pub(super) fn check(record: &PairRecord, outcome: &[u32], working: Working) -> Result<(Self, Check)> {
        let PairRecord { game, bet, money, .. } = record;
        let settled = game
            .lacks(bet, Role::Payout)
            .map_or_else(|| (game.settle)(bet, outcome), |key| Err(Skipped::Lacks { key }));
        let (settlement, stake) = match (settled, &money.stake) {
            (Ok(settlement), Some(stake)) => (settlement, stake),
            (Ok(settlement), None) => {
                return Ok((
                    Self { settlement: Some(settlement), due: None },
                    Check::Skip(Skipped::Lacks { key: Key::Stake }),
                ));
            }
            (Err(reason), _) => return Ok((Self { settlement: None, due: None }, Check::Skip(reason))),
        };
        let sums = Sums { record, settlement: &settlement, stake, decimals: record.decimals() };
        let due = sums.due(working);
        let check = sums.judge(&due)?;
        Ok((Self { settlement: Some(settlement), due: Some(due) }, check))
    }

    /// Everything put at risk: in Blackjack, the stake of each seat and double.
    #[inline]
    pub fn staked(&self, record: &PairRecord) -> Option<Amount> {
        let stake = record.money.stake.as_ref()?;
        match self
            .settlement
            .as_ref()
            .filter(|_| record.bet.wagers.is_empty())
            .map_or(1, |settlement| settlement.legs.len())
        {
            1 => Some(stake.clone()),
            legs => Some(stake.times(&Ratio::new(legs.try_into().ok()?, 1), stake.places())),
        }
    }
}

impl PairRecord {
    /// The currency's precision: as stated, else 8 for House, else the most that the record wrote.
    #[inline]
    pub(super) fn decimals(&self) -> u32 {
        let money = &self.money;
        let written = || most_places([&money.stake, &money.payout].into_iter().flatten());
        money.decimals.unwrap_or_else(|| if self.game.scheme == Scheme::House { 8 } else { written() })
    }
}

pub(super) fn most_places<'a>(amounts: impl Iterator<Item = &'a Amount>) -> u32 {
    amounts.map(Amount::places).max().unwrap_or(0)
}

struct Sums<'a> {
    record: &'a PairRecord,
    settlement: &'a Settlement,
    stake: &'a Amount,
    decimals: u32,
}

impl Sums<'_> {
    #[inline]
    fn stake_of(&self, leg: &Leg) -> &Amount {
        leg.wager.map_or(self.stake, |wager| &self.record.bet.wagers[wager].amount)
    }

    fn total(&self, pays: impl Fn(&Amount, &Ratio) -> Amount) -> Amount {
        let legs = self.settlement.legs.iter().map(|leg| pays(self.stake_of(leg), &leg.multiplier));
        let add = |mut sum: Amount, leg: Amount| {
            sum += &leg;
            sum
        };
        legs.reduce(add).unwrap_or_default()
    }

    #[inline]
    fn due(&self, working: Working) -> Amount {
        self.total(|stake, multiplier| {
            let (decimals, due) = (self.decimals, stake.times(multiplier, self.decimals));
            working.note(|| Step::Pays {
                stake: stake.clone(),
                multiplier: multiplier.to_string(),
                decimals,
                due: due.clone(),
            });
            due
        })
    }

    /// Where a game's rounding is not public: the multiplier to 4 decimals, and then the amount, both rounded one way.
    fn bound(&self, way: Round) -> Amount {
        self.total(|stake, multiplier| (&stake.ratio() * &multiplier.round(4, way).ratio()).round(self.decimals, way))
    }

    #[inline]
    fn judge(&self, due: &Amount) -> Result<Check> {
        let (money, decimals, exact_rule) = (&self.record.money, self.decimals, self.record.game.rounding_known);
        if money.max_win.as_ref().is_some_and(|most| due > self.stake && due.distance(self.stake) > *most) {
            return Ok(Check::Skip(Skipped::MaxWin));
        }
        match &money.payout {
            None => Ok(Check::Skip(Skipped::Lacks { key: Key::Payout })),
            Some(paid) if exact_rule && paid == due => Ok(Check::Pass(Passed::Payout { decimals })),
            Some(paid)
                if !exact_rule && (paid == due || (self.bound(Round::Down)..=self.bound(Round::Up)).contains(paid)) =>
            {
                Ok(Check::Pass(Passed::PayoutInRange { decimals }))
            }
            Some(paid) => self.mismatch(due, paid),
        }
    }

    #[cold]
    fn mismatch(&self, due: &Amount, paid: &Amount) -> Result<Check> {
        if self.settlement.assumed {
            return Ok(Check::Skip(Skipped::NoExactReplay));
        }
        if let Some((label, meant)) = self.record.money.vague {
            return Err(Fault::VagueLabel { due: due.trimmed(), meant }.at(label));
        }
        let mut exact =
            vec![self.settlement.legs.iter().map(|leg| &self.stake_of(leg).ratio() * &leg.multiplier).sum()];
        // A screen shows what was paid, which is the exact amount already rounded once.
        if self.record.game.scheme == Scheme::House {
            exact.push(due.ratio());
        }
        if !self.record.game.rounding_known {
            exact.extend([Round::Down, Round::Up].map(|way| self.bound(way).ratio()));
        }
        Mismatch { stake: self.stake, paid, due, stated_decimals: self.record.money.decimals, decimals: self.decimals }
            .explain(&exact)
    }
}

/// A payout that is not the amount due.
pub(super) struct Mismatch<'a> {
    pub stake: &'a Amount,
    pub paid: &'a Amount,
    pub due: &'a Amount,
    pub stated_decimals: Option<u32>,
    pub decimals: u32,
}

impl Mismatch<'_> {
    /// Fails it, unless a screen's rounding of one of the `exact` amounts, or a program's floats, would explain it.
    pub fn explain(&self, exact: &[Ratio]) -> Result<Check> {
        let (paid, places) = (self.paid, self.paid.places());
        let on_screen =
            |exact: &Ratio| [Round::Down, Round::Nearest].iter().any(|way| exact.round(places, *way) == *paid);
        if self.stated_decimals.is_none() && (2..=7).contains(&places) && exact.iter().any(on_screen) {
            return Ok(Check::Skip(Skipped::ScreenRounded));
        }
        for (key, amount) in [(Key::Stake, self.stake), (Key::Payout, paid)] {
            if amount.is_float_noise() && self.stated_decimals.is_none_or(|stated| amount.places() > stated) {
                return Err(Fault::FloatNoise { got: amount.clone() }.at(key));
            }
        }
        let (due, paid, by, decimals) =
            (self.due.trimmed(), paid.clone(), self.due.distance(paid).trimmed(), self.decimals);
        Ok(if paid < due {
            Failed::Underpaid { due, paid, by, decimals }
        } else {
            Failed::Overpaid { due, paid, by, decimals }
        }
        .into())
    }
}
