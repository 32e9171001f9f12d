//! One bet, or one pair of seeds, from inside an API's answer whose layout no operator's reader knows.

use super::fields::Fields;
use super::label::{Label, is_of_pair};
use crate::syntax::{Object, Value};
use crate::words::{Fault, Key};

/// Real answers keep a bet up to five objects deep.
const DEEPEST: usize = 6;

/// Objects that hold a part of the bet even if they hold no seed. `user` or `balance` do not.
const PARTS: [&str; 5] = ["bet", "state", "result", "outcome", "game"];

type Members<'a> = Vec<(Label, Value<'a>)>;

/// The object with the nonce counts first. Those around it and beside it only fill in.
pub(super) fn flatten<'a>(whole: &Object<'a>, fields: &mut Fields<'a>) -> crate::Result<()> {
    let mut objects = Vec::new();
    gather(whole, "", DEEPEST, &mut objects);
    // Beside the bet, an answer may tell of the account, with the nonce to come.
    let is_bet = |members: &Members| has(members, Key::Nonce) && has(members, Key::Result);
    let bets = objects.iter().filter(|members| is_bet(members)).count();
    if bets > 1 {
        return Err(Fault::BetsByName.at(Key::Record));
    }
    if bets == 1 {
        objects.retain(|members| is_bet(members) || !has(members, Key::Nonce));
    }
    let (numbered, others): (Vec<_>, Vec<_>) = objects.into_iter().partition(|members| has(members, Key::Nonce));
    *fields = Fields::new();
    for members in [numbered.concat()].into_iter().chain(others) {
        let known = fields.copied();
        for (label, value) in members {
            if let Some(key) = label.key().filter(|key| !known.has(*key) || *key == Key::Result && is_status(&known)) {
                fields.put(key, value);
            }
        }
    }
    Ok(())
}

fn is_status(fields: &Fields) -> bool {
    fields.only(Key::Result).is_some_and(|result| result.spells(&crate::words::terms::WON_OR_LOST))
}

fn has(members: &Members, thing: Key) -> bool {
    members.iter().any(|(label, _)| label.thing == thing)
}

/// Adds the members of each object that matters, the innermost first.
fn gather<'a>(object: &Object<'a>, parent: &str, depth: usize, objects: &mut Vec<Members<'a>>) {
    let (mut own, mut inner) = (Members::new(), Vec::new());
    for (name, value) in object.members() {
        let Ok(name) = name.text() else { continue };
        if value.is_object() {
            inner.push((name, value));
        } else if let Some(label) = label_in(parent, &name, value) {
            own.push((label, value));
        }
    }
    for (name, value) in inner {
        let mut found = Vec::new();
        if let Some(object) = value.members().filter(|_| depth > 1) {
            gather(&object, &name, depth - 1, &mut found);
        }
        let is_part = PARTS.iter().any(|part| name.starts_with(part))
            || Label::of(&name).is_some_and(|label| is_of_pair(label.thing));
        let has_seeds = found.iter().flatten().any(|(label, _)| is_of_pair(label.thing));
        let is_rival = has(&own, Key::Nonce) && found.iter().any(|members| has(members, Key::Nonce));
        if (is_part || has_seeds) && !is_rival {
            objects.append(&mut found);
        }
    }
    objects.push(own);
}

/// In `serverSeed: {seedHash, nonce}` or `game: {name}`, a member's name continues its parent's.
fn label_in(parent: &str, name: &str, value: Value) -> Option<Label> {
    let continued = || Label::of(&format!("{parent} {name}"));
    match Label::of(parent) {
        Some(seed) if is_of_pair(seed.thing) && seed.thing != Key::Seed => match Label::of(name) {
            Some(nonce) if nonce.thing == Key::Nonce => Some(Label { thing: Key::BetsMade, ..seed }),
            _ if name == "value" => Some(seed),
            _ => continued().filter(|_| value.raw.starts_with('"')),
        },
        Some(game) if game.thing == Key::Game && name == "name" => Some(game),
        _ => Label::of(name),
    }
}
