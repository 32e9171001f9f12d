//! A recipe as data: what is hashed, and how the digest is read.

use crate::Result;
use crate::money::{Amount, float};
use crate::rules::dice::{first_under, hex_at};
use crate::rules::{Kind, List, Picture, SeedPair, Working, keyed, seed_bytes, whole_part};
use crate::words::{Fault, Key, Step};
use hmac::{Hmac, Mac};
use sha2::{Digest as _, Sha256, Sha512};
use std::borrow::Cow;

/// What is hashed. In each pattern `S` stands for the server seed, `C` for the client seed and `N` for the nonce.
#[derive(Clone, Copy)]
pub enum Digest {
    Hmac256 {
        key: &'static str,
        message: &'static str,
    },
    Hmac512 {
        key: &'static str,
        message: &'static str,
    },
    /// Keyed with the bytes that the server seed spells in hex.
    Hmac256OfBytes {
        message: &'static str,
    },
    Sha512 {
        message: &'static str,
    },
}

/// How a digest becomes a result. n is its first 32 bits.
#[derive(Clone, Copy)]
pub enum Reading {
    /// The first five hex digits under a million, of which the last four decimal digits are the roll in hundredths.
    ScanHundredths,
    /// The same number in ten-thousandths.
    ScanFine,
    /// The first eight hex digits that leave no bias, modulo 10,001.
    Unbiased,
    /// n scaled to 10,000 rolls.
    Scaled,
    /// n scaled to a whole number up to 10,000, to the nearest.
    Nearest,
    /// 53 bits from a place that the digest itself picks, scaled to this many rolls.
    Window(u32),
    /// 2^32 ÷ (n + 1), to six decimals.
    Inverse,
    /// 0.98 ÷ (1 − the first 52 bits as a fraction), up to 1,000,000.
    InverseOf52Bits,
    /// 0.99 × 2^32 ÷ n, up to 9,900,000.
    InverseLessEdge,
}

const MILLION: u64 = 1_000_000;

/// Not inlined, or the page would hold a copy for every row of the table.
#[inline(never)]
pub fn play(digest: Digest, reading: Reading, pair: &SeedPair, nonce: u64, working: Working) -> Result<List> {
    Ok(reading.of(&digest.of(pair, nonce, working)?, working))
}

impl Digest {
    fn of(self, pair: &SeedPair, nonce: u64, working: Working) -> Result<Vec<u8>> {
        let filled = |pattern| fill(pattern, pair, nonce);
        Ok(match self {
            Self::Hmac256 { key, message } => hmac256(filled(key).as_bytes(), &filled(message), working),
            Self::Hmac256OfBytes { message } => {
                let key = seed_bytes(pair.server()).ok_or_else(|| Fault::SeedClipped.at(Key::ServerSeed))?;
                hmac256(&key, &filled(message), working)
            }
            Self::Hmac512 { key, message } => {
                let (key, message) = (filled(key), filled(message));
                let digest = keyed::<Hmac<Sha512>>(key.as_bytes()).chain_update(&message).finalize().into_bytes();
                working.note(|| Step::hmac("SHA512", &key, &message, &digest));
                digest.to_vec()
            }
            Self::Sha512 { message } => {
                let message = filled(message);
                let digest = Sha512::digest(&message);
                working.note(|| Step::Sha512 { message: message.as_bytes().into(), digest: hex::encode(digest) });
                digest.to_vec()
            }
        })
    }
}

fn hmac256(key: &[u8], message: &str, working: Working) -> Vec<u8> {
    let digest = keyed::<Hmac<Sha256>>(key).chain_update(message).finalize().into_bytes();
    working.note(|| Step::hmac("SHA256", key, message, &digest));
    digest.to_vec()
}

fn fill(pattern: &str, pair: &SeedPair, nonce: u64) -> String {
    let mut text = String::new();
    for letter in pattern.chars() {
        match letter {
            'S' => text.push_str(pair.server()),
            'C' => text.push_str(pair.client()),
            'N' => text.push_str(itoa::Buffer::new().format(nonce)),
            _ => text.push(letter),
        }
    }
    text
}

impl Reading {
    pub const fn result(self) -> Kind {
        match self {
            Self::ScanHundredths | Self::Scaled => Kind::Hundredths(0, 9999),
            Self::ScanFine => Kind::Decimal { places: 4, min: 0, max: 99 },
            Self::Unbiased => Kind::Hundredths(0, 10_000),
            Self::Nearest => Kind::Whole(0, 10_000),
            Self::Window(rolls) => Kind::Hundredths(0, rolls - 1),
            Self::Inverse => Kind::Decimal { places: 6, min: 1, max: u32::MAX },
            Self::InverseOf52Bits => Kind::Hundredths(100, 100_000_000),
            Self::InverseLessEdge => Kind::Hundredths(100, 990_000_000),
        }
    }

    pub const fn picture(self) -> Picture {
        match self {
            Self::Inverse | Self::InverseOf52Bits | Self::InverseLessEdge => Picture::Multiplier,
            _ => Picture::Scale,
        }
    }

    fn of(self, digest: &[u8], working: Working) -> List {
        let (n, digits) = self.draw(digest, working);
        let (formula, units) = self.apply(n);
        let value = Amount::new(units, self.result().places());
        working.note(|| Step::formula(n, digits, &formula, &value));
        // Only 2^32 itself, on one draw in as many, is too high to hold.
        self.result().holding(&value).unwrap_or_else(|| List::from_slice(&[u32::MAX, 999_999]))
    }

    /// The number that the formula starts from, and how many hex digits it has.
    fn draw(self, digest: &[u8], working: Working) -> (u64, usize) {
        // No source says what a scan gives when it finds nothing, which befalls about one bet in 10^16 at most.
        let scan = |digits, limit| (first_under(digest, digits, limit, working).unwrap_or(limit - 1), digits);
        match self {
            Self::ScanHundredths | Self::ScanFine => scan(5, MILLION),
            Self::Unbiased => scan(8, 4_294_959_453),
            Self::InverseOf52Bits => (hex_at(digest, 0, 13), 13),
            Self::Window(_) => {
                let draw = hex_at(digest, 0, 15);
                let place = (draw % 47).to_le_bytes()[0];
                working.note(|| Step::WindowAt { hex: format!("{draw:015x}"), draw, place });
                (hex_at(digest, place.into(), 14), 14)
            }
            _ => (hex_at(digest, 0, 8), 8),
        }
    }

    /// The formula, and what it gives in units of the result's last place.
    fn apply(self, n: u64) -> (Cow<'static, str>, u64) {
        let (formula, units) = match self {
            Self::ScanHundredths => ("(n mod 10000) ÷ 100", n % 10_000),
            Self::ScanFine => ("n ÷ 10000", n),
            Self::Unbiased => ("(n mod 10001) ÷ 100", n % 10_001),
            Self::Scaled => ("⌊n × 10000 ÷ 2³²⌋ ÷ 100", (n * 10_000) >> 32),
            Self::Nearest => ("⌊n ÷ 429496.7295 + 0.5⌋", cut(float(n) / 429_496.729_5 + 0.5)),
            Self::Window(rolls) => {
                let formula = format!("⌊⌊n ÷ 8⌋ ÷ 2⁵³ × {rolls}⌋ ÷ 100");
                return (formula.into(), cut(float(n >> 3) / float(1 << 53) * f64::from(rolls)));
            }
            Self::Inverse => ("⌊2³² ÷ (n + 1) × 10⁶⌋ ÷ 10⁶", (MILLION << 32) / (n + 1)),
            Self::InverseOf52Bits => (
                "⌊98 ÷ (1 − n ÷ 2⁵²)⌋ ÷ 100 ∈ [1, 1000000]",
                cut(98.0 / (1.0 - float(n) / float(1 << 52))).clamp(100, 100 * MILLION),
            ),
            Self::InverseLessEdge => (
                "⌊2³² ÷ n × 0.99 × 100⌋ ÷ 100 ∈ [1, 9900000]",
                cut(float(1 << 32) / float(n) * 0.99 * 100.0).clamp(100, 990 * MILLION),
            ),
        };
        (formula.into(), units)
    }
}

fn cut(number: f64) -> u64 {
    whole_part(number).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(reading: Reading, start: &str, filler: char) -> String {
        let digits: String = start.chars().chain(std::iter::repeat(filler)).take(64).collect();
        let held = reading.of(&hex::decode(digits).unwrap(), Working::default());
        reading.result().value(&held).unwrap().to_string()
    }

    #[test]
    fn every_reading_has_the_ends_that_its_source_gives() {
        let ends = |reading| [read(reading, "", '0'), read(reading, "", 'f')];
        assert_eq!(ends(Reading::Scaled), ["0.00", "99.99"]);
        assert_eq!(ends(Reading::Nearest), ["0", "10000"]);
        assert_eq!(ends(Reading::Window(10_000)), ["0.00", "99.99"]);
        assert_eq!(ends(Reading::Window(10_001)), ["0.00", "100.00"]);
        assert_eq!(ends(Reading::ScanFine), ["0.0000", "99.9999"]);
        assert_eq!(ends(Reading::Inverse), ["4294967295.999999", "1.000000"]);
        assert_eq!(ends(Reading::InverseOf52Bits), ["1.00", "1000000.00"]);
        assert_eq!(ends(Reading::InverseLessEdge), ["9900000.00", "1.00"]);
    }

    #[test]
    fn a_scan_rejects_from_its_limit_up() {
        assert_eq!(
            [read(Reading::Unbiased, "ffffe15c", '0'), read(Reading::Unbiased, "ffffe15d00000007", '0')],
            ["100.00", "0.07"]
        );
        assert_eq!(
            [read(Reading::ScanFine, "f423f", '0'), read(Reading::ScanFine, "f424000007", '0')],
            ["99.9999", "0.0007"]
        );
    }
}
