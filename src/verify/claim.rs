//! One recorded amount beside what the rules give, and the ways in which the two may be near.

use crate::money::{Amount, Ratio, Rounding};
use std::ops::RangeInclusive;

/// What a screen may show of an amount. Fewer places count as two, since spreadsheets drop zeros.
const SCREEN_PLACES: RangeInclusive<u32> = 2..=7;
/// A screen's rounding or a cut is small when it is within one part in this many.
const SMALL: u64 = 100;
/// Binary64 arithmetic on a few numbers stays within one part in this many.
const FLOAT: u64 = 1_000_000_000_000;

#[derive(Clone)]
pub(crate) struct Claim {
    pub staked: Amount,
    pub paid: Amount,
    pub exact: Ratio,
    pub due: Amount,
    /// What the operator's other ways of rounding would give, where its own is not known.
    pub also_due: Vec<Amount>,
}

impl Claim {
    pub fn new(staked: &Amount, paid: &Amount, exact: Ratio, due: &Amount) -> Self {
        Self { staked: staked.clone(), paid: paid.clone(), exact, due: due.clone(), also_due: Vec::new() }
    }

    fn dues(&self) -> impl Iterator<Item = &Amount> {
        [&self.due].into_iter().chain(&self.also_due)
    }

    pub fn is_in_range(&self) -> bool {
        self.dues().any(|least| *least <= self.paid) && self.dues().any(|most| *most >= self.paid)
    }

    pub fn is_exact_in_binary64(&self) -> bool {
        self.exact.is_near(&self.paid, FLOAT)
    }

    /// By another rounding of the multiplier, or as the operator's own screen shows it.
    pub fn is_rounded_in_binary64(&self, shown_places: u32) -> bool {
        self.also_due.iter().any(|due| due.ratio().is_near(&self.paid, FLOAT)) || self.is_shown_to(shown_places)
    }

    /// Whether the payout lacks more than a small part of the exact amount.
    pub fn is_costly_cut(&self) -> bool {
        self.paid.ratio() < self.exact && !self.exact.is_near(&self.paid, SMALL)
    }

    pub fn is_from_a_screen(&self) -> bool {
        let places = self.screen_places();
        let both_rounded =
            || self.staked.places() == places && self.paid.places() == places && self.fits_a_nearby_stake();
        SCREEN_PLACES.contains(&places)
            && self.exact.is_near(&self.paid, SMALL)
            && (self.is_shown_to(places) || both_rounded())
    }

    /// Whether it would be from a screen, had a spreadsheet not dropped the last zeros of one amount.
    pub fn has_dropped_zeros(&self) -> bool {
        let places = self.staked.places().max(self.paid.places());
        let padded = |amount: &Amount| amount.ratio().round(places, Rounding::Down);
        // A round stake was more likely chosen than rounded.
        self.staked.places() >= *SCREEN_PLACES.start()
            && self.staked.places() != self.paid.places()
            && Self { staked: padded(&self.staked), paid: padded(&self.paid), ..self.clone() }.is_from_a_screen()
    }

    fn screen_places(&self) -> u32 {
        self.paid.places().max(*SCREEN_PLACES.start())
    }

    /// Whether the payout is the exact amount, or what the operator made of it, cut or rounded to `places`.
    pub fn is_shown_to(&self, places: u32) -> bool {
        self.exact.rounds_to(&self.paid, places) || self.dues().any(|due| due.ratio().rounds_to(&self.paid, places))
    }

    /// Whether some stake that rounds to this one gives this payout, cut or rounded.
    fn fits_a_nearby_stake(&self) -> bool {
        let Some(multiplier) = self.multiplier() else { return false };
        let (places, half) = (self.staked.places(), Amount::new(5, self.staked.places() + 1));
        let least = self.staked.distance(&half).times(&multiplier, places);
        let most = (&self.staked.plus(&half).ratio() * &multiplier).round(places, Rounding::Nearest);
        (least..=most).contains(&self.paid)
    }

    fn multiplier(&self) -> Option<Ratio> {
        (!self.staked.is_zero()).then(|| &self.exact / &self.staked.ratio())
    }

    pub fn paid_multiplier(&self) -> Option<Ratio> {
        (!self.staked.is_zero()).then(|| &self.paid.ratio() / &self.staked.ratio())
    }

    pub fn is_profit(&self) -> bool {
        let whole = Self { paid: self.paid.plus(&self.staked), ..self.clone() };
        let on_screen = whole.is_shown_to(self.screen_places()) && whole.exact.is_near(&whole.paid, SMALL);
        !self.staked.is_zero() && (whole.is_in_range() || whole.is_float_noise() || on_screen)
    }

    /// On a stake of 1 the multiplier is the payout, so that reading would say nothing.
    pub fn is_multiplier(&self) -> bool {
        let is_shown = |multiplier: Ratio| multiplier.rounds_to(&self.paid, self.screen_places());
        !self.paid.is_zero() && self.staked != Amount::new(1, 0) && self.multiplier().is_some_and(is_shown)
    }

    /// Whether a program held the stake or the payout in binary64, and printed all of it.
    pub fn is_float_noise(&self) -> bool {
        let noisy_payout = self.is_exact_in_binary64() || self.due.ratio().is_near(&self.paid, FLOAT);
        let noisy_stake = self.is_exact_in_binary64() || self.is_shown_to(self.due.places());
        self.paid.has_float_digits() && noisy_payout || self.staked.has_float_digits() && noisy_stake
    }
}
