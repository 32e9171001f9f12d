//! A bet restated, for trying an innocent reading: at another operator's game, or with its seats renumbered.

use super::{Bet, Game, Kind, List, Role, Setting, index};
use crate::words::{Word, terms};
use std::mem::discriminant;

impl Game {
    /// A bet on a like game as a bet on this one, with the settings that carry over. None if its result cannot.
    pub fn adopt(&self, from: &Game, bet: &Bet, returns: u8) -> Option<Bet> {
        let result = match from.result.value(&bet.result) {
            Some(number) => self.result.holding(&number)?,
            None => restated(&bet.result, from.result, self.result)?,
        };
        let mut adopted = Bet { returns, result, ..Bet::default() };
        for setting in self.settings {
            if let Some(theirs) = from.settings.iter().find(|theirs| theirs.key == setting.key && theirs.is_in(bet)) {
                carry_over(bet, theirs, setting, &mut adopted);
            }
        }
        (self.complete)(&mut adopted).ok()?;
        self.lacks(&adopted, Role::Outcome).is_none().then_some(adopted)
    }
}

fn carry_over(bet: &Bet, from: &Setting, to: &Setting, adopted: &mut Bet) {
    match (from.kind, to.kind, bet.get(from.key)) {
        (Kind::Pockets, Kind::Pockets, _) => adopted.wagers = bet.wagers.clone(),
        (_, _, Some(number)) => {
            if let Some(numbers) = restated(&[number], from.kind, to.kind) {
                adopted.fill(to.key, numbers[0]);
            }
        }
        (Kind::Numbers(..) | Kind::Actions(_) | Kind::Flips, ..) => {
            adopted.moves = restated(&bet.moves, from.kind, to.kind).unwrap_or_default();
        }
        _ => {}
    }
}

/// Numbers of one kind as numbers of another, if that can hold them.
fn restated(numbers: &[u32], from: Kind, to: Kind) -> Option<List> {
    let same_word = |from: &[Word], to: &[Word], number: u32| terms::position(to, from[index(number)].id);
    let restate = |&number: &u32| match (from, to) {
        _ if discriminant(&from) != discriminant(&to) => None,
        (Kind::Choice(from), Kind::Choice(to)) | (Kind::Actions(from), Kind::Actions(to)) => {
            same_word(from, to, number)
        }
        (_, Kind::Whole(min, max) | Kind::Hundredths(min, max) | Kind::Numbers(min, max)) => {
            (min..=max).contains(&number).then_some(number)
        }
        (_, Kind::Size(sizes)) => sizes.contains(&number).then_some(number),
        _ => Some(number),
    };
    numbers.iter().map(restate).collect()
}

impl Bet {
    /// None if some seat is already 0.
    pub fn with_seats_one_lower(&self) -> Option<Self> {
        let mut bet = self.clone();
        let mut seats: Vec<_> = bet.players.iter_mut().map(|player| &mut player.seat.number).collect();
        for round in &mut bet.rounds {
            seats.extend(round.start_seat.iter_mut().chain(&mut round.out));
            seats.extend(round.actions.iter_mut().map(|action| &mut action.seat));
        }
        for seat in seats {
            *seat = seat.checked_sub(1)?;
        }
        Some(bet)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_carry_over_only_to_their_own_kind_and_within_its_range() {
        let fits = |number, from, to| restated(&[number], from, to).is_some();
        let (sizes, whole) = (Kind::Size(&[25, 36]), Kind::Whole(1, 30));
        assert_eq!([25, 30].map(|number| fits(number, sizes, sizes)), [true, false]);
        assert_eq!([30, 31].map(|number| fits(number, whole, whole)), [true, false]);
        assert!(!fits(25, sizes, whole));
    }
}
