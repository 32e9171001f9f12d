//! Outcomes and nonces in the form that callers see.

use crate::money::Amount;
use crate::rules::cards;
use crate::rules::table::Replay;
use crate::rules::{Game, Kind, List, Picture, index, rows};
use crate::words::{Lang, Line, Say, Word, terms};
use serde::{Serialize, Serializer};
use std::fmt;

/// A nonce or game number. In JSON it is a number while JavaScript can hold it exactly, and digits beyond that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Serial(pub u64);

impl Serial {
    pub(crate) const LARGEST_SAFE: u64 = (1 << 53) - 1;
}

impl Serialize for Serial {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0 <= Self::LARGEST_SAFE { serializer.serialize_u64(self.0) } else { serializer.collect_str(&self.0) }
    }
}

/// What the seeds give.
#[derive(Debug, Clone, PartialEq)]
pub enum Outcome {
    /// A pocket, or a `dice512` roll from 0 to 9999.
    Whole(u32),
    /// A House roll or multiplier, in hundredths.
    Hundredths(u32),
    /// Mines, traps, balls or turns.
    Numbers(List),
    /// Cards, numbered as in [`cards`].
    Cards(List),
    /// Coin flips, as `H` and `T`.
    Flips(String),
    /// A number with more than two decimals.
    Decimal(Amount),
    /// The safe tiles of each row.
    Rows(Vec<Vec<u32>>),
    /// Gems, by their names.
    Words(Vec<&'static Word>),
    /// A result that no known recipe reads. The seeds give an empty one.
    Text(String),
    /// A crash point that the game's hash alone does not decide.
    Unknown,
    /// An RHR game.
    Table(Box<TableOutcome>),
}

/// What the seeds and the replay give for an RHR game.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TableOutcome {
    /// The commit that the seed opens.
    pub commit: String,
    /// The key mixed from every seed.
    pub mix: String,
    /// Each round whose players are known.
    pub rounds: Vec<RoundOutcome>,
    /// The seats not known to be out, ascending.
    pub survivors: Vec<u8>,
}

/// One round of an RHR game.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct RoundOutcome {
    /// The seat that holds the gun first.
    pub start_seat: u8,
    /// The chamber that holds the bullet, counted from 0.
    pub bullet: u8,
    /// The seat that lost, if the record shows it.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "number | null"))]
    pub out: Option<u8>,
}

impl Outcome {
    /// Numbers of this kind, as the player's screen shows them.
    pub(crate) fn of(kind: Kind, numbers: &[u32]) -> Self {
        match kind {
            Kind::Hundredths(..) | Kind::Uncut(..) if numbers.is_empty() => Self::Unknown,
            Kind::Whole(..) | Kind::Size(_) => Self::Whole(numbers[0]),
            Kind::Hundredths(..) | Kind::Uncut(..) => Self::Hundredths(numbers[0]),
            Kind::Decimal { .. } => Self::Decimal(kind.value(numbers).unwrap_or_default()),
            Kind::Rows(_) => {
                Self::Rows(rows::split(numbers).map(|row| row.iter().copied().map(rows::item).collect()).collect())
            }
            Kind::Actions(words) => Self::Words(numbers.iter().map(|word| &words[index(*word)]).collect()),
            Kind::Text => Self::Text(numbers.iter().copied().filter_map(char::from_u32).collect()),
            Kind::Cards => Self::Cards(List::from_slice(numbers)),
            Kind::Flips => Self::Flips(numbers.iter().map(|side| terms::COIN_SIDES[index(*side)].id).collect()),
            _ => Self::Numbers(List::from_slice(numbers)),
        }
    }

    pub(crate) fn of_table(commit: &str, replay: &Replay) -> Self {
        let rounds = replay.rounds.iter().map(|&(spin, out)| RoundOutcome {
            start_seat: spin.start_seat,
            bullet: spin.bullet,
            out,
        });
        let (commit, mix, survivors) =
            (commit.into(), replay.mix.map(hex::encode).unwrap_or_default(), replay.alive.clone());
        Self::Table(Box::new(TableOutcome { commit, mix, rounds: rounds.collect(), survivors }))
    }

    /// What a pair gives, as the game's screen writes it.
    pub(crate) fn shown(game: &Game, numbers: &[u32], lang: Lang) -> String {
        match (game.result, game.picture) {
            (Kind::Path, _) => {
                let turns: String = numbers.iter().map(|turn| ['←', '→'][index(*turn)]).collect();
                format!("{turns} ({})", numbers.iter().sum::<u32>())
            }
            // A record counts slots from 0, and a screen counts lanes from 1.
            (Kind::Numbers(0, _), Picture::Lanes) => {
                Self::Numbers(numbers.iter().map(|slot| slot + 1).collect()).to_string()
            }
            (_, Picture::Steps) => Line::SafeSteps { count: numbers[0] }.say(lang),
            (kind, picture) if picture.is_multiplier() && !numbers.is_empty() => {
                // A multiplier that is too high to hold is held as the highest.
                format!("{}{}×", if numbers[0] == u32::MAX { "≥ " } else { "" }, Self::of(kind, numbers))
            }
            (kind, _) => Self::of(kind, numbers).say(lang),
        }
    }
}

impl Serialize for Outcome {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Whole(number) => number.serialize(serializer),
            Self::Hundredths(number) => (f64::from(*number) / 100.0).serialize(serializer),
            Self::Numbers(numbers) => numbers[..].serialize(serializer),
            Self::Cards(list) => serializer.collect_seq(list.iter().map(|card| cards::name(*card))),
            Self::Decimal(number) => number.approximate().serialize(serializer),
            Self::Rows(rows) => rows.serialize(serializer),
            Self::Words(words) => serializer.collect_seq(words.iter().map(|word| word.id)),
            Self::Flips(text) | Self::Text(text) => text.serialize(serializer),
            Self::Unknown => serializer.serialize_none(),
            Self::Table(table) => table.serialize(serializer),
        }
    }
}

impl Say for Outcome {
    fn say(&self, lang: Lang) -> String {
        if let Self::Words(words) = self { words.say(lang) } else { self.to_string() }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let joined =
            |list: &[u32], show: fn(u32) -> String| list.iter().copied().map(show).collect::<Vec<_>>().join(", ");
        f.write_str(&match self {
            Self::Whole(number) => number.to_string(),
            Self::Hundredths(number) => Amount::hundredths(*number).to_string(),
            Self::Numbers(numbers) => joined(numbers, |number| number.to_string()),
            Self::Cards(list) => joined(list, cards::name),
            Self::Decimal(number) => number.to_string(),
            Self::Rows(rows) => {
                rows.iter().map(|row| joined(row, |tile| tile.to_string())).collect::<Vec<_>>().join("; ")
            }
            Self::Words(words) => words.say(Lang::En),
            Self::Flips(text) | Self::Text(text) => text.clone(),
            Self::Unknown => String::new(),
            Self::Table(table) => table.mix.clone(),
        })
    }
}

#[test]
fn a_multiplier_too_high_to_hold_is_shown_as_a_bound() {
    let shown = |point| Outcome::shown(crate::scheme::Scheme::Bustabit.operator().games[0], &[point], Lang::En);
    assert_eq!([u32::MAX - 1, u32::MAX].map(shown), ["42949672.94×", "≥ 42949672.95×"]);
}
