//! Named values to typed records: what labels, numbers and times mean.
//!
//! Every format is first read into the same [`Fields`], so each rule about a value is written once.

mod answer;
mod bet;
mod columns;
mod fields;
mod heading;
mod json_rows;
mod labelled;
mod money;
mod number;
mod one_record;
mod options;
mod paste;
mod record;
pub(crate) mod rhr;
mod rows;
mod time;
mod value;

pub use crate::syntax::cursor::LONGEST_ROW;
pub(crate) use crate::syntax::{Value, tidy};
pub(crate) use bet::read_bet;
pub(crate) use fields::{Fields, Row};
pub(crate) use heading::Heading;
pub(crate) use money::Money;
pub(crate) use one_record::with_fields;
pub use options::{Options, Receipt};
pub use paste::{Pasted, read_paste};
pub(crate) use record::{PairRecord, Record, Seeds, game_of};
pub(crate) use rows::Rows;
pub use time::Time;
