//! The currencies and other units that stand beside an amount or after its label.

use crate::words::{excerpt, labels::CURRENCIES, terms::folded};
use std::fmt;

/// A currency's code or sign, in capitals and padded with zeros.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Currency([u8; 12]);

impl Currency {
    /// As much of a name as fits, made safe to show.
    pub fn named(name: &str) -> Self {
        let safe = if name.bytes().all(|byte| byte.is_ascii_graphic()) { name } else { &excerpt(name) };
        let mut letters = [0; 12];
        for (letter, byte) in letters.iter_mut().zip(crate::syntax::start_of(safe, 12).bytes()) {
            *letter = byte.to_ascii_uppercase();
        }
        Self(letters)
    }

    fn name(&self) -> &str {
        str::from_utf8(&self.0).expect("it was cut between characters").trim_end_matches('\0')
    }

    /// A screen writes a dollar coin with the dollar's sign.
    pub(super) fn is_dollar(&self) -> bool {
        matches!(self.name(), "$" | "USD" | "USDT" | "USDC")
    }
}

impl fmt::Display for Currency {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A word for a thousand or a million is no unit: dropping it would change the amount. Nor is "ID".
const MAGNITUDES: &str = "id no nr kk mm mil mln bln bil million billion thousand тыс тысяч тысячи млн млрд";

/// The code of a currency that is known by name.
pub(super) fn code(unit: &str) -> Option<&'static str> {
    let unit = unit.trim_end_matches(['.', '\u{fe0f}']);
    let is_it = |name: &str| {
        name == unit
            || name.starts_with(char::is_alphabetic)
                && unit.chars().all(char::is_alphabetic)
                && folded(name).eq(folded(unit))
    };
    CURRENCIES.iter().find(|names| names.split(' ').any(is_it))?.split(' ').next()
}

/// A currency by its name, or something in the shape of one: a code such as `SOL` or `mBTC`, or a symbol.
pub(super) fn is_currency(unit: &str) -> bool {
    let capitals = unit.strip_prefix(['m', 'µ', 'μ']).unwrap_or(unit);
    let is_code = (2..=5).contains(&capitals.len()) && capitals.bytes().all(|byte| byte.is_ascii_uppercase());
    let mut signs = unit.trim_start_matches(|c: char| c.is_ascii_uppercase()).trim_end_matches('\u{fe0f}').chars();
    // Currency signs, and the blocks of symbols and emoji.
    let is_sign =
        matches!(signs.next(), Some('$' | '¢'..='¥' | '₠'..='₿' | '■'..='⯿' | '🌀'..='🫿')) && signs.next().is_none();
    (is_code || is_sign || code(unit).is_some()) && !is_magnitude(unit)
}

/// After a number and a space, any word is its unit: `5 chips`, `3 mines`.
pub(super) fn is_unit_word(unit: &str) -> bool {
    let word = unit.trim_end_matches('.');
    word.chars().count() > 2 && word.chars().all(char::is_alphabetic) && !is_magnitude(word)
}

fn is_magnitude(unit: &str) -> bool {
    MAGNITUDES.split(' ').any(|word| folded(word).eq(folded(unit)))
}

/// Cuts `Stake (USDT)`, `Ставка, ₽` or `amount_btc` in two.
pub(super) fn after_label(label: &str) -> Option<(&str, &str)> {
    let label = label.trim_end_matches([')', ']', ' ', '*', ':']);
    let at = label.rfind(['(', '[', ',', ' ', '_'])?;
    let (name, unit) = (&label[..at], &label[at + 1..]);
    let is_set_off = label[at..].starts_with(['(', '[']) || name.ends_with(',');
    let unit = code(unit).or(Some(unit).filter(|unit| is_set_off && is_currency(unit)))?;
    Some((name.trim_end_matches([',', ' ']), unit))
}
