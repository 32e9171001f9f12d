//! The chance of a losing run. It is in floating point: it informs the player and decides nothing.

use crate::rules::index;

/// The chance of at least `run` losses in a row among `bets` independent bets, each won with chance `win`.
///
/// The first such run ends on bet `n` when the last `run` bets lost, the one before them won, and the bets before that
/// held no such run. Those chances are added up for each `n`, so a tiny answer keeps its digits.
pub fn chance_of_run(run: u32, bets: u32, win: f64) -> f64 {
    if run == 0 {
        return 1.0;
    }
    if run > bets {
        return 0.0;
    }
    let (run, bets) = (index(run), index(bets));
    let all_lost = (0..run).fold(1.0, |chance, _| chance * (1.0 - win));
    // `within[n]` is the chance of such a run within the first `n` bets.
    let mut within = vec![0.0; bets + 1];
    within[run] = all_lost;
    for n in run + 1..=bets {
        within[n] = within[n - 1] + (1.0 - within[n - run - 1]) * win * all_lost;
    }
    within[bets].min(1.0)
}
