//! A server seed and a client seed, keyed once for any number of rounds.

use crate::words::is_invisible;
use hmac::{Hmac, KeyInit, Mac};
use sha2::{Digest, Sha256, Sha512};
use std::cell::OnceCell;

/// A SHA-256 digest.
pub type Hash = [u8; 32];

/// The usual commit to a server seed: SHA-256 of its text.
pub fn seed_hash(server_seed: &str) -> Hash {
    Sha256::digest(server_seed).into()
}

/// Hex digits without their optional `0x`.
pub(crate) fn hex_digits(text: &str) -> &str {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")).unwrap_or(text)
}

/// The 32 bytes that a seed spells in hex, if it does.
pub(crate) fn seed_bytes(seed: &str) -> Option<[u8; 32]> {
    hex::FromHex::from_hex(hex_digits(seed)).ok()
}

/// The two seeds of a pair, exactly as given.
pub struct SeedPair {
    server: String,
    client: String,
    has_visible_client: OnceCell<bool>,
    sha256: OnceCell<Hmac<Sha256>>,
    sha512: OnceCell<Hmac<Sha512>>,
}

impl SeedPair {
    /// Pairs two seeds. Keep the pair for all its rounds: that halves the hashing.
    pub fn new(server_seed: impl Into<String>, client_seed: impl Into<String>) -> Self {
        Self {
            server: server_seed.into(),
            client: client_seed.into(),
            has_visible_client: OnceCell::new(),
            sha256: OnceCell::new(),
            sha512: OnceCell::new(),
        }
    }

    /// The server seed.
    pub fn server(&self) -> &str {
        &self.server
    }

    /// The client seed.
    pub fn client(&self) -> &str {
        &self.client
    }

    /// Whether the client seed is 1 to 64 characters that can all be seen.
    pub(crate) fn has_visible_client(&self) -> bool {
        *self.has_visible_client.get_or_init(|| is_visible(&self.client))
    }

    /// HMAC-SHA256 that has read `clientSeed:`.
    pub(crate) fn sha256(&self) -> Hmac<Sha256> {
        self.sha256.get_or_init(|| self.begun(":")).clone()
    }

    /// HMAC-SHA512 that has read `clientSeed-`.
    pub(crate) fn sha512(&self) -> Hmac<Sha512> {
        self.sha512.get_or_init(|| self.begun("-")).clone()
    }

    fn begun<M: Mac + KeyInit>(&self, separator: &str) -> M {
        keyed::<M>(self.server.as_bytes()).chain_update(&self.client).chain_update(separator)
    }
}

fn is_visible(seed: &str) -> bool {
    // A joiner or a variation selector inside an emoji is part of what is seen.
    let is_unseen = |c: char| c.is_whitespace() || is_invisible(c) && !matches!(c, '\u{200d}' | '\u{fe0f}');
    (1..=64).contains(&seed.chars().count()) && !seed.contains(is_unseen)
}

pub(crate) fn keyed<M: KeyInit>(key: &[u8]) -> M {
    M::new_from_slice(key).expect("HMAC takes a key of any length")
}
