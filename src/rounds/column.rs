//! Finds a pasted column of results among the rounds. A line that differs accuses nobody: its nonce is only inferred.

use super::Rounds;
use crate::Result;
use crate::input::{Fields, LONGEST_ROW, Value, read_bet, tidy};
use crate::money::float;
use crate::report::Serial;
use crate::rules::{Bet, Game, Kind, List, length};
use crate::words::{Fault, Key, excerpt};
use serde::Serialize;

/// More than a casino's screen lists.
const MOST_LINES: usize = 10_000;
/// The column is looked for from this many lines, spread along it, so that a few wrong ones do not hide it.
const ANCHORS: usize = 6;
/// After a line that differs, the column is looked for this many rounds on, in case it leaves some out.
const MOST_SKIPPED: u32 = 50;
/// Lines are taken to be found where luck would put them less often than this.
const BY_LUCK: f64 = 0.01;
/// A run of lines this unlikely is beyond doubt among a million rounds, so the search ends there.
const BEYOND_DOUBT: f64 = 1e-15;

/// Where a column of results lies among the rounds.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ColumnMatch {
    /// Whether the column runs from higher nonces to lower.
    pub newest_first: bool,
    /// Whether it is so short that it might fit somewhere in the range by luck.
    pub may_be_chance: bool,
    /// Every line that is not blank, in order.
    pub lines: Vec<ColumnLine>,
}

/// One line of the column.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ColumnLine {
    /// The line as it was pasted.
    pub pasted: String,
    /// How it came out.
    pub status: LineStatus,
    /// The nonce that its place in the column gives it.
    pub nonce: Option<Serial>,
    /// What the seeds give for that nonce.
    pub shown: Option<String>,
}

/// How a line of the column came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LineStatus {
    /// It is what the seeds give.
    Same,
    /// It is not.
    Differs,
    /// It has no place in the range, or the column was not found.
    Unplaced,
    /// It is no result of this game, such as a heading.
    Unreadable,
}

/// A line that could be read.
struct Entry {
    /// Its place among all the lines.
    line: usize,
    bet: Bet,
    /// How likely a round is to give it.
    chance: f64,
}

/// An entry, and the round that it is held against. Both are places in their lists.
#[derive(Clone, Copy)]
struct Spot {
    entry: usize,
    round: usize,
}

/// How each place moves from one line to the next: by 1 or by −1.
#[derive(Clone, Copy)]
struct Stride {
    entry: isize,
    round: isize,
}

/// The start of the run of fitting lines that luck is least likely to give.
struct Anchor {
    spot: Spot,
    chance: f64,
}

const OLDEST_FIRST: Stride = Stride { entry: 1, round: 1 };
const NEWEST_FIRST: Stride = Stride { entry: 1, round: -1 };

struct Search<'a> {
    game: &'static Game,
    entries: &'a [Entry],
    drawn: &'a [List],
}

impl Rounds {
    /// Matches results, one to a line and in either order, against the rounds.
    ///
    /// # Errors
    /// When no line is a result of this game, or there are more than 10,000.
    pub fn match_column(mut self, column: &str) -> Result<ColumnMatch> {
        let texts = lines_of(column, self.game.result)?;
        let entries = self.entries(&texts)?;
        // Where the record decides how many cards or flips are drawn, the longest line covers the others.
        for entry in &entries {
            if entry.bet.result.len() > self.bet.result.len() {
                self.bet = entry.bet.clone();
            }
        }
        self.refuse_too_many()?;
        let drawn: Vec<List> = self.drawn().map(|(_, drawn)| drawn).collect();
        let search = Search { game: self.game, entries: &entries, drawn: &drawn };
        let unread = |text: &&str| ColumnLine {
            pasted: excerpt(text),
            status: LineStatus::Unreadable,
            nonce: None,
            shown: None,
        };
        let mut lines: Vec<_> = texts.iter().map(unread).collect();
        for entry in &entries {
            lines[entry.line].status = LineStatus::Unplaced;
        }
        let anchor = search.anchor();
        let [oldest, newest] = [OLDEST_FIRST, NEWEST_FIRST].map(|order| search.spots(anchor.spot, order));
        let newest_first = search.fitting(&newest) > search.fitting(&oldest);
        let (spots, may_be_chance) = (if newest_first { newest } else { oldest }, search.may_be_chance(&anchor));
        if may_be_chance && search.fitting(&spots) < entries.len() {
            return Ok(ColumnMatch { newest_first: false, may_be_chance: false, lines });
        }
        for spot in spots {
            let line = &mut lines[entries[spot.entry].line];
            line.status = if search.fits(spot) { LineStatus::Same } else { LineStatus::Differs };
            line.nonce = self.nonces.clone().nth(spot.round).map(Serial);
            line.shown = Some(self.on_screen(&drawn[spot.round]));
        }
        Ok(ColumnMatch { newest_first, may_be_chance, lines })
    }

    fn entries(&self, texts: &[&str]) -> Result<Vec<Entry>> {
        let (mut entries, mut fault) = (Vec::new(), Fault::Missing.at(Key::Result));
        let has_prizes = self.drawn().take(1).any(|(_, drawn)| (self.game.scene)(&self.bet, &drawn).prize.is_some());
        for (line, text) in texts.iter().enumerate() {
            let (mut fields, mut bet) = (Fields::new(), self.bet.clone());
            bet.result.clear();
            fields.put(if has_prizes { Key::LandedOn } else { Key::Result }, Value::typed(text));
            match read_bet(self.scheme, self.game, &fields, &mut bet) {
                Ok(None) if bet.result.is_empty() && bet.get(Key::LandedOn).is_none() => {}
                Ok(None) => entries.push(Entry { line, chance: (self.game.chance)(self.game, &bet), bet }),
                Ok(Some(error)) | Err(error) => fault = error,
            }
        }
        if entries.is_empty() { Err(fault) } else { Ok(entries) }
    }
}

/// Single numbers may also stand side by side on one line.
fn lines_of(column: &str, result: Kind) -> Result<Vec<&str>> {
    if column.len() > LONGEST_ROW {
        return Err(Fault::TooLong { limit: LONGEST_ROW }.at(Key::Result));
    }
    let column = tidy(column);
    let is_row = matches!(result, Kind::Whole(..) | Kind::Hundredths(..) | Kind::Uncut(..) | Kind::Decimal { .. })
        && !column.contains(['\n', '\r']);
    let mut lines = Vec::new();
    for line in column.split(|c: char| c == '\n' || c == '\r' || is_row && c.is_whitespace()) {
        let line = tidy(line).trim_end_matches([',', ';']);
        if !line.is_empty() {
            lines.push(line);
        }
    }
    if lines.len() > MOST_LINES {
        return Err(Fault::WrongCount { min: 1, max: MOST_LINES, got: lines.len() }.at(Key::Result));
    }
    Ok(lines)
}

impl Search<'_> {
    fn fits(&self, spot: Spot) -> bool {
        let (bet, drawn) = (&self.entries[spot.entry].bet, &self.drawn[spot.round]);
        match self.game.result {
            Kind::Cards | Kind::Flips => drawn.starts_with(&bet.result),
            _ => (self.game.judge)(bet, drawn).passed(),
        }
    }

    fn fitting(&self, spots: &[Spot]) -> usize {
        spots.iter().filter(|spot| self.fits(**spot)).count()
    }

    fn step(&self, spot: Spot, stride: Stride) -> Option<Spot> {
        let entry = spot.entry.checked_add_signed(stride.entry).filter(|entry| *entry < self.entries.len())?;
        let round = spot.round.checked_add_signed(stride.round).filter(|round| *round < self.drawn.len())?;
        Some(Spot { entry, round })
    }

    /// How likely luck is to give the run of lines that fit from here on. It is 1 if the first does not.
    fn run_chance(&self, start: Spot, stride: Stride) -> f64 {
        let (mut chance, mut next) = (1.0, Some(start));
        while let Some(spot) = next.filter(|spot| chance > BEYOND_DOUBT && self.fits(*spot)) {
            chance *= self.entries[spot.entry].chance;
            next = self.step(spot, stride);
        }
        chance
    }

    fn anchor(&self) -> Anchor {
        let mut best = Anchor { spot: Spot { entry: 0, round: 0 }, chance: 1.0 };
        for entry in (0..self.entries.len()).step_by(self.entries.len().div_ceil(ANCHORS)) {
            for round in 0..self.drawn.len() {
                for stride in [OLDEST_FIRST, NEWEST_FIRST] {
                    let spot = Spot { entry, round };
                    let chance = self.run_chance(spot, stride);
                    if chance < best.chance {
                        best = Anchor { spot, chance };
                    }
                }
                if best.chance <= BEYOND_DOUBT {
                    return best;
                }
            }
        }
        best
    }

    /// Each round was tried, in both directions, from each anchor.
    fn may_be_chance(&self, anchor: &Anchor) -> bool {
        let anchors = length(&self.entries[..self.entries.len().min(ANCHORS)]);
        anchor.chance * float(2 * u64::from(length(self.drawn)) * u64::from(anchors)) >= BY_LUCK
    }

    /// The round of each line, going out from the anchor both ways until the column or the range ends.
    fn spots(&self, anchor: Spot, order: Stride) -> Vec<Spot> {
        let mut spots = vec![anchor];
        for stride in [order, Stride { entry: -1, round: -order.round }] {
            let mut last = anchor;
            while let Some(expected) = self.step(last, stride) {
                last = if self.fits(expected) { expected } else { self.resumes(expected, stride).unwrap_or(expected) };
                spots.push(last);
            }
        }
        spots
    }

    /// Where the column goes on, if it leaves out a few rounds here.
    fn resumes(&self, mut spot: Spot, stride: Stride) -> Option<Spot> {
        for _ in 0..MOST_SKIPPED {
            spot = self.step(spot, Stride { entry: 0, ..stride })?;
            if self.run_chance(spot, stride) * f64::from(MOST_SKIPPED) < BY_LUCK {
                return Some(spot);
            }
        }
        None
    }
}
