//! Finds the value of each label that stands alone. Screens put it under the label, or above it, or in the next row.

use super::label::Basis;
use super::pieces::Piece;
use super::shape::{Fit, fit};
use crate::Result;
use crate::words::{Fault, Key};

#[derive(Clone, Copy, PartialEq)]
enum Side {
    After,
    Before,
}

impl Side {
    fn of(self, place: usize) -> usize {
        if self == Self::After { place.wrapping_add(1) } else { place.wrapping_sub(1) }
    }

    fn other(self) -> Self {
        if self == Self::After { Self::Before } else { Self::After }
    }
}

struct Pairing<'p> {
    pieces: &'p [Piece],
    /// For a label, the place of its value; for a value, that of its label.
    partners: Vec<Option<usize>>,
}

/// Each piece's partner. Values stand on the side where more of them have the right shape.
pub(super) fn partners(pieces: &[Piece]) -> Result<Vec<Option<usize>>> {
    let mut pairing = Pairing { pieces, partners: vec![None; pieces.len()] };
    pairing.join_rows();
    let (after, before) = (pairing.score(Side::After), pairing.score(Side::Before));
    if after == before && after > 0 {
        return Err(unclear());
    }
    let side = if before > after { Side::Before } else { Side::After };
    for label in 0..pieces.len() {
        if pairing.is_free(label, side.of(label)) && pairing.fit(label, side.of(label)) != Fit::No {
            pairing.join(label, side.of(label));
        }
    }
    for label in 0..pieces.len() {
        pairing.turn_round(label, side.other())?;
    }
    Ok(pairing.partners)
}

fn unclear() -> crate::Error {
    Fault::UnclearOrder.at(Key::Record)
}

impl Pairing<'_> {
    fn fit(&self, label: usize, value: usize) -> Fit {
        let (Some(Piece::Label { label: named, has_separator }), Some(Piece::Text(text))) =
            (self.pieces.get(label), self.pieces.get(value))
        else {
            return Fit::No;
        };
        match fit(named.thing, text) {
            _ if *has_separator && value < label => Fit::No,
            Fit::Weak if named.basis == Basis::Guess => Fit::No,
            found => found,
        }
    }

    fn is_free(&self, label: usize, value: usize) -> bool {
        self.partners.get(label) == Some(&None) && self.partners.get(value) == Some(&None)
    }

    fn join(&mut self, label: usize, value: usize) {
        (self.partners[label], self.partners[value]) = (Some(value), Some(label));
    }

    fn score(&self, side: Side) -> usize {
        let free = (0..self.pieces.len()).filter(|label| self.is_free(*label, side.of(*label)));
        let points = |label| match self.fit(label, side.of(label)) {
            Fit::Good => 2,
            Fit::Weak => 1,
            Fit::No => 0,
        };
        free.map(points).sum()
    }

    /// Several labels, then as many values that fit them in turn.
    fn join_rows(&mut self) {
        let mut start = 0;
        for end in 0..self.pieces.len() {
            if matches!(self.pieces[end], Piece::Label { .. }) {
                continue;
            }
            let width = end - start;
            let all_fit = (start..end).all(|label| self.fit(label, label + width) != Fit::No);
            if width > 1 && all_fit && (start + 1..end).any(|label| self.fit(label, label + width) == Fit::Good) {
                (start..end).for_each(|label| self.join(label, label + width));
            }
            start = end + 1;
        }
    }

    /// A label left with no value may end a run that is written the other way round from the rest.
    fn turn_round(&mut self, unpaired: usize, side: Side) -> Result<()> {
        let (mut label, mut run) = (unpaired, Vec::new());
        while self.partners[unpaired].is_none() && self.fit(label, side.of(label)) == Fit::Good {
            let value = side.of(label);
            run.push((label, value));
            match self.partners[value] {
                Some(taker) if taker == side.of(value) => label = taker,
                Some(_) => break,
                // The spare value may as well belong to a label that we do not know.
                None if self.is_spare_text(side.of(value)) => return Err(unclear()),
                None => run.drain(..).for_each(|(label, value)| self.join(label, value)),
            }
        }
        Ok(())
    }

    fn is_spare_text(&self, place: usize) -> bool {
        let is_title = |text: &str| fit(Key::Game, text) == Fit::Good;
        matches!(self.pieces.get(place), Some(Piece::Text(text) | Piece::Remark(text)) if !is_title(text))
            && self.partners[place].is_none()
    }
}
