//! Something kept apart for each currency.

use crate::input::Currency;
use crate::{Map, sorted};

pub(super) struct ByCurrency<T> {
    all: Vec<(Option<Currency>, T)>,
    places: Map<Option<Currency>, usize>,
    /// Most rows are in the currency of the row before.
    last: usize,
}

impl<T> Default for ByCurrency<T> {
    fn default() -> Self {
        Self { all: Vec::new(), places: Map::default(), last: 0 }
    }
}

impl<T: Default> ByCurrency<T> {
    #[inline(always)]
    pub fn of(&mut self, currency: &Option<Currency>) -> &mut T {
        if self.all.get(self.last).is_none_or(|(last, _)| last != currency) {
            self.turn_to(*currency);
        }
        &mut self.all[self.last].1
    }

    #[inline(never)]
    fn turn_to(&mut self, currency: Option<Currency>) {
        self.last = *self.places.entry(currency).or_insert(self.all.len());
        if self.last == self.all.len() {
            self.all.push((currency, T::default()));
        }
    }

    /// In order of name.
    pub fn into_list(mut self) -> Vec<(Option<Currency>, T)> {
        sorted::sort_by_key(&mut self.all, |(currency, _)| *currency);
        self.all
    }
}
