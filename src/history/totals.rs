//! The money of a history, added up exactly.

use crate::money::Amount;
use crate::rules::Check;
use serde::Serialize;

/// Exact sums over each distinct bet. Amounts are added as written, whatever their currency.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Totals {
    /// Everything put at risk.
    pub staked: String,
    /// Everything recorded as paid.
    pub paid: String,
    /// What the rules give, over the bets where that could be worked out.
    pub due: String,
    /// The shortfall of the payouts that failed.
    pub underpaid: String,
    /// The excess of the payouts that failed.
    pub overpaid: String,
    /// How many payouts were checked, whether they passed or failed.
    pub payouts_checked: u64,
}

#[derive(Default)]
pub(super) struct Sums {
    staked: Amount,
    paid: Amount,
    due: Amount,
    underpaid: Amount,
    overpaid: Amount,
    checked: u64,
}

impl Sums {
    pub fn add_recorded(&mut self, staked: Option<&Amount>, paid: Option<&Amount>) {
        staked.inspect(|staked| self.staked += staked);
        paid.inspect(|paid| self.paid += paid);
    }

    pub fn add_due(&mut self, check: &Check, due: Option<&Amount>, paid: Option<&Amount>) {
        self.checked += u64::from(!matches!(check, Check::Skip(_)));
        match (check, due, paid) {
            // Where several roundings are accepted, the one that was paid is the one that was due.
            (Check::Pass(_), _, Some(paid)) => self.due += paid,
            (Check::Fail(_), Some(due), Some(paid)) => {
                self.due += due;
                *(if paid < due { &mut self.underpaid } else { &mut self.overpaid }) += &due.distance(paid);
            }
            (_, Some(due), _) => self.due += due,
            _ => {}
        }
    }

    pub fn totals(&self) -> Totals {
        let sums = [&self.staked, &self.paid, &self.due, &self.underpaid, &self.overpaid];
        let [staked, paid, due, underpaid, overpaid] = sums.map(|sum| sum.trimmed().to_string());
        Totals { staked, paid, due, underpaid, overpaid, payouts_checked: self.checked }
    }
}
