//! RHR table roulette.
//!
//! ```
//! use faircheck::scheme::rhr::{self, Seat};
//!
//! let seats = [Seat::new(0, vec![7; 16])?, Seat::new(2, Vec::new())?];
//! let mix = rhr::mix(&[1; 32], 48213, &seats)?;
//! assert!(rhr::round(&mix, 0, &[0, 2])?.bullet < 2);
//! # Ok::<(), faircheck::Error>(())
//! ```

mod recipe;
mod replay;

pub use crate::rules::table::{Seat, Spin};
pub use recipe::{commit, mix, round};

use crate::rules::{Commit, Game, Kind, MoneyKind, Operator, PairScope, Picture, Protocol, SeedShape, Trust};
use crate::words::{Text, Word};

const NAME: Word = Word::new("rhr", "Table roulette", "Рулетка за столом", &["RHR table roulette", "рулетка RHR"]);

const SOURCE: Text = Text(
    "The seeds are mixed as RHR describes, as of 2026. Its record format and turn order are not public, and the table's terms are your word.",
    "Сиды смешиваются по описанию RHR на 2026 год. Формат записи и порядок ходов не опубликованы, а условия стола известны с ваших слов.",
);

static GAME: Game = Game {
    settings: replay::SETTINGS,
    ..Game::new(&NAME, &SOURCE, Picture::Table, Kind::Rounds, Protocol::Table(replay::play))
};

pub(crate) static OPERATOR: Operator = Operator {
    name: Word::new("rhr", "RHR", "RHR", &["RHR table roulette", "рулетка RHR"]),
    games: &[&GAME],
    trust: Trust::Full,
    implied_by_game: true,
    commit: Commit::Numbered(recipe::worked_commit),
    seed_shape: SeedShape::Hex,
    visible_client_seed: false,
    first_nonce: 0,
    pair_scope: PairScope::Shared,
    money: MoneyKind::AsWritten,
    returns: 100,
    own_format: None,
};
