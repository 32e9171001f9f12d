//! A record's amounts.

use super::{Fields, number::MOST_PLACES};
use crate::words::{Fault, Key, excerpt};
use crate::{
    Result,
    money::Amount,
    rules::{Bet, MoneyKind},
};

/// A currency's code or sign, in capitals.
pub(crate) type Currency = arrayvec::ArrayString<12>;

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
    pub fn read(fields: &Fields, bet: &Bet, kind: MoneyKind) -> Result<Self> {
        let (stake_key, payout_key) = (fields.either(Key::Stake, Key::Amount)?, fields.either(Key::Payout, Key::Paid)?);
        let amount = |key| fields.read(key, |amount| amount.money());
        let places = |key| fields.read(key, |places| places.whole(0, MOST_PLACES));
        let mut money = Self {
            stake: amount(stake_key)?,
            payout: amount(payout_key)?,
            round_payout: amount(Key::RoundPayout)?,
            max_win: amount(Key::MaxWin)?,
            decimals: places(Key::Decimals)?,
            finest_places: places(Key::FinestDecimals)?,
            ..Self::default()
        };
        if !bet.wagers.is_empty() {
            money.stake_from_wagers(bet)?;
        }
        // "Bet" may be the bet's number, and "Win" the profit or a yes or no.
        for (found, label) in [(&mut money.stake, Key::Bet), (&mut money.payout, Key::Win)] {
            if found.is_none() && bet.players.is_empty() {
                *found = amount(label).unwrap_or(None);
                money.vague |= found.is_some();
            }
        }
        money.read_currencies(fields, stake_key, payout_key)?;
        let places = money.decimals.and(money.stake.as_ref()).map_or(0, |stake| stake.trimmed().places());
        if kind != MoneyKind::Binary64 && money.decimals.is_some_and(|decimals| decimals < places) {
            return Err(Fault::TooCoarse { places }.at(Key::Decimals));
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

    fn read_currencies(&mut self, fields: &Fields, stake_key: Key, payout_key: Key) -> Result<()> {
        let stated = fields.read(Key::Currency, |name| Ok(currency(&name.text()?)))?;
        let unit = |key, vague| fields.unit(key).or_else(|| fields.unit(vague)).map(currency);
        let (staked_in, paid_in) = (unit(stake_key, Key::Bet).or(stated), unit(payout_key, Key::Win).or(stated));
        // A screen writes a dollar coin with the dollar's sign.
        let is_dollar = |name: Currency| matches!(&*name, "$" | "USD" | "USDT" | "USDC");
        let differ = staked_in.zip(paid_in).is_some_and(|(a, b)| a != b && !(is_dollar(a) && is_dollar(b)));
        (self.currency, self.payout_currency) = (staked_in.or(paid_in), paid_in.filter(|_| differ));
        Ok(())
    }
}

/// As much of a name as fits, made safe to show.
fn currency(name: &str) -> Currency {
    let mut currency = Currency::new();
    let safe = if name.bytes().all(|byte| byte.is_ascii_graphic()) { name } else { &excerpt(name) };
    for c in safe.chars() {
        if currency.try_push(c.to_ascii_uppercase()).is_err() {
            break;
        }
    }
    currency
}
