//! An operator is a row of facts. The rest of the program asks the row, and never compares names.

use super::{Game, Hash, Protocol, Working, answer::ReadAnswer, chain::Chain, hex_digits, seed_bytes};
use crate::words::{Bytes, Step, Word};
use sha2::{Digest, Sha256};

pub(crate) struct Operator {
    pub name: Word,
    pub games: &'static [&'static Game],
    /// How its rules are known.
    pub trust: Trust,
    /// Whether a record may name one of its games and leave the operator out.
    pub implied_by_game: bool,
    pub commit: Commit,
    pub seed_shape: SeedShape,
    /// Whether it allows only 1 to 64 visible characters in a client seed, so that space around one is never real.
    pub visible_client_seed: bool,
    pub first_nonce: u64,
    pub pair_scope: PairScope,
    pub money: MoneyKind,
    /// What its games return of a stake in the long run, in percent, unless a game has a rule of its own.
    pub returns: u8,
    /// The reader of its own answers or archives.
    pub own_format: Option<ReadAnswer>,
}

impl Operator {
    /// The chains of its crash game, if it has one.
    pub fn chains(&self) -> &'static [Chain] {
        let of_game = |game: &&Game| if let Protocol::Chain(chains) = game.protocol { Some(chains) } else { None };
        self.games.iter().find_map(of_game).unwrap_or(&[])
    }
}

/// How well a rule is known.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Trust {
    /// From the operator itself or from real bets.
    Full,
    /// From other people's programs or reports. A failure under such a rule accuses nobody.
    SecondHand,
    /// Not at all.
    Unknown,
}

/// What a commit is the hash of.
#[derive(Clone, Copy)]
pub(crate) enum Commit {
    /// SHA-256 of the seed's text.
    Text,
    /// SHA-256 of the bytes that it spells in hex.
    Bytes,
    /// Either of those, for all we know.
    TextOrBytes,
    /// A hash of the seed's 32 bytes together with the game's number.
    Numbered(fn(&[u8; 32], u64, Working) -> Hash),
}

impl Commit {
    /// Where there are two ways, the one that makes a commit of this seed, or else the text.
    pub fn settled(self, seed: &str, is_commit: impl Fn(Hash) -> bool) -> Self {
        match self {
            Self::TextOrBytes if Self::Bytes.of(seed, None, Working::default()).is_some_and(is_commit) => Self::Bytes,
            _ => self,
        }
    }

    /// The commit that a seed opens. None if it has to be bytes, and is not.
    pub fn of(self, seed: &str, game_no: Option<u64>, working: Working) -> Option<Hash> {
        match self {
            Self::Text | Self::TextOrBytes => Some(plain_hash(seed.as_bytes(), working)),
            Self::Bytes => Some(plain_hash(&hex::decode(hex_digits(seed)).ok()?, working)),
            Self::Numbered(commit) => Some(commit(&seed_bytes(seed)?, game_no?, working)),
        }
    }
}

fn plain_hash(seed: &[u8], working: Working) -> Hash {
    let hash = Sha256::digest(seed).into();
    working.note(|| Step::SeedHash { seed: Bytes::from(seed), hash: hex::encode(hash) });
    hash
}

/// What a whole server seed looks like. One that opens no commit and looks otherwise was badly copied.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum SeedShape {
    /// Always 64 hex digits.
    Hex,
    /// 64 hex digits as far as we have seen, but the operator does not say so.
    UsuallyHex,
    /// Not known.
    Any,
}

impl SeedShape {
    pub fn fits(self, seed: &str) -> bool {
        match self {
            Self::Hex | Self::UsuallyHex => seed.len() == 64 && seed.bytes().all(|byte| byte.is_ascii_hexdigit()),
            Self::Any => true,
        }
    }
}

/// Which games are played on one pair of seeds.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum PairScope {
    /// Each game has its own.
    Game,
    /// One pair and one counter serve every game.
    Shared,
}

/// How money is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MoneyKind {
    /// Rounded down to so many places.
    Cut(u32),
    /// Rounded down to a precision that only the amounts themselves show.
    AsWritten,
    /// Held in binary64 and never rounded. A screen shows eight places.
    Binary64,
}
