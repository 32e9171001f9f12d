//! Limbo: a multiplier is drawn, and the bet wins if that reaches its target.

use crate::Result;
use crate::money::{Amount, Ratio};
use crate::rules::{
    Bet, Game, Kind, List, Odds, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Working, one,
    whole_part,
};
use crate::words::{Key, Step, Word};

const NAME: Word = Word::new("limbo", "Limbo", "Лимбо", &[]);

/// 1,000,000× in hundredths.
const CAP: u32 = 100_000_000;

/// The multiplier in hundredths, from 100 to 100,000,000.
pub fn multiplier(stream: &mut Stream) -> u32 {
    let draw = stream.draw();
    let value = of_draw(draw);
    stream.working.note(|| Step::Inverted { bytes: format!("{draw:08x}"), draw, value: Amount::hundredths(value) });
    value
}

/// The recipe is written in binary64, in this order. Exact arithmetic is a cent higher on 40 draws.
pub(crate) fn of_draw(draw: u32) -> u32 {
    let fraction = f64::from(draw) / 4_294_967_296.0;
    whole_part(1e8 / (fraction * 1e8) * (1.0 - 0.01) * 100.0).clamp(100, CAP)
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(one(multiplier(&mut Stream::worked(pair, nonce, working))))
}

pub(crate) static GAME: Game = Game {
    settings: &[Setting::new(Key::Target, Kind::Hundredths(101, CAP), Role::Payout)],
    settle: |bet, outcome| {
        let target = bet.number(Key::Target);
        Ok(Settlement::all_or_nothing(outcome[0] >= target, Ratio::new(target.into(), 100)))
    },
    odds: Odds::of_target,
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Multiplier, Kind::Hundredths(100, CAP), Protocol::Pair(draw))
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::stream::with_draws;

    #[test]
    fn the_ends_and_the_draws_where_binary64_matters() {
        let known =
            [(0, CAP), (4252, CAP), (4253, 99_976_901), (4608, 92_274_687), (2_415_919_104, 175), (3_221_225_472, 131)];
        for (draw, hundredths) in known.into_iter().chain([(u32::MAX, 100)]) {
            assert_eq!(with_draws(&[draw], multiplier), hundredths, "u = {draw}");
        }
    }
}
