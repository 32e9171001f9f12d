//! A record's amounts.

use super::{Fields, number::MOST_PLACES};
use crate::words::{Fault, Key};
use crate::{Result, money::Amount, rules::Bet};

#[derive(Clone, Default)]
pub(crate) struct Money {
    pub stake: Option<Amount>,
    pub payout: Option<Amount>,
    pub decimals: Option<u32>,
    pub max_win: Option<Amount>,
    /// A label that an amount was taken from, though it might mean something else; and what it was taken for.
    pub vague: Option<(Key, Key)>,
}

impl Money {
    pub(super) fn read(fields: &Fields, bet: &Bet) -> Result<Self> {
        let (stake_key, payout_key) = (fields.either(Key::Stake, Key::Amount)?, fields.either(Key::Payout, Key::Paid)?);
        let mut money = Self {
            stake: fields.read(stake_key, |stake| stake.money())?,
            payout: fields.read(payout_key, |payout| payout.money())?,
            decimals: fields.read(Key::Decimals, |decimals| decimals.whole(0, MOST_PLACES))?,
            max_win: fields.read(Key::MaxWin, |most| most.money())?,
            vague: None,
        };
        if let (Some(stake), Some(payout)) = (fields.only(stake_key), fields.only(payout_key))
            && stake.has_another_currency_than(payout)
        {
            return Err(Fault::TwoCurrencies.at(payout_key));
        }
        if !bet.wagers.is_empty() {
            money.stake_from_wagers(bet)?;
        }
        if bet.players.is_empty() && fields.has_any(&[Key::Bet, Key::Win]) {
            money.fill_from_vague_labels(fields);
        }
        Ok(money)
    }

    fn stake_from_wagers(&mut self, bet: &Bet) -> Result<()> {
        let mut sum = Amount::ZERO;
        bet.wagers.iter().for_each(|wager| sum += &wager.amount);
        match self.stake.replace(sum.clone()) {
            Some(stated) if stated != sum && !stated.is_float_noise() => Err(Fault::StakeNotSum { sum }.at(Key::Stake)),
            _ => Ok(()),
        }
    }

    /// "Bet" may be the bet's number, and "Win" the profit or a yes or no. They can confirm a payout, but not fail one.
    fn fill_from_vague_labels(&mut self, fields: &Fields) {
        for (amount, label, meant) in
            [(&mut self.stake, Key::Bet, Key::Stake), (&mut self.payout, Key::Win, Key::Payout)]
        {
            if let (None, Ok(Some(given))) = (&amount, fields.read(label, |value| value.money())) {
                (*amount, self.vague) = (Some(given), Some((label, meant)));
            }
        }
    }
}
