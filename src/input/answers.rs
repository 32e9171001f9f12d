//! Hands an object to each operator's reader of its own answers.

use super::{Fields, Value};
use crate::Result;
use crate::rules::Bet;
use crate::scheme::Scheme;
use crate::words::{Fault, Key};

/// Restates an operator's own answer under our keys and in `bet`. False if the fields are no such answer.
pub(super) fn own_format<'a>(fields: &Fields<'a>, restated: &mut Fields<'a>, bet: &mut Bet) -> Result<bool> {
    let Some(object) = fields.nested else { return Ok(false) };
    if object.get(Key::Nonce.id()).is_some_and(Value::is_object) {
        return Err(Fault::ByColumns.at(Key::Record));
    }
    for scheme in Scheme::ALL {
        let Some(read) = scheme.operator().own_format else { continue };
        let Some(answer) = &mut read(object)? else { continue };
        restated.is_operators = true;
        restated.put(Key::Scheme, Value::quoted(scheme.word().id));
        restated.put(Key::Game, Value::quoted(answer.game.name.id));
        for (key, value) in &answer.values {
            restated.put(*key, *value);
        }
        std::mem::swap(bet, &mut answer.bet);
        return Ok(true);
    }
    Ok(false)
}

/// An operator's answer that tells of its active pair, and after a rotation, of the seed just revealed.
pub(super) fn seeds_answer<'a>(fields: &Fields<'a>) -> Result<Option<Fields<'a>>> {
    let Some(object) = fields.nested else { return Ok(None) };
    let is_its = |scheme: &&Scheme| {
        scheme
            .operator()
            .own_format
            .is_some_and(|read| read(object).is_err_and(|error| *error.fault() == Fault::OnlySeeds))
    };
    let Some((scheme, pair)) = Scheme::ALL.iter().find(is_its).zip(fields.only(Key::Seed)) else { return Ok(None) };
    let (mut seeds, pair) = (Fields::new(), pair.object()?);
    seeds.put(Key::Scheme, Value::quoted(scheme.word().id));
    for (from, key, to) in [
        (fields, Key::OldServerSeed, Key::ServerSeed),
        (&pair, Key::ServerSeedHash, Key::ActiveHash),
        (&pair, Key::ClientSeed, Key::ActiveClientSeed),
        (&pair, Key::Nonce, Key::BetsMade),
        (&pair, Key::NextHash, Key::NextHash),
    ] {
        from.get(key)?.into_iter().for_each(|value| seeds.put(to, value));
    }
    Ok(Some(seeds))
}
