//! How a game describes what the player chooses and what the operator shows.

use super::{Bet, List, one};
use crate::money::Amount;
use crate::words::{Key, Word};

/// The form of a setting or a result.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Whole(u32, u32),
    /// A number with two decimals, held in hundredths.
    Hundredths(u32, u32),
    /// The same, which a record may give before it is cut to those two.
    Uncut(u32, u32),
    /// A number with more decimals, held as its whole part, which is from `min` to `max`, and the digits after it.
    Decimal {
        places: u32,
        min: u32,
        max: u32,
    },
    /// A whole number out of a few.
    Size(&'static [u32]),
    /// One word. If the last word is `other`, it stands for any unknown one.
    Choice(&'static [Word]),
    /// Set by any value but an empty, zero or false one.
    Flag,
    /// Set by a plain yes.
    YesNo,
    Card,
    /// Whole numbers in a range, none twice.
    Numbers(u32, u32),
    /// Words in order, each as for `Choice`.
    Actions(&'static [Word]),
    /// Lists of whole numbers up to this one, held as in [`super::rows`].
    Rows(u32),
    /// Anything at all, held as its characters.
    Text,
    Cards,
    Flips,
    /// Left and right turns, or the bucket alone.
    Path,
    Zones,
    Paytable,
    Pockets,
    /// Money on any of these spots.
    Spots(&'static [Word]),
    /// The players at a table.
    Seats,
    /// The rounds played at a table.
    Rounds,
}

impl Kind {
    /// The decimals of a kind that is one number.
    pub fn places(self) -> u32 {
        match self {
            Self::Hundredths(..) | Self::Uncut(..) => 2,
            Self::Decimal { places, .. } => places,
            _ => 0,
        }
    }

    /// The number that these stand for, if this kind is one number.
    pub fn value(self, held: &[u32]) -> Option<Amount> {
        let units = match (self, held) {
            (Self::Whole(..) | Self::Hundredths(..) | Self::Uncut(..), &[units, ..]) => units.into(),
            (Self::Decimal { places, .. }, &[whole, digits]) => {
                u64::from(whole) * 10u64.pow(places) + u64::from(digits)
            }
            _ => return None,
        };
        Some(Amount::new(units, self.places()))
    }

    /// The reverse, if this kind can hold the number exactly.
    pub fn holding(self, number: &Amount) -> Option<List> {
        let units = number.units(self.places())?;
        let within = |number: u64, min, max| u32::try_from(number).ok().filter(|number| (min..=max).contains(number));
        match self {
            Self::Whole(min, max) | Self::Hundredths(min, max) | Self::Uncut(min, max) => {
                within(units, min, max).map(one)
            }
            Self::Decimal { places, min, max } => {
                let unit = 10u64.pow(places);
                Some(List::from_slice(&[within(units / unit, min, max)?, (units % unit).try_into().ok()?]))
            }
            _ => None,
        }
    }
}

/// What a setting is needed for.
#[derive(Clone, Copy, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Role {
    /// The outcome depends on it.
    Outcome,
    /// The payout cannot be checked without it.
    Payout,
    /// It changes the bet where it is given.
    Optional,
    /// Another way to write a setting.
    Spelling,
    /// The operator's word on how the round went, which must hold too.
    Claim,
}

pub(crate) struct Setting {
    pub key: Key,
    pub kind: Kind,
    pub role: Role,
}

impl Setting {
    pub const fn new(key: Key, kind: Kind, role: Role) -> Self {
        Self { key, kind, role }
    }

    pub fn is_in(&self, bet: &Bet) -> bool {
        match self.kind {
            Kind::Numbers(..) | Kind::Actions(_) | Kind::Flips | Kind::Zones | Kind::Cards => !bet.moves.is_empty(),
            Kind::Paytable => !bet.paytable.is_empty(),
            Kind::Pockets | Kind::Spots(_) => !bet.wagers.is_empty(),
            Kind::Seats => !bet.players.is_empty(),
            Kind::Rounds => !bet.rounds.is_empty(),
            _ => bet.get(self.key).is_some(),
        }
    }
}
