//! The games before one crash game. Hashing leads only backwards, so no later game can be listed.

use super::{Outcome, Serial};
use crate::input::{Options, Seeds};
use crate::rules::{Game, Working, index};
use crate::verify::{Known, Placed, SeedFindings};
use crate::words::{Fault, Key};
use crate::{Result, rules::bounded};

/// The most games that one call lists.
pub const MOST_EARLIER: u32 = 10_000;

/// A game on a chain.
#[derive(Debug, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct EarlierGame {
    /// Its number.
    pub game_no: Serial,
    /// Its hash.
    pub game_hash: String,
    /// Its crash point, if the chain's formula decides it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub outcome: Outcome,
    /// The same as a screen shows it, or empty.
    pub shown: String,
}

/// Lists up to `count` games before the one in a record, latest first. The list ends early at a chain's first game.
///
/// # Errors
/// As [`super::verify_game`], and when the game is on no known chain.
pub fn earlier_games(record: &str, count: u32, options: &Options) -> Result<Vec<EarlierGame>> {
    let count = bounded(Key::Count, count, 0..=MOST_EARLIER)?;
    super::with_record(record, options, |record, seeds, known| list(record.game, seeds, known, count))
}

fn list(game: &Game, seeds: &Seeds, known: &Known, count: u32) -> Result<Vec<EarlierGame>> {
    let placed = SeedFindings::new(seeds, known)?.placed.filter(|placed| placed.step.is_ok());
    let first = placed.ok_or(Fault::NoChain.at(Key::GameHash))?.before();
    let describe = |placed: Placed| {
        let points = placed.points(Working::default());
        EarlierGame {
            game_no: Serial(placed.game_no().unwrap_or_default()),
            game_hash: hex::encode(placed.hash),
            outcome: Outcome::of(game.outcome, &points),
            shown: Outcome::shown(game, &points, known.options.lang),
        }
    };
    Ok(std::iter::successors(first, Placed::before).take(index(count)).map(describe).collect())
}
