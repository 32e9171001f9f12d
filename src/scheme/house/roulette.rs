//! Roulette: a European wheel, where a bet on `n` pockets pays `36 ÷ n`.

use crate::Result;
use crate::money::Ratio;
use crate::rules::{
    Bet, Game, Kind, List, Multiplier, Odds, Picture, Protocol, Role, SeedPair, Setting, Settlement, Stream, Working,
    index, members, one,
};
use crate::words::{Key, Word};

const NAME: Word = Word::new("roulette", "Roulette", "Рулетка", &[]);

/// The pocket, from 0 to 36.
pub fn pocket(stream: &mut Stream) -> u32 {
    stream.scaled(37)
}

fn multiplier(covered: u64, pocket: u32) -> Ratio {
    Ratio::new(36 * (covered >> pocket & 1), covered.count_ones().into())
}

fn odds(bet: &Bet, _: &[u32]) -> Option<Odds> {
    let mut returns = [0.0; 37];
    for (wager, share) in bet.wagers.iter().zip(Odds::shares(bet)) {
        let pays = share * multiplier(wager.on, wager.on.ilog2()).approximate();
        members(wager.on).for_each(|pocket| returns[index(pocket)] += pays);
    }
    let covered = bet.wagers.iter().fold(0, |covered, wager| covered | wager.on);
    Some(Odds::prizes(members(covered).map(|pocket| (1.0 / 37.0, returns[index(pocket)]))))
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(one(pocket(&mut Stream::worked(pair, nonce, working))))
}

pub(crate) static GAME: Game = Game {
    settings: &[Setting::new(Key::Bets, Kind::Pockets, Role::Payout)],
    multiplier: Multiplier::EitherWay,
    settle: |bet, outcome| Ok(Settlement::wagers(bet, |covered| multiplier(covered, outcome[0]))),
    odds,
    ..Game::new(&NAME, &super::SPEC_ONLY, Picture::Wheel, Kind::Whole(0, 36), Protocol::Pair(draw))
};
