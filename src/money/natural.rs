//! Whole numbers of any size. `num-bigint` does the arithmetic once a value outgrows a machine word;
//! below that, which is nearly every bet, nothing is allocated.

use num_bigint::BigUint;
use std::{borrow::Cow, fmt, ops};

/// `Big` holds only what `Small` cannot, so the derived comparisons are right.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Natural {
    Small(u64),
    Big(Box<BigUint>),
}

use Natural::{Big, Small};

impl Natural {
    #[inline]
    pub fn power_of_ten(exponent: u32) -> Self {
        const POWERS: [u64; 20] = {
            let mut powers = [1; 20];
            let mut index = 1;
            while index < 20 {
                powers[index] = powers[index - 1] * 10;
                index += 1;
            }
            powers
        };
        let small = usize::try_from(exponent).ok().and_then(|index| POWERS.get(index));
        small.map_or_else(|| BigUint::from(10u8).pow(exponent).into(), |power| Small(*power))
    }

    pub fn from_digits(digits: &[u8]) -> Option<Self> {
        BigUint::from_radix_be(digits, 10).map(Self::from)
    }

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
            Big(big) => big.iter_u32_digits().rev().fold(0.0, |sum, digit| sum * 4_294_967_296.0 + f64::from(digit)),
        }
    }

    /// `self × by ÷ over`, rounded down, with no allocation while the product fits 128 bits.
    #[inline]
    pub fn mul_div(&self, by: &Self, over: &Self) -> Self {
        if let (Small(a), Small(b), Small(c)) = (self, by, over)
            && let Ok(quotient) = u64::try_from(u128::from(*a) * u128::from(*b) / u128::from(*c))
        {
            return Small(quotient);
        }
        &(self * by) / over
    }

    fn big(&self) -> Cow<'_, BigUint> {
        match self {
            Small(small) => Cow::Owned(BigUint::from(*small)),
            Big(big) => Cow::Borrowed(big),
        }
    }

    #[cold]
    fn widened(&self, other: &Self, operation: fn(&BigUint, &BigUint) -> BigUint) -> Self {
        operation(&self.big(), &other.big()).into()
    }
}

impl From<BigUint> for Natural {
    fn from(big: BigUint) -> Self {
        u64::try_from(&big).map_or_else(|_| Big(Box::new(big)), Small)
    }
}

macro_rules! operators {
    ($($trait:ident $method:ident $checked:ident),+) => {$(
        impl ops::$trait for &Natural {
            type Output = Natural;

            #[inline]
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
        f.write_str(&self.big().to_str_radix(10))
    }
}
