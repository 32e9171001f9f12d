//! "I bet the same throughout": one bet, settled on every round by the game's own rules.

use super::{Rounds, chance_of_run, is_won};
use crate::money::Amount;
use crate::report::Serial;
use crate::rules::{MoneyKind, Role, Working};
use crate::words::{Fault, Key};
use crate::{Options, Result};
use serde::Serialize;

/// Where an operator's precision is not known, payouts keep this many places more than the stake.
const SPARE_PLACES: u32 = 8;
/// A chance that depends on the cards is all but sure to differ among this many rounds.
const ROUNDS_TO_AGREE: u32 = 16;
/// Enough to find that many for a bet that is played out once in 10,000 rounds, and well under a second.
const MOST_SAMPLED: u64 = 250_000;
/// Progress is told once in this many rounds.
const PROGRESS_STEP: u32 = 1 << 15;

/// What one bet, placed on every round, comes to. Amounts are exact decimal text.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SameBet {
    /// How many rounds.
    pub bets: u32,
    /// How many were won. A bet with several prizes is won when it returns more than its stake.
    pub wins: u32,
    /// The chance of winning one, unless it changes from round to round or is too small to find.
    pub win_chance: Option<f64>,
    /// Everything put at risk.
    pub staked: String,
    /// What the rules pay.
    pub returned: String,
    /// Returned less staked.
    pub profit: String,
    /// The first of the longest runs with no win, unless every bet won.
    pub losing_run: Option<LosingRun>,
}

/// Rounds in a row with no win.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct LosingRun {
    /// How many.
    pub length: u32,
    /// The nonce of the first.
    pub from: Serial,
    /// The nonce of the last.
    pub to: Serial,
    /// The chance of a run this long or longer in as many honest bets.
    pub chance: Option<f64>,
}

impl Rounds {
    /// Settles the query's bet on every round. The stake is 1 unless the query gives one.
    ///
    /// # Errors
    /// When the query lacks a setting that the payout needs, or the bet is not one that can be repeated.
    pub fn same_bet(&self, options: &Options) -> Result<SameBet> {
        if let Some(key) = self.game.lacks(&self.bet, Role::Payout) {
            return Err(Fault::Missing.at(key));
        }
        let (stake, decimals) = self.stake()?;
        let (mut bets, mut wins, mut staked, mut returned) = (0, 0, Amount::ZERO, Amount::ZERO);
        let (mut lost_in_a_row, mut longest, mut longest_ends) = (0, 0, 0);
        for (nonce, drawn) in self.drawn() {
            let settlement =
                (self.game.settle)(&self.bet, &drawn).map_err(|why| Fault::Unsettled { why }.at(Key::Payout))?;
            if bets == 0 && self.won(&drawn).is_none() {
                return Err(Fault::NotRepeatable.at(Key::Game));
            }
            if bets % PROGRESS_STEP == 0 {
                options.tell_progress(bets.into(), self.nonces.end() - self.nonces.start() + 1);
            }
            bets += 1;
            staked += &settlement.staked(&self.bet, &stake);
            returned += &settlement.due(&self.bet, &stake, decimals, Working::default());
            let won = is_won(&settlement);
            wins += u32::from(won);
            lost_in_a_row = if won { 0 } else { lost_in_a_row + 1 };
            if lost_in_a_row > longest {
                (longest, longest_ends) = (lost_in_a_row, nonce);
            }
        }
        let win_chance = self.win_chance();
        let losing_run = (longest > 0).then(|| LosingRun {
            length: longest,
            from: Serial(longest_ends - u64::from(longest - 1)),
            to: Serial(longest_ends),
            chance: win_chance.map(|win| chance_of_run(longest, bets, win)),
        });
        let profit = returned.minus(&staked);
        let [staked, returned] = [staked, returned].map(|sum| sum.trimmed().to_string());
        Ok(SameBet { bets, wins, win_chance, staked, returned, profit, losing_run })
    }

    /// The stake, and the places that each payout is cut to.
    fn stake(&self) -> Result<(Amount, u32)> {
        let money = self.money.clone()?;
        let stake = money.stake.unwrap_or(Amount::new(1, 0));
        let decimals = match (money.decimals, self.scheme.operator().money) {
            (Some(places), _) | (None, MoneyKind::Cut(places)) => places,
            _ => stake.places() + SPARE_PLACES,
        };
        Ok((stake, decimals))
    }

    /// A game gives the odds of a round as it was played, and a round that ends on a fatal move was not played out.
    /// So the chance is read from rounds that were, and it stands only if they agree.
    fn win_chance(&self) -> Option<f64> {
        let (mut first, mut agreed) = (None, 0);
        for nonce in 0..MOST_SAMPLED {
            let drawn = self.game.draw(&self.pair, nonce, &self.bet)?;
            if (self.game.scene)(&self.bet, &drawn).fatal.is_some() {
                continue;
            }
            let chance = (self.game.odds)(&self.bet, &drawn)?.chance;
            if *first.get_or_insert(chance) != chance {
                return None;
            }
            agreed += 1;
            if agreed == ROUNDS_TO_AGREE {
                return first;
            }
        }
        None
    }
}
