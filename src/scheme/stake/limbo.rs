//! Limbo: a multiplier from the first three bytes of a draw.

use crate::Result;
use crate::money::Amount;
use crate::rules::{
    Bet, Check, Game, Kind, List, Protocol, Role, SeedPair, Setting, Settlement, Stream, Trust, Working, whole_part,
};
use crate::scheme::house;
use crate::words::{Failed, Key, Skipped, Step, Text};

/// 0.99 × 2^24, in hundredths.
const HIGHEST: u32 = 99 << 24;

const WRITTEN_FORMULA: Text = Text(
    "The result fits the formula on Stake's fairness page, though not the one that its calculator uses.",
    "Результат подходит к формуле со страницы честности Stake, но не к той, по которой считает его калькулятор.",
);

/// What a draw gives, in hundredths: in binary64, then exactly, which is a cent more on 44 draws, and last by the
/// formula that Stake has written down but does not use.
pub(super) fn multipliers(draw: u32) -> [u32; 3] {
    let divisor = (draw >> 8) + 1;
    let binary64 = whole_part(16_777_216.0 / f64::from(divisor) * 0.99 * 100.0);
    [binary64.max(100), (HIGHEST / divisor).max(100), house::limbo::of_draw(draw)]
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    let draw = Stream::worked(pair, nonce, working).draw();
    let multipliers = multipliers(draw);
    working.note(|| {
        let formula = "max(1, ⌊2²⁴ ÷ (⌊n ÷ 256⌋ + 1) × 0.99 × 100⌋ ÷ 100)";
        Step::formula(draw.into(), 8, formula, Amount::hundredths(multipliers[0]))
    });
    Ok(List::from_slice(&multipliers))
}

/// The multiplier, and the other cent that it may be shown as.
fn either_cent(outcome: &[u32]) -> &[u32] {
    outcome.get(..2).unwrap_or(outcome)
}

fn judge(bet: &Bet, outcome: &[u32]) -> Check {
    match bet.result.first() {
        Some(recorded) if either_cent(outcome).contains(recorded) => Check::result(bet, true),
        Some(recorded) if outcome.get(2) == Some(recorded) => Failed::ByDoubtfulRule { rule: &WRITTEN_FORMULA }.into(),
        _ => Check::result(bet, false),
    }
}

fn settle(bet: &Bet, outcome: &[u32]) -> std::result::Result<Settlement, Skipped> {
    let tie = either_cent(outcome).contains(&bet.number(Key::Target));
    Ok(Settlement { tie, ..(house::limbo::GAME.settle)(bet, outcome)? })
}

pub(super) static GAME: Game = Game {
    source: &super::SECOND_HAND_PAYOUT,
    protocol: Protocol::Pair(draw),
    settings: &[Setting::new(Key::Target, Kind::Hundredths(101, HIGHEST), Role::Payout)],
    result: Kind::Uncut(100, HIGHEST),
    outcome: Kind::Hundredths(100, HIGHEST),
    payout_trust: Trust::SecondHand,
    judge,
    settle,
    ..house::limbo::GAME
};
