//! The HMAC-SHA512 dice, which is also classic Primedice.

use super::{Bet, Game, Kind, Odds, Role, Scene, Scheme, SeedPair, Setting, Settlement, Working};
use crate::scheme::one;
use crate::{
    money::Ratio,
    words::{Fault, Key, Step, excerpt, terms},
};
use hmac::Mac;
use std::ops::Range;

/// The roll, from 0 to 9999.
pub fn roll(pair: &SeedPair, nonce: u64) -> u32 {
    worked_roll(pair, nonce, Working::default())
}

fn worked_roll(pair: &SeedPair, nonce: u64, working: Working) -> u32 {
    let mut mac = pair.dice512();
    mac.update(itoa::Buffer::new().format(nonce).as_bytes());
    let digest: [u8; 64] = mac.finalize().into_bytes().into();
    working.note(|| {
        let message = format!("{}-{nonce}", excerpt(pair.client()));
        Step::Hmac { hash: "SHA512", message, digest: hex::encode(digest) }
    });
    first_window(&digest, working)
}

/// Reads five hex digits at a time. The first window below a million gives the roll.
fn first_window(digest: &[u8; 64], working: Working) -> u32 {
    for window in 0..25 {
        let at = window * 5 / 2;
        let six_digits = u32::from_be_bytes([0, digest[at], digest[at + 1], digest[at + 2]]);
        let draw = if window % 2 == 0 { six_digits >> 4 } else { six_digits & 0xf_ffff };
        let hex = || format!("{draw:05x}");
        if draw < 1_000_000 {
            let roll = draw % 10_000;
            working.note(|| Step::Remainder { hex: hex(), draw: draw.into(), range: 10_000, value: roll.into() });
            return roll;
        }
        working.note(|| Step::Rejected { hex: hex(), draw: draw.into() });
    }
    working.note(|| Step::Fallback);
    9999
}

/// The rolls that win. The target itself loses in both directions.
fn winning(bet: &Bet) -> Option<Range<u32>> {
    let target = bet.get(Key::Target)?;
    Some(if bet.get(Key::Direction)? == 0 { 0..target } else { target + 1..10_000 })
}

/// The odds of a dice bet that wins on `rolls` of the 10,000.
pub(super) fn odds(rolls: u32) -> Option<Odds> {
    Some(Odds::all_or_nothing(f64::from(rolls) / 10_000.0, multiplier(rolls).approximate()))
}

/// 99 ÷ the win chance in percent.
pub(super) fn multiplier(rolls: u32) -> Ratio {
    Ratio::new(9900, rolls.into())
}

pub(crate) static GAME: Game = Game {
    name: &terms::DICE512,
    scheme: Scheme::Dice512,
    settings: &[
        Setting(Key::Direction, Kind::Choice(terms::DIRECTIONS), Role::Payout),
        Setting(Key::Target, Kind::Hundredths(0, 9999), Role::Payout),
    ],
    result: Kind::Hundredths(0, 9999),
    complete: |bet| match winning(bet) {
        Some(rolls) if rolls.is_empty() => Err(Fault::CannotWin.at(Key::Target)),
        _ => Ok(()),
    },
    draw: |pair, nonce, _, working| Ok(one(worked_roll(pair, nonce, working))),
    settle: |bet, outcome| {
        let rolls = winning(bet).unwrap_or_default();
        Ok(Settlement::all_or_nothing(rolls.contains(&outcome[0]), multiplier(rolls.end - rolls.start)))
    },
    odds: |bet, _| winning(bet).and_then(|rolls| odds(rolls.end - rolls.start)),
    scene: |bet, _| Scene {
        zones: winning(bet).iter().map(|rolls| [rolls.start, rolls.end]).collect(),
        ..Scene::default()
    },
    ..Game::DEFAULTS
};

#[cfg(test)]
mod tests {
    use super::*;

    fn from_hex(start: &str) -> u32 {
        let digest = hex::decode(format!("{start:f<128}")).unwrap().try_into().unwrap();
        first_window(&digest, Working::default())
    }

    #[test]
    fn a_million_is_the_first_window_rejected() {
        assert_eq!(from_hex("f423f00001"), 9999);
        assert_eq!(from_hex("f424000001"), 1);
        assert_eq!(from_hex("f4240f424002712"), 2);
    }

    #[test]
    fn the_last_window_counts_and_then_the_roll_is_9999() {
        assert_eq!(from_hex(&format!("{}00007", "f".repeat(120))), 7);
        assert_eq!(from_hex(&format!("{}000", "f".repeat(125))), 9999);
    }
}
