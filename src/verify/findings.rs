//! The five checks on one game. A single record and every row of a history go through here.

use super::{Checks, Kept, Payout, SeedFindings};
use crate::Result;
use crate::input::Record;
use crate::rules::table::{Player, Replay, Seat};
use crate::rules::{Check, List, Protocol, Working, seed_bytes};
use crate::words::{Failed, Fault, Key, Passed, Skipped, excerpt};

pub(crate) struct Findings {
    pub checks: Checks,
    /// What a pair gives.
    pub drawn: List,
    /// What a table's seeds give.
    pub replay: Option<Box<Replay>>,
    pub payout: Payout,
}

impl Findings {
    pub fn new(record: &Record, seeds: &SeedFindings, working: Working) -> Result<Self> {
        let Record { game, number, bet, .. } = record;
        let pair = seeds.pair.as_ref().map_err(Clone::clone)?;
        let (drawn, replay, result, client_seed, (payout, payout_check)) = match game.protocol {
            Protocol::Pair(draw) => {
                let drawn = draw(pair, *number, bet, working)?;
                let result = (game.judge)(bet, &drawn);
                if result.failed() {
                    refuse_mangled(pair.client())?;
                    seeds.doubt.clone().map_or(Ok(()), |slip| Err(slip.at(Key::ServerSeed)))?;
                }
                let payout = Payout::of_bet(record, &drawn, working)?;
                (drawn, None, result, seeds.client_check.clone(), payout)
            }
            Protocol::Table(play) => {
                seeds.refuse_swapped_seat(record)?;
                let server = seed_bytes(pair.server()).ok_or_else(|| Fault::SeedClipped.at(Key::ServerSeed))?;
                let replay = play(&server, *number, bet, working)?;
                let (result, payout) = (replay.check.clone(), Payout::of_table(record, &replay, seeds.kept.seat)?);
                (List::new(), Some(Box::new(replay)), result, seat_check(&seeds.kept, &bet.players)?, payout)
            }
        };
        let commit = seeds.kept.check(seeds.hash, record);
        let checks =
            Checks { commit, stated_hash: seeds.stated_check.clone(), client_seed, result, payout: payout_check };
        Ok(Self { checks, drawn, replay, payout })
    }
}

/// The `clientSeed` check at a table. With no seat kept, any seat may be the player's.
fn seat_check(kept: &Kept, players: &[Player]) -> Result<Check> {
    let sent = Seat::from_hex(0, kept.client_seed.as_deref().unwrap_or_default().trim());
    let sent = sent.map_err(|error| error.at(Key::ClientSeed))?.seed;
    let mine =
        || players.iter().map(|player| &player.seat).filter(|seat| kept.seat.is_none_or(|own| own == seat.number));
    Ok(match kept.seat {
        _ if sent.is_empty() => Check::Skip(Skipped::NoClientSeed),
        Some(seat) if mine().next().is_none() => Failed::SeatAbsent { seat }.into(),
        _ if mine().any(|seat| seat.seed == sent) => Check::Pass(Passed::ClientSeed),
        _ if mine().any(|seat| seat.seed.is_empty()) => Check::Skip(Skipped::SeedNeverArrived),
        _ => Failed::ClientSeed.into(),
    })
}

/// A spreadsheet turns a numeric seed into 12345.0 or 1.23457E+15, or zeroes its digits past the fifteenth.
/// A screen shortens one with an ellipsis.
fn refuse_mangled(client: &str) -> Result<()> {
    let digits =
        |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit() || b".,".contains(&byte));
    let scientific = client.split_once("E+").is_some_and(|(mantissa, exponent)| digits(mantissa) && digits(exponent));
    let as_float = digits(client) && (client.ends_with(".0") || client.len() > 15 && client.ends_with("000"));
    if scientific || as_float {
        return Err(Fault::LostDigits { got: excerpt(client) }.at(Key::ClientSeed));
    }
    if client.contains('…') { Err(Fault::SeedClipped.at(Key::ClientSeed)) } else { Ok(()) }
}
