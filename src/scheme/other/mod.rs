//! Any casino whose recipes we do not know. Its commit can be checked, and nothing else.

use crate::rules::{
    Check, Commit, Game, Kind, List, MoneyKind, Operator, PairScope, Picture, Protocol, SeedShape, Trust,
};
use crate::words::{Skipped, Text, Word};

const NAME: Word = Word::new("other", "Any game", "Любая игра", &[]);

const SOURCE: Text = Text(
    "We do not know how this game turns seeds into results. Only the hash is checked.",
    "Мы не знаем, как в этой игре из сидов получается результат. Проверяется только хеш.",
);

pub(super) static GAME: Game = Game {
    judge: |_, _| Check::Skip(Skipped::NoRecipe),
    settle: |_, _| Err(Skipped::NoRecipe),
    ..Game::new(&NAME, &SOURCE, Picture::None, Kind::Text, Protocol::Pair(|_, _, _, _| Ok(List::new())))
};

pub(crate) static OPERATOR: Operator = Operator {
    name: Word::new("other", "Another casino", "Другое казино", &[]),
    games: &[&GAME],
    trust: Trust::Unknown,
    implied_by_game: false,
    commit: Commit::TextOrBytes,
    seed_shape: SeedShape::Any,
    visible_client_seed: false,
    // Where a casino counts from 0, a receipt then covers one bet too few. The other way it would cover one too many.
    first_nonce: 1,
    pair_scope: PairScope::Shared,
    money: MoneyKind::AsWritten,
    returns: 99,
    own_format: None,
};
