//! The `payout` check: the amount due for the recomputed result, against the amount recorded.

use super::claim::Claim;
use crate::input::Record;
use crate::money::{Amount, Rounding};
use crate::rules::table::Replay;
use crate::rules::{Check, MoneyKind, Multiplier, Role, Settlement, Working, crash};
use crate::words::{Failed, Key, Passed, Skipped};

/// Enough places to write out an amount that is never rounded.
const FULL_PLACES: u32 = 18;

/// The check, with as much of the player's money as could be worked out.
#[derive(Default)]
pub(crate) struct Payout {
    pub check: Check,
    pub settlement: Option<Settlement>,
    /// Everything put at risk: in Blackjack, the stake of each seat and double.
    pub staked: Option<Amount>,
    pub paid: Option<Amount>,
    pub due: Option<Amount>,
    pub(super) failed_claims: Vec<Claim>,
}

impl Payout {
    pub(super) fn skipped(Record { money, .. }: &Record, reason: Skipped) -> Self {
        Self { check: Check::Skip(reason), staked: money.stake.clone(), paid: money.payout.clone(), ..Self::default() }
    }

    /// A cash-out by hand leaves no trace in a game's hash, so a win that one would explain is not judged.
    pub(super) fn of_crash(record: &Record, points: &[u32], working: Working) -> Self {
        let payout = Self::of_bet(record, points, working);
        let multiplier = payout.failed_claims.first().and_then(Claim::paid_multiplier);
        match multiplier.filter(|multiplier| crash::may_be_by_hand(&record.bet, points, multiplier)) {
            Some(_) => Self::skipped(record, Skipped::ByHand),
            None => payout,
        }
    }

    pub(super) fn of_bet(record: &Record, outcome: &[u32], working: Working) -> Self {
        let mut payout = Self::default();
        payout.check_bet(record, outcome, working);
        payout
    }

    /// Fills in a payout that is still empty.
    pub(super) fn check_bet(&mut self, record: &Record, outcome: &[u32], working: Working) {
        self.staked = record.money.stake.clone();
        self.paid = record.money.payout.clone();
        self.check = self.settle(record, outcome, working).unwrap_or_else(Check::Skip);
        if let Some(claim) = self.failed_claims.first() {
            (self.due, self.paid) = (Some(claim.due.clone()), Some(claim.paid.clone()));
        }
    }

    #[inline(always)]
    fn settle(&mut self, record: &Record, outcome: &[u32], working: Working) -> Result<Check, Skipped> {
        let Record { game, bet, money, .. } = record;
        if let Some(key) = game.lacks(bet, Role::Payout) {
            return Err(Skipped::Lacks { key });
        }
        let settlement = &*self.settlement.insert((game.settle)(bet, outcome)?);
        let stake = money.stake.as_ref().ok_or(Skipped::Lacks { key: Key::Stake })?;
        let staked = &*self.staked.insert(settlement.staked(bet, stake));
        let (decimals, is_float) = (record.decimals(), record.scheme.operator().money == MoneyKind::Binary64);
        let places = if is_float { FULL_PLACES } else { decimals };
        let due = &*self.due.insert(settlement.due(bet, stake, places, working));
        let paid = money.payout.as_ref().ok_or(Skipped::Lacks { key: Key::Payout })?;
        if settlement.tie {
            return Err(Skipped::Tie);
        }
        if money.payout_currency.is_some() {
            return Err(Skipped::TwoCurrencies);
        }
        let exact = || settlement.exact(bet, stake);

        // `maxWin` limits profit. How a larger win is capped is not public.
        let limit = money.max_win.as_ref().filter(|most| !most.is_zero()).map(|most| most.plus(staked));
        if let Some(limit) = limit.filter(|limit| limit < due) {
            let capped = Claim::new(staked, paid, limit.ratio(), &limit);
            return if *paid >= limit {
                Err(Skipped::MaxWin)
            } else {
                differing(capped, record, &mut self.failed_claims)
            };
        }

        // An answer may state the payout twice, and both must hold.
        for paid in [paid].into_iter().chain(&money.round_payout).filter(|paid| *paid != due) {
            let mut claim = Claim::new(staked, paid, exact(), due);
            if is_float && claim.is_exact_in_binary64() {
                continue;
            }
            claim.also_due = settlement.other_roundings(game.multiplier, bet, stake, places);
            if !(if is_float { claim.is_rounded_in_binary64(decimals) } else { claim.is_in_range() }) {
                return settlement.assumed.map_or_else(|| differing(claim, record, &mut self.failed_claims), Err);
            }
        }

        // A cut that costs the player much, or to a precision that we guessed, is never silent.
        let costly =
            !is_float && settlement.may_lose_much(due) && Claim::new(staked, paid, exact(), due).is_costly_cut();
        Ok(Check::Pass(match (costly, record.guesses_decimals()) {
            (true, true) => {
                let uncut = exact().round(decimals + 8, Rounding::Down);
                return differing(Claim::new(staked, paid, exact(), &uncut), record, &mut self.failed_claims);
            }
            (true, false) => Passed::CostlyCut { decimals },
            (false, true) if paid.ratio() != exact() => Passed::CutByGuess { decimals },
            _ if game.multiplier != Multiplier::Exact => Passed::PayoutInRange { decimals },
            _ => Passed::Payout { decimals },
        }))
    }

    pub(super) fn of_table(record: &Record, replay: &Replay, own_seat: Option<u8>) -> Self {
        let (players, stake) = (&record.bet.players, record.money.stake.as_ref());
        let mut payout = Self::default();
        if let Some(own) = players.iter().position(|player| Some(player.seat.number) == own_seat) {
            let terms = stake.zip(replay.shares.as_ref().ok());
            payout.due = terms.map(|(stake, shares)| stake.times(&shares[own], record.decimals()));
            (payout.staked, payout.paid) = (stake.cloned(), players[own].paid.clone());
        }
        payout.check = payout.check_table(record, replay).unwrap_or_else(Check::Skip);
        payout
    }

    /// A refund is exact. Who gets the odd unit of a pot is not public, so a share may be one unit off.
    fn check_table(&mut self, record: &Record, replay: &Replay) -> Result<Check, Skipped> {
        let stake = record.money.stake.as_ref().ok_or(Skipped::Lacks { key: Key::Stake })?;
        let shares = replay.shares.as_ref().map_err(|reason| *reason)?;
        if record.bet.players.iter().all(|player| player.paid.is_none()) {
            return Err(Skipped::Lacks { key: Key::Paid });
        }
        let (decimals, refund) = (record.decimals(), record.bet.get(Key::Aborted).is_some());
        let margin = Amount::new(if refund { 0 } else { 1 }, decimals);
        let mut check = Check::Pass(if refund { Passed::Refunded } else { Passed::SeatsPaid { decimals } });
        for (player, share) in record.bet.players.iter().zip(shares) {
            let exact = &stake.ratio() * share;
            let Some(paid) = player.paid.as_ref().filter(|paid| !exact.is_within(paid, &margin)) else { continue };
            let claim = Claim::new(stake, paid, exact, &stake.times(share, decimals));
            match differing(claim, record, &mut self.failed_claims).unwrap_or_else(Check::Skip) {
                _ if check.failed() => {}
                Check::Fail(finding) => check = Failed::AtSeat { seat: player.seat.number, finding }.into(),
                skipped => check = skipped,
            }
        }
        Ok(check)
    }
}

/// A payout that is not the amount due fails, unless it may have been copied from a screen.
fn differing(claim: Claim, record: &Record, failed: &mut Vec<Claim>) -> Result<Check, Skipped> {
    if record.money.decimals.is_none() && claim.is_from_a_screen() {
        return Err(Skipped::ScreenRounded);
    }
    let (due, paid) = (claim.due.trimmed(), claim.paid.clone());
    let by = due.distance(&paid).trimmed();
    failed.push(claim);
    Ok(if paid < due { Failed::Underpaid { due, paid, by } } else { Failed::Overpaid { due, paid, by } }.into())
}
