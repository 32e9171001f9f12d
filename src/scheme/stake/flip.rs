//! Flip: up to twenty calls of a coin, each doubling the prize.

use crate::Result;
use crate::money::Ratio;
use crate::rules::run::Run;
use crate::rules::{
    Bet, Check, Game, Kind, List, Odds, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Trust, Working,
    at_most, index, length,
};
use crate::words::{Key, Step, Word};

const NAME: Word = Word::new("flip", "Flip", "Монетка", &["coinflip", "флип"]);

const FLIPS: u32 = 20;

/// 0 for heads, 1 for tails.
pub(super) fn side(stream: &mut Stream) -> u32 {
    let draw = stream.draw();
    let side = u32::from(draw <= 1 << 31);
    stream.working.note(|| Step::formula(draw.into(), 8, "n ≤ 2³¹ ? T : H", if side == 1 { "T" } else { "H" }));
    side
}

fn run(bet: &Bet, flips: &[u32]) -> Run {
    Run { moves: length(&bet.moves), fatal: bet.moves.iter().zip(flips).position(|(call, flip)| call != flip) }
}

fn settle(bet: &Bet, flips: &[u32]) -> Settlement {
    let run = run(bet, flips);
    let doubled = if run.fatal.is_some() { 0 } else { 1 << run.moves };
    Settlement::paying(&bet.return_ratio() * &Ratio::new(doubled, 1), run.safe())
}

fn complete(bet: &mut Bet) -> Result<()> {
    bet.returns = super::LOWER_RETURN;
    at_most(Key::Calls, &bet.moves, index(FLIPS))?;
    at_most(Key::Result, &bet.result, index(FLIPS))
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Stream::worked(pair, nonce, working).repeat(Key::Flips, FLIPS, side)
}

pub(super) static GAME: Game = Game {
    settings: &[Setting::new(Key::Calls, Kind::Flips, Role::Payout)],
    payout_trust: Trust::SecondHand,
    complete,
    judge: |bet, flips| Check::result(bet, flips.starts_with(&bet.result)),
    settle: |bet, flips| Ok(settle(bet, flips)),
    odds: |bet, flips| Some(Odds::steps(bet, (0..run(bet, flips).tried()).map(|_| 0.5))),
    scene: |bet, flips| run(bet, flips).scene(),
    ..Game::new(&NAME, &super::SECOND_HAND_PAYOUT, Picture::Coins, Kind::Flips, Protocol::Pair(draw))
};
