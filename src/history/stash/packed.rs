//! A record as bytes, and back.

use crate::input::{Currency, Money, Origin, Record, Time};
use crate::money::Amount;
use crate::rules::{Bet, Game, Wager};
use crate::scheme::Scheme;
use crate::words::Key;

/// Stands in the place of an amount's places, if there is no amount.
const NO_AMOUNT: u8 = u8::MAX;

/// What long runs of rows have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Common {
    pub file: u32,
    pub seeds: u32,
    scheme: Scheme,
    game: &'static Game,
    returns: u8,
    origin: Origin,
    second_hand: bool,
    vague: bool,
    currency: Option<Currency>,
    payout_currency: Option<Currency>,
    decimals: Option<u32>,
    finest_places: Option<u32>,
}

impl Common {
    #[inline(always)]
    pub(super) fn of(file: u32, seeds: u32, record: &Record) -> Self {
        let &Record { scheme, game, origin, second_hand, .. } = record;
        let Money { vague, currency, payout_currency, decimals, finest_places, .. } = record.money;
        let returns = record.bet.returns;
        Self {
            file,
            seeds,
            scheme,
            game,
            returns,
            origin,
            second_hand,
            vague,
            currency,
            payout_currency,
            decimals,
            finest_places,
        }
    }
}

/// Gives none, part of the way, for a record that is too rich or too long.
pub(super) struct Writer<'a>(pub &'a mut [u8]);

impl Writer<'_> {
    #[inline(always)]
    pub(super) fn record(&mut self, Record { number, played_at, bet, money, .. }: &Record) -> Option<()> {
        self.bytes(number.to_le_bytes())?;
        self.amount(money.stake.as_ref())?;
        self.amount(money.payout.as_ref())?;
        self.list(&bet.moves)?;
        self.list(&bet.result)?;
        self.bytes([u8::try_from(bet.numbers.len()).ok()?])?;
        for (key, number) in &bet.numbers {
            self.bytes([key.number()])?;
            self.bytes(number.to_le_bytes())?;
        }
        self.bytes([played_at.is_some().into()])?;
        if let Some(time) = played_at {
            self.bytes(time.earliest.to_le_bytes())?;
            self.bytes(time.latest.to_le_bytes())?;
        }
        let has_more = money.round_payout.is_some() || money.max_win.is_some() || bet.has_rare_lists();
        self.bytes([has_more.into()])?;
        if has_more { self.more(bet, money) } else { Some(()) }
    }

    /// What few rows have.
    #[inline(always)]
    fn more(&mut self, bet: &Bet, money: &Money) -> Option<()> {
        self.amount(money.round_payout.as_ref())?;
        self.amount(money.max_win.as_ref())?;
        self.bytes([u8::try_from(bet.paytable.len()).ok()?, u8::try_from(bet.wagers.len()).ok()?])?;
        for multiplier in &bet.paytable {
            self.amount(Some(multiplier))?;
        }
        for wager in &bet.wagers {
            self.bytes(wager.on.to_le_bytes())?;
            self.amount(Some(&wager.amount))?;
        }
        (bet.players.is_empty() && bet.rounds.is_empty()).then_some(())
    }

    #[inline(always)]
    fn list(&mut self, list: &[u32]) -> Option<()> {
        self.bytes(u16::try_from(list.len()).ok()?.to_le_bytes())?;
        for number in list {
            self.bytes(number.to_le_bytes())?;
        }
        Some(())
    }

    #[inline(always)]
    fn amount(&mut self, amount: Option<&Amount>) -> Option<()> {
        match amount {
            None => self.bytes([NO_AMOUNT])?,
            Some(amount) => {
                self.bytes([u8::try_from(amount.places()).ok().filter(|places| *places != NO_AMOUNT)?])?;
                self.bytes(amount.small_units()?.to_le_bytes())?;
            }
        }
        Some(())
    }

    #[inline(always)]
    pub(super) fn bytes<const N: usize>(&mut self, bytes: [u8; N]) -> Option<()> {
        let (place, rest) = std::mem::take(&mut self.0).split_first_chunk_mut()?;
        (*place, self.0) = (bytes, rest);
        Some(())
    }
}

/// Reads what [`Writer`] wrote, in the same order.
pub(super) struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    #[inline(always)]
    pub(super) fn record(&mut self, common: &Common, record: &mut Record) {
        let Record { scheme, game, number, played_at, bet, money, origin, second_hand, unread } = record;
        let Money { stake, payout, round_payout, max_win, decimals, finest_places, currency, payout_currency, vague } =
            money;
        (*scheme, *game, *origin, *second_hand) = (common.scheme, common.game, common.origin, common.second_hand);
        (*decimals, *finest_places, *vague) = (common.decimals, common.finest_places, common.vague);
        (*currency, *payout_currency, *unread) = (common.currency, common.payout_currency, None);
        bet.clear();
        bet.returns = common.returns;
        *number = self.long();
        *stake = self.amount();
        *payout = self.amount();
        for list in [&mut bet.moves, &mut bet.result] {
            for _ in 0..u16::from_le_bytes(self.bytes()) {
                list.push(self.word());
            }
        }
        for _ in 0..self.byte() {
            bet.numbers.push((Key::numbered(self.byte()), self.word()));
        }
        *played_at = None;
        if self.byte() == 1 {
            *played_at = Some(Time { earliest: self.long().cast_signed(), latest: self.long().cast_signed() });
        }
        if self.byte() == 0 {
            (*round_payout, *max_win) = (None, None);
            return;
        }
        (*round_payout, *max_win) = (self.amount(), self.amount());
        let [multipliers, wagers] = self.bytes();
        for _ in 0..multipliers {
            bet.paytable.push(self.amount().unwrap_or_default());
        }
        for _ in 0..wagers {
            bet.wagers.push(Wager { on: self.long(), amount: self.amount().unwrap_or_default() });
        }
    }

    #[inline(always)]
    fn amount(&mut self) -> Option<Amount> {
        let places = Some(self.byte()).filter(|places| *places != NO_AMOUNT)?;
        Some(Amount::new(self.long(), places.into()))
    }

    #[inline(always)]
    pub(super) fn long(&mut self) -> u64 {
        u64::from_le_bytes(self.bytes())
    }

    #[inline(always)]
    pub(super) fn word(&mut self) -> u32 {
        u32::from_le_bytes(self.bytes())
    }

    #[inline(always)]
    fn byte(&mut self) -> u8 {
        u8::from_le_bytes(self.bytes())
    }

    #[inline(always)]
    pub(super) fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let (bytes, rest) = self.0.split_first_chunk().expect("it was written");
        self.0 = rest;
        *bytes
    }
}
