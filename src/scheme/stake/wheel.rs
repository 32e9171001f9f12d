//! Wheel: one of 10 to 50 segments, each with its multiplier.

use super::paytables;
use super::prizes::{self, LANDED_ON, Prize, RISKS};
use crate::Result;
use crate::rules::{
    Bet, Game, Kind, List, OddsBy, Picture, Protocol, Role, SeedPair, Setting, Stream, Working, bounded, in_order, one,
};
use crate::words::{Fault, Key, Skipped, Text, Word};

const NAME: Word = Word::new("wheel", "Wheel", "Колесо", &[]);

const SOURCE: Text = Text(
    "The outcome agrees with Stake's own calculator, and the paytables are from its fairness page, as of 2026.",
    "Исход сверен с калькулятором самого Stake, а таблицы выплат взяты с его страницы честности на 2026 год.",
);

/// A segment's multiplier in hundredths, if the bet names its risk.
fn prize(bet: &Bet, segment: u32) -> Option<u32> {
    paytables::wheel(bet.get(Key::Risk)?, bet.get(Key::Segments)?, segment)
}

fn board(bet: &Bet) -> Vec<Prize> {
    let segments = bet.number(Key::Segments);
    let chance = 1.0 / f64::from(segments);
    (0..segments).filter_map(|segment| Some(Prize { hundredths: prize(bet, segment)?, chance })).collect()
}

fn complete(bet: &mut Bet) -> Result<()> {
    let segments = bet.get(Key::Segments).ok_or_else(|| Fault::Missing.at(Key::Segments))?;
    if let [segment] = bet.result[..] {
        bounded(Key::Result, segment, 0..=segments - 1)?;
    }
    prizes::check_landed_on(bet, board)
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    Ok(one(Stream::worked(pair, nonce, working).scaled(bet.number(Key::Segments))))
}

pub(super) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Segments, Kind::Size(&[10, 20, 30, 40, 50]), Role::Outcome),
        Setting::new(Key::Risk, Kind::Choice(RISKS.split_at(3).0), Role::Payout),
        LANDED_ON,
    ],
    complete,
    judge: |bet, outcome| prizes::judge(bet, in_order(bet, outcome), prize(bet, outcome[0])),
    chance: |_, bet| prizes::chance(bet, board).unwrap_or(1.0 / f64::from(bet.number(Key::Segments))),
    settle: |bet, outcome| prize(bet, outcome[0]).map(prizes::pays).ok_or(Skipped::NoPayoutRule),
    odds: |bet, _| prizes::odds(&board(bet)),
    odds_by: OddsBy::Settings,
    scene: |bet, outcome| prizes::scene(&board(bet), outcome[0]),
    ..Game::new(&NAME, &SOURCE, Picture::Segments, Kind::Whole(0, 49), Protocol::Pair(draw))
};
