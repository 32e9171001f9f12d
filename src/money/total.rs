//! A sum of many amounts.

use super::Amount;

/// Amounts are added up apart by their number of places. One sum, at the 20 places that a float may be printed
/// with, would outgrow a machine word and allocate on every row.
#[derive(Default)]
pub(crate) struct Total {
    by_places: Vec<(u32, u128)>,
    large: Amount,
}

impl Total {
    #[inline]
    pub fn add(&mut self, amount: &Amount) {
        let Some(units) = amount.small_units() else { return self.large += amount };
        match self.by_places.iter_mut().find(|(places, _)| *places == amount.places) {
            Some((_, sum)) => *sum += u128::from(units),
            None => self.by_places.push((amount.places, units.into())),
        }
    }

    pub fn amount(&self) -> Amount {
        let mut total = self.large.clone();
        for &(places, units) in &self.by_places {
            total += &Amount::of(units.into(), places);
        }
        total
    }
}
