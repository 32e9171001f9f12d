//! The words and hashes that a value can be read as.

use super::plain;
use crate::words::{Fault, Word, terms};
use crate::{Result, rules::Hash, rules::hex_digits, syntax::Value};

impl Value<'_> {
    pub(super) fn spells(self, word: &Word) -> bool {
        self.text().is_ok_and(|text| word.is_spelled(&text))
    }

    /// The position of the word that this value spells.
    pub fn word<'w>(self, words: impl IntoIterator<Item = &'w Word, IntoIter: Clone>) -> Result<u32> {
        let words = words.into_iter();
        terms::position(words.clone(), &self.text()?).ok_or_else(|| {
            let choices = words.map(|word| word.id).collect::<Vec<_>>().join(", ");
            Fault::NotOneOf { choices, got: self.shown() }.into()
        })
    }

    /// The same, and quicker for a word that is written as its id.
    pub(super) fn word_of(self, words: &[Word]) -> Result<u32> {
        plain::word(words, self.bytes()).map_or_else(|| self.word(words), Ok)
    }

    pub(super) fn yes(self) -> Result<bool> {
        self.word_of(terms::NO_YES).map(|word| word == 1).map_err(|_| Fault::NotYesOrNo { got: self.shown() }.into())
    }

    /// The digits of a hash that is written in groups or over several lines.
    pub fn joined_hex(self) -> Option<String> {
        let may_be_broken =
            self.raw.len() > 64 && !self.unquoted().bytes().all(|byte| byte.is_ascii_graphic() && byte != b'\\');
        let text = may_be_broken.then(|| self.text())?.ok()?;
        let is_break = |c: char| c.is_whitespace() || crate::words::is_invisible(c);
        let joined: String = Some(text).filter(|text| text.contains(is_break))?.replace(is_break, "");
        crate::rules::seed_bytes(&joined).map(|_| joined)
    }

    /// 32 bytes of hex.
    pub fn hash(self) -> Result<Hash> {
        let (text, mut hash) = (self.joined_hex().map_or_else(|| self.text(), |hex| Ok(hex.into()))?, [0; 32]);
        let digits = hex_digits(&text);
        hex::decode_to_slice(digits, &mut hash).map_err(|_| Fault::NotAHash { length: digits.chars().count() })?;
        Ok(hash)
    }
}
