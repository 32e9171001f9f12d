//! Flip: up to twenty calls of a coin, each doubling the prize.

use crate::Result;
use crate::money::Ratio;
use crate::rules::{
    Bet, Check, Game, Kind, List, Odds, Picture, Protocol, Role, Scene, SeedPair, Setting, Settlement, Stream, Trust,
    Working, at_most, length,
};
use crate::words::{Key, Step, Word};

const NAME: Word = Word::new("flip", "Flip", "Монетка", &["coin flip", "флип"]);

const FLIPS: usize = 20;

/// 0 for heads, 1 for tails.
pub(super) fn side(stream: &mut Stream) -> u32 {
    let draw = stream.draw();
    let side = u32::from(draw <= 1 << 31);
    stream.working.note(|| Step::formula(draw.into(), 8, "n ≤ 2³¹ ? T : H", if side == 1 { "T" } else { "H" }));
    side
}

/// The calls that were right before any wrong one.
fn right_calls(bet: &Bet, flips: &[u32]) -> u32 {
    bet.moves.iter().zip(flips).take_while(|(call, flip)| call == flip).map(|_| 1).sum()
}

fn settle(bet: &Bet, flips: &[u32]) -> Settlement {
    let right = right_calls(bet, flips);
    let doubled = if right == length(&bet.moves) { 1 << right } else { 0 };
    Settlement::paying(&bet.return_ratio() * &Ratio::new(doubled, 1), right)
}

fn complete(bet: &mut Bet) -> Result<()> {
    bet.returns = super::LOWER_RETURN;
    at_most(Key::Calls, &bet.moves, FLIPS)?;
    at_most(Key::Result, &bet.result, FLIPS)
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    let stream = &mut Stream::worked(pair, nonce, working);
    Ok((0..FLIPS).map(|_| side(stream)).collect())
}

pub(super) static GAME: Game = Game {
    settings: &[Setting::new(Key::Calls, Kind::Flips, Role::Payout)],
    payout_trust: Trust::SecondHand,
    complete,
    judge: |bet, flips| Check::result(bet, flips.starts_with(&bet.result)),
    settle: |bet, flips| Ok(settle(bet, flips)),
    odds: |bet, flips| Some(Odds::steps(bet, (0..length(&bet.moves).min(right_calls(bet, flips) + 1)).map(|_| 0.5))),
    scene: |bet, flips| Scene {
        fatal: bet.moves.iter().zip(flips).position(|(call, flip)| call != flip),
        ..Scene::default()
    },
    ..Game::new(&NAME, &super::SECOND_HAND_PAYOUT, Picture::Coins, Kind::Flips, Protocol::Pair(draw))
};
