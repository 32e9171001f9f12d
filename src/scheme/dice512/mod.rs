//! The HMAC-SHA512 dice, which is also classic Primedice.

use crate::Result;
use crate::rules::dice::Winning;
use crate::rules::{
    Bet, Commit, Game, Kind, List, MoneyKind, Operator, PairScope, Picture, Protocol, Role, SeedPair, SeedShape,
    Setting, Trust, Working, dice, one,
};
use crate::words::{Key, Skipped, Step, Text, Word};
use hmac::Mac;

/// The roll, from 0 to 9999.
pub fn roll(pair: &SeedPair, nonce: u64) -> u32 {
    worked_roll(pair, nonce, Working::default())
}

fn worked_roll(pair: &SeedPair, nonce: u64, working: Working) -> u32 {
    let mut mac = pair.sha512();
    mac.update(itoa::Buffer::new().format(nonce).as_bytes());
    let digest: [u8; 64] = mac.finalize().into_bytes().into();
    working.note(|| Step::hmac("SHA512", pair.server(), &format!("{}-{nonce}", pair.client()), &digest));
    first_window(&digest, working)
}

/// Reads five hex digits at a time. The first window below a million gives the roll.
fn first_window(digest: &[u8; 64], working: Working) -> u32 {
    let Some(draw) = dice::first_under(digest, 5, 1_000_000, working) else {
        working.note(|| Step::Fallback);
        return 9999;
    };
    working.note(|| Step::Remainder { hex: format!("{draw:05x}"), draw, range: 10_000, value: draw % 10_000 });
    u32::try_from(draw % 10_000).expect("it is below the range")
}

fn winning(bet: &Bet) -> Option<Winning> {
    Winning::of(bet, 10_000)
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(one(worked_roll(pair, nonce, working)))
}

const NAME: Word =
    Word::new("dice512", "Dice", "Кости", &["дайс", "HMAC-SHA512 dice", "кости HMAC-SHA512", "primedice"]);

const SOURCE: Text = Text(
    "The roll and the payout follow the operator's own description, as of 2026. Primedice was last seen to roll this way in June 2025.",
    "Бросок и выплата — по описанию самого оператора на 2026 год. Для Primedice это последний раз подтверждено в июне 2025 года.",
);

static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Direction, dice::DIRECTION, Role::Payout),
        Setting::new(Key::Target, Kind::Hundredths(0, 9999), Role::Payout),
    ],
    outcome: Kind::Whole(0, 9999),
    complete: |bet| winning(bet).map_or(Ok(()), Winning::refuse_if_none),
    settle: |bet, outcome| Ok(winning(bet).ok_or(Skipped::Lacks { key: Key::Target })?.settle(bet, outcome[0])),
    odds: |bet, _| winning(bet).map(|rolls| dice::odds(bet, rolls.count())),
    scene: |bet, _| winning(bet).map(Winning::scene).unwrap_or_default(),
    ..Game::new(&NAME, &SOURCE, Picture::Scale, Kind::Hundredths(0, 9999), Protocol::Pair(draw))
};

pub(crate) static OPERATOR: Operator = Operator {
    name: Word::new("dice512", "HMAC-SHA512 dice", "Кости HMAC-SHA512", &["primedice"]),
    games: &[&GAME],
    trust: Trust::Full,
    implied_by_game: true,
    commit: Commit::Text,
    seed_shape: SeedShape::UsuallyHex,
    visible_client_seed: false,
    first_nonce: 0,
    pair_scope: PairScope::Shared,
    money: MoneyKind::AsWritten,
    returns: 99,
    own_format: None,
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
