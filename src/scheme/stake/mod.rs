//! Stake's Originals. They read the same byte stream as Housebets' games, but most make something else of it.

mod archive;
mod baccarat;
mod blackjack;
mod checkpoints;
mod crash;
mod diamonds;
mod dice;
mod dragon_tower;
mod flip;
mod hilo;
mod keno;
mod limbo;
mod mines;
mod paytables;
mod plinko;
mod prizes;
mod pump;
mod roulette;
#[cfg(test)]
mod tests;
mod video_poker;
mod wheel;

use super::other;
use crate::rules::{Commit, Game, MoneyKind, Operator, PairScope, SeedShape, Trust};
use crate::words::{Text, Word};

pub(crate) static OPERATOR: Operator = Operator {
    name: Word::new("stake", "Stake", "Stake", &["stake.com", "stake.us", "stake originals", "стейк"]),
    games: &[
        &dice::GAME,
        &limbo::GAME,
        &crash::GAME,
        &mines::GAME,
        &plinko::GAME,
        &keno::GAME,
        &wheel::GAME,
        &roulette::GAME,
        &blackjack::GAME,
        &baccarat::GAME,
        &hilo::GAME,
        &video_poker::GAME,
        &diamonds::GAME,
        &dragon_tower::GAME,
        &flip::GAME,
        &pump::PUMP,
        &pump::CHICKEN,
        &dice::PRIMEDICE,
        &UNKNOWN_GAME,
    ],
    trust: Trust::Full,
    implied_by_game: false,
    commit: Commit::Text,
    seed_shape: SeedShape::Hex,
    visible_client_seed: false,
    first_nonce: 1,
    pair_scope: PairScope::Shared,
    money: MoneyKind::Binary64,
    returns: 99,
    own_format: Some(archive::read),
};

/// An Original whose rules or layout we do not know. It still has a commit, and takes a nonce.
static UNKNOWN_GAME: Game =
    Game { name: &Word::new("other", "Another game", "Другая игра", &[]), ..other::GAME };

/// What Pump, Chicken, Dragon Tower and Flip return, in percent.
const LOWER_RETURN: u8 = 98;

const REAL_BETS: Text = Text(
    "The outcome agrees with Stake's own calculator, as of 2026. The payout is known from players' bet archives of 2024 to 2026.",
    "Исход сверен с калькулятором самого Stake на 2026 год. Выплата известна по архивам ставок игроков за 2024–2026 годы.",
);

const SECOND_HAND_PAYOUT: Text = Text(
    "The outcome agrees with Stake's own calculator, as of 2026. The payout is known only second hand.",
    "Исход сверен с калькулятором самого Stake на 2026 год. Выплата известна только из вторых рук.",
);

const NO_PAYOUT: Text = Text(
    "The outcome agrees with Stake's own calculator, as of 2026. We have no public source for the payout, and do not check it.",
    "Исход сверен с калькулятором самого Stake на 2026 год. Открытого источника для выплаты нет, и мы её не проверяем.",
);
