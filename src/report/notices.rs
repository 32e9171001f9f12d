//! What is worth knowing beside a game's checks. A history counts the same notices over its rows.

use crate::input::Record;
use crate::rules::{Check, Kind, Trust};
use crate::verify::{Findings, SeedFindings};
use crate::words::{Notice, Passed, Skipped};

pub(crate) fn each_notice(record: &Record, held: &SeedFindings, found: &Findings, note: &mut dyn FnMut(Notice)) {
    let operator = record.scheme.operator();
    if let Some(notice) = (record.game.notice)(&record.bet) {
        note(notice);
    }
    if let Some(error) = &found.unread {
        note(Notice::Unread { error: error.clone() });
    }
    if let (Trust::Unknown, Ok(pair)) = (operator.trust, &held.pair) {
        super::recipes::fitting(record, pair).into_iter().for_each(&mut *note);
    }
    if found.result.failed() && matches!(record.game.result, Kind::Numbers(..) | Kind::Cards) {
        misentered(&record.bet.result, &found.drawn).into_iter().for_each(&mut *note);
    }
    if record.number < operator.first_nonce && held.placed.is_none() && operator.trust == Trust::Full {
        note(Notice::NonceZero { operator: &operator.name });
    }
    if operator.visible_client_seed && held.pair.as_ref().is_ok_and(|pair| !pair.has_visible_client()) {
        note(Notice::OddClientSeed { operator: &operator.name });
    }
    if let (true, Ok(pair)) = (found.result.failed() && found.replay.is_none(), &held.pair)
        && !operator.seed_shape.fits(pair.server())
        && !found.commit.passed()
        && !found.stated_hash.passed()
    {
        note(Notice::OddServerSeed { length: pair.server().chars().count() });
    }
    if held.kept.others_saved {
        note(Notice::SeveralReceipts);
    }
    let empty = record.bet.players.iter().filter(|player| player.seat.seed.is_empty());
    if empty.clone().next().is_some() {
        note(Notice::EmptySeats {
            seats: empty.map(|player| player.seat.number.to_string()).collect::<Vec<_>>().join(", "),
        });
    }
    caveats(record, held, found, note);
}

/// What limits the checks that passed or were skipped.
fn caveats(record: &Record, held: &SeedFindings, found: &Findings, note: &mut dyn FnMut(Notice)) {
    match found.commit {
        Check::Pass(Passed::PlayersWord) => note(Notice::OnYourWord),
        Check::Pass(_) if held.kept.unordered_since(record).is_some() => note(Notice::Undated),
        _ => {}
    }
    match found.client_seed {
        Check::Skip(Skipped::SeedNeverArrived) => note(Notice::LostSay),
        Check::Skip(Skipped::NoClientSeed) => note(Notice::ClientSeedUnproved),
        _ => {}
    }
    match found.payout.check {
        Check::Pass(Passed::CutByGuess { decimals }) => note(Notice::CutByGuess { decimals }),
        Check::Pass(Passed::CostlyCut { decimals }) => note(Notice::CostlyCut { decimals }),
        Check::Skip(reason @ (Skipped::ScreenRounded | Skipped::MaxWin | Skipped::TwoCurrencies)) => {
            note(Notice::PayoutSkipped { reason });
        }
        _ => {}
    }
}

/// A list that holds nothing wrong, but is short or out of order.
fn misentered(recorded: &[u32], drawn: &[u32]) -> Option<Notice> {
    let count = |list: &[u32], item: &u32| list.iter().filter(|other| *other == item).count();
    // With flips and turns, any list of two kinds of item would fit.
    let telling = drawn.iter().any(|item| *item > 1) && (2..=64).contains(&drawn.len()) && !recorded.is_empty();
    let fits = telling
        && recorded != drawn
        && recorded.iter().take(65).all(|item| count(recorded, item) <= count(drawn, item));
    fits.then_some(if recorded.len() < drawn.len() { Notice::PartOfResult } else { Notice::OtherOrder })
}
