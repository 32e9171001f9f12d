//! Notices: what is odd about a bet, and what would have matched a result that failed. A guess never becomes a pass.

use crate::input::{Record, tidy};
use crate::money::Ratio;
use crate::rules::{Bet, Check, Game, Kind, MoneyKind, SeedPair};
use crate::scheme::Scheme;
use crate::verify::{Findings, Kept};
use crate::words::is_invisible;
use crate::words::{Notice, Skipped};

pub(super) fn notices(record: &Record, pair: &SeedPair, kept: &Kept, found: &Findings) -> Vec<Notice> {
    let (checks, operator, client) = (&found.checks, record.scheme.operator(), pair.client());
    let visible =
        (1..=64).contains(&client.chars().count()) && !client.contains(|c: char| c.is_whitespace() || is_invisible(c));
    let empty = record.bet.players.iter().filter(|player| player.seat.seed.is_empty());
    let seats = empty.map(|player| player.seat.number.to_string()).collect::<Vec<_>>().join(", ");
    let has_commit = checks.commit != Check::Skip(Skipped::NoCommit);
    let mut notices = if checks.result.failed() { near_misses(record, pair) } else { Vec::new() };
    let others = [
        checks.result.failed().then(|| misentered(&record.bet.result, &found.drawn)).flatten(),
        (checks.payout.failed() && is_profit(found)).then_some(Notice::ProfitAsPayout),
        checks.payout.failed().then(|| coarser_currency(record, found)).flatten(),
        (record.number < operator.first_nonce).then_some(Notice::NonceZero),
        (operator.visible_client_seed && !visible).then_some(Notice::OddClientSeed),
        (record.game.notice)(&record.bet),
        kept.others_saved.then_some(Notice::SeveralReceipts),
        (!seats.is_empty()).then_some(Notice::EmptySeats { seats }),
        matches!(checks.client_seed, Check::Skip(_)).then_some(Notice::ClientSeedUnproved),
        (has_commit && record.played_at.is_some_and(|time| !time.is_zoned())).then_some(Notice::TimeWithoutZone),
    ];
    notices.extend(others.into_iter().flatten());
    notices
}

fn near_misses(record: &Record, pair: &SeedPair) -> Vec<Notice> {
    let Record { game, number: nonce, bet, .. } = record;
    let matches = |game: &Game, pair: &SeedPair, nonce: u64, bet: &Bet| {
        game.draw(pair, nonce, bet).is_some_and(|outcome| (game.judge)(bet, &outcome).passed())
    };
    let neighbours = [nonce.checked_sub(1), nonce.checked_add(1)].into_iter().flatten();
    let mut notices: Vec<_> =
        neighbours.filter(|other| matches(game, pair, *other, bet)).map(|nonce| Notice::OtherNonce { nonce }).collect();
    for scheme in Scheme::ALL.iter().filter(|scheme| **scheme != record.scheme) {
        let mut alike = scheme.operator().games.iter().filter(|other| other.picture == game.picture);
        if alike.any(|other| matches(other, pair, *nonce, bet)) {
            notices.push(Notice::OtherScheme { scheme: scheme.word().id });
        }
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

fn is_profit(found: &Findings) -> bool {
    let (Some(mut sum), Some(paid)) = (found.payout.staked.clone(), &found.payout.paid) else { return false };
    sum += paid;
    found.payout.due == Some(sum)
}

/// A tool may write 130 as 130.0, which claims a precision that the currency lacks.
fn coarser_currency(record: &Record, found: &Findings) -> Option<Notice> {
    let (stake, paid) = record.money.stake.as_ref().zip(record.money.payout.as_ref())?;
    let decimals = stake.trimmed().places().max(paid.trimmed().places());
    let unstated = record.money.decimals.is_none() && record.scheme.operator().money == MoneyKind::AsWritten;
    (unstated && found.payout.due.as_ref()?.times(&Ratio::ONE, decimals) == *paid)
        .then_some(Notice::CoarserCurrency { decimals })
}
