//! Tells the same bet in two exports from two bets on one nonce.

use crate::input::Record;
use crate::rules::{Kind, Role, mask};
use crate::words::Key;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash, Hasher};

/// Hashes of a bet's settings, result, stake and payout, by value and not by spelling.
/// A part that the row does not give is 0 and agrees with anything, so a leaner export accuses nobody.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Fingerprint([u32; 4]);

fn shortened(hash: u64) -> u32 {
    u32::try_from((hash ^ hash >> 32) & 0xffff_ffff).unwrap_or(1).max(1)
}

#[inline]
fn part(value: Option<impl Hash>) -> u32 {
    value.map_or(0, |value| shortened(FxBuildHasher.hash_one(value)))
}

impl Fingerprint {
    /// `exact_payout` is false for an amount that a screen rounded.
    #[inline]
    pub fn of_pair(record: &Record, exact_payout: bool) -> Self {
        let result = &record.bet.result[..];
        // A result may be listed in any order, as a bucket, or with the cards that were never dealt.
        let gist = || match record.game.result {
            Kind::Numbers(..) => mask(result),
            Kind::Path => result.iter().map(|turn| u64::from(*turn)).sum(),
            kind => {
                let kept = if matches!(kind, Kind::Cards) { 4 } else { result.len() };
                result
                    .iter()
                    .take(kept)
                    .fold(1, |gist: u64, number| gist.wrapping_mul(53).wrapping_add((*number).into()))
            }
        };
        // An amount under a vague label may be a row number or a profit, which tells no two bets apart.
        let money = Some(&record.money).filter(|money| money.vague.is_none());
        Self([
            settings(record).map_or(0, shortened),
            part((!result.is_empty()).then(|| (std::ptr::from_ref(record.game), gist()))),
            part(money.and_then(|money| money.stake.as_ref())),
            part(money.and_then(|money| money.payout.as_ref()).filter(|_| exact_payout)),
        ])
    }

    /// The rounds of a game with the same seeds are judged by the replay, so only who lost them is compared.
    pub fn of_table(record: &Record, commit: [u8; 32]) -> Self {
        let seats: Vec<_> = record.bet.players.iter().map(|player| &player.seat).collect();
        let losers = record.bet.rounds.iter().map(|round| round.out.or(round.actions.last().map(|action| action.seat)));
        let losers: Option<Vec<_>> = losers.collect();
        let paid: Option<Vec<_>> = record.bet.players.iter().map(|player| player.paid.as_ref()).collect();
        Self([
            part(Some((commit, seats, record.bet.get(Key::Aborted)))),
            part(losers.filter(|losers| !losers.is_empty())),
            part(record.money.stake.as_ref()),
            part(paid),
        ])
    }

    /// Both rows' knowledge of one bet, or none if they are different bets.
    pub fn merged(self, other: Self) -> Option<Self> {
        let agree = self.0.iter().zip(other.0).all(|(a, b)| *a == b || *a == 0 || b == 0);
        agree.then(|| Self(std::array::from_fn(|part| self.0[part].max(other.0[part]))))
    }
}

/// A hash of what the player chose, if the row gives all of it. A paytable is the player's own addition.
#[inline]
fn settings(record: &Record) -> Option<u64> {
    let (bet, mut hasher) = (&record.bet, FxBuildHasher.build_hasher());
    std::ptr::from_ref(record.game).hash(&mut hasher);
    for setting in record.game.settings {
        match (setting.role, setting.kind) {
            (Role::Spelling | Role::Claim, _) | (_, Kind::Paytable | Kind::Flag) => {}
            (Role::Payout, _) | (_, Kind::Actions(_)) if !setting.is_in(bet) => return None,
            (_, Kind::Numbers(..)) => mask(&bet.moves).hash(&mut hasher),
            (_, Kind::Actions(_) | Kind::Flips | Kind::Zones) => bet.moves.hash(&mut hasher),
            (_, Kind::Pockets | Kind::Spots(_)) => bet.wagers.hash(&mut hasher),
            _ => bet.number(setting.key).hash(&mut hasher),
        }
    }
    Some(hasher.finish())
}
