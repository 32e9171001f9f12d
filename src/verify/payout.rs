//! The `payout` check: the amount due for the recomputed result, against the amount recorded.

use crate::Result;
use crate::input::Record;
use crate::money::{Amount, Ratio, Rounding};
use crate::rules::table::Replay;
use crate::rules::{Check, Leg, MoneyKind, Multiplier, Role, Settlement, Working, length};
use crate::words::{Failed, Fault, Key, Passed, Skipped, Step};

/// As much of the player's money as could be worked out.
#[derive(Default)]
pub(crate) struct Payout {
    pub settlement: Option<Settlement>,
    /// Everything put at risk: in Blackjack, the stake of each seat and double.
    pub staked: Option<Amount>,
    pub paid: Option<Amount>,
    pub due: Option<Amount>,
}

impl Payout {
    pub(super) fn of_bet(record: &Record, outcome: &[u32], working: Working) -> Result<(Self, Check)> {
        let Record { game, bet, money, .. } = record;
        let mut payout = Self { staked: money.stake.clone(), paid: money.payout.clone(), ..Self::default() };
        let lacking = game.lacks(bet, Role::Payout).map(|key| Err(Skipped::Lacks { key }));
        let settlement = match lacking.unwrap_or_else(|| (game.settle)(bet, outcome)) {
            Ok(settlement) => &*payout.settlement.insert(settlement),
            Err(reason) => return Ok((payout, Check::Skip(reason))),
        };
        let Some(stake) = &money.stake else { return Ok((payout, Check::Skip(Skipped::Lacks { key: Key::Stake }))) };
        if bet.wagers.is_empty() {
            payout.staked = Some(stake.times(&Ratio::new(length(&settlement.legs).into(), 1), stake.places()));
        }
        let sums = Sums { record, settlement, stake, decimals: record.decimals() };
        let check = sums.judge(payout.due.insert(sums.due(working)))?;
        Ok((payout, check))
    }

    /// A refund is exact. Who gets the odd unit of a pot is not public, so a share may be one unit off.
    pub(super) fn of_table(record: &Record, replay: &Replay, own_seat: Option<u8>) -> Result<(Self, Check)> {
        let (Record { bet, money, .. }, decimals) = (record, record.decimals());
        let own = bet.players.iter().position(|player| Some(player.seat.number) == own_seat);
        let paid = own.and_then(|own| bet.players[own].paid.clone());
        let mut payout = Self { staked: own.and(money.stake.clone()), paid, ..Self::default() };
        let (stake, shares) = match (&money.stake, &replay.shares) {
            (Some(stake), Ok(shares)) => (stake, shares),
            (None, _) => return Ok((payout, Check::Skip(Skipped::Lacks { key: Key::Stake }))),
            (_, Err(reason)) => return Ok((payout, Check::Skip(*reason))),
        };
        payout.due = own.map(|own| stake.times(&shares[own], decimals));
        let refund = bet.get(Key::Aborted).is_some();
        let mut check = Check::Skip(Skipped::Lacks { key: Key::Paid });
        for (player, share) in bet.players.iter().zip(shares) {
            let (Some(paid), exact) = (&player.paid, &stake.ratio() * share) else { continue };
            let fits = if refund { paid == stake } else { exact.is_within(paid, &Amount::new(1, decimals)) };
            let due = stake.times(share, decimals);
            let mismatch = Mismatch { stake, paid, due: &due, stated_decimals: money.decimals, decimals };
            match (!fits).then(|| mismatch.explain(&[exact])).transpose()? {
                Some(Check::Fail(finding)) => {
                    return Ok((payout, Failed::AtSeat { seat: player.seat.number, finding }.into()));
                }
                Some(skipped) => check = skipped,
                None if check == Check::Skip(Skipped::ScreenRounded) => {}
                None => check = Check::Pass(if refund { Passed::Refunded } else { Passed::SeatsPaid { decimals } }),
            }
        }
        Ok((payout, check))
    }
}

impl Record {
    /// The currency's precision: as stated, else the operator's, else the most that the record wrote.
    pub fn decimals(&self) -> u32 {
        let paid = self.bet.players.iter().map(|player| &player.paid);
        let written = paid.chain([&self.money.stake, &self.money.payout]).flatten().map(Amount::places);
        self.money.decimals.unwrap_or_else(|| match self.scheme.operator().money {
            MoneyKind::Cut(places) => places,
            MoneyKind::AsWritten => written.max().unwrap_or(0),
        })
    }
}

struct Sums<'a> {
    record: &'a Record,
    settlement: &'a Settlement,
    stake: &'a Amount,
    decimals: u32,
}

impl Sums<'_> {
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
    fn bound(&self, way: Rounding) -> Amount {
        self.total(|stake, multiplier| (&stake.ratio() * &multiplier.round(4, way).ratio()).round(self.decimals, way))
    }

    fn judge(&self, due: &Amount) -> Result<Check> {
        let (money, decimals, exact_rule) =
            (&self.record.money, self.decimals, self.record.game.multiplier == Multiplier::Exact);
        if money.max_win.as_ref().is_some_and(|most| due > self.stake && due.distance(self.stake) > *most) {
            return Ok(Check::Skip(Skipped::MaxWin));
        }
        match &money.payout {
            None => Ok(Check::Skip(Skipped::Lacks { key: Key::Payout })),
            Some(paid) if exact_rule && paid == due => Ok(Check::Pass(Passed::Payout { decimals })),
            Some(paid)
                if !exact_rule
                    && (paid == due || (self.bound(Rounding::Down)..=self.bound(Rounding::Up)).contains(paid)) =>
            {
                Ok(Check::Pass(Passed::PayoutInRange { decimals }))
            }
            Some(paid) => self.mismatch(due, paid),
        }
    }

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
        if self.record.scheme.operator().money != MoneyKind::AsWritten {
            exact.push(due.ratio());
        }
        if self.record.game.multiplier == Multiplier::EitherWay {
            exact.extend([Rounding::Down, Rounding::Up].map(|way| self.bound(way).ratio()));
        }
        Mismatch { stake: self.stake, paid, due, stated_decimals: self.record.money.decimals, decimals: self.decimals }
            .explain(&exact)
    }
}

/// A payout that is not the amount due.
struct Mismatch<'a> {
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
            |exact: &Ratio| [Rounding::Down, Rounding::Nearest].iter().any(|way| exact.round(places, *way) == *paid);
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
