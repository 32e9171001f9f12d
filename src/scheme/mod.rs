//! The operators: one list, and a folder for each. Their recipes take seeds, and give an outcome and a multiplier.

mod bustabit;
pub mod dice512;
pub mod house;
mod other;
pub mod rhr;
mod stake;
mod tabled;
#[cfg(test)]
mod testing;

pub use crate::rules::{Hand, Hash, List, Scene, SeedPair, seed_hash};

use crate::rules::Operator;
use crate::words::Word;

macro_rules! operators {
    ($($scheme:ident $row:path,)+) => {
        /// An operator, with its way of committing to a seed and turning it into results.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Scheme {
            $(#[doc = stringify!($scheme)] $scheme),+
        }

        impl Scheme {
            /// Every operator, the fully checked ones first.
            pub const ALL: &[Self] = &[$(Self::$scheme),+];

            pub(crate) fn operator(self) -> &'static Operator {
                match self { $(Self::$scheme => &$row),+ }
            }
        }
    };
}

operators! {
    House house::OPERATOR,
    Dice512 dice512::OPERATOR,
    Rhr rhr::OPERATOR,
    Stake stake::OPERATOR,
    Bustabit bustabit::OPERATOR,
    BcGame tabled::BC_GAME,
    BchGames tabled::BCH_GAMES,
    Bitsler tabled::BITSLER,
    Bitvest tabled::BITVEST,
    DuckDice tabled::DUCK_DICE,
    Duel tabled::DUEL,
    FreeBitcoin tabled::FREE_BITCOIN,
    JustDice tabled::JUST_DICE,
    WinDice tabled::WIN_DICE,
    WolfBet tabled::WOLF_BET,
    Other other::OPERATOR,
}

impl Scheme {
    /// The scheme's name and labels.
    pub fn word(self) -> &'static Word {
        &self.operator().name
    }
}

impl serde::Serialize for Scheme {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.word().id)
    }
}
