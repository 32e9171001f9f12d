//! Whole numbers of any size. `num-bigint` does the arithmetic once a value outgrows a machine word;
//! below that, which is nearly every bet, nothing is allocated.

use num_bigint::BigUint;
use std::{borrow::Cow, fmt, ops, sync::Arc};

/// `Big` holds only what `Small` cannot, so the derived comparisons are right.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Natural {
    Small(u64),
    /// Shared, so that copying or dropping a number is short enough to be inlined.
    Big(Arc<BigUint>),
}

use Natural::{Big, Small};

impl Natural {
    #[inline]
    pub fn power_of_ten(exponent: u32) -> Self {
        Self::small_power_of_ten(exponent).map_or_else(|| Self::big_power_of_ten(exponent), Small)
    }

    #[cold]
    fn big_power_of_ten(exponent: u32) -> Self {
        &Self::power_of_ten(exponent - 19) * &Self::power_of_ten(19)
    }

    /// `self × other`, if both are small.
    #[inline]
    pub fn wide_times(&self, other: &Self) -> Option<u128> {
        Some(u128::from(self.to_u64()?) * u128::from(other.to_u64()?))
    }

    /// `self × 10^exponent`, if that fits.
    pub fn wide_scaled(&self, exponent: u32) -> Option<u128> {
        if let (Big(big), 0) = (self, exponent) {
            return u128::try_from(&**big).ok();
        }
        let first = self.wide_times(&Self::power_of_ten(exponent.min(19)))?;
        if exponent <= 19 { Some(first) } else { first.checked_mul(Self::small_power_of_ten(exponent - 19)?.into()) }
    }

    #[inline]
    pub fn small_power_of_ten(exponent: u32) -> Option<u64> {
        static POWERS: [u64; 20] = {
            let mut powers = [1; 20];
            let mut index = 1;
            while index < 20 {
                powers[index] = powers[index - 1] * 10;
                index += 1;
            }
            powers
        };
        POWERS.get(usize::try_from(exponent).ok()?).copied()
    }

    pub fn from_digits(digits: impl Iterator<Item = u8>) -> Self {
        digits.fold(Small(0), |number, digit| &(&number * &Small(10)) + &Small(digit.into()))
    }

    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match self {
            Small(small) => Some(*small),
            Big(_) => None,
        }
    }

    /// The nearest float, for statistics only.
    #[inline]
    pub fn approximate(&self) -> f64 {
        match self {
            Small(small) => super::float(*small),
            Big(big) => approximate(big),
        }
    }

    /// `self × by ÷ over`, rounded down, with no allocation while the product fits 128 bits.
    #[inline]
    pub fn mul_div(&self, by: &Self, over: &Self) -> Self {
        match (self, by, over) {
            (Small(a @ ..=0xffff_ffff), Small(b @ ..=0xffff_ffff), Small(c)) => Small(a * b / c),
            _ => self.wide_mul_div(by, over),
        }
    }

    fn wide_mul_div(&self, by: &Self, over: &Self) -> Self {
        match self.wide_times(by).zip(over.to_u64()) {
            Some((product, over)) => (product / u128::from(over)).into(),
            None => &(self * by) / over,
        }
    }

    /// Drops up to `most` trailing zeros, and says how many.
    #[inline]
    pub fn without_zeros(&self, most: u32) -> (Self, u32) {
        match *self {
            Small(0) => (Small(0), most),

            Small(mut small) => {
                let mut zeros = 0;
                while zeros < most && small % 10 == 0 {
                    (small, zeros) = (small / 10, zeros + 1);
                }
                (Small(small), zeros)
            }
            Big(_) => self.without_some_zeros(most),
        }
    }

    #[cold]
    fn without_some_zeros(&self, most: u32) -> (Self, u32) {
        let (mut rest, mut zeros) = (self.clone(), 0);
        while zeros < most && &rest % &Small(10) == Small(0) {
            (rest, zeros) = (&rest / &Small(10), zeros + 1);
        }
        (rest, zeros)
    }

    fn big(&self) -> Cow<'_, BigUint> {
        match self {
            Small(small) => Cow::Owned(BigUint::from(*small)),
            Big(big) => Cow::Borrowed(big),
        }
    }

    #[cold]
    #[inline(never)]
    fn widened(&self, other: &Self, operation: fn(&BigUint, &BigUint) -> BigUint) -> Self {
        operation(&self.big(), &other.big()).into()
    }
}

#[cold]
fn approximate(big: &BigUint) -> f64 {
    big.iter_u32_digits().rev().fold(0.0, |sum, digit| sum * 4_294_967_296.0 + f64::from(digit))
}

impl From<BigUint> for Natural {
    fn from(big: BigUint) -> Self {
        u64::try_from(&big).map_or_else(|_| Big(Arc::new(big)), Small)
    }
}

impl From<u128> for Natural {
    fn from(wide: u128) -> Self {
        u64::try_from(wide).map_or_else(|_| BigUint::from(wide).into(), Small)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $checked:ident),+) => {$(
        impl ops::$trait for &Natural {
            type Output = Natural;

            #[inline(never)]
            fn $method(self, other: Self) -> Natural {
                if let (Small(a), Small(b)) = (self, other)
                    && let Some(small) = a.$checked(*b)
                {
                    return Small(small);
                }
                self.widened(other, |a, b| ops::$trait::$method(a, b))
            }
        }
    )+};
}
operators!(Add add checked_add, Sub sub checked_sub, Mul mul checked_mul, Div div checked_div, Rem rem checked_rem);

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const CHUNK: Natural = Small(10u64.pow(19));
        match self {
            Small(small) => small.fmt(f),
            Big(_) => write!(f, "{}{:019}", self / &CHUNK, self % &CHUNK),
        }
    }
}
