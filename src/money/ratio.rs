//! Multipliers, as exact fractions.

use super::Amount;
use super::natural::Natural::{self, Small};
use std::{fmt, ops};

/// Which way to round.
#[derive(Clone, Copy)]
pub(crate) enum Rounding {
    Down,
    Nearest,
    Up,
}

/// An exact fraction, not kept in lowest terms.
#[derive(Debug, Clone)]
pub(crate) struct Ratio {
    pub(super) over: Natural,
    pub(super) under: Natural,
}

impl Ratio {
    pub const ZERO: Self = Self::new(0, 1);
    pub const ONE: Self = Self::new(1, 1);

    /// `over ÷ under`, where `under` is not zero.
    pub const fn new(over: u64, under: u64) -> Self {
        Self { over: Small(over), under: Small(under) }
    }

    pub fn round(&self, places: u32, way: Rounding) -> Amount {
        let nudge = match way {
            Rounding::Down => Small(0),
            Rounding::Nearest => &self.under / &Small(2),
            Rounding::Up => &self.under - &Small(1),
        };
        if let (Some(scaled), Small(nudge), Small(under)) = (self.over.wide_scaled(places), &nudge, &self.under)
            && let Some(nudged) = scaled.checked_add((*nudge).into())
        {
            return Amount::of((nudged / u128::from(*under)).into(), places);
        }
        Amount::of(&(&(&self.over * &Natural::power_of_ten(places)) + &nudge) / &self.under, places)
    }

    /// Whether `amount` is no further from this than `margin`.
    pub fn is_within(&self, amount: &Amount, margin: &Amount) -> bool {
        let times_under = |amount: &Amount| Amount::of(&amount.units * &self.under, amount.places);
        times_under(amount).distance(&Amount::of(self.over.clone(), 0)) <= times_under(margin)
    }

    /// Whether `amount` is within one part in `parts` of this.
    pub fn is_near(&self, amount: &Amount, parts: u64) -> bool {
        if let (Some(scaled), Some(own)) = (amount.units.wide_times(&self.under), self.over.wide_scaled(amount.places))
        {
            return scaled.abs_diff(own).checked_mul(parts.into()).is_some_and(|distance| distance <= own);
        }
        let scaled = Amount::of(&amount.units * &self.under, amount.places);
        let own = Amount::of(self.over.clone(), 0);
        scaled.distance(&own).times(&Self::new(parts, 1), amount.places) <= own
    }

    /// Whether this, cut or rounded to `places`, is `amount`.
    pub fn rounds_to(&self, amount: &Amount, places: u32) -> bool {
        [Rounding::Down, Rounding::Nearest].into_iter().any(|way| self.round(places, way) == *amount)
    }

    pub fn is_zero(&self) -> bool {
        self.over == Small(0)
    }

    /// The nearest float, for statistics only.
    #[inline]
    pub fn approximate(&self) -> f64 {
        self.over.approximate() / self.under.approximate()
    }
}

impl ops::Mul for &Ratio {
    type Output = Ratio;

    fn mul(self, other: Self) -> Ratio {
        Ratio { over: &self.over * &other.over, under: &self.under * &other.under }
    }
}

/// The divisor must not be zero.
impl ops::Div for &Ratio {
    type Output = Ratio;

    fn div(self, other: Self) -> Ratio {
        Ratio { over: &self.over * &other.under, under: &self.under * &other.over }
    }
}

impl std::iter::Sum for Ratio {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, |sum, term| match &sum.under % &term.under {
            // Keeps the denominator small where the terms share one.
            Small(0) => Self { over: &sum.over + &term.over.mul_div(&sum.under, &term.under), under: sum.under },
            _ => {
                Self { over: &(&sum.over * &term.under) + &(&term.over * &sum.under), under: &sum.under * &term.under }
            }
        })
    }
}

impl PartialEq for Ratio {
    fn eq(&self, other: &Self) -> bool {
        &self.over * &other.under == &other.over * &self.under
    }
}

impl PartialOrd for Ratio {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some((&self.over * &other.under).cmp(&(&other.over * &self.under)))
    }
}

/// A decimal where that is exact within twelve places, else the fraction.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimal = self.round(12, Rounding::Down);
        if decimal.ratio() == *self { decimal.trimmed().fmt(f) } else { write!(f, "{}/{}", self.over, self.under) }
    }
}
