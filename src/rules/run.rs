//! A run of moves that ends in a loss or a cash-out.

use super::{Bet, Check, Kind, Odds, Role, Scene, Setting, Settlement, choose, index};
use crate::money::Ratio;
use crate::words::{Failed, Key, Skipped, terms};

/// Positions in [`terms::ENDINGS`].
pub const CASHED_OUT: u32 = 0;
pub const BUST: u32 = 1;
pub const BOTH: u32 = 2;

pub const ENDING: Setting = Setting::new(Key::Ending, Kind::Choice(terms::ENDINGS), Role::Claim);

/// The recorded moves, held against the seeds.
pub struct Run {
    pub moves: u32,
    /// The first move that loses.
    pub fatal: Option<usize>,
}

impl Run {
    /// The `result` check: `shown` judged what was drawn, and the moves and the claimed ending must fit too.
    pub fn judge(&self, bet: &Bet, shown: Check) -> Check {
        match (self.fatal, bet.get(Key::Ending)) {
            _ if shown.failed() || self.moves == 0 => shown,
            (Some(fatal), _) if fatal + 1 < index(self.moves) => Failed::PlayAfterLoss { step: fatal + 1 }.into(),
            (Some(_), Some(CASHED_OUT | BOTH)) => Failed::FalseCashOut.into(),
            (None, Some(BUST | BOTH)) => Failed::FalseLoss.into(),
            _ if shown.passed() => shown,
            (Some(_), _) => Check::Skip(Skipped::LastMoveLost),
            (None, _) => Check::Skip(Skipped::MovesSafe),
        }
    }

    pub fn scene(&self) -> Scene {
        Scene { fatal: self.fatal, ..Scene::default() }
    }

    /// The moves that were safe, before any loss.
    pub fn safe(&self) -> u32 {
        self.fatal.and_then(|fatal| fatal.try_into().ok()).unwrap_or(self.moves)
    }

    /// Those, and the one that lost.
    pub fn tried(&self) -> u32 {
        self.safe() + u32::from(self.fatal.is_some())
    }

    /// On a board with hidden hazards, `k` safe moves pay the return times ` C(cells, k) ÷ C(cells − hazards, k)`.
    pub fn settle_board(&self, bet: &Bet, cells: u32, hazards: u32) -> Settlement {
        let multiplier = match self.fatal {
            Some(_) => Ratio::ZERO,
            None => &bet.return_ratio() * &Ratio::new(choose(cells, self.moves), choose(cells - hazards, self.moves)),
        };
        Settlement::paying(multiplier, self.safe())
    }

    pub fn board_odds(&self, bet: &Bet, cells: u32, hazards: u32) -> Option<Odds> {
        let tried = self.tried().min(cells - hazards);
        Some(Odds::steps(bet, (0..tried).map(|done| f64::from(cells - hazards - done) / f64::from(cells - done))))
    }
}
