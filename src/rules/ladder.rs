//! What Hi-Lo games share: a guess on each next card, priced by how many ranks would win it.

use super::cards::rank;
use super::run::Run;
use super::{Bet, Odds, length};
use crate::Result;
use crate::money::Ratio;
use crate::words::{Fault, Key, Skipped};
use smallvec::SmallVec;
use std::ops::Range;

/// The ranks that win an action on a card. None for an action that is no guess.
pub type Winning = fn(u32, u32) -> Option<Range<u32>>;

pub struct Ladder {
    pub run: Run,
    /// For each guess, up to and including the first wrong one, how many of the 13 ranks would win.
    ranks: SmallVec<[u32; 4]>,
}

impl Ladder {
    pub fn climb(bet: &Bet, cards: &[u32], winning: Winning) -> Self {
        let mut ladder = Self { run: Run { moves: 0, fatal: None }, ranks: SmallVec::new() };
        let Some(mut showing) = bet.get(Key::StartCard) else { return ladder };
        ladder.run.moves = length(&bet.moves);
        for (step, (action, next)) in bet.moves.iter().zip(cards).enumerate() {
            if let Some(wins) = winning(*action, showing) {
                ladder.ranks.push(wins.end - wins.start);
                if !wins.contains(&rank(*next)) {
                    ladder.run.fatal = Some(step);
                    break;
                }
            }
            showing = *next;
        }
        ladder
    }

    /// The exact multiplier, and the guesses won.
    pub fn price(&self, bet: &Bet) -> std::result::Result<(Ratio, u32), Skipped> {
        let guesses = length(&self.ranks);
        if guesses == 0 {
            return Err(Skipped::NoGuess);
        }
        if self.run.fatal.is_some() {
            return Ok((Ratio::ZERO, guesses - 1));
        }
        let raised = |multiplier: Ratio, ranks: &u32| &multiplier * &Ratio::new(13, (*ranks).into());
        Ok((self.ranks.iter().fold(bet.return_ratio(), raised), guesses))
    }

    /// A guess that no rank can win has no price, and is left out.
    pub fn odds(&self, bet: &Bet) -> Odds {
        Odds::steps(bet, self.ranks.iter().filter(|ranks| **ranks > 0).map(|ranks| f64::from(*ranks) / 13.0))
    }
}

/// How many cards to draw: one for each action, and any more that the record lists.
pub fn cards_needed(bet: &Bet) -> u32 {
    let turned = length(&bet.moves);
    bet.recorded_or(if turned > 0 { turned } else { 8 }).max(turned)
}

/// Refuses a result that begins with the start card.
pub fn refuse_start_card(bet: &Bet) -> Result<()> {
    let turned = bet.moves.len();
    if turned > 0 && bet.result.len() == turned + 1 && bet.get(Key::StartCard) == Some(bet.result[0]) {
        return Err(Fault::StartCardInResult.at(Key::Result));
    }
    Ok(())
}
