//! The nonces seen in one pair, at 32 bytes each.

use super::{fingerprint::Fingerprint, tally::Standing};
use crate::rules::index;
use hashbrown::HashTable;
use std::hash::BuildHasher;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub number: u64,
    pub fingerprint: Fingerprint,
    pub line: u32,
    pub standing: Standing,
}

/// Entries are kept in blocks of this many. One list that doubled would leave wasm's memory two-thirds holes.
const BLOCK: u32 = 1 << 17;

#[derive(Default)]
pub(super) struct Ledger {
    blocks: Vec<Vec<Entry>>,
    len: u32,
    /// The lowest and highest number.
    pub span: Option<(u64, u64)>,
    /// Positions of entries. A sorted file only ever widens the span, and never needs this.
    index: HashTable<u32>,
}

impl Ledger {
    /// Adds the entry, or returns the one that already has its number.
    #[inline]
    pub fn enter(&mut self, entry: Entry) -> Option<&mut Entry> {
        let (low, high) = self.span.unwrap_or((u64::MAX, 0));
        if (low..=high).contains(&entry.number)
            && let Some(position) = self.find(entry.number)
        {
            return Some(&mut self.blocks[index(position / BLOCK)][index(position % BLOCK)]);
        }
        self.span = Some((low.min(entry.number), high.max(entry.number)));
        if self.len.is_multiple_of(BLOCK) {
            // Most pairs are short, so only a second block is reserved whole.
            self.blocks.reserve_exact(1);
            self.blocks.push(Vec::with_capacity(index(self.len.min(BLOCK))));
        }
        self.blocks[index(self.len / BLOCK)].push(entry);
        self.len += 1;
        None
    }

    fn find(&mut self, number: u64) -> Option<u32> {
        let hash = |number: u64| rustc_hash::FxBuildHasher.hash_one(number);
        let number_at = |position: &u32| self.blocks[index(position / BLOCK)][index(position % BLOCK)].number;
        for position in (0..self.len).skip(self.index.len()) {
            self.index.insert_unique(hash(number_at(&position)), position, |position| hash(number_at(position)));
        }
        self.index.find(hash(number), |position| number_at(position) == number).copied()
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    /// Whether `number` would leave a hole beside what is there.
    #[inline]
    pub fn is_apart(&self, number: u64) -> bool {
        self.span.is_some_and(|(low, high)| number > high.saturating_add(1) || number < low.saturating_sub(1))
    }

    /// The first and last number of each run that is missing between the lowest and the highest.
    pub fn into_gaps(self) -> impl Iterator<Item = (u64, u64)> {
        let whole = self.span.is_none_or(|(low, high)| high - low == u64::from(self.len() - 1));
        let entries = self.blocks.into_iter().filter(|_| !whole).flatten();
        let mut numbers: Vec<_> = entries.map(|entry| entry.number).collect();
        numbers.sort_unstable();
        (1..numbers.len())
            .map(move |next| (numbers[next - 1] + 1, numbers[next] - 1))
            .filter(|(first, last)| first <= last)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn repeats_and_gaps_are_found_on_both_sides_of_a_block() {
        let (mut ledger, edge) = (Ledger::default(), u64::from(BLOCK));
        let mut enter = |number| {
            let entry = Entry { number, fingerprint: Fingerprint::default(), line: 0, standing: Standing::Verified };
            ledger.enter(entry).map(|earlier| earlier.number)
        };
        assert!((0..=edge).chain([edge + 3]).all(|number| enter(number).is_none()));
        assert_eq!([0, edge - 1, edge, edge + 2].map(enter), [Some(0), Some(edge - 1), Some(edge), None]);
        assert_eq!(Vec::from_iter(ledger.into_gaps()), [(edge + 1, edge + 1)]);
        assert_eq!(size_of::<Entry>(), 32);
    }
}
