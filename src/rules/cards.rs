//! Cards, numbered 0 to 51: ace to king of spades, then of hearts, diamonds and clubs.

use super::index;

pub(crate) const RANKS: &str = "A23456789TJQK";
pub(crate) const SUITS: &str = "SHDC";

/// 0 for an ace, up to 12 for a king.
pub(crate) fn rank(card: u32) -> u32 {
    card % 13
}

/// The card's name, such as `TH` for the ten of hearts.
pub fn name(card: u32) -> String {
    RANKS.chars().nth(index(rank(card))).into_iter().chain(SUITS.chars().nth(index(card / 13))).collect()
}
