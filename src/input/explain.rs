//! Makes an error in reading a record say what a player needs first.

use super::fields::Fields;
use super::{options::Options, seeds::given, shape::is_hash};
use crate::words::{Fault, Key};
use crate::{Error, Result};

/// What no bet on a pair can do without.
const NEEDED: [Key; 3] = [Key::ServerSeed, Key::ClientSeed, Key::Nonce];

const WORTH_NAMING: [Key; 11] = [
    Key::Game,
    Key::ServerSeed,
    Key::ServerSeedHash,
    Key::Commit,
    Key::ClientSeed,
    Key::Nonce,
    Key::GameNo,
    Key::GameHash,
    Key::Result,
    Key::Stake,
    Key::Payout,
];

/// Whose game it is matters only once the rest can be read, and what is missing is named beside what was found.
#[cold]
pub(super) fn explained(error: Error, fields: &Fields, options: &Options) -> Error {
    let asks_whose = *error.fault() == Fault::SchemeUnclear || error == Fault::Missing.at(Key::Game);
    let is_on_pair =
        fields.has_any(&[Key::ClientSeed, Key::Nonce]) || fields.has(Key::ServerSeed) && !fields.has(Key::GameNo);
    let can_wait = asks_whose && is_on_pair && !options.ask_scheme;
    let error = if can_wait { earlier_cause(fields, options).err().unwrap_or(error) } else { error };
    if *error.fault() != Fault::Missing || !fields.typed {
        return error;
    }
    let found = WORTH_NAMING.into_iter().filter(|key| fields.has(*key)).collect();
    let is_lacking = |key: &Key| is_on_pair && !fields.has(*key) && key.id() != error.field();
    let lacking = NEEDED.into_iter().filter(is_lacking).collect();
    error.beside(found, lacking)
}

fn earlier_cause(fields: &Fields, options: &Options) -> Result<()> {
    let key = fields.stated_hash()?;
    let hash = given(fields, key)?.map(|_| fields.need(key, |hash| hash.hash())).transpose()?;
    let has_seeds = !options.server_seeds.is_empty() || !options.remembered_seeds.is_empty();
    match (given(fields, Key::ServerSeed)?, hash) {
        (None, None) => return refuse_unsure_seed(fields).and(Err(Fault::Missing.at(Key::ServerSeed))),
        (None, Some(_)) if !has_seeds => return Err(Fault::NotRevealed.at(Key::ServerSeed)),
        (Some(seed), Some(hash)) if crate::rules::seed_bytes(&seed) == Some(hash) => {
            return Err(Fault::SeedIsCommit.at(Key::ServerSeed));
        }
        _ => {}
    }
    fields.need(Key::ClientSeed, |seed| seed.text().map(drop))?;
    fields.need(Key::Nonce, |nonce| nonce.serial()).map(drop)
}

/// A value that nothing shows to be the seed or its hash is asked about, not guessed at.
pub(super) fn refuse_unsure_seed(fields: &Fields) -> Result<()> {
    let labelled = [Key::Server, Key::Seed].into_iter().filter_map(|key| fields.only(key)?.text().ok());
    let is_unsure = labelled.into_iter().any(|text| is_hash(&text)) || fields.loose.iter().any(|word| is_hash(word));
    if is_unsure && !fields.has_any(&[Key::ServerSeed, Key::ServerSeedHash, Key::Commit, Key::Hash, Key::GameHash]) {
        return Err(Fault::SeedOrHash.at(Key::ServerSeed));
    }
    Ok(())
}
