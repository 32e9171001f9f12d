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
#[inline(always)]
pub(crate) fn named(name: &[u8]) -> Option<u32> {
    // Each letter's place among the ranks and among the suits. A search would be mispredicted on every card.
    static PLACES: [[Option<u8>; 256]; 2] = [places(RANKS), places(SUITS)];
    let &[rank, suit] = name else { return None };
    Some(u32::from(PLACES[0][usize::from(rank)]? + 13 * PLACES[1][usize::from(suit)]?))
}

#[expect(clippy::as_conversions, reason = "there is no other way in a constant")]
const fn places(letters: &str) -> [Option<u8>; 256] {
    let (mut places, mut place) = ([None; 256], 0);
    while place < letters.len() {
        places[letters.as_bytes()[place] as usize] = Some(place as u8);
        place += 1;
    }
    places
}

/// The place of the first recorded card that is not the one drawn.
pub(crate) fn first_difference(recorded: &[u32], drawn: &[u32]) -> Option<usize> {
    recorded.iter().zip(drawn).position(|(recorded, drawn)| recorded != drawn)
}
