//! A record's seeds.

use super::{Fields, Options, Value, fields::is_placeholder};
use crate::Result;
use crate::rules::{Game, Hash, ProtocolKind};
use crate::scheme::Scheme;
use crate::syntax::{Form, tidy};
use crate::words::{Fault, Key, terms};
use std::borrow::Cow;

/// All that a record says of its seeds.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Seeds {
    pub scheme: Scheme,
    pub protocol: ProtocolKind,
    /// On a chain, the game's hash.
    pub server: Option<String>,
    pub stated_hash: Option<Hash>,
    /// Whether that was labelled only "hash", which may be the hash of anything.
    pub hash_is_bare: bool,
    /// Empty at a table, where each seat has its own. On a chain, the salt if the record gives it.
    pub client: String,
    /// A table's game number, which its commit binds, or a chain's if the record gives it.
    pub game_no: Option<u64>,
}

impl Seeds {
    pub(super) fn read(fields: &Fields, scheme: Scheme, game: &Game, options: &Options) -> Result<Self> {
        let hash = |key| {
            let text = given(fields, key)?;
            text.map(|text| Value::quoted(&text).hash().map_err(|error| error.at(key))).transpose()
        };
        let protocol = game.protocol.kind();
        let none = Self {
            scheme,
            protocol,
            server: None,
            stated_hash: None,
            hash_is_bare: false,
            client: String::new(),
            game_no: None,
        };
        if protocol == ProtocolKind::Chain {
            let server = hash(Key::GameHash)?.map(hex::encode);
            let client = hash(Key::Salt)?.map(hex::encode).unwrap_or_default();
            return Ok(Self { server, client, game_no: fields.read(Key::GameNo, |number| number.serial())?, ..none });
        }
        let key = fields.stated_hash()?;
        let (stated_hash, hash_is_bare) = (hash(key)?, key == Key::Hash);
        if protocol == ProtocolKind::Table {
            let game_no = Some(fields.need(Key::GameNo, |number| number.serial())?);
            let server = hash(Key::ServerSeed)?.map(hex::encode);
            return Ok(Self { server, stated_hash, hash_is_bare, game_no, ..none });
        }
        // Space around a client seed may be real. Typed without quotes, it is already gone.
        let as_allowed = if scheme.operator().visible_client_seed { Value::text } else { Value::verbatim };
        let client = fields.borrow(Key::ClientSeed, as_allowed)?.ok_or_else(|| Fault::Missing.at(Key::ClientSeed))?;
        let server = given(fields, Key::ServerSeed)?;
        for (key, seed) in [(Key::ServerSeed, server.as_ref()), (Key::ClientSeed, Some(&client))] {
            if seed.is_some_and(|seed| seed.contains('\u{fffd}')) {
                return Err(Fault::Garbled.at(key));
            }
        }
        // A seed may really end in dots, if the operator or the player says that it does.
        let kept = options.receipts.iter().map(|receipt| &receipt.client_seed).chain([&options.client_seed]);
        let is_vouched =
            || fields.is_operators || !client.starts_with('≈') && kept.flatten().any(|kept| *kept == client);
        if let Some(fault) = fields.only(Key::ClientSeed).and_then(|written| mangled(&client, written))
            && !is_vouched()
        {
            return Err(fault.at(Key::ClientSeed));
        }
        Ok(Self { server: server.map(Cow::into_owned), stated_hash, hash_is_bare, client: client.into(), ..none })
    }
}

/// What a screen, a spreadsheet or JavaScript has visibly put in a client seed's place.
fn mangled(client: &str, written: Value) -> Option<Fault> {
    let (mantissa, exponent) = client.split_once(['E', 'e']).unwrap_or_default();
    let is_rounded = exponent.starts_with('+') && Value::quoted(client).number().is_ok() && !mantissa.is_empty();
    if is_rounded || client.starts_with('≈') && Value::quoted(&client['≈'.len_utf8()..]).number().is_ok() {
        return Some(Fault::LostDigits { got: Value::quoted(client.trim_start_matches('≈')).shown() });
    }
    let is_error_cell =
        client.starts_with('#') && (client.ends_with(['?', '!']) && client.len() < 16 || client.starts_with("###"));
    let is_clipped = client.contains('…') || client.contains("...");
    let is_masked = client.contains("***") || client.contains("•••");
    // "none" and "null" are seeds that a person might choose, and JSON has a way of its own to say nothing.
    let is_word = client.chars().all(char::is_alphabetic) && written.form != Form::Bare;
    let is_nothing = !tidy(client).is_empty() && !is_word && is_placeholder(written);
    (is_error_cell || is_clipped || is_masked || is_nothing).then(|| Fault::NotTheSeed { got: written.shown() })
}

/// A seed or hash, unless the record holds only a word or some stars in its place.
pub(crate) fn given<'a>(fields: &Fields<'a>, key: Key) -> Result<Option<Cow<'a, str>>> {
    let absent = |text: &str| {
        is_placeholder(Value::quoted(text)) || text.starts_with(char::is_alphabetic) && terms::HIDDEN.is_spelled(text)
    };
    let is_hex = |text: &str| text.len() >= 32 && text.as_bytes()[0].is_ascii_hexdigit();
    let whole = |value: Value<'a>| value.joined_hex().map_or_else(|| value.text(), |hex| Ok(hex.into()));
    Ok(fields.borrow(key, whole)?.filter(|text| is_hex(text) || !absent(text)))
}
