//! Multipliers, profits, signs and thousands marks among a record's amounts.

use super::draft::Restating;
use crate::input::label::AMOUNTS;
use crate::input::number::{MINUS, unsigned};
use crate::syntax::{Form, Value};
use crate::words::{Fault, Key};
use crate::{Result, money::Amount};

impl Restating<'_> {
    /// Settles a mark before three digits by the row's other numbers, or else by the table's semicolons.
    pub fn thousands(&mut self) {
        let keys = || AMOUNTS.into_iter().chain([Key::Target, Key::Result, Key::Chance, Key::Multiplier]);
        // A program writes JSON's numbers with a point, whatever its user does.
        let written =
            |key| self.fields.only(key).filter(|value| value.form != Form::Json || value.raw.starts_with('"'));
        let mut marks: Vec<char> = keys().filter_map(|key| written(key)?.decimal_mark()).collect();
        marks.dedup();
        let decimal = match marks[..] {
            [mark] => mark,
            [] if self.fields.has_semicolons => ',',
            _ => return,
        };
        let unsure: Vec<Key> = keys().filter(|key| written(*key).is_some_and(Value::has_unsure_mark)).collect();
        for key in unsure {
            let text = self.text(key).unwrap_or_default();
            // Some rolls have three decimals, and semicolons alone do not make thousands of those.
            if key == Key::Result && marks.is_empty() && text.contains('.') {
                continue;
            }
            let settled = match text.find(['.', ',']).map(|at| (&text[..at], &text[at..])) {
                Some((whole, rest)) if rest.starts_with(decimal) => format!("{whole}.{}", &rest[1..]),
                Some((whole, rest)) => format!("{whole}{}", &rest[1..]),
                None => continue,
            };
            // Programs put semicolons between numbers with points too, so a failure that rests on this is in doubt.
            self.fields.typed |= marks.is_empty() && text.contains('.');
            self.set(key, self.keep(settled));
        }
    }

    /// A payout that is the stake with a minus is a profit, and one with a plus may be.
    pub fn signs(&mut self) {
        for key in [Key::Win, Key::Payout, Key::Paid] {
            let Some(text) = self.text(key) else { continue };
            if text.starts_with(MINUS) && self.is_stake(unsigned(text)) {
                self.fields.fill(key, Key::Profit);
                self.fields.take(key);
            } else if text.starts_with('+') {
                self.fields.take(Key::Win);
                self.fields.fill(key, Key::Win);
                self.set(Key::Win, unsigned(text));
            }
        }
    }

    pub fn stake_key(&self) -> Option<Key> {
        [Key::Stake, Key::Amount, Key::Bet]
            .into_iter()
            .find(|key| self.fields.only(*key).is_some_and(|stake| stake.money().is_ok()))
    }

    fn is_stake(&self, amount: &str) -> bool {
        let stake = self.stake_key().and_then(|key| self.fields.only(key)?.money().ok());
        stake.is_some() && Value::typed(amount).money().ok() == stake
    }

    pub fn payout_from_profit(&mut self) -> Result<()> {
        let stated = [Key::Payout, Key::Paid].into_iter().find(|key| self.fields.has(*key));
        let (Some(text), Some(stake_key), false) =
            (self.text(Key::Profit), self.stake_key(), self.fields.has(Key::Seats))
        else {
            return Ok(());
        };
        let is_loss = text.contains(MINUS) && !text.contains(['e', 'E']) || text.starts_with(MINUS);
        // The sign may follow a currency, as in `$-5`.
        let digits = if is_loss {
            text.replacen(MINUS, "", 1)
        } else {
            text.replacen('+', "", usize::from(!text.contains(['e', 'E'])))
        };
        self.set(Key::Profit, self.keep(digits));
        let profit = match self.fields.read(Key::Profit, |profit| profit.money()) {
            Ok(Some(profit)) => profit,
            Err(error) if stated.is_none() && text.contains(|c: char| c.is_ascii_digit()) => return Err(error),
            _ => return Ok(()),
        };
        let mut payout = self.fields.need(stake_key, |stake| stake.money())?;
        let units = (self.fields.unit(stake_key), self.fields.unit(Key::Profit));
        // A profit in another currency says nothing of the payout, and a screen may show a loss as 0 or by its colour.
        if matches!(units, (Some(stake), Some(profit)) if stake != profit) || is_loss && profit > payout {
            return Ok(());
        }
        let is_sure = is_loss || text.starts_with('+') || profit != Amount::ZERO && profit != payout;
        // Among the actions, a double may have raised the stake.
        let is_sure = is_sure && !self.fields.has(Key::Actions);
        if is_loss {
            payout = payout.distance(&profit);
        } else {
            payout += &profit;
        }
        if let Some(key) = stated {
            // The payout is checked anyway, but a profit well below it says that it was not what was paid.
            let rounding = Amount::new(2, profit.places()).approximate();
            let is_more = |paid: Amount| paid.approximate() * 0.99 > payout.approximate() + rounding;
            let is_same_unit = self.fields.unit(key) == self.fields.unit(Key::Profit);
            let disagrees =
                is_sure && is_same_unit && self.fields.only(key).is_some_and(|paid| paid.money().is_ok_and(is_more));
            return if disagrees { Err(Fault::Disagrees { other: Key::Profit }.at(key)) } else { Ok(()) };
        }
        self.set(if is_sure { Key::Payout } else { Key::Win }, self.keep(payout.to_string()));
        Ok(())
    }
}
