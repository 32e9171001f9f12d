//! Text to typed records: JSON, labelled lines, CSV, and the operator's answers.
//!
//! Every format is first read into the same [`Fields`], so each rule about a value is written once.

mod answer;
mod bet;
mod fields;
mod heading;
mod json;
mod json_rows;
mod layout;
mod lines;
mod list;
pub(crate) mod number;
mod options;
mod paste;
mod pasted;
mod record;
pub(crate) mod rhr;
mod rows;
mod table;
mod time;
mod value;

pub(crate) use bet::read_bet;
pub(crate) use fields::Fields;
pub(crate) use heading::Heading;
pub use options::{Options, Receipt};
pub(crate) use paste::with_fields;
pub use pasted::{Pasted, read_paste};
pub(crate) use record::{Money, PairRecord, Record, Seeds, game_of};
pub use rows::LONGEST_ROW;
pub(crate) use rows::{Row, Rows};
pub use time::Time;
pub(crate) use value::{Value, tidy};
