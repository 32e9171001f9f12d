//! The words and hashes that a value can be read as.

use crate::words::{Fault, Word, terms};
use crate::{Result, scheme::Hash, syntax::Value, syntax::same};

/// Hex digits in either case, with an optional `0x`.
pub(super) fn hex_digits(text: &str) -> &str {
    text.strip_prefix("0x").or_else(|| text.strip_prefix("0X")).unwrap_or(text)
}

impl Value<'_> {
    pub(super) fn spells(self, word: &Word) -> bool {
        self.text().is_ok_and(|text| word.is_spelled(&text))
    }

    /// The position of the word that this value spells.
    pub fn word<'w>(self, words: impl IntoIterator<Item = &'w Word, IntoIter: Clone>) -> Result<u32> {
        let (text, words) = (self.text()?, (0..).zip(words));
        let found = words.clone().find(|word| same(word.1.id, &text));
        let found = found.or_else(|| words.clone().find(|word| word.1.id.eq_ignore_ascii_case(&text)));
        match found.or_else(|| words.clone().find(|word| word.1.is_spelled(&text))) {
            Some((position, _)) => Ok(position),
            None => Err(Fault::NotOneOf {
                choices: words.map(|word| word.1.id).collect::<Vec<_>>().join(", "),
                got: self.shown(),
            }
            .into()),
        }
    }

    pub(super) fn yes(self) -> Result<bool> {
        self.word(terms::NO_YES).map(|word| word == 1).map_err(|_| Fault::NotYesOrNo { got: self.shown() }.into())
    }

    /// 32 bytes of hex.
    pub fn hash(self) -> Result<Hash> {
        let (text, mut hash) = (self.text()?, [0; 32]);
        let digits = hex_digits(&text);
        hex::decode_to_slice(digits, &mut hash).map_err(|_| Fault::NotAHash { length: digits.chars().count() })?;
        Ok(hash)
    }
}
