//! Pump and Chicken: steps are taken until the first of some hidden hazards, or a cash-out.

use crate::Result;
use crate::money::float;
use crate::rules::run::{BUST, ENDING, Run};
use crate::rules::{
    Bet, Check, Game, Kind, List, Multiplier, Picture, Protocol, Role, SeedPair, Setting, Stream, Trust, Working,
    bounded, choose, in_order, index, one,
};
use crate::words::{Key, Passed, Word};

pub(super) const DIFFICULTIES: &[Word] = &[
    Word::new("easy", "Easy", "Лёгкая", &["легко", "легкий"]),
    Word::new("medium", "Medium", "Средняя", &["средне", "средний"]),
    Word::new("hard", "Hard", "Трудная", &["сложная", "сложно", "сложный"]),
    Word::new("expert", "Expert", "Эксперт", &[]),
    Word::new("master", "Master", "Мастер", &[]),
];

/// The hazards at each of the first four [`DIFFICULTIES`].
const HAZARDS: [u32; 4] = [1, 3, 5, 10];

fn hazards(bet: &Bet) -> u32 {
    HAZARDS[index(bet.number(Key::Difficulty))]
}

fn run(bet: &Bet, outcome: &[u32]) -> Run {
    let (moves, safe) = (bet.number(Key::Steps), outcome[0]);
    Run { moves, fatal: (safe < moves).then_some(index(safe)) }
}

/// The player need not see the number of safe steps, so the steps taken and how they ended can stand for it.
fn judge(bet: &Bet, outcome: &[u32]) -> Check {
    let is_told = bet.result.is_empty() && bet.get(Key::Steps).is_some() && bet.get(Key::Ending).is_some();
    run(bet, outcome).judge(bet, if is_told { Check::Pass(Passed::Result) } else { in_order(bet, outcome) })
}

fn complete(bet: &mut Bet, cells: u32) -> Result<()> {
    bet.returns = super::LOWER_RETURN;
    bet.drop_if(Key::Steps, 0);
    let most = cells - hazards(bet);
    bounded(Key::Steps, bet.number(Key::Steps), 0..=most)?;
    bounded(Key::Result, bet.result.first().copied().unwrap_or(0), 0..=most).map(drop)
}

fn chance(bet: &Bet, cells: u32) -> f64 {
    let at_least = |safe: u32| float(choose(cells - safe, hazards(bet))) / float(choose(cells, hazards(bet)));
    match (bet.result.first(), bet.get(Key::Steps), bet.get(Key::Ending)) {
        (Some(&safe), ..) => at_least(safe) - at_least(safe + 1),
        (None, Some(steps), Some(BUST)) => at_least(steps - 1) - at_least(steps),
        (None, Some(steps), Some(_)) => at_least(steps),
        _ => 1.0,
    }
}

/// The number of safe steps.
fn draw<const CELLS: u32>(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    let places = Stream::worked(pair, nonce, working).pick(CELLS, hazards(bet));
    Ok(one(places.into_iter().min().unwrap_or(CELLS)))
}

const fn game<const CELLS: u32>(name: &'static Word) -> Game {
    let safe_steps = Kind::Whole(0, CELLS - 1);
    Game {
        settings: const {
            &[
                Setting::new(Key::Difficulty, Kind::Choice(DIFFICULTIES.split_at(HAZARDS.len()).0), Role::Outcome),
                Setting::new(Key::Steps, Kind::Whole(0, CELLS - 1), Role::Payout),
                ENDING,
            ]
        },
        multiplier: Multiplier::Cents,
        payout_trust: Trust::SecondHand,
        complete: |bet| complete(bet, CELLS),
        judge,
        chance: |_, bet| chance(bet, CELLS),
        settle: |bet, outcome| Ok(run(bet, outcome).settle_board(bet, CELLS, hazards(bet))),
        odds: |bet, outcome| run(bet, outcome).board_odds(bet, CELLS, hazards(bet)),
        scene: |bet, outcome| run(bet, outcome).scene(),
        ..Game::new(name, &super::SECOND_HAND_PAYOUT, Picture::Steps, safe_steps, Protocol::Pair(draw::<CELLS>))
    }
}

pub(super) static PUMP: Game = game::<25>(&Word::new("pump", "Pump", "Насос", &["памп"]));
pub(super) static CHICKEN: Game = game::<20>(&Word::new("chicken", "Chicken", "Курица", &[]));
