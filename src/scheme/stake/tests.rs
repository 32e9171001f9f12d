//! Each paytable's return, worked out from the settlement code, and the draws at which a recipe turns.

use super::*;
use crate::money::{Ratio, Rounding, float};
use crate::rules::stream::with_draws;
use crate::rules::{Bet, Check, choose, one, rows};
use crate::scheme::testing::{completed, mean_return};
use crate::words::Key;

fn each(count: u32) -> impl Iterator<Item = (Vec<u32>, u64)> {
    (0..count).map(|outcome| (vec![outcome], 1))
}

/// The lowest and the highest of some returns, in percent.
fn span(returns: &[Ratio]) -> [String; 2] {
    let mut percents: Vec<_> =
        returns.iter().map(|it| (it * &Ratio::new(100, 1)).round(2, Rounding::Nearest)).collect();
    percents.sort();
    [percents.first(), percents.last()].map(|percent| percent.unwrap().to_string())
}

#[test]
fn dice_returns_a_hair_under_99_percent_for_its_extra_roll() {
    for (direction, target) in [(0, 1), (0, 10_000), (1, 0), (1, 5050), (1, 9999)] {
        let bet = completed(&dice::GAME, &[(Key::Direction, direction), (Key::Target, target)], &[]);
        assert_eq!(mean_return(&dice::GAME, &bet, each(10_001)), Ratio::new(9900, 10_001));
    }
}

#[test]
fn every_wheel_returns_99_percent() {
    for (risk, segments) in (0..3).flat_map(|risk| [10, 20, 30, 40, 50].map(|segments| (risk, segments))) {
        let bet = completed(&wheel::GAME, &[(Key::Risk, risk), (Key::Segments, segments)], &[]);
        assert_eq!(mean_return(&wheel::GAME, &bet, each(segments)), Ratio::new(99, 100), "{bet:?}");
    }
}

#[test]
fn every_plinko_board_returns_about_99_percent() {
    let of_board = |risk, rows| {
        let bet = completed(&plinko::GAME, &[(Key::Risk, risk), (Key::Rows, rows)], &[]);
        let path = |bucket| (0..rows).map(|row| u32::from(row < bucket)).collect();
        mean_return(&plinko::GAME, &bet, (0..=rows).map(|bucket| (path(bucket), choose(rows, bucket))))
    };
    let spans = [0, 1, 2, 3].map(|risk| span(&(8..=16).map(|rows| of_board(risk, rows)).collect::<Vec<_>>()).join("–"));
    assert_eq!(spans, ["98.98–99.00", "98.91–99.14", "98.98–99.16", "98.95–99.06"]);
}

#[test]
fn every_keno_table_returns_about_99_percent() {
    let of_table = |risk, picks: u32| {
        let bet = completed(&keno::GAME, &[(Key::Risk, risk)], &(1..=picks).collect::<Vec<_>>());
        let balls = |hits| (1..=hits).chain(31 + hits..=40).collect();
        let draws = (0..=picks).map(|hits| (balls(hits), choose(picks, hits) * choose(40 - picks, 10 - hits)));
        mean_return(&keno::GAME, &bet, draws)
    };
    let spans =
        [0, 1, 2, 3].map(|risk| span(&(1..=10).map(|picks| of_table(risk, picks)).collect::<Vec<_>>()).join("–"));
    assert_eq!(spans, ["98.96–99.04", "98.75–99.07", "98.65–98.99", "98.65–99.01"]);
}

#[test]
fn pump_and_chicken_return_98_percent_wherever_the_player_stops() {
    for (game, cells) in [(&pump::PUMP, 25), (&pump::CHICKEN, 20)] {
        for (difficulty, hazards) in (0..).zip([1, 3, 5, 10]) {
            // The first hazard follows the safe steps, and the others lie anywhere after it.
            let ways = |safe| choose(cells - safe - 1, hazards - 1);
            for steps in 1..=cells - hazards {
                let mut bet = completed(game, &[(Key::Difficulty, difficulty), (Key::Steps, steps)], &[]);
                let outcomes = (0..=cells - hazards).map(|safe| (vec![safe], ways(safe)));
                assert_eq!(mean_return(game, &bet, outcomes), Ratio::new(98, 100));
                bet.result = one(steps);
                assert!(((game.chance)(game, &bet) - float(ways(steps)) / float(choose(cells, hazards))).abs() < 1e-12);
            }
        }
    }
}

#[test]
fn dragon_tower_and_flip_return_98_percent() {
    for (difficulty, (eggs, tiles)) in (0..).zip([(3u64, 4u64), (2, 3), (1, 2), (1, 3), (1, 4)]) {
        for climbed in 1..=9 {
            let bet = completed(
                &dragon_tower::GAME,
                &[(Key::Difficulty, difficulty)],
                &[0; 9][..crate::rules::index(climbed)],
            );
            let all_safe = (0..9).map(|row| rows::cell(row, 0)).collect();
            let outcomes = [(all_safe, eggs.pow(climbed)), (vec![], tiles.pow(climbed) - eggs.pow(climbed))];
            let chance = (dragon_tower::GAME.odds)(&bet, &outcomes[0].0).unwrap().chance;
            assert!((chance - float(eggs.pow(climbed)) / float(tiles.pow(climbed))).abs() < 1e-12);
            assert_eq!(mean_return(&dragon_tower::GAME, &bet, outcomes.into_iter()), Ratio::new(98, 100));
        }
    }
    let bet = completed(&flip::GAME, &[], &[1, 0, 0, 1, 1]);
    let flips = (0..32).map(|bits| ((0..5).map(|flip| bits >> flip & 1).collect(), 1));
    assert_eq!(mean_return(&flip::GAME, &bet, flips), Ratio::new(98, 100));
}

#[test]
fn every_hilo_guess_that_can_win_returns_99_percent() {
    for (start, guess) in (0..13).flat_map(|start| (0..5).map(move |guess| (start, guess))) {
        let bet = completed(&hilo::GAME, &[(Key::StartCard, start)], &[guess]);
        // Nothing is higher than a king, or lower than an ace.
        if [(12, 2), (0, 3)].contains(&(start, guess)) {
            assert!((0..52).all(|card| (hilo::GAME.settle)(&bet, &[card]).unwrap().legs[0].multiplier.is_zero()));
        } else {
            assert_eq!(mean_return(&hilo::GAME, &bet, each(52)), Ratio::new(99, 100));
        }
    }
}

#[test]
fn flip_turns_just_past_half_way() {
    assert_eq!([0, 1 << 31, (1 << 31) + 1].map(|draw| with_draws(&[draw], flip::side)), [1, 1, 0]);
}

#[test]
fn limbo_accepts_either_cent_on_the_44_draws_where_binary64_falls_short() {
    // Only a divisor of 99 × 2^24 gives a whole cent.
    let divisors = (0..=24).flat_map(|twos| [1u64, 3, 9, 11, 33, 99].map(|odd| odd << twos));
    let outcomes = divisors.filter_map(|divisor| u32::try_from((divisor - 1) << 8).ok()).map(limbo::multipliers);
    let short: Vec<_> = outcomes.filter(|[binary64, exact, _]| binary64 != exact).collect();
    assert_eq!(short.len(), 44);
    for outcome in short {
        let judged = |result| (limbo::GAME.judge)(&Bet { result: one(result), ..Bet::default() }, &outcome);
        let around = [outcome[0] - 1, outcome[0], outcome[0] + 1, outcome[0] + 2].map(judged);
        assert_eq!(around.each_ref().map(Check::passed), [false, true, true, false]);
    }
    assert_eq!([0, u32::MAX].map(|draw| limbo::multipliers(draw)[1]), [1_660_944_384, 100]);
}
