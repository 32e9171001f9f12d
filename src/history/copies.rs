//! Tells copies of one bet, as overlapping exports hold them, from different bets on one nonce.

use super::stash::{Stash, Ticket};
use crate::input::{Record, Time};
use crate::money::Amount;
use crate::rules::table::{Player, Round};
use crate::rules::{Bet, Hash, Kind, List, Picture, Setting, mask};
use crate::sorted;
use std::cmp::Reverse;

/// Two exports may stamp one bet with its start and its end. Times further apart than this are two bets.
const SAME_MOMENT: i64 = 2 * 60 * 1000;
/// Each row is compared with this many bets, and this many copies of each. A nonce that has more has failed
/// already, and a file of such rows must not take quadratic time.
const COMPARED: usize = 8;

/// A row on a nonce that others have too.
pub(super) struct Rival {
    pub ticket: Ticket,
    /// What its server seed opens, or is said to.
    pub hash: Option<Hash>,
    pub fullness: Fullness,
}

/// The fuller row is the greater. Ties are broken by value, so that the order of rows never matters.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fullness {
    revealed: bool,
    parts: usize,
    places: u32,
    amounts: [Option<Amount>; 2],
    time: Option<Reverse<Time>>,
    lists: [List; 2],
}

impl Fullness {
    pub fn of(Record { game, bet, money, played_at, .. }: &Record, revealed: bool) -> Self {
        let amounts = [money.stake.clone(), money.payout.clone()];
        let settings = game.settings.iter().filter(|setting| setting.is_in(bet)).count();
        let paid = bet.players.iter().flat_map(|player| &player.paid);
        let actions = bet.rounds.iter().filter(|round| !round.actions.is_empty()).count();
        Self {
            revealed,
            parts: usize::from(!bet.result.is_empty())
                + settings
                + actions
                + amounts.iter().flatten().chain(paid).count(),
            places: amounts.iter().flatten().map(Amount::places).sum(),
            amounts,
            time: played_at.map(Reverse),
            lists: [bet.result.clone(), bet.moves.clone()],
        }
    }
}

/// One bet, in all the rows that give it.
pub(super) struct Copies {
    /// The fullest first.
    pub tickets: Vec<Ticket>,
    /// The earliest time that any of them gives.
    pub played_at: Option<Time>,
    hash: Option<Hash>,
    compared: Vec<Record>,
}

/// Sorts the rows of one nonce into bets.
pub(super) fn into_bets(mut rivals: Vec<Rival>, stash: &Stash) -> Vec<Copies> {
    sorted::sort_by(&mut rivals, |a, b| b.fullness.cmp(&a.fullness));
    let mut bets: Vec<Copies> = Vec::new();
    for Rival { ticket, hash, .. } in rivals {
        let record = stash.get(ticket).record;
        let recent = bets.len().saturating_sub(COMPARED);
        let is_copy = |bet: &Copies| bet.hash == hash && bet.compared.iter().all(|other| are_copies(other, &record));
        let place = bets[recent..].iter().position(is_copy).map_or(bets.len(), |place| recent + place);
        if place == bets.len() {
            bets.push(Copies { tickets: Vec::new(), played_at: None, hash, compared: Vec::new() });
            if place >= COMPARED {
                bets[recent].compared = Vec::new();
            }
        }
        let bet = &mut bets[place];
        bet.tickets.push(ticket);
        bet.played_at =
            bet.played_at.into_iter().chain(record.played_at).min_by_key(|time| (time.latest, Reverse(time.earliest)));
        if bet.compared.len() < COMPARED {
            bet.compared.push(record);
        }
    }
    bets
}

/// Whether nothing that both give differs.
fn are_copies(a: &Record, b: &Record) -> bool {
    // An amount under a vague label may be a row number or a profit, which tells no two bets apart.
    let money_agrees = a.money.vague
        || b.money.vague
        || agree(&a.money.stake, &b.money.stake, amounts_agree)
            && agree(&a.money.payout, &b.money.payout, amounts_agree)
            && agree(&a.money.currency, &b.money.currency, PartialEq::eq);
    let both_give = |setting: &&Setting| setting.is_in(&a.bet) && setting.is_in(&b.bet);
    // A row of a game that we could not tell may be a copy of any.
    (a.game == b.game || [a, b].iter().any(|row| row.game.picture == Picture::None))
        && money_agrees
        && agree(&a.played_at, &b.played_at, times_agree)
        && results_agree(a.game.result, &a.bet.result, &b.bet.result)
        && a.game.settings.iter().filter(both_give).all(|setting| settings_agree(setting, &a.bet, &b.bet))
}

fn agree<T>(a: &Option<T>, b: &Option<T>, same: impl Fn(&T, &T) -> bool) -> bool {
    a.as_ref().zip(b.as_ref()).is_none_or(|(a, b)| same(a, b))
}

fn all_agree<T>(a: &[T], b: &[T], same: impl Fn(&T, &T) -> bool) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| same(a, b))
}

/// The shorter is the longer cut or rounded, within 1%.
fn amounts_agree(a: &Amount, b: &Amount) -> bool {
    let (short, long) = if a.places() <= b.places() { (a, b.ratio()) } else { (b, a.ratio()) };
    a == b || long.rounds_to(short, short.places()) && long.is_near(short, 100)
}

fn times_agree(a: &Time, b: &Time) -> bool {
    !(a.is_zoned() && b.is_zoned() && (a.is_after(*b, SAME_MOMENT) || b.is_after(*a, SAME_MOMENT)))
}

/// A result may be listed in any order, as a bucket, or with draws that were never used.
fn results_agree(kind: Kind, a: &[u32], b: &[u32]) -> bool {
    match (kind, a, b) {
        (_, [], _) | (_, _, []) => true,
        (Kind::Numbers(..), ..) => mask(a) == mask(b),
        (Kind::Path, [bucket], path) | (Kind::Path, path, [bucket]) => *bucket == path.iter().sum::<u32>(),
        _ => a.starts_with(b) || b.starts_with(a),
    }
}

fn settings_agree(setting: &Setting, a: &Bet, b: &Bet) -> bool {
    let loser = |round: &Round| round.out.or(round.actions.last().map(|action| action.seat));
    let same_player = |a: &Player, b: &Player| a.seat == b.seat && agree(&a.paid, &b.paid, amounts_agree);
    match setting.kind {
        // A paytable is the player's own addition.
        Kind::Paytable => true,
        Kind::Numbers(..) => mask(&a.moves) == mask(&b.moves),
        Kind::Actions(_) | Kind::Flips | Kind::Zones | Kind::Cards => a.moves == b.moves,
        Kind::Pockets | Kind::Spots(_) => {
            all_agree(&a.wagers, &b.wagers, |a, b| a.on == b.on && amounts_agree(&a.amount, &b.amount))
        }
        Kind::Seats => all_agree(&a.players, &b.players, same_player),
        // The play itself is judged by the replay, so only who lost is compared.
        Kind::Rounds => a.rounds.iter().zip(&b.rounds).all(|(a, b)| agree(&loser(a), &loser(b), PartialEq::eq)),
        _ => a.get(setting.key) == b.get(setting.key),
    }
}
