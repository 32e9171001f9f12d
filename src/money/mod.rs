//! Exact amounts and multipliers. Floating point never decides a payout.

mod natural;
mod ratio;
mod total;

pub(crate) use natural::Natural;
use natural::Natural::Small;
pub(crate) use ratio::{Ratio, Rounding};
use std::{cmp::Ordering, fmt, ops};
pub(crate) use total::Total;

/// The nearest float to a count, for statistics only.
#[expect(clippy::as_conversions, reason = "there is no other conversion, and rounding is meant")]
pub(crate) fn float(count: u64) -> f64 {
    count as f64
}

/// A decimal number, zero or more, that remembers how many places it was written with.
/// Amounts compare by value: 1.5 equals 1.50.
#[derive(Debug, Clone)]
pub struct Amount {
    units: Natural,
    places: u32,
}

impl Amount {
    /// Nothing.
    pub const ZERO: Self = Self::new(0, 0);

    /// `units ÷ 10^places`.
    pub const fn new(units: u64, places: u32) -> Self {
        Self { units: Small(units), places }
    }

    pub(crate) fn of(units: Natural, places: u32) -> Self {
        Self { units, places }
    }

    pub(crate) fn hundredths(units: u32) -> Self {
        Self::new(units.into(), 2)
    }

    /// The digits written after the point.
    #[inline(always)]
    pub fn places(&self) -> u32 {
        self.places
    }

    /// The value in units of its own last place, if that fits.
    #[inline(always)]
    pub(crate) fn small_units(&self) -> Option<u64> {
        self.units.to_u64()
    }

    /// The value in units of `10^-places`, if that is whole and fits.
    #[inline]
    pub(crate) fn units(&self, places: u32) -> Option<u64> {
        match places.checked_sub(self.places) {
            Some(0) => self.units.to_u64(),
            Some(more) => self.units.to_u64()?.checked_mul(Natural::small_power_of_ten(more)?),
            None => self.units_if_whole(places),
        }
    }

    #[cold]
    fn units_if_whole(&self, places: u32) -> Option<u64> {
        if let (Small(units), Some(unit)) = (&self.units, Natural::small_power_of_ten(self.places - places)) {
            return units.is_multiple_of(unit).then(|| units / unit);
        }
        let cut = self.ratio().round(places, Rounding::Down);
        cut.units.to_u64().filter(|_| cut == *self)
    }

    fn widened(&self, places: u32) -> Natural {
        if places == self.places {
            self.units.clone()
        } else {
            &self.units * &Natural::power_of_ten(places - self.places)
        }
    }

    #[inline(never)]
    fn aligned(&self, other: &Self) -> (Natural, Natural, u32) {
        let places = self.places.max(other.places);
        (self.widened(places), other.widened(places), places)
    }

    /// `self × multiplier`, rounded down to `places`.
    pub(crate) fn times(&self, multiplier: &Ratio, places: u32) -> Self {
        let Ratio { over, under } = multiplier;
        match places.cmp(&self.places) {
            Ordering::Equal => Self::of(self.units.mul_div(over, under), places),
            _ if multiplier.is_zero() => Self::new(0, places),
            Ordering::Greater => {
                let product = |(units, over): (u128, u64)| units.checked_mul(over.into());
                match (self.units.wide_scaled(places - self.places).zip(over.to_u64()).and_then(product), under) {
                    (Some(product), Small(under)) => Self::of((product / u128::from(*under)).into(), places),
                    _ => Self::of(self.widened(places).mul_div(over, under), places),
                }
            }
            Ordering::Less => match (self.units.wide_times(over), under.wide_scaled(self.places - places)) {
                (Some(over), Some(under)) => Self::of((over / under).into(), places),
                _ => (&self.ratio() * multiplier).round(places, Rounding::Down),
            },
        }
    }

    #[inline(never)]
    fn cmp_aligned(&self, other: &Self) -> Ordering {
        let places = self.places.max(other.places);
        let wide = |amount: &Self| amount.units.wide_scaled(places - amount.places);
        if let (Some(a), Some(b)) = (wide(self), wide(other)) {
            return a.cmp(&b);
        }
        let (a, b, _) = self.aligned(other);
        a.cmp(&b)
    }

    #[inline(never)]
    pub(crate) fn plus(&self, other: &Self) -> Self {
        let (a, b, places) = self.aligned(other);
        Self::of(&a + &b, places)
    }

    /// How far apart two amounts are.
    pub(crate) fn distance(&self, other: &Self) -> Self {
        let (a, b, places) = self.aligned(other);
        Self::of(if a > b { &a - &b } else { &b - &a }, places)
    }

    /// `self − other` as text, with its sign.
    pub(crate) fn minus(&self, other: &Self) -> String {
        format!("{}{}", if self < other { "-" } else { "" }, self.distance(other).trimmed())
    }

    /// The same value with no trailing zeros.
    pub(crate) fn trimmed(&self) -> Self {
        let (units, zeros) = self.units.without_zeros(self.places);
        Self { units, places: self.places - zeros }
    }

    #[inline(always)]
    pub(crate) fn is_zero(&self) -> bool {
        self.units == Small(0)
    }

    /// Whether this is as long as a binary64 printed in full.
    pub(crate) fn has_float_digits(&self) -> bool {
        let trimmed = self.trimmed();
        trimmed.places > 8
            && trimmed.units.to_u64().is_some_and(|units| (10u64.pow(14)..10u64.pow(17)).contains(&units))
    }

    /// Whether those digits are only a short amount's noise, as in 0.30000000000000004.
    pub(crate) fn is_float_noise(&self) -> bool {
        let has_run = |digits: String| digits[9..].contains("00000") || digits[9..].contains("99999");
        self.places > 8 && self.has_float_digits() && has_run(self.trimmed().units.to_string())
    }

    pub(crate) fn ratio(&self) -> Ratio {
        Ratio { over: self.units.clone(), under: Natural::power_of_ten(self.places) }
    }

    /// The nearest float, for statistics only.
    #[inline(always)]
    pub(crate) fn approximate(&self) -> f64 {
        let scale = Natural::small_power_of_ten(self.places)
            .map_or_else(|| (0..self.places).fold(1.0, |scale, _| scale * 10.0), float);
        self.units.approximate() / scale
    }
}

impl ops::AddAssign<&Self> for Amount {
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        match (&mut self.units, &other.units) {
            (Small(sum), Small(more)) if self.places == other.places && sum.checked_add(*more).is_some() => {
                *sum += more
            }
            _ => *self = self.plus(other),
        }
    }
}

impl Default for Amount {
    fn default() -> Self {
        Self::ZERO
    }
}

impl Ord for Amount {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (&self.units, &other.units) {
            (Small(a), Small(b)) if self.places == other.places => a.cmp(b),
            _ => self.cmp_aligned(other),
        }
    }
}

impl PartialOrd for Amount {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Amount {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Amount {}

impl fmt::Display for Amount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = usize::try_from(self.places).map_err(|_| fmt::Error)?;
        let digits = format!("{:0>1$}", self.units.to_string(), places + 1);
        let (whole, fraction) = digits.split_at(digits.len() - places);
        write!(f, "{whole}{}{fraction}", if places > 0 { "." } else { "" })
    }
}

#[cfg(test)]
mod tests;
