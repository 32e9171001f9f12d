//! The names of casinos and games.

use super::label::Label;
use crate::Result;
use crate::rules::{Game, index};
use crate::scheme::Scheme;
use crate::syntax::Value;
use crate::words::{Fault, terms};

pub(super) fn scheme(value: Value) -> Result<Scheme> {
    known_scheme(value).ok_or_else(|| Fault::UnknownCasino { got: value.shown() }.into())
}

/// An operator by its name, or by the address of its site.
pub(super) fn known_scheme(value: Value) -> Option<Scheme> {
    let named = |name: &str| terms::position(Scheme::ALL.iter().map(|scheme| scheme.word()), name);
    let text = value.text().ok()?;
    let site = text.strip_prefix("https://").unwrap_or(&text);
    let site = site.strip_prefix("www.").unwrap_or(site).trim_end_matches('/');
    let position = named(site).or_else(|| named(site.rsplit_once('.')?.0))?;
    Some(Scheme::ALL[index(position)])
}

/// The id of a game that some operator has.
pub(super) fn game_id(value: Value) -> Result<&'static str> {
    let names = || Scheme::ALL.iter().flat_map(|scheme| scheme.operator().games).map(|game| game.name);
    let position = value.word(names()).map_err(|_| Fault::UnknownGame { got: value.shown() })?;
    Ok(names().nth(index(position)).map_or("", |name| name.id))
}

pub(super) fn game_named(scheme: Scheme, name: &str) -> Option<&'static Game> {
    let games = scheme.operator().games;
    terms::position(games.iter().map(|game| game.name), name).map(|position| games[index(position)])
}

/// Whether a cell is a label that cannot be a value too. `Stake` may be the casino, and `Mines` the game.
pub(super) fn is_only_a_label(cell: &str) -> bool {
    Label::of(cell).is_some() && known_scheme(Value::typed(cell)).is_none() && game_id(Value::typed(cell)).is_err()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::{Lang, Say};

    #[test]
    fn every_game_is_found_at_its_casino_by_the_name_that_we_show() {
        for (&scheme, lang) in Scheme::ALL.iter().flat_map(|scheme| [(scheme, Lang::En), (scheme, Lang::Ru)]) {
            for game in scheme.operator().games {
                let name = game.name.say(lang);
                let found = game_id(Value::typed(&name)).ok().and_then(|id| game_named(scheme, id));
                assert_eq!(found.map(|found| found.name.id), Some(game.name.id), "{name} at {scheme:?}");
            }
        }
    }
}
