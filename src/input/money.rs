//! A record's amounts.

use super::{Currency, Fields, Value, number::MOST_PLACES, plain};
use crate::words::{Fault, Key};
use crate::{
    Result,
    money::Amount,
    rules::{Bet, MoneyKind},
};

#[derive(Debug, Clone, Default)]
pub(crate) struct Money {
    pub stake: Option<Amount>,
    pub payout: Option<Amount>,
    /// The payout again, where an answer states it twice.
    pub round_payout: Option<Amount>,
    pub max_win: Option<Amount>,
    /// The currency's precision, if it is stated.
    pub decimals: Option<u32>,
    /// The finest precision that other bets of the pair show, if it is finer than this one's.
    pub finest_places: Option<u32>,
    pub currency: Option<Currency>,
    /// The payout's currency, if it is not the stake's.
    pub payout_currency: Option<Currency>,
    /// Whether an amount was taken from a label that might mean something else.
    pub vague: bool,
}

impl Money {
    /// Reads a record's money in place of this.
    #[inline]
    pub fn read(&mut self, fields: &Fields, bet: &Bet, kind: MoneyKind) -> Result<()> {
        let (stake_key, payout_key) = (fields.either(Key::Stake, Key::Amount)?, fields.either(Key::Payout, Key::Paid)?);
        read_amount(fields, stake_key, &mut self.stake)?;
        read_amount(fields, payout_key, &mut self.payout)?;
        read_amount(fields, Key::RoundPayout, &mut self.round_payout)?;
        read_amount(fields, Key::MaxWin, &mut self.max_win)?;
        self.decimals = fields.read(Key::Decimals, places)?;
        self.finest_places = fields.read(Key::FinestDecimals, places)?;
        if !bet.wagers.is_empty() {
            self.stake_from_wagers(bet)?;
        }
        self.vague = false;
        if fields.has_any(&[Key::Bet, Key::Win]) && bet.players.is_empty() {
            self.read_vague(fields);
        }
        self.read_currencies(fields, stake_key, payout_key)?;
        match (self.decimals, &self.stake) {
            (Some(decimals), Some(stake)) if kind != MoneyKind::Binary64 && decimals < stake.trimmed().places() => {
                Err(Fault::TooCoarse { places: stake.trimmed().places() }.at(Key::Decimals))
            }
            _ => Ok(()),
        }
    }

    /// "Bet" may be the bet's number, and "Win" the profit or a yes or no.
    fn read_vague(&mut self, fields: &Fields) {
        for (found, label) in [(&mut self.stake, Key::Bet), (&mut self.payout, Key::Win)] {
            if found.is_none() {
                self.vague |= read_amount(fields, label, found).is_ok() && found.is_some();
            }
        }
    }

    fn stake_from_wagers(&mut self, bet: &Bet) -> Result<()> {
        let mut sum = Amount::ZERO;
        bet.wagers.iter().for_each(|wager| sum += &wager.amount);
        match self.stake.replace(sum.clone()) {
            Some(stated) if stated != sum && !stated.is_float_noise() => Err(Fault::StakeNotSum { sum }.at(Key::Stake)),
            _ => Ok(()),
        }
    }

    #[inline(always)]
    fn read_currencies(&mut self, fields: &Fields, stake_key: Key, payout_key: Key) -> Result<()> {
        self.currency = fields.read(Key::Currency, |name| Ok(Currency::named(&name.text()?)))?;
        self.payout_currency = None;
        let staked_in = fields.unit(stake_key).or_else(|| fields.unit(Key::Bet));
        let paid_in = fields.unit(payout_key).or_else(|| fields.unit(Key::Win));
        if staked_in.is_some() || paid_in.is_some() {
            self.take_units(staked_in, paid_in);
        }
        Ok(())
    }

    /// What is written with an amount wins over the currency that is stated.
    #[inline(never)]
    fn take_units(&mut self, staked_in: Option<&str>, paid_in: Option<&str>) {
        let [staked_in, paid_in] = [staked_in, paid_in].map(|unit| unit.map(Currency::named).or(self.currency));
        let differ = staked_in.zip(paid_in).is_some_and(|(a, b)| a != b && !(a.is_dollar() && b.is_dollar()));
        (self.currency, self.payout_currency) = (staked_in.or(paid_in), paid_in.filter(|_| differ));
    }
}

/// Writes the amount where it belongs: copying one that was just made stalls the processor.
#[inline(always)]
fn read_amount(fields: &Fields, key: Key, amount: &mut Option<Amount>) -> Result<()> {
    match fields.only(key).and_then(|value| plain::amount(value.bytes())) {
        Some((units, places)) => *amount = Some(Amount::new(units, places)),
        None if fields.has(key) => *amount = fields.read(key, any_amount)?,
        None => *amount = None,
    }
    Ok(())
}

fn any_amount(value: Value) -> Result<Amount> {
    value.money()
}

fn places(value: Value) -> Result<u32> {
    value.whole(0, MOST_PLACES)
}
