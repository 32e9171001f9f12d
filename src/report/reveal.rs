//! A revealed seed and a commit alone, with no bet: does it open?

use super::Status;
use crate::Result;
use crate::input::{Options, Receipt, Value, tidy};
use crate::rules::{Commit, Hash, Working};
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
    /// The scheme of the receipt that it opens, unless it opens none, or those of several.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub scheme: Option<Scheme>,
}

/// Holds a seed against `options.commit` or, with none, against every receipt. A table's seed needs its
/// game number, from `options.game_no` or a receipt.
///
/// # Errors
/// On the same slips in copying as [`crate::verify_game`].
pub fn verify_reveal(server_seed: &str, options: &Options) -> Result<Reveal> {
    let joined = Value::quoted(server_seed).joined_hex();
    let seed = joined.as_deref().unwrap_or(tidy(server_seed));
    if seed.is_empty() {
        return Err(Fault::Missing.at(Key::ServerSeed));
    }
    let (scheme, game_no) = whose(seed, options);
    let commit = scheme.map_or(Commit::Text, |scheme| scheme.operator().commit);
    let commit = commit.settled(seed, |hash| options.commit == Some(hash));
    let Some(own) = commit.of(seed, game_no, Working::default()) else {
        Value::quoted(seed).hash().map_err(|error| error.at(Key::ServerSeed))?;
        return Err(Fault::Missing.at(Key::GameNo));
    };
    let saved = || options.receipts.iter().filter(|_| options.commit.is_none());
    let is_commit = |hash: Hash| options.commit == Some(hash) || saved().any(|receipt| receipt.commit == hash);
    let opens = |receipt: &&Receipt| {
        let commit = receipt.scheme.operator().commit.settled(seed, |hash| hash == receipt.commit);
        let opened = commit.of(seed, receipt.game_no.or(options.game_no), Working::default());
        opened == Some(receipt.commit) || own == receipt.commit
    };
    let receipt = saved().find(opens);
    let (status, summary) = if receipt.is_some() || options.commit == Some(own) {
        (Status::Pass, Summary::RevealOpens)
    } else if let Some(slip) = slip(seed, "", is_commit) {
        return Err(slip.at(Key::ServerSeed));
    } else if options.commit.is_none() {
        (Status::Skipped, Summary::RevealUnmatched)
    } else if looks_clipped(seed, scheme) {
        return Err(Fault::SeedClipped.at(Key::ServerSeed));
    } else {
        (Status::Fail, Summary::RevealDiffers)
    };
    let hash = hex::encode(receipt.map_or(own, |receipt| receipt.commit));
    let scheme =
        receipt.map(|first| first.scheme).filter(|first| saved().filter(opens).all(|each| each.scheme == *first));
    Ok(Reveal { status, message: summary.say(options.lang), hash, scheme })
}

/// The scheme and game number to hash a seed under. A table's commit binds its game number, which the player may
/// have saved with it.
fn whose(seed: &str, options: &Options) -> (Option<Scheme>, Option<u64>) {
    let is_numbered = |scheme: &Scheme| matches!(scheme.operator().commit, Commit::Numbered(_));
    let own = options.receipts.iter().find(|receipt| match options.commit {
        Some(commit) => receipt.commit == commit,
        None => receipt.scheme.operator().commit.of(seed, receipt.game_no, Working::default()) == Some(receipt.commit),
    });
    let table = own.filter(|receipt| is_numbered(&receipt.scheme));
    match options.game_no.or(table.and_then(|receipt| receipt.game_no)) {
        Some(game_no) => (Scheme::ALL.iter().copied().find(is_numbered), Some(game_no)),
        None => (options.scheme.or(table.map(|receipt| receipt.scheme)), None),
    }
}

/// Whoever's it is, a seed with an ellipsis or nearly 64 hex digits was far more likely cut short than changed.
pub(crate) fn looks_clipped(seed: &str, scheme: Option<Scheme>) -> bool {
    let nearly_whole = (49..64).contains(&seed.len()) && seed.bytes().all(|byte| byte.is_ascii_hexdigit());
    let misshapen = scheme.is_some_and(|scheme| !scheme.operator().seed_shape.fits(seed));
    misshapen || nearly_whole || seed.contains('…') || seed.contains("...")
}
