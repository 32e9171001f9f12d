//! The money of a history, added up exactly, one currency at a time.

use super::by_currency::ByCurrency;
use crate::input::{Currency, Record};
use crate::money::{Amount, Total};
use crate::rules::Check;
use crate::verify::Payout;
use serde::Serialize;

/// Exact sums over each distinct bet. With several currencies the amounts are null, and stand in `by_currency`.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    /// The currency, if the rows name one.
    pub currency: Option<String>,
    /// Everything put at risk.
    pub staked: Option<String>,
    /// Everything recorded as paid.
    pub paid: Option<String>,
    /// What the rules give, over the bets where that could be worked out.
    pub due: Option<String>,
    /// The shortfall of the payouts that differ.
    pub underpaid: Option<String>,
    /// The excess of the payouts that differ.
    pub overpaid: Option<String>,
    /// How many payouts were checked, whether they passed or failed.
    pub payouts_checked: u64,
    /// How many bets `staked` leaves out, because their stake is not known.
    pub unknown_stakes: u64,
    /// How many bets `paid` leaves out.
    pub unknown_payouts: u64,
    /// How many bets `due` leaves out.
    pub unknown_dues: u64,
    /// The same for each currency, by name. Empty inside one of them.
    pub by_currency: Vec<Totals>,
}

impl Totals {
    pub(super) fn is_only_overpaid(&self) -> bool {
        let any = |of: fn(&Self) -> &Option<String>| {
            self.by_currency.iter().any(|totals| of(totals).as_ref().is_some_and(|sum| sum != "0"))
        };
        any(|totals| &totals.overpaid) && !any(|totals| &totals.underpaid)
    }
}

#[derive(Default)]
struct Sum {
    staked: Total,
    paid: Total,
    due: Total,
    underpaid: Total,
    overpaid: Total,
    counts: Totals,
    has_amounts: bool,
}

#[derive(Default)]
pub(super) struct Sums(ByCurrency<Sum>);

impl Sums {
    /// `payout` is none until the seed is revealed. At a table, only the player's own seat is the player's money.
    pub fn add(&mut self, Record { money, bet, .. }: &Record, payout: Option<&Payout>) {
        let (staked, paid, due) = match payout {
            // Where several roundings are accepted, the one that was paid is the one that was due.
            Some(Payout { check: Check::Pass(_), staked, paid: paid @ Some(_), .. }) => (staked, paid, paid),
            Some(Payout { staked, paid, due, .. }) => (staked, paid, due),
            None if bet.players.is_empty() => (&money.stake, &money.payout, &None),
            None => (&None, &None, &None),
        };
        let sum = self.0.of(&money.currency);
        sum.has_amounts |= staked.is_some() || paid.is_some();
        add(staked, &mut sum.staked, &mut sum.counts.unknown_stakes);
        add(due, &mut sum.due, &mut sum.counts.unknown_dues);
        let check = payout.map(|payout| &payout.check);
        sum.counts.payouts_checked += u64::from(matches!(check, Some(Check::Pass(_) | Check::Fail(_))));
        if let (Some(Check::Fail(_)), Some(due), Some(paid)) = (check, due, paid) {
            (if paid < due { &mut sum.underpaid } else { &mut sum.overpaid }).add(&due.distance(paid));
        }
        let sum = if money.payout_currency.is_some() { self.0.of(&money.payout_currency) } else { sum };
        sum.has_amounts |= paid.is_some();
        add(paid, &mut sum.paid, &mut sum.counts.unknown_payouts);
    }

    pub fn totals(self) -> Totals {
        let sums = self.0.into_list();
        let with_amounts = sums.iter().filter(|(_, sum)| sum.has_amounts);
        let by_currency: Vec<_> = with_amounts.map(|(currency, sum)| sum.totals(*currency)).collect();
        let amounts = match &by_currency[..] {
            [] => Sum::default().totals(None),
            [only] => only.clone(),
            _ => Totals::default(),
        };
        let count = |count: fn(&Totals) -> u64| sums.iter().map(|(_, sum)| count(&sum.counts)).sum();
        Totals {
            payouts_checked: count(|counts| counts.payouts_checked),
            unknown_stakes: count(|counts| counts.unknown_stakes),
            unknown_payouts: count(|counts| counts.unknown_payouts),
            unknown_dues: count(|counts| counts.unknown_dues),
            by_currency,
            ..amounts
        }
    }
}

#[inline(always)]
fn add(amount: &Option<Amount>, sum: &mut Total, unknown: &mut u64) {
    match amount {
        Some(amount) => sum.add(amount),
        None => *unknown += 1,
    }
}

impl Sum {
    fn totals(&self, currency: Option<Currency>) -> Totals {
        let sums = [&self.staked, &self.paid, &self.due, &self.underpaid, &self.overpaid];
        let [staked, paid, due, underpaid, overpaid] = sums.map(|sum| Some(sum.amount().trimmed().to_string()));
        let currency = currency.map(|currency| currency.to_string());
        Totals { currency, staked, paid, due, underpaid, overpaid, ..self.counts.clone() }
    }
}
