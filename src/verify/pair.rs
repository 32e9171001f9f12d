//! The checks on one bet of a seed pair. A single game and every row of a history go through here.

use super::{Checks, Opening, Outcome, known::Played, payout::Payout};
use crate::Result;
use crate::input::PairRecord;
use crate::scheme::{List, Working};
use crate::words::{Fault, Key, Step, excerpt};

pub(crate) struct PairFindings {
    pub checks: Checks,
    pub outcome: List,
    pub payout: Payout,
}

impl PairFindings {
    #[inline]
    pub fn new(record: &PairRecord, opening: &Opening, working: Working) -> Result<Self> {
        let PairRecord { game, nonce, bet, .. } = record;
        let pair = opening.pair.as_ref().map_err(Clone::clone)?;
        working.note(|| Step::Inputs { server: excerpt(pair.server()), client: excerpt(pair.client()), nonce: *nonce });
        working.note(|| Step::SeedHash { hash: hex::encode(opening.hash) });
        let outcome = (game.draw)(pair, *nonce, bet, working)?;
        working.note(|| Step::Outcome { outcome: Outcome::of(game.result, &outcome).to_string() });
        let result = (game.judge)(bet, &outcome);
        if result.failed() {
            refuse_mangled(pair.client())?;
            opening.doubt.clone().map_or(Ok(()), |slip| Err(slip.at(Key::ServerSeed)))?;
        }
        let (payout, payout_check) = Payout::check(record, &outcome, working)?;
        let played = Played { game: game.name.id, nonce: Some(*nonce), at: record.played_at };
        let checks = Checks {
            commit: opening.kept.check(opening.opens_kept, &played),
            stated_hash: opening.stated_check.clone(),
            client_seed: opening.client_check.clone(),
            result,
            payout: payout_check,
        };
        Ok(Self { checks, outcome, payout })
    }
}

/// A spreadsheet turns a numeric seed into 12345.0 or 1.23457E+15, or zeroes its digits past the fifteenth.
/// A screen shortens one with an ellipsis.
#[cold]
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
