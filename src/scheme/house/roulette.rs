//! Roulette: a European wheel, where a bet on `n` pockets pays `36 ÷ n`.

use super::Stream;
use crate::money::Ratio;
use crate::scheme::one;
use crate::scheme::{Bet, Game, Kind, Odds, Role, Setting, Settlement, index, members};
use crate::words::{Key, terms};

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
    Some(Odds::prizes(returns.into_iter().map(|multiplier| (1.0 / 37.0, multiplier))))
}

pub(crate) static GAME: Game = Game {
    name: &terms::ROULETTE,
    settings: &[Setting(Key::Bets, Kind::Pockets, Role::Payout)],
    result: Kind::Whole(0, 36),
    rounding_known: false,
    draw: |pair, nonce, _, working| Ok(one(pocket(&mut Stream::worked(pair, nonce, working)))),
    settle: |bet, outcome| Ok(Settlement::wagers(bet, |covered| multiplier(covered, outcome[0]))),
    odds,
    ..Game::DEFAULTS
};
