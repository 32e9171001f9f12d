//! Casinos whose dice and Limbo we know only from other people's programs. Each is a row, with no code of its own.

mod recipe;

use super::{house, other};
use crate::rules::{Commit, Game, Operator, Protocol, SeedShape, Trust};
use crate::words::{Text, Word};
use recipe::Digest::{Hmac256, Hmac256OfBytes, Hmac512, Sha512};
use recipe::Reading::{Inverse, InverseLessEdge, InverseOf52Bits, Nearest, Scaled, ScanFine, ScanHundredths};
use recipe::Reading::{Unbiased, Window};

macro_rules! casinos {
    ($($casino:ident $id:literal $name:literal $also:tt $({ $($fact:ident: $value:expr),+ })?, $source:ident {
        $($game:ident $digest:expr, $reading:expr;)+
    })+) => {$(
        pub(crate) static $casino: Operator = Operator {
            name: Word::new($id, $name, $name, &$also),
            games: &[$(&Game::new($game, &$source, $reading.picture(), $reading.result(), Protocol::Pair(
                |pair, nonce, _, working| recipe::play($digest, $reading, pair, nonce, working),
            ))),+],
            $($($fact: $value,)+)?
            ..USUAL
        };
    )+};
}

casinos! {
    DUEL "duel" "Duel" ["duel.com"] { commit: Commit::Bytes, seed_shape: SeedShape::Hex, first_nonce: 0 }, AUDITS {
        DICE Hmac256OfBytes { message: "C:N" }, Unbiased;
        LIMBO Hmac256OfBytes { message: "C:N" }, Inverse;
    }
    BC_GAME "bcgame" "BC.Game" [], PROVABLY_HERO {
        DICE Hmac256 { key: "S", message: "C:N" }, Window(10_000);
        CLASSIC_DICE Hmac256 { key: "S", message: "C:N" }, Window(10_001);
    }
    BCH_GAMES "bchgames" "BCH.games" [], PROVABLY_HERO {
        DICE Hmac256 { key: "S", message: "C:N:0" }, Scaled;
    }
    JUST_DICE "justdice" "Just-Dice" ["just-dice.com"], OLD_VERIFIER {
        DICE Hmac512 { key: "S", message: "C:N" }, ScanFine;
    }
    FREE_BITCOIN "freebitcoin" "FreeBitco.in" [], OLD_VERIFIER {
        DICE Hmac512 { key: "N:C:N", message: "N:S:N" }, Nearest;
    }
    BITSLER "bitsler" "Bitsler" ["bitsler.com"], GAMBLER_BOT {
        DICE Hmac512 { key: "S", message: "C,N" }, ScanHundredths;
        LIMBO Hmac512 { key: "S", message: "C,N" }, InverseOf52Bits;
    }
    WOLF_BET "wolfbet" "Wolf.bet" ["wolfbet.com"], GAMBLER_BOT {
        DICE Hmac256 { key: "C_N", message: "S" }, ScanHundredths;
        LIMBO Hmac256 { key: "C_N_0", message: "S" }, InverseLessEdge;
    }
    BITVEST "bitvest" "Bitvest" ["bitvest.io"], GAMBLER_BOT {
        DICE Hmac512 { key: "C|N", message: "S" }, ScanFine;
    }
    DUCK_DICE "duckdice" "DuckDice" ["duckdice.io"], GAMBLER_BOT {
        DICE Sha512 { message: "SCN" }, ScanHundredths;
    }
    WIN_DICE "windice" "WinDice" ["windice.io"], GAMBLER_BOT {
        DICE Sha512 { message: "SCN" }, ScanHundredths;
    }
}

/// Beyond the recipe and the commit, as little is known as of any other casino.
const USUAL: Operator = Operator { trust: Trust::SecondHand, commit: Commit::Text, ..other::OPERATOR };

const DICE: &Word = house::dice::GAME.name;
const LIMBO: &Word = house::limbo::GAME.name;
const CLASSIC_DICE: &Word = &Word::new("classicdice", "Classic Dice", "Классические кости", &[]);

const AUDITS: Text = Text(
    "The recipe is second hand, from ProvablyFair.org's audits of 2026. The payout is not checked.",
    "Алгоритм известен из вторых рук: из аудитов ProvablyFair.org 2026 года. Выплата не проверяется.",
);

const PROVABLY_HERO: Text = Text(
    "The recipe is second hand, from the program ProvablyHero as of 2026. The payout is not checked.",
    "Алгоритм известен из вторых рук: из программы ProvablyHero на 2026 год. Выплата не проверяется.",
);

const GAMBLER_BOT: Text = Text(
    "The recipe is second hand, from the program Gambler.Bot as of 2025. The payout is not checked.",
    "Алгоритм известен из вторых рук: из программы Gambler.Bot на 2025 год. Выплата не проверяется.",
);

const OLD_VERIFIER: Text = Text(
    "The recipe is second hand, from one independent calculator of unknown date. The payout is not checked.",
    "Алгоритм известен из вторых рук: из одного независимого калькулятора неизвестной даты. Выплата не проверяется.",
);
