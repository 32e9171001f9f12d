//! Notices: what is odd about a bet, and what would have matched a result that failed. A guess never becomes a pass.

use super::{Checks, PairFindings, known::Kept};
use crate::input::rhr::TableRecord;
use crate::input::{PairRecord, Time, tidy};
use crate::money::Ratio;
use crate::scheme::{Bet, Check, Game, Kind, Scheme, SeedPair, Working, dice512, house};
use crate::words::{Notice, Skipped, is_invisible, terms};

pub(super) fn for_pair(record: &PairRecord, pair: &SeedPair, found: &PairFindings) -> Vec<Notice> {
    let checks = &found.checks;
    let is_house = record.game.scheme == Scheme::House;
    let client = pair.client();
    let visible =
        (1..=64).contains(&client.chars().count()) && !client.contains(|c: char| c.is_whitespace() || is_invisible(c));
    let mut notices = if checks.result.failed() { near_misses(record, pair) } else { Vec::new() };
    notices.extend(checks.result.failed().then(|| misentered(&record.bet.result, &found.outcome)).flatten());
    notices.extend((checks.payout.failed() && is_profit(record, found)).then_some(Notice::ProfitAsPayout));
    notices.extend(checks.payout.failed().then(|| coarser_currency(record, found)).flatten());
    notices.extend((is_house && record.nonce == 0).then_some(Notice::NonceZero));
    notices.extend((is_house && !visible).then_some(Notice::OddClientSeed));
    notices.extend((record.game.notice)(&record.bet));
    notices.extend(for_any(checks, record.played_at));
    notices
}

pub(super) fn for_table(record: &TableRecord, kept: &Kept, checks: &Checks) -> Vec<Notice> {
    let empty = record.players.iter().filter(|player| player.seat.seed.is_empty());
    let seats = empty.map(|player| player.seat.number.to_string()).collect::<Vec<_>>().join(", ");
    let own = [
        kept.others_saved.then_some(Notice::SeveralReceipts),
        (!seats.is_empty()).then_some(Notice::EmptySeats { seats }),
    ];
    own.into_iter().flatten().chain(for_any(checks, record.played_at)).collect()
}

fn for_any(checks: &Checks, played_at: Option<Time>) -> impl Iterator<Item = Notice> {
    let unproved = matches!(checks.client_seed, Check::Skip(_)).then_some(Notice::ClientSeedUnproved);
    let has_commit = checks.commit != Check::Skip(Skipped::NoCommit);
    unproved.into_iter().chain((has_commit && played_at == Some(Time::Unzoned)).then_some(Notice::TimeWithoutZone))
}

fn near_misses(record: &PairRecord, pair: &SeedPair) -> Vec<Notice> {
    let PairRecord { game, nonce, bet, .. } = record;
    let matches = |game: &Game, pair: &SeedPair, nonce: u64, bet: &Bet| {
        (game.draw)(pair, nonce, bet, Working::default()).is_ok_and(|outcome| (game.judge)(bet, &outcome).passed())
    };
    let neighbours = [nonce.checked_sub(1), nonce.checked_add(1)].into_iter().flatten();
    let mut notices: Vec<_> =
        neighbours.filter(|other| matches(game, pair, *other, bet)).map(|nonce| Notice::OtherNonce { nonce }).collect();
    let other_dice = match game.scheme {
        Scheme::Dice512 => Some(&house::dice::GAME),
        _ => (game.name.id == terms::DICE.id).then_some(&dice512::GAME),
    };
    if let Some(other) = other_dice.filter(|other| matches(other, pair, *nonce, bet)) {
        notices.push(Notice::OtherScheme { scheme: other.scheme.word().id });
    }
    let (server, client) = (pair.server(), pair.client());
    let retyped = [
        (SeedPair::new(server, tidy(client)), Notice::TrimmedClientSeed),
        (SeedPair::new(server.to_ascii_lowercase(), client), Notice::LowerCase),
        (SeedPair::new(server, client.to_ascii_lowercase()), Notice::LowerCase),
    ];
    notices.extend(retyped.into_iter().filter(|(pair, _)| matches(game, pair, *nonce, bet)).map(|found| found.1));
    let mut from_zero = bet.clone();
    from_zero.moves.iter_mut().chain(&mut from_zero.result).for_each(|number| *number = number.wrapping_sub(1));
    if matches!(game.result, Kind::Numbers(0, _) | Kind::Path) && matches(game, pair, *nonce, &from_zero) {
        notices.push(Notice::CountedFromOne);
    }
    notices
}

/// A list that holds nothing wrong, but is short or out of order.
fn misentered(recorded: &[u32], drawn: &[u32]) -> Option<Notice> {
    let count = |list: &[u32], item: &u32| list.iter().filter(|other| *other == item).count();
    // With flips and turns, any list of two kinds of item would fit.
    let telling = drawn.iter().any(|item| *item > 1) && drawn.len() <= 64 && recorded != drawn;
    let fits = telling && recorded.iter().take(65).all(|item| count(recorded, item) <= count(drawn, item));
    fits.then_some(if recorded.len() < drawn.len() { Notice::PartOfResult } else { Notice::OtherOrder })
}

fn is_profit(record: &PairRecord, found: &PairFindings) -> bool {
    let (Some(mut sum), Some(paid)) = (found.payout.staked(record), &record.money.payout) else { return false };
    sum += paid;
    found.payout.due == Some(sum)
}

/// A tool may write 130 as 130.0, which claims a precision that the currency lacks.
fn coarser_currency(record: &PairRecord, found: &PairFindings) -> Option<Notice> {
    let (stake, paid) = record.money.stake.as_ref().zip(record.money.payout.as_ref())?;
    let decimals = stake.trimmed().places().max(paid.trimmed().places());
    let unstated = record.money.decimals.is_none() && record.game.scheme == Scheme::Dice512;
    (unstated && found.payout.due.as_ref()?.times(&Ratio::ONE, decimals) == *paid)
        .then_some(Notice::CoarserCurrency { decimals })
}
