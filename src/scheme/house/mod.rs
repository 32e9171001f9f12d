//! Housebets' eleven House Games. Each reads its outcome from a [`Stream`].
//!
//! ```
//! use faircheck::scheme::{SeedPair, house};
//!
//! let pair = SeedPair::new("d2b5b3f6b4a7d4e8c95c1a4f0e3b2a19c8d7e6f5a4b3c2d1e0f9a8b7c6d5e4f3", "housebets");
//! assert_eq!(house::roulette::pocket(&mut house::Stream::new(&pair, 1)), 35);
//! ```

mod answers;
pub mod baccarat;
pub mod blackjack;
pub mod coinflip;
pub mod dice;
pub mod hilo;
pub mod keno;
mod keno_paytables;
pub mod limbo;
pub mod mines;
pub mod plinko;
pub mod road;
pub mod roulette;
#[cfg(test)]
mod tests;

pub use crate::rules::{LONGEST, Stream, cards};

use crate::rules::{Commit, MoneyKind, Operator, PairScope, SeedShape, Trust};
use crate::words::{Text, Word};

pub(crate) static OPERATOR: Operator = Operator {
    name: Word::new("house", "Housebets", "Housebets", &["housebets house games", "house games", "игры housebets"]),
    games: &[
        &dice::GAME,
        &limbo::GAME,
        &mines::GAME,
        &blackjack::GAME,
        &plinko::GAME,
        &keno::GAME,
        &roulette::GAME,
        &coinflip::GAME,
        &baccarat::GAME,
        &hilo::GAME,
        &road::GAME,
    ],
    trust: Trust::Full,
    implied_by_game: true,
    commit: Commit::Text,
    seed_shape: SeedShape::Hex,
    visible_client_seed: true,
    first_nonce: 1,
    pair_scope: PairScope::Game,
    money: MoneyKind::Cut(8),
    returns: 99,
    own_format: Some(answers::read),
};

const REAL_BETS: Text = Text(
    "The outcome follows Housebets' own description. The payout is known from real bets of October 2026.",
    "Исход — по описанию самого Housebets. Выплата известна по настоящим ставкам октября 2026 года.",
);

const SPEC_ONLY: Text = Text(
    "The outcome and the payout follow Housebets' own description, as of 2026. No real bet shows how it rounds.",
    "Исход и выплата — по описанию самого Housebets на 2026 год. Настоящих ставок, показывающих округление, нет.",
);
