//! Tells a bet from a history, and from seeds and commits alone.

use super::{Fields, LONGEST_ROW, Value, one_record::unwrapped, record::own_format, seeds::given, with_fields};
use crate::Result;
use crate::words::{Fault, Key};
use std::borrow::Cow;

/// What a pasted text holds.
#[derive(Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Pasted {
    /// One game.
    Game,
    /// Several games.
    History,
    /// One unlabelled value: a commit before a game, or a seed after it.
    Value {
        /// The value.
        value: String,
    },
    /// Seeds and commits with no bet.
    #[serde(rename_all = "camelCase")]
    Seeds {
        /// A revealed seed.
        server_seed: Option<String>,
        /// The commit written beside it, or alone.
        commit: Option<String>,
        /// The client seed written beside them.
        client_seed: Option<String>,
        /// An RHR game number.
        game_no: Option<String>,
        /// An RHR seat.
        seat: Option<u8>,
        /// The commit of the pair that Housebets' seeds or rotate answer makes active. It is never the revealed seed's.
        active_commit: Option<String>,
        /// That pair's client seed.
        active_client_seed: Option<String>,
        /// The commit of the pair after it.
        next_commit: Option<String>,
        /// How many bets were already made on the active pair.
        bets_made: Option<u32>,
    },
}

/// Says what a pasted text holds.
///
/// # Errors
/// When it holds nothing that can be read.
pub fn read_paste(text: &str) -> Result<Pasted> {
    if text.len() > LONGEST_ROW {
        return Ok(Pasted::History);
    }
    let plain = unwrapped(text);
    if !plain.is_empty() && !plain.contains(|c: char| c.is_whitespace() || ":={[,;".contains(c)) {
        return Ok(Pasted::Value { value: Value::typed(&plain).text()?.into_owned() });
    }
    match with_fields(text, classify) {
        Err(error) if *error.fault() == Fault::SeveralRecords => Ok(Pasted::History),
        pasted => pasted,
    }
}

fn classify(fields: &Fields) -> Result<Pasted> {
    let has_seeds = fields.has_any(&[
        Key::ServerSeed,
        Key::OldServerSeed,
        Key::ServerSeedHash,
        Key::Commit,
        Key::Hash,
        Key::NextHash,
        Key::Seed,
    ]);
    let played = fields.has(Key::Nonce) && fields.has(Key::ServerSeed)
        || fields.has_any(&[Key::Result, Key::Seats, Key::Payout]);
    if played || !has_seeds || !matches!(own_format(fields), Ok(None)) {
        return Ok(Pasted::Game);
    }
    let hash = |fields: &Fields, key| fields.read(key, |hash| hash.hash().map(hex::encode));
    let client_seed = |fields: &Fields| fields.read(Key::ClientSeed, |seed| seed.verbatim().map(Cow::into_owned));
    let pair = fields.get(Key::Seed)?.filter(|pair| pair.is_object()).map(Value::object).transpose()?;
    let seed_keys = [Key::ServerSeed, Key::OldServerSeed].into_iter().chain(pair.is_none().then_some(Key::Seed));
    let server_seed = seed_keys.filter(|key| fields.has(*key)).map(|key| given(fields, key)).next();
    Ok(Pasted::Seeds {
        server_seed: server_seed.transpose()?.flatten().map(Cow::into_owned),
        commit: hash(fields, fields.stated_hash()?)?,
        client_seed: client_seed(fields)?,
        game_no: fields.read(Key::GameNo, |number| Ok(number.serial()?.to_string()))?,
        seat: fields.read(Key::Seat, |seat| seat.byte())?,
        active_commit: pair.as_ref().map_or(Ok(None), |pair| hash(pair, Key::ServerSeedHash))?,
        active_client_seed: pair.as_ref().map_or(Ok(None), client_seed)?,
        next_commit: hash(pair.as_ref().unwrap_or(fields), Key::NextHash)?,
        bets_made: pair.as_ref().unwrap_or(fields).read(Key::Nonce, |count| count.whole(0, u32::MAX))?,
    })
}
