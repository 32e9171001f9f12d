//! The advertised returns, proved from the settlement code by exact enumeration. Baccarat's are with its census.

use crate::money::{Amount, Ratio};
use crate::rules::{Bet, Game, Wager, choose};
use crate::scheme::dice512;
use crate::scheme::house::{coinflip, dice, hilo, keno, limbo, mines, road, roulette};
use crate::scheme::testing::{completed, mean_return, pays};
use crate::words::Key;

const ADVERTISED: Ratio = Ratio::new(99, 100);

/// The exact return over outcomes that come with their number of ways. The odds shown must agree with it.
fn expected_return(game: &Game, bet: &Bet, outcomes: impl Iterator<Item = (Vec<u32>, u64)>) -> Ratio {
    let outcomes: Vec<_> = outcomes.collect();
    let all = outcomes.iter().map(|outcome| outcome.1).sum();
    let weighted = |value: &dyn Fn(&[u32]) -> Ratio| {
        outcomes.iter().map(|(outcome, ways)| &value(outcome) * &Ratio::new(*ways, all)).sum::<Ratio>()
    };
    let mean = mean_return(game, bet, outcomes.iter().cloned());
    let chance = weighted(&|outcome| Ratio::new((game.settle)(bet, outcome).unwrap().wins.into(), 1));
    let central = |power| {
        let term = |(outcome, ways): &(Vec<u32>, u64)| {
            (pays(game, bet, outcome).approximate() - mean.approximate()).powi(power)
                * Ratio::new(*ways, all).approximate()
        };
        outcomes.iter().map(term).sum::<f64>()
    };
    let odds = (game.odds)(bet, &[]).unwrap();
    let pairs =
        [(odds.chance, chance.approximate()), (odds.returns.variance, central(2)), (odds.returns.third, central(3))];
    pairs.iter().for_each(|(shown, exact)| {
        assert!((shown - exact).abs() <= 1e-9 * exact.abs().max(1.0), "{shown} is not {exact} for {bet:?}")
    });
    mean
}

fn each(count: u32) -> impl Iterator<Item = (Vec<u32>, u64)> {
    (0..count).map(|outcome| (vec![outcome], 1))
}

#[test]
fn both_dice() {
    for (game, direction, target) in [dice512::OPERATOR.games[0], &dice::GAME]
        .into_iter()
        .flat_map(|game| [(game, 0, 1), (game, 0, 9999), (game, 1, 4950), (game, 1, 9998)])
    {
        let bet = completed(game, &[(Key::Direction, direction), (Key::Target, target)], &[]);
        assert_eq!(expected_return(game, &bet, each(10_000)), ADVERTISED);
    }
    let overlapping = completed(&dice::GAME, &[], &[4000, 6050, 0, 1000, 5000, 5500, 1000, 1200]);
    assert_eq!(overlapping.moves[..], [0, 1200, 4000, 6050]);
    assert_eq!(expected_return(&dice::GAME, &overlapping, each(10_000)), ADVERTISED);
}

#[test]
fn limbo_wins_from_its_target_up() {
    let bet = Bet::of(&[(Key::Target, 250)], &[]);
    let around = [(vec![249], 604), (vec![250], 395), (vec![251], 1)];
    assert_eq!(expected_return(&limbo::GAME, &bet, around.into_iter()), ADVERTISED);
}

/// The round pays only if every hazard is among the cells not entered.
fn assert_board(game: &Game, bet: &Bet, cells: u32, hazards: u32, moves: u32) {
    let clear: Vec<_> = (cells - hazards..cells).collect();
    let chance = Ratio::new(choose(cells - moves, hazards), choose(cells, hazards));
    assert_eq!(&pays(game, bet, &clear) * &chance, ADVERTISED, "{bet:?}");
    assert_eq!(pays(game, bet, &Vec::from_iter(moves - 1..moves - 1 + hazards)), Ratio::ZERO);
    assert!(((game.odds)(bet, &clear).unwrap().chance / chance.approximate() - 1.0).abs() < 1e-9);
}

#[test]
fn every_mines_setting() {
    for (tiles, count) in [25, 36, 49, 64].into_iter().flat_map(|tiles| (1..tiles).map(move |count| (tiles, count))) {
        for opened in 1..=tiles - count {
            let bet = completed(&mines::GAME, &[(Key::Tiles, tiles), (Key::Mines, count)], &Vec::from_iter(0..opened));
            assert_board(&mines::GAME, &bet, tiles, count, opened);
        }
    }
}

#[test]
fn every_road_setting() {
    for (difficulty, traps) in (0..).zip([1, 3, 5, 10]) {
        for steps in 1..=25 - traps {
            let bet = completed(&road::GAME, &[(Key::Difficulty, difficulty), (Key::Steps, steps)], &[]);
            assert_board(&road::GAME, &bet, 25, bet.number(Key::Traps), steps);
        }
    }
}

#[test]
fn a_lost_run_is_weighed_move_by_move() {
    let (bet, mines) = (Bet::of(&[(Key::Tiles, 25)], &[5, 6, 0]), [0, 1, 2, 3, 4]);
    let odds = (mines::GAME.odds)(&bet, &mines).unwrap();
    let chances = [20.0 / 25.0, 19.0 / 24.0, 18.0 / 23.0];
    let reach: f64 = chances.iter().product();
    let values = [1.0, chances[0], chances[0] * chances[1]].map(|reached| 0.99 / reached);
    let variance: f64 = values.iter().zip(chances).map(|(value, chance)| value * value * (1.0 / chance - 1.0)).sum();
    let third: f64 = values
        .iter()
        .zip(chances)
        .map(|(value, chance)| value.powi(3) * (1.0 - chance) * (1.0 - 2.0 * chance) / (chance * chance))
        .sum();
    let differences = [
        odds.returns.third - third,
        odds.chance - reach,
        odds.wins.mean - chances.iter().sum::<f64>(),
        odds.returns.mean - 0.99,
        odds.returns.variance - variance,
    ];
    assert!(differences.iter().all(|difference| difference.abs() < 1e-12), "{differences:?}");
    assert_eq!((mines::GAME.settle)(&bet, &mines).unwrap().wins, 2);
    // Once every safe tile is open, a further click was no chance at all.
    let last = (mines::GAME.odds)(&Bet::of(&[(Key::Tiles, 25)], &[24, 0]), &Vec::from_iter(0..24)).unwrap();
    assert_eq!(last.chance, 1.0 / 25.0);
}

#[test]
fn a_hi_lo_run_ends_at_its_first_wrong_guess() {
    // From a seven: higher wins on a nine, higher loses on a two, and what follows was never played.
    let (bet, cards) = (Bet::of(&[(Key::StartCard, 6)], &[0, 0, 0]), [8, 1, 12]);
    assert_eq!((hilo::GAME.settle)(&bet, &cards).unwrap().wins, 1);
    assert_eq!((hilo::GAME.odds)(&bet, &cards).unwrap().chance, 7.0 / 13.0 * (5.0 / 13.0));
}

#[test]
fn every_keno_row_to_within_a_millionth() {
    for (risk, picks) in (0..4).flat_map(|risk| (1..=10).map(move |picks| (risk, picks))) {
        let bet = completed(&keno::GAME, &[(Key::Risk, risk)], &Vec::from_iter(1..=picks));
        let draws = (0..=picks).map(|hits| {
            ((1..=hits).chain(31 + hits..=40).collect(), choose(picks, hits) * choose(40 - picks, 10 - hits))
        });
        assert!(
            expected_return(&keno::GAME, &bet, draws).is_within(&Amount::new(99, 2), &Amount::new(1, 6)),
            "{bet:?}"
        );
    }
}

#[test]
fn roulette_returns_36_in_37() {
    for covered in 1..=37 {
        let mut bet = Bet::default();
        bet.wagers.push(Wager { on: (1 << covered) - 1, amount: Amount::new(5, 0) });
        assert_eq!(expected_return(&roulette::GAME, &bet, each(37)), Ratio::new(36, 37));
    }
}

/// Cutting the multiplier to four decimals costs less than 0.0001 of the stake.
fn assert_just_under_advertised(returned: &Ratio) {
    assert!(returned.is_within(&Amount::new(98_995, 5), &Amount::new(5, 5)), "{returned}");
}

#[test]
fn coin_flip_in_all_three_modes() {
    for calls in 1..=10 {
        let heads = vec![0; crate::rules::index(calls)];
        for target in [0].into_iter().chain([1, 1, 1, 1, 1, 2, 2, 2, 3, 3][heads.len() - 1]..=calls) {
            let bet = completed(&coinflip::GAME, &[(Key::Target, target)], &heads);
            let flips = (0..=calls)
                .map(|right| ((0..calls).map(|flip| (flip >= right).into()).collect(), choose(calls, right)));
            assert_just_under_advertised(&expected_return(&coinflip::GAME, &bet, flips));
        }
        for coins in 2..=10 {
            let bet = completed(&coinflip::GAME, &[(Key::Coins, coins)], &heads);
            let term = |matched: u32| {
                let flips: Vec<_> = (0..coins * calls).map(|flip| (flip >= matched * calls).into()).collect();
                let each =
                    (0..coins).map(|coin| Ratio::new(if coin < matched { 1 } else { (1 << calls) - 1 }, 1 << calls));
                each.fold(
                    &pays(&coinflip::GAME, &bet, &flips) * &Ratio::new(choose(coins, matched), 1),
                    |product, chance| &product * &chance,
                )
            };
            let returned: Ratio = (0..=coins).map(term).sum();
            assert_just_under_advertised(&returned);
            assert!(((coinflip::GAME.odds)(&bet, &[]).unwrap().returns.mean - returned.approximate()).abs() < 1e-9);
        }
    }
}

#[test]
fn hi_lo_from_every_card_after_one_guess_or_two() {
    for (start, plan) in (0..13).flat_map(|start| [&[0][..], &[1], &[0, 1], &[1, 1], &[2, 0]].map(|plan| (start, plan)))
    {
        let bet = Bet::of(&[(Key::StartCard, start)], plan);
        let returned: Ratio =
            (0..169).map(|both| &pays(&hilo::GAME, &bet, &[both / 13 + 13, both % 13]) * &Ratio::new(1, 169)).sum();
        assert!(returned.is_within(&Amount::new(989_999_995, 9), &Amount::new(5, 9)), "{bet:?} returns {returned}");
    }
}
