//! bustabit: one crash game, on two chains.

mod checkpoints;

use crate::money::{Amount, float};
use crate::rules::chain::{Chain, Hashed};
use crate::rules::{
    Commit, Game, Hash, List, MoneyKind, Operator, PairScope, SeedShape, Trust, Working, crash, one, whole_part,
};
use crate::words::{Step, Text, Word};

const SOURCE: Text = Text(
    "The crash point follows bustabit's own verifier, and agrees with games that players published up to game 13,595,303. The payout is known only second hand.",
    "Точка краша считается как в верификаторе самого bustabit и сверена с опубликованными игроками играми вплоть до игры 13 595 303. Выплата известна только из вторых рук.",
);

static CHAINS: [Chain; 2] = [
    Chain {
        published: &Text("bitcointalk.org topic 2807542", "bitcointalk.org, тема 2807542"),
        hashes: Hashed::Text,
        checkpoints: checkpoints::OF_2018,
        last_seen: (8_138_716, "dd6f372d0a177b83284e3d094676deea6062008ba142aee433e6342ee21de8f4"),
        length: 10_000_000,
        game_at_anchor: 0,
        first_by_formula: 1,
        salt: "0000000000000000004d6ec16dafe9d8370958664c1dc422f452892264c59526",
        point,
    },
    Chain {
        published: &Text("bitcointalk.org topics 5485695 and 5560454", "bitcointalk.org, темы 5485695 и 5560454"),
        hashes: Hashed::Bytes,
        checkpoints: checkpoints::OF_2024,
        last_seen: (3_595_303, "9f0d8e8afb8eefa1fa174f7c4cbba1f0d183543972865419a76cf62ffbddb6df"),
        length: 100_000_000,
        game_at_anchor: 10_000_000,
        // The games before it were salted with a BLS signature each.
        first_by_formula: 2_279_451,
        salt: "00000000000000000001e08b7fd44f95e3e950ac65650a8031a6d5e1750e34be",
        point,
    },
];

/// It settles in whole units, by a rounding that we have not seen.
static GAME: Game = Game { payout_trust: Trust::SecondHand, ..crash::game(&SOURCE, &CHAINS) };

pub(crate) static OPERATOR: Operator = Operator {
    name: Word::new("bustabit", "bustabit", "bustabit", &["bustabit.com"]),
    games: &[&GAME],
    trust: Trust::Full,
    implied_by_game: false,
    commit: Commit::Text,
    seed_shape: SeedShape::Hex,
    visible_client_seed: false,
    first_nonce: 0,
    pair_scope: PairScope::Shared,
    money: MoneyKind::Binary64,
    returns: 99,
    own_format: None,
};

fn point(hash: &Hash, salt: &str, working: Working) -> List {
    let draw = crash::draw(salt.as_bytes(), hash, working) >> 12;
    let point = whole_part(99.0 / (1.0 - float(draw) / float(1 << 52))).max(100);
    working.note(|| Step::formula(draw, 13, "max(1, ⌊99 ÷ (1 − n ÷ 2⁵²)⌋ ÷ 100)", Amount::hundredths(point)));
    one(point)
}
