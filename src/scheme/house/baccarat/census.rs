//! How often a fresh shoe deals each kind of coup.

use super::{Coup, play, points};
use crate::rules::index;
use std::sync::LazyLock;

/// The ways to deal six cards in order from 416.
pub(super) const SHOES: u64 = 416 * 415 * 414 * 413 * 412 * 411;

/// Each kind of coup, with how many of [`SHOES`] deal it. Totals are reduced to their margin.
pub(super) static COUPS: LazyLock<Vec<(Coup, u64)>> = LazyLock::new(|| {
    let mut coups = vec![(Coup::default(), 0); 19 * 16];
    let hands = || (0..13).flat_map(|low| (low..13).map(move |high| [low, high]));
    for (player, banker) in hands().flat_map(|player| hands().map(move |banker| (player, banker))) {
        let (natural, margins) = endings(player, banker);
        let pairs = [player, banker].map(|hand| hand[0] == hand[1]);
        for (perfect, openings) in [false, true].into_iter().zip(openings(player, banker)) {
            let kind = [natural, pairs[0], pairs[1], perfect].iter().fold(0, |kind, flag| kind * 2 + u32::from(*flag));
            for (margin, ways) in (0u32..).zip(margins) {
                let entry = &mut coups[index(kind * 19 + margin)];
                let totals = [margin.saturating_sub(9), 9u32.saturating_sub(margin)];
                *entry = (Coup { totals, natural, pairs, perfect }, entry.1 + openings * ways);
            }
        }
    }
    coups.retain(|entry| entry.1 > 0);
    coups
});

/// The ways to deal two hands of these ranks: with no identical pair, and with one.
fn openings(player: [u32; 2], banker: [u32; 2]) -> [u64; 2] {
    let taken = |rank| u64::from(player[0] == rank) + u64::from(player[1] == rank);
    let [first, second] = banker.map(|rank| 32 - taken(rank));
    let (players, players_perfect) = if player[0] == player[1] { (32 * 31, 32 * 7) } else { (2 * 32 * 32, 0) };
    // A suit gives 8 × 7 identical pairs, and 7 × 6 once Player holds one of its cards.
    let (bankers, bankers_perfect) = if banker[0] == banker[1] {
        (first * (first - 1), 4 * 56 - 14 * taken(banker[0]))
    } else {
        (2 * first * second, 0)
    };
    let plain = (players - players_perfect) * (bankers - bankers_perfect);
    [plain, players * bankers - plain]
}

/// Whether these hands end on a natural, and the ways for the next two cards to give each margin from −9 to 9.
fn endings(player: [u32; 2], banker: [u32; 2]) -> (bool, [u64; 19]) {
    let mut left = [128, 32, 32, 32, 32, 32, 32, 32, 32, 32];
    player.into_iter().chain(banker).for_each(|rank| left[index(points(rank))] -= 1);
    let totals = [player, banker].map(|hand| (points(hand[0]) + points(hand[1])) % 10);
    let mut margins = [0; 19];
    for (fifth, sixth) in (0..100).map(|both| (both / 10, both % 10)) {
        let mut next = [fifth, sixth].into_iter();
        let [own, other] = play(totals, |_| next.next().unwrap_or(0)).totals;
        margins[index(9 + own - other)] += left[index(fifth)] * (left[index(sixth)] - u64::from(fifth == sixth));
    }
    (play(totals, |_| 0).natural, margins)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::money::Ratio;

    #[test]
    fn all_nine_spots_return_exactly_99_percent() {
        assert_eq!(COUPS.iter().map(|entry| entry.1).sum::<u64>(), SHOES);
        for spot in 0..9 {
            let returned: Ratio =
                COUPS.iter().map(|(coup, shoes)| &coup.price(spot) * &Ratio::new(*shoes, SHOES)).sum();
            assert_eq!(returned, Ratio::new(99, 100), "spot {spot}");
        }
    }
}
