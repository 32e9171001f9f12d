//! Crash: a multiplier rises until the crash point, and a bet wins if it cashes out before that.

use super::chain::Chain;
use super::{Bet, Check, Game, Kind, Odds, Picture, Protocol, Role, Setting, Settlement, Working, keyed};
use crate::money::Ratio;
use crate::words::{Failed, Key, Passed, Skipped, Step, Text, Word};
use hmac::{Hmac, Mac};
use sha2::Sha256;

const NAME: Word = Word::new("crash", "Crash", "Краш", &[]);

/// 40,000,000×. A higher crash point beats every cash-out, and is held as `u32::MAX`.
pub const HIGHEST: u32 = 4_000_000_000;
const MULTIPLIER: Kind = Kind::Hundredths(100, HIGHEST);

/// How a bet ended that was left to reach its target.
const ENDINGS: &[Word] = &[
    Word::new("busted", "Crashed first", "Краш случился раньше", &["bust", "lost"]),
    Word::new("autocashout", "Reached the target", "Цель достигнута", &[]),
];
const BUSTED: u32 = 0;

const SETTINGS: &[Setting] = &[
    Setting::new(Key::Target, MULTIPLIER, Role::Payout),
    Setting::new(Key::Ending, Kind::Choice(ENDINGS), Role::Claim),
    Setting::new(Key::StoppedAt, MULTIPLIER, Role::Claim),
];

/// The game on these chains, oldest first.
pub const fn game(source: &'static Text, chains: &'static [Chain]) -> Game {
    Game {
        settings: SETTINGS,
        outcome: MULTIPLIER,
        judge,
        settle,
        odds: Odds::of_target,
        ..Game::new(&NAME, source, Picture::Curve, Kind::Uncut(100, HIGHEST), Protocol::Chain(chains))
    }
}

/// The first 64 bits of HMAC-SHA256.
pub fn draw(key: &[u8], message: &[u8], working: Working) -> u64 {
    let digest = keyed::<Hmac<Sha256>>(key).chain_update(message).finalize().into_bytes();
    working.note(|| Step::Hmac {
        hash: "SHA256",
        key: key.into(),
        message: message.into(),
        digest: hex::encode(digest),
    });
    u64::from_be_bytes(digest.as_chunks().0[0])
}

/// Whether a cash-out came in time. None on a tie, where we do not know who wins.
fn is_in_time(cash_out: u32, points: &[u32]) -> Option<bool> {
    (!points.contains(&cash_out)).then(|| cash_out < points[0])
}

/// The recorded crash point must be one of `points`, and the recorded win or loss must agree with them.
pub fn judge(bet: &Bet, points: &[u32]) -> Check {
    let shown = Check::result(bet, matches!(bet.result[..], [recorded] if points.contains(&recorded)));
    let ended = bet.get(Key::Target).zip(bet.get(Key::Ending)).map(|(target, ending)| (target, ending != BUSTED));
    let claim = bet.get(Key::StoppedAt).map(|cash_out| (cash_out, true)).or(ended);
    let Some((cash_out, won)) = claim.filter(|_| !shown.failed()) else { return shown };
    match (is_in_time(cash_out, points), won) {
        (Some(true), false) => Failed::FalseCrash.into(),
        (Some(false), true) => Failed::LateCashOut.into(),
        _ if shown.passed() => shown,
        (Some(_), _) => Check::Pass(Passed::Ending),
        (None, _) => Check::Skip(Skipped::Tie),
    }
}

pub fn settle(bet: &Bet, points: &[u32]) -> Result<Settlement, Skipped> {
    if bet.get(Key::StoppedAt).is_some() {
        return Err(Skipped::ByHand);
    }
    let target = bet.number(Key::Target);
    let won = Settlement::all_or_nothing(points.iter().any(|point| *point >= target), Ratio::new(target.into(), 100));
    Ok(Settlement { tie: points.contains(&target), ..won })
}

/// Whether a return of `multiplier` is what stopping by hand, before both the target and the crash, would give.
pub fn may_be_by_hand(bet: &Bet, points: &[u32], multiplier: &Ratio) -> bool {
    // A screen may show more of a multiplier than its cents.
    let end = points.iter().map(|point| point.saturating_add(1)).fold(0, u32::max).min(bet.number(Key::Target));
    (Ratio::ONE..Ratio::new(end.into(), 100)).contains(multiplier)
}
