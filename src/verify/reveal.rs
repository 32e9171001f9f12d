//! A revealed seed and a commit alone, with no bet: does it open?

use super::{Status, opening::slip};
use crate::Result;
use crate::input::{Options, Value, tidy};
use crate::scheme::{Hash, Scheme, rhr, seed_hash};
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
    let bytes = Value::quoted(seed).hash().map_err(|error| error.at(Key::ServerSeed));
    let own = match options.game_no {
        Some(game_no) => rhr::commit(&bytes.clone()?, game_no),
        None if options.scheme == Some(Scheme::Rhr) => return Err(Fault::Missing.at(Key::GameNo)),
        None => seed_hash(seed),
    };
    let saved = || options.receipts.iter().filter(|_| options.commit.is_none());
    let is_commit = |hash: &Hash| options.commit == Some(*hash) || saved().any(|receipt| receipt.commit == *hash);
    let of_saved_games = saved().filter_map(|receipt| Some(rhr::commit(bytes.as_ref().ok()?, receipt.game_no?)));
    let (status, summary, hash) = match [own].into_iter().chain(of_saved_games).find(is_commit) {
        Some(hash) => (Status::Pass, Summary::RevealOpens, hash),
        None => match slip(
            (seed, own),
            "",
            options.scheme.unwrap_or(likely_scheme(seed)),
            [options.commit, None],
            is_commit,
        ) {
            Some(slip) => return Err(slip.at(Key::ServerSeed)),
            None if options.commit.is_some() => (Status::Fail, Summary::RevealDiffers, own),
            None => (Status::Skipped, Summary::RevealUnmatched, own),
        },
    };
    Ok(Reveal { status, message: summary.say(options.lang), hash: hex::encode(hash) })
}

/// Nearly 64 hex digits are a House seed cut short, far more likely than a whole seed of another kind.
fn likely_scheme(seed: &str) -> Scheme {
    let nearly_whole = (49..64).contains(&seed.len()) && seed.bytes().all(|byte| byte.is_ascii_hexdigit());
    if nearly_whole { Scheme::House } else { Scheme::Dice512 }
}
