//! How a game describes itself. Reading, checking and the page's forms all work from this description.

use super::{Bet, List, Odds, Scheme, SeedPair, Working, mask};
use crate::{
    Result,
    money::Ratio,
    words::{Failed, Key, Notice, Passed, Skipped, Word, terms},
};
use smallvec::SmallVec;

/// The form of a setting or a result.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Whole(u32, u32),
    /// A number with two decimals, held in hundredths.
    Hundredths(u32, u32),
    /// A whole number out of a few.
    Size(&'static [u32]),
    Choice(&'static [Word]),
    /// Set by any value but an empty, zero or false one.
    Flag,
    Card,
    /// Whole numbers in a range, none twice.
    Numbers(u32, u32),
    /// Words in order. If the last word is `other`, it stands for any unknown one.
    Actions(&'static [Word]),
    Cards,
    Flips,
    /// Left and right turns, or the bucket alone.
    Path,
    Zones,
    Paytable,
    Pockets,
    Spots,
}

/// What a setting is needed for.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    /// The outcome depends on it.
    Outcome,
    /// The payout cannot be checked without it.
    Payout,
    /// It changes the bet where it is given.
    Optional,
    /// Another way to write a setting.
    Spelling,
    /// The operator's word on how the round went, which must hold too.
    Claim,
}

pub(crate) struct Setting(pub Key, pub Kind, pub Role);

impl Setting {
    pub fn is_in(&self, bet: &Bet) -> bool {
        match self.1 {
            Kind::Numbers(..) | Kind::Actions(_) | Kind::Flips | Kind::Zones => !bet.moves.is_empty(),
            Kind::Paytable => !bet.paytable.is_empty(),
            Kind::Pockets | Kind::Spots => !bet.wagers.is_empty(),
            _ => bet.get(self.0).is_some(),
        }
    }
}

/// The outcome of one check.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Check {
    Pass(Passed),
    Fail(Box<Failed>),
    Skip(Skipped),
}

impl From<Failed> for Check {
    #[cold]
    fn from(finding: Failed) -> Self {
        Self::Fail(Box::new(finding))
    }
}

impl Check {
    pub fn passed(&self) -> bool {
        matches!(self, Self::Pass(_))
    }

    pub fn failed(&self) -> bool {
        matches!(self, Self::Fail(_))
    }

    /// The `result` check of a bet whose recorded result is right or wrong.
    pub fn result(bet: &Bet, right: bool) -> Self {
        match (bet.result.is_empty(), right) {
            (true, _) => Self::Skip(Skipped::NoResult),
            (false, true) => Self::Pass(Passed::Result),
            (false, false) => Failed::Result.into(),
        }
    }
}

/// One part of a payout, rounded on its own.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Leg {
    /// The wager that it pays, or none for one whole stake.
    pub wager: Option<usize>,
    pub multiplier: Ratio,
}

/// What the rules pay for an outcome.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Settlement {
    pub legs: SmallVec<[Leg; 1]>,
    /// Chances that came off, counted as [`Odds`] counts them.
    pub wins: u32,
    /// Whether this leans on a rule that is only assumed, so that a different payout accuses nobody.
    pub assumed: bool,
}

impl Settlement {
    #[inline]
    pub fn paying(multiplier: Ratio, wins: u32) -> Self {
        Self { legs: SmallVec::from_buf([Leg { wager: None, multiplier }]), wins, assumed: false }
    }

    #[inline]
    pub fn all_or_nothing(won: bool, multiplier: Ratio) -> Self {
        Self::paying(if won { multiplier } else { Ratio::ZERO }, won.into())
    }

    /// A bet with several prizes counts as won when it returns more than its stake.
    pub fn prize(multiplier: Ratio) -> Self {
        let won = Odds::is_win(multiplier.approximate());
        Self::paying(multiplier, won.into())
    }

    /// Pays each wager at the multiplier that `price` gives for what it is on.
    pub fn wagers(bet: &Bet, price: impl Fn(u64) -> Ratio) -> Self {
        let leg = |(index, wager): (usize, &super::Wager)| Leg { wager: Some(index), multiplier: price(wager.on) };
        let legs: SmallVec<[Leg; 1]> = bet.wagers.iter().enumerate().map(leg).collect();
        let returned = legs.iter().zip(Odds::shares(bet)).map(|(leg, share)| share * leg.multiplier.approximate());
        Self { wins: Odds::is_win(returned.sum()).into(), legs, assumed: false }
    }
}

/// What a picture of the round needs beyond the settings and the outcome.
#[derive(Debug, Default, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Scene {
    /// Ranges of winning rolls in hundredths, each from its first roll up to but not including its end.
    pub zones: Vec<[u32; 2]>,
    /// The hands at a card table. The dealer's or Banker's comes last.
    pub hands: Vec<Hand>,
    /// The move that lost the round, counted from 0.
    pub fatal: Option<usize>,
}

/// A hand of cards.
#[derive(Debug, Clone, Default, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hand {
    /// Positions in the outcome.
    pub cards: Vec<usize>,
    /// The hand's value in that game.
    pub total: u32,
}

/// A game played on a seed pair. `settle` and `odds` are called only on a bet that [`Game::lacks`] nothing.
pub(crate) struct Game {
    pub name: &'static Word,
    pub scheme: Scheme,
    pub settings: &'static [Setting],
    pub result: Kind,
    /// Whether it is known that each leg is rounded down.
    pub rounding_known: bool,
    /// Fills in defaults and checks the settings against each other.
    pub complete: fn(&mut Bet) -> Result<()>,
    pub draw: fn(&SeedPair, u64, &Bet, Working) -> Result<List>,
    /// The `result` check.
    pub judge: fn(&Bet, &[u32]) -> Check,
    pub settle: fn(&Bet, &[u32]) -> std::result::Result<Settlement, Skipped>,
    pub odds: fn(&Bet, &[u32]) -> Option<Odds>,
    pub scene: fn(&Bet, &[u32]) -> Scene,
    pub notice: fn(&Bet) -> Option<Notice>,
}

impl Game {
    /// What most games share. Each gives at least its own name, `draw` and `settle`.
    pub const DEFAULTS: Self = Self {
        name: &terms::HOUSE,
        scheme: Scheme::House,
        settings: &[],
        result: Kind::Cards,
        rounding_known: true,
        complete: |_| Ok(()),
        draw: |_, _, _, _| Ok(List::new()),
        judge: in_order,
        settle: |_, _| Err(Skipped::NoExactReplay),
        odds: |_, _| None,
        scene: |_, _| Scene::default(),
        notice: |_| None,
    };

    /// The first setting with this role that the bet does not give.
    #[inline]
    pub fn lacks(&self, bet: &Bet, role: Role) -> Option<Key> {
        self.settings.iter().find(|setting| setting.2 == role && !setting.is_in(bet)).map(|setting| setting.0)
    }
}

/// The `result` check where the order counts.
pub(super) fn in_order(bet: &Bet, outcome: &[u32]) -> Check {
    Check::result(bet, bet.result.iter().eq(outcome))
}

/// The `result` check where it does not.
pub(super) fn in_any_order(bet: &Bet, outcome: &[u32]) -> Check {
    Check::result(bet, bet.result.len() == outcome.len() && mask(&bet.result) == mask(outcome))
}
