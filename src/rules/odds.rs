//! A bet's chances, in floating point: they inform the player and never decide a verdict.

use super::Bet;
use crate::words::Key;
use std::sync::LazyLock;

/// The mean, variance and third central moment of a random quantity. They add up over separate bets.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Moments {
    pub mean: f64,
    pub variance: f64,
    pub third: f64,
}

impl Moments {
    /// Of something that is 1 with this chance, and otherwise 0.
    fn trial(chance: f64) -> Self {
        let variance = chance * (1.0 - chance);
        Self { mean: chance, variance, third: variance * (1.0 - 2.0 * chance) }
    }

    pub fn scaled(self, by: f64) -> Self {
        Self { mean: self.mean * by, variance: self.variance * by * by, third: self.third * by * by * by }
    }

    pub fn add(&mut self, other: Self) {
        self.mean += other.mean;
        self.variance += other.variance;
        self.third += other.third;
    }
}

/// What a game's odds depend on, so that a history need not work them out for every row.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum OddsBy {
    /// Anything in the bet or its outcome.
    Play,
    /// Only the settings that are one number, and how many moves there are.
    Settings,
    /// Only each spot's share of the stake.
    Shares,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Odds {
    /// The chance of winning the bet as it was played.
    pub chance: f64,
    /// The number of wins.
    pub wins: Moments,
    /// The return on a stake of 1.
    pub returns: Moments,
}

impl Odds {
    /// Whether a return beats the stake by more than floating point can blur.
    pub fn is_win(multiplier: f64) -> bool {
        multiplier > 1.0 + 1e-9
    }

    pub fn all_or_nothing(chance: f64, multiplier: f64) -> Self {
        let wins = Moments::trial(chance);
        Self { chance, wins, returns: wins.scaled(multiplier) }
    }

    /// Of a bet that pays its target, if a multiplier reaches that.
    pub fn of_target(bet: &Bet, _: &[u32]) -> Option<Self> {
        let target = f64::from(bet.number(Key::Target)) / 100.0;
        Some(Self::all_or_nothing(f64::from(bet.returns) / 100.0 / target, target))
    }

    /// From each prize's chance and multiplier.
    pub fn prizes(prizes: impl Iterator<Item = (f64, f64)>) -> Self {
        let (mut chance, mut mean, mut squares, mut cubes) = (0.0, 0.0, 0.0, 0.0);
        for (p, multiplier) in prizes {
            chance += if Self::is_win(multiplier) { p } else { 0.0 };
            mean += p * multiplier;
            squares += p * multiplier * multiplier;
            cubes += p * multiplier * multiplier * multiplier;
        }
        let variance = (squares - mean * mean).max(0.0);
        let returns = Moments { mean, variance, third: cubes - 3.0 * mean * variance - mean * mean * mean };
        Self { chance, wins: Moments::trial(chance), returns }
    }

    /// From the chance of each step of a round that may be cashed out at any point.
    ///
    /// A lost round does not show where the player meant to stop. Each step is therefore counted as
    /// a fair bet of the round's value so far, which is unbiased whatever the plan was.
    pub fn steps(bet: &Bet, chances: impl Iterator<Item = f64>) -> Self {
        let returns = f64::from(bet.returns) / 100.0;
        let mut odds = Self { chance: 1.0, wins: Moments::default(), returns: Moments::default() };
        for chance in chances {
            odds.chance *= chance;
            odds.wins.add(Moments::trial(chance));
            odds.returns.add(Moments::trial(chance).scaled(returns / odds.chance));
        }
        odds.returns.mean = returns;
        odds
    }

    /// Each wager's share of the stake; equal shares in a free round.
    pub fn shares(bet: &Bet) -> impl Iterator<Item = f64> {
        let total: f64 = bet.wagers.iter().map(|wager| wager.amount.approximate()).sum();
        let equal = 1.0 / f64::from(super::length(&bet.wagers));
        bet.wagers.iter().map(move |wager| if total > 0.0 { wager.amount.approximate() / total } else { equal })
    }
}

/// The ways to choose `k` of `n`, exactly, for `n` up to 64.
pub fn choose(n: u32, k: u32) -> u64 {
    static PASCAL: LazyLock<Vec<[u64; 65]>> = LazyLock::new(|| {
        let next = |row: &[u64; 65]| Some(std::array::from_fn(|k| if k == 0 { 1 } else { row[k - 1] + row[k] }));
        std::iter::successors(Some(std::array::from_fn(|k| (k == 0).into())), next).take(65).collect()
    });
    PASCAL[super::index(n)][super::index(k)]
}
