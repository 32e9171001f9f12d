//! Tells a bet from a history, and from seeds and commits alone.

use super::Outcome;
use super::clean::{self, Part, Plain};
use crate::Result;
use crate::input::{LONGEST_ROW, Link, Options, Partial, Texts, Value, given, unwrapped, with_fields};
use crate::rules::ProtocolKind;
use crate::scheme::Scheme;
use crate::words::{Fault, Key};
use std::borrow::Cow;

/// What a pasted text holds.
#[derive(Debug, PartialEq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Pasted {
    /// One game.
    Game {
        /// Whatever was understood, even if it is incomplete. It has `scheme` only if the text settles that.
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Partial<GameRecord>"))]
        record: Plain,
    },
    /// A Faircheck link, or a text report.
    Link {
        /// The record in it, as text.
        record: String,
        /// The commit that its sender held the game to.
        commit: Option<String>,
    },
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
        /// Its commit or, with no revealed seed, the active pair's.
        commit: Option<String>,
        /// The client seed written beside them.
        client_seed: Option<String>,
        /// An RHR game number.
        game_no: Option<String>,
        /// An RHR seat.
        seat: Option<u8>,
        /// The active pair's commit, beside a revealed seed or in an operator's own answer.
        active_commit: Option<String>,
        /// That pair's client seed.
        active_client_seed: Option<String>,
        /// The commit of the pair after it.
        next_commit: Option<String>,
        /// How many bets were already made on the active pair.
        bets_made: Option<u32>,
        /// The casino, if the text names it or is its own answer.
        scheme: Option<Scheme>,
        /// Whether this is an operator's answer to a rotation, so that the active pair came right after the revealed one.
        rotated: bool,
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
    if let Some(Link { record, commit }) = Link::find(text) {
        return Ok(Pasted::Link { record, commit });
    }
    let plain = unwrapped(text);
    if let Some(hash) = Value::quoted(&plain).joined_hex() {
        return Ok(Pasted::Value { value: hash });
    }
    if !plain.is_empty() && !plain.contains(|c: char| c.is_whitespace() || c.is_control() || ":={[,;".contains(c)) {
        return Ok(Pasted::Value { value: Value::typed(&plain).text()?.into_owned() });
    }
    match with_fields(text, |fields| classify(&Partial::read(fields, &Options::default(), &Texts::new())?)) {
        Err(error) if *error.fault() == Fault::SeveralRecords => Ok(Pasted::History),
        pasted => pasted,
    }
}

fn classify(partial: &Partial) -> Result<Pasted> {
    let fields = &partial.fields;
    if partial.is_game() {
        return Ok(Pasted::Game { record: record(partial) });
    }
    let hash = |key| given(fields, key)?.map(|_| fields.need(key, |hash| hash.hash().map(hex::encode))).transpose();
    let client_seed = |key| fields.read(key, |seed| seed.verbatim().map(Cow::into_owned));
    let server_seed = given(fields, Key::ServerSeed)?.map(Cow::into_owned);
    let counts = [Key::BetsMade, Key::ActiveNonce, Key::Nonce];
    let count = counts.into_iter().find(|key| fields.has(*key)).unwrap_or(Key::BetsMade);
    let hashes = [hash(fields.stated_hash()?)?, hash(Key::ActiveHash)?, hash(Key::NextHash)?];
    if server_seed.is_none() && hashes == [None, None, None] {
        return match fields.loose {
            [value] => Ok(Pasted::Value { value: value.clone() }),
            _ => Err(Fault::SeedOrHash.at(Key::ServerSeed)),
        };
    }
    let [commit, active_commit, next_commit] = hashes;
    Ok(Pasted::Seeds {
        rotated: partial.is_answer && server_seed.is_some(),
        server_seed,
        commit,
        client_seed: client_seed(Key::ClientSeed)?,
        game_no: fields.read(Key::GameNo, |number| Ok(number.serial()?.to_string()))?,
        seat: fields.read(Key::Seat, |seat| seat.byte())?,
        active_commit,
        active_client_seed: client_seed(Key::ActiveClientSeed)?,
        next_commit,
        bets_made: fields.read(count, |count| count.count())?,
        scheme: partial.scheme(),
    })
}

/// Each value in its clean form, or as it was written if it cannot be read.
fn record(partial: &Partial) -> Plain {
    let (fields, games) = (&partial.fields, partial.games());
    let is_table = games.iter().all(|game| game.protocol.kind() == ProtocolKind::Table) && !games.is_empty();
    let written = |key| Some(Part::Text(fields.get(key).ok()??.verbatim().ok()?.into_owned()));
    let or_written =
        |key, read: &dyn Fn(Value) -> Result<Part>| fields.read(key, read).unwrap_or_else(|_| written(key));
    let first = |keys: &[Key]| keys.iter().copied().find(|key| fields.has(*key)).unwrap_or(keys[0]);
    let seed = |key| Some(Part::Text(given(fields, key).ok()??.into_owned()));
    let serial = |key| or_written(key, &|number| number.serial().map(Part::Serial));
    let amount = |key| or_written(key, &|amount| Ok(Part::Text(amount.money()?.to_string())));
    let vague = |key| fields.read(key, |amount| Ok(Part::Text(amount.money()?.to_string()))).unwrap_or(None);
    let (stake, payout) = (first(&[Key::Stake, Key::Amount]), first(&[Key::Payout, Key::Paid]));
    let unit = [stake, Key::Bet].into_iter().find_map(|key| fields.unit(key));
    let mut entries = vec![
        (Key::Scheme, partial.scheme().map(|scheme| Part::Word(scheme.word()))),
        (Key::Game, partial.game_id().map(|id| Part::Text(id.into())).or_else(|| written(Key::Game))),
        (Key::ServerSeed, seed(Key::ServerSeed)),
        (if is_table { Key::Commit } else { Key::ServerSeedHash }, fields.stated_hash().ok().and_then(seed)),
        (Key::GameHash, seed(Key::GameHash)),
        (Key::Salt, seed(Key::Salt)),
        (Key::ClientSeed, written(Key::ClientSeed)),
        (Key::Nonce, serial(Key::Nonce)),
        (Key::GameNo, serial(Key::GameNo)),
        (
            Key::Result,
            partial
                .result(&games)
                .map(|(game, result)| Part::Drawn(Outcome::as_recorded(game, &result)))
                .or_else(|| written(Key::Result)),
        ),
        (Key::Stake, amount(stake).or_else(|| vague(Key::Bet))),
        (Key::Payout, amount(payout).or_else(|| vague(Key::Win))),
        (Key::Currency, written(Key::Currency).or(unit.map(|unit| Part::Text(unit.into())))),
        (Key::RoundPayout, amount(Key::RoundPayout)),
        (Key::Decimals, serial(Key::Decimals)),
        (Key::FinestDecimals, serial(Key::FinestDecimals)),
        (Key::SecondHand, fields.has(Key::SecondHand).then_some(Part::True)),
        (Key::MaxWin, amount(Key::MaxWin)),
        (Key::PlayedAt, clean::time(partial.played_at())),
    ];
    for setting in games.iter().flat_map(|game| game.settings) {
        let part = partial.with_setting(setting).and_then(|bet| clean::setting(setting, &bet));
        match entries.iter_mut().find(|(key, _)| *key == setting.key) {
            Some((_, earlier)) => *earlier = part.filter(|_| *earlier == written(setting.key)).or(earlier.take()),
            None => entries.push((setting.key, part.or_else(|| written(setting.key)))),
        }
    }
    Plain::of(entries)
}
