//! Text to typed records: JSON, labelled lines, CSV, and the operator's answers.
//!
//! Every format is first read into the same [`Fields`], so each rule about a value is written once.

mod answer;
mod bet;
mod cells;
mod cursor;
mod fields;
mod heading;
mod json;
mod json_rows;
mod layout;
mod lines;
mod list;
mod money;
mod number;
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
pub use cursor::LONGEST_ROW;
pub(crate) use cursor::Row;
pub(crate) use fields::Fields;
pub(crate) use heading::Heading;
pub(crate) use money::Money;
pub use options::{Options, Receipt};
pub(crate) use paste::with_fields;
pub use pasted::{Pasted, read_paste};
pub(crate) use record::{PairRecord, Record, Seeds, game_of};
pub(crate) use rows::Rows;
pub use time::Time;
pub(crate) use value::{Value, tidy};
