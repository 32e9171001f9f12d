//! Whose game a record is, and which.

use super::names::{game_id, game_named, scheme};
use super::{Fields, Options, Value, fields::is_placeholder};
use crate::Result;
use crate::rules::{Game, ProtocolKind, Trust};
use crate::scheme::Scheme;
use crate::words::{Fault, Key};

/// The record's own word wins, then the receipt that its seed opens (`saved`), then the options, and last the one
/// operator that the rest of the record implies.
pub(super) fn game_of(
    fields: &Fields,
    options: &Options,
    saved: Option<(Scheme, Option<&'static str>)>,
) -> Result<(Scheme, &'static Game)> {
    let said = fields.read(Key::Scheme, casino)?;
    // A casino that we do not know may have any game, and its one row stands for them all.
    let presumed = said.or(options.commit.and(options.scheme)).or(saved.map(|(scheme, _)| scheme)).or(options.scheme);
    let named = if presumed.is_some_and(is_unknown) { None } else { fields.read(Key::Game, game_id)? };
    let name = named.or(saved.and_then(|(_, game)| game)).or(options.game);
    // A game that the record does not name itself is only for operators that have several.
    let game_at = |scheme: Scheme| match (scheme.operator().games, named) {
        ([only], None) => Some(*only),
        _ => game_named(scheme, name?),
    };
    // Beside a commit, the option says whose commit it is, and the record may not pick another recipe.
    let bound = options.commit.and(options.scheme);
    let fitting = |scheme: &Scheme| game_at(*scheme).is_some_and(|game| numbers_alike(fields, game));
    let known = [bound, saved.map(|(scheme, _)| scheme), options.scheme].into_iter().flatten();
    let chosen = said.or_else(|| known.clone().find(fitting));
    let chosen = chosen.or_else(|| implied(fields, name).filter(|_| !options.ask_scheme)).or(known.clone().next());
    let chosen = chosen.ok_or_else(|| Fault::SchemeUnclear.at(Key::Scheme))?;
    match game_at(chosen) {
        _ if fields.has(Key::GameHash)
            && chosen.operator().chains().is_empty()
            && crash_game(fields, options).is_some() =>
        {
            Err(Fault::NoChainKnown.at(Key::Scheme))
        }
        _ if bound.is_some_and(|bound| bound != chosen) => Err(Fault::OtherCommit.at(Key::Scheme)),
        Some(game) => Ok((chosen, game)),
        None if name.is_some() => Err(Fault::Disagrees { other: Key::Scheme }.at(Key::Game)),
        None => Err(Fault::Missing.at(Key::Game)),
    }
}

/// Of the operators that a record need not name, the only one with a game that fits it.
fn implied(fields: &Fields, name: Option<&str>) -> Option<Scheme> {
    let mut fitting = Vec::new();
    for &scheme in Scheme::ALL.iter().filter(|scheme| scheme.operator().implied_by_game) {
        let by_name = name.and_then(|name| game_named(scheme, name)).filter(|game| numbers_alike(fields, game));
        // Only a table numbers its games and has no nonce.
        let by_number = scheme.operator().games.iter().find(|game| {
            game.protocol.number_key() == Key::GameNo
                && fields.has(Key::GameNo)
                && !fields.has_any(&[Key::Nonce, Key::GameHash])
        });
        fitting.extend(by_name.or(by_number.copied()).map(|game| (scheme, game)));
    }
    // Two games of one name are told apart by a setting that only one of them has.
    let given = |game: &Game| game.settings.iter().filter(|setting| fields.has(setting.key)).count();
    let most = fitting.iter().map(|(_, game)| given(game)).max()?;
    fitting.retain(|(_, game)| given(game) == most);
    if let [(scheme, _)] = fitting[..] { Some(scheme) } else { None }
}

/// The id of the game that is played on a chain, if this record is of that game.
pub(super) fn crash_game(fields: &Fields, options: &Options) -> Option<&'static str> {
    let scheme = fields.read(Key::Scheme, casino).ok()?.or(options.scheme);
    let mut games = Scheme::ALL.iter().flat_map(|scheme| scheme.operator().games);
    let id = games.find(|game| game.protocol.kind() == ProtocolKind::Chain)?.name.id;
    let is_crash = match fields.read(Key::Game, game_id) {
        _ if fields.has_any(&[Key::Nonce, Key::ClientSeed, Key::Seats]) => false,
        Ok(Some(named)) => named == id,
        _ if fields.has(Key::GameHash) => true,
        _ if fields.has(Key::GameNo) && scheme.is_some_and(|scheme| !scheme.operator().chains().is_empty()) => true,
        _ => options.game == Some(id) || scheme.is_some_and(|scheme| scheme.operator().games[0].name.id == id),
    };
    is_crash.then_some(id)
}

/// Whether the record numbers its game as this one does, or not at all.
fn numbers_alike(fields: &Fields, game: &Game) -> bool {
    fields.has(game.protocol.number_key()) || !fields.has_any(&[Key::Nonce, Key::GameNo])
}

/// A record may name a casino that we do not know.
pub(super) fn casino(value: Value) -> Result<Scheme> {
    let unknown = Scheme::ALL.iter().copied().find(|scheme| is_unknown(*scheme));
    scheme(value).or_else(|error| unknown.filter(|_| value.text().is_ok() && !is_placeholder(value)).ok_or(error))
}

fn is_unknown(scheme: Scheme) -> bool {
    scheme.operator().trust == Trust::Unknown
}
