//! What the player kept for one game, and the `commit` and `clientSeed` checks against it.

use crate::Result;
use crate::input::{Receipt, Record, Time, tidy};
use crate::rules::table::{Player, Seat};
use crate::rules::{Check, Hash};
use crate::words::{Failed, Key, Passed, Skipped};
use std::rc::Rc;

/// For the player's clock against the operator's, in milliseconds.
const SAVING_ALLOWANCE: i64 = 10 * 1000;
/// Wider, because here a difference of clocks would void a good receipt.
const REVEAL_ALLOWANCE: i64 = 5 * 60 * 1000;

#[derive(Clone, Default)]
pub(crate) struct Kept {
    pub commit: Option<Hash>,
    pub keeper: Keeper,
    pub client_seed: Option<String>,
    /// Whether that seed is from a receipt, and not the player's word for this game.
    pub seed_is_saved: bool,
    pub seat: Option<u8>,
    /// Whether several commits were saved for this game number.
    pub others_saved: bool,
}

/// Where the commit comes from.
#[derive(Clone, Default)]
pub(crate) enum Keeper {
    PlayersWord,
    /// Every receipt for it, earliest first.
    Receipts(Vec<Rc<Receipt>>),
    /// It was announced for this turn, and another took its place.
    Announcement,
    /// Whoever sent a link, if anyone.
    #[default]
    Sender,
}

impl Kept {
    /// The `commit` check, for a seed that opens `opened`.
    pub(super) fn commit_check(&self, opened: &Hash, record: &Record) -> Check {
        let Some(commit) = &self.commit else { return Check::Skip(Skipped::NoCommit) };
        match (&self.keeper, commit == opened) {
            (Keeper::PlayersWord, true) => Check::Pass(Passed::PlayersWord),
            (Keeper::PlayersWord, false) => Failed::PlayersWord.into(),
            (Keeper::Receipts(receipts), true) => covers(receipts, record),
            (Keeper::Receipts(_), false) => Failed::Receipt.into(),
            (Keeper::Announcement, _) => Failed::NotAnnounced.into(),
            (Keeper::Sender, true) => Check::Skip(Skipped::SendersWord),
            (Keeper::Sender, false) => Failed::SendersWord.into(),
        }
    }

    /// When the commit was saved, if no time, nonce or word of the player's puts the bet after that.
    pub fn unordered_since(&self, record: &Record) -> Option<Time> {
        let Keeper::Receipts(receipts) = &self.keeper else { return None };
        let is_ordered = |receipt: &Rc<Receipt>| receipt.fresh || is_shown_later(receipt, record);
        (!receipts.iter().any(is_ordered)).then_some(receipts[0].saved_at)
    }

    /// An operator may trim the seed that it was sent, but never add to it: invisible additions could steer a roll.
    pub(super) fn client_seed_check(&self, used: &str) -> Check {
        match self.client_seed.as_deref() {
            None => Check::Skip(Skipped::NoClientSeed),
            Some(kept) if kept == used || tidy(kept) == used => Check::Pass(Passed::ClientSeed),
            Some(_) => Failed::ClientSeed.into(),
        }
    }

    /// The `clientSeed` check at a table. With no seat kept, any seat may be the player's.
    pub(super) fn seat_check(&self, players: &[Player]) -> Result<Check> {
        let sent = Seat::from_hex(0, tidy(self.client_seed.as_deref().unwrap_or_default()));
        let sent = sent.map_err(|error| error.at(Key::ClientSeed))?.seed;
        let seats = players.iter().map(|player| &player.seat);
        let mine: Vec<_> = seats.filter(|seat| self.seat.is_none_or(|own| own == seat.number)).collect();
        Ok(match self.seat {
            _ if sent.is_empty() => Check::Skip(Skipped::NoClientSeed),
            Some(seat) if mine.is_empty() => Failed::SeatAbsent { seat }.into(),
            _ if mine.iter().any(|seat| seat.seed == sent) => Check::Pass(Passed::ClientSeed),
            _ if mine.iter().any(|seat| seat.seed.is_empty()) => Check::Skip(Skipped::SeedNeverArrived),
            _ => Failed::ClientSeed.into(),
        })
    }
}

/// Passes if any receipt proves something about this game. Otherwise it says why the earliest does not.
fn covers(receipts: &[Rc<Receipt>], record: &Record) -> Check {
    let revealed = receipts.iter().filter_map(|receipt| receipt.revealed_at).min();
    let mut first_reason = None;
    for receipt in receipts {
        let Some(reason) = why_void(receipt, revealed, record) else { return Check::Pass(Passed::Receipt) };
        first_reason.get_or_insert(reason);
    }
    Check::Skip(first_reason.unwrap_or(Skipped::NoCommit))
}

fn why_void(receipt: &Receipt, revealed: Option<Time>, record: &Record) -> Option<Skipped> {
    let (saved, played) = (Some(receipt.saved_at), record.played_at);
    if is_after(saved, played, SAVING_ALLOWANCE) {
        return Some(Skipped::SavedAfterPlay);
    }
    if let Some(last) = last_nonce(receipt, record).filter(|last| record.number <= *last) {
        return Some(Skipped::SavedAfterNonce { last });
    }
    if is_after(played, revealed, REVEAL_ALLOWANCE) || is_after(saved, revealed, 0) {
        return Some(Skipped::AlreadyRevealed);
    }
    if receipt.had_bets && !is_shown_later(receipt, record) {
        return Some(Skipped::BetsUncounted);
    }
    receipt.game.is_some_and(|game| game != record.game.name.id).then_some(Skipped::OtherGame)
}

/// Whether the bet's time or its nonce puts it after the receipt.
fn is_shown_later(receipt: &Receipt, record: &Record) -> bool {
    record.played_at.is_some_and(|played| played.earliest >= receipt.saved_at.latest)
        || last_nonce(receipt, record).is_some_and(|last| record.number > last)
}

fn last_nonce(receipt: &Receipt, record: &Record) -> Option<u64> {
    receipt.last_nonce.filter(|_| record.game.protocol.number_key() == Key::Nonce)
}

/// Whether all of one span is more than `allowance` after all of the other.
fn is_after(later: Option<Time>, earlier: Option<Time>, allowance: i64) -> bool {
    later.zip(earlier).is_some_and(|(later, earlier)| later.is_after(earlier, allowance))
}
