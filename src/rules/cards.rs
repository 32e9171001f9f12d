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

/// The card with exactly this name.
pub(crate) fn named(name: &str) -> Option<u32> {
    let place =
        |among: &str, letter| (0..).zip(among.bytes()).find(|(_, known)| *known == letter).map(|(place, _)| place);
    let &[rank, suit] = name.as_bytes() else { return None };
    Some(place(RANKS, rank)? + 13 * place(SUITS, suit)?)
}

/// The place of the first recorded card that is not the one drawn.
pub(crate) fn first_difference(recorded: &[u32], drawn: &[u32]) -> Option<usize> {
    recorded.iter().zip(drawn).position(|(recorded, drawn)| recorded != drawn)
}
