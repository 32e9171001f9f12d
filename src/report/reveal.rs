//! A revealed seed and a commit alone, with no bet: does it open?

use super::Status;
use crate::Result;
use crate::input::{Options, Value, tidy};
use crate::rules::{Commit, Hash, SeedShape, Working};
use crate::scheme::Scheme;
use crate::verify::slip;
use crate::words::{Fault, Key, Say, Summary};

/// Whether a seed opens a commit. This is no verdict on any game.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Reveal {
    /// Skipped when no commit was given and the seed opens no receipt.
    pub status: Status,
    /// The same in words.
    pub message: String,
    /// The commit that the seed does open.
    pub hash: String,
}

/// Holds a seed against `options.commit` or, with none, against every receipt. RHR needs `options.game_no`.
///
/// # Errors
/// On the same slips in copying as [`crate::verify_game`].
pub fn verify_reveal(server_seed: &str, options: &Options) -> Result<Reveal> {
    let seed = tidy(server_seed);
    if seed.is_empty() {
        return Err(Fault::Missing.at(Key::ServerSeed));
    }
    let numbered = |scheme: &&Scheme| matches!(scheme.operator().commit, Commit::Numbered(_));
    let scheme = options.game_no.and(Scheme::ALL.iter().find(numbered)).copied().or(options.scheme);
    let commit = scheme.map_or(Commit::Text, |scheme| scheme.operator().commit);
    let Some(own) = commit.of(seed, options.game_no, Working::default()) else {
        Value::quoted(seed).hash().map_err(|error| error.at(Key::ServerSeed))?;
        return Err(Fault::Missing.at(Key::GameNo));
    };
    let saved = || options.receipts.iter().filter(|_| options.commit.is_none());
    let is_commit = |hash: &Hash| options.commit == Some(*hash) || saved().any(|receipt| receipt.commit == *hash);
    let of_saved =
        saved().filter_map(|receipt| receipt.scheme.operator().commit.of(seed, receipt.game_no, Working::default()));
    let shape = scheme.map_or(likely_shape(seed), |scheme| scheme.operator().seed_shape);
    let (status, summary, hash) = match [own].into_iter().chain(of_saved).find(is_commit) {
        Some(hash) => (Status::Pass, Summary::RevealOpens, hash),
        None => match slip(seed, "", shape, options.commit.is_some(), is_commit) {
            Some(slip) => return Err(slip.at(Key::ServerSeed)),
            None if options.commit.is_some() => (Status::Fail, Summary::RevealDiffers, own),
            None => (Status::Skipped, Summary::RevealUnmatched, own),
        },
    };
    Ok(Reveal { status, message: summary.say(options.lang), hash: hex::encode(hash) })
}

/// Nearly 64 hex digits are a seed cut short, far more likely than a whole seed of another kind.
fn likely_shape(seed: &str) -> SeedShape {
    let nearly_whole = (49..64).contains(&seed.len()) && seed.bytes().all(|byte| byte.is_ascii_hexdigit());
    if nearly_whole { SeedShape::Hex } else { SeedShape::UsuallyHex }
}
