//! The nonces seen in one pair, at 32 bytes each.

use super::{fingerprint::Fingerprint, tally::Standing};
use crate::scheme::{index, length};
use hashbrown::HashTable;
use std::hash::BuildHasher;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub number: u64,
    pub fingerprint: Fingerprint,
    pub line: u32,
    pub standing: Standing,
}

#[derive(Default)]
pub(super) struct Ledger {
    entries: Vec<Entry>,
    /// The lowest and highest number.
    pub span: Option<(u64, u64)>,
    /// Positions in `entries`. A sorted file only ever widens the span, and never needs this.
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
            return Some(&mut self.entries[position]);
        }
        self.span = Some((low.min(entry.number), high.max(entry.number)));
        self.entries.push(entry);
        None
    }

    fn find(&mut self, number: u64) -> Option<usize> {
        let hash = |number: u64| rustc_hash::FxBuildHasher.hash_one(number);
        let number_at = |position: &u32| self.entries[index(*position)].number;
        for position in length(&self.entries[..self.index.len()])..length(&self.entries) {
            self.index.insert_unique(hash(number_at(&position)), position, |position| hash(number_at(position)));
        }
        self.index.find(hash(number), |position| number_at(position) == number).map(|position| index(*position))
    }

    pub fn len(&self) -> u32 {
        length(&self.entries)
    }

    /// Whether `number` would leave a hole beside what is there.
    #[inline]
    pub fn is_apart(&self, number: u64) -> bool {
        self.span.is_some_and(|(low, high)| number > high.saturating_add(1) || number < low.saturating_sub(1))
    }

    /// The first and last number of each run that is missing between the lowest and the highest.
    pub fn into_gaps(self) -> impl Iterator<Item = (u64, u64)> {
        let whole = self.span.is_none_or(|(low, high)| high - low == u64::from(self.len() - 1));
        let mut numbers: Vec<_> =
            if whole { Vec::new() } else { self.entries.iter().map(|entry| entry.number).collect() };
        numbers.sort_unstable();
        (1..numbers.len())
            .map(move |next| (numbers[next - 1] + 1, numbers[next] - 1))
            .filter(|(first, last)| first <= last)
    }
}
