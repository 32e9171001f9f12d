//! Named values to typed records: what labels, numbers and times mean.
//!
//! Every format is first read into the same [`Fields`], so each rule about a value is written once.

mod bet;
mod columns;
mod fields;
mod json_rows;
mod label;
mod labelled;
mod money;
mod number;
mod one_record;
mod options;
mod paste;
mod record;
mod results;
mod rows;
mod seats;
mod seeds;
pub(crate) mod time;
mod value;
mod whose;
mod written_time;

pub use crate::syntax::cursor::LONGEST_ROW;
pub(crate) use crate::syntax::{Value, tidy};
pub(crate) use bet::read_bet;
pub(crate) use fields::{Fields, Row};
pub(crate) use money::{Currency, Money};
pub(crate) use one_record::with_fields;
pub use options::{Options, Progress, Receipt};
pub use paste::{Pasted, read_paste};
pub use record::Origin;
pub(crate) use record::Record;
pub(crate) use rows::Rows;
#[cfg(target_arch = "wasm32")]
pub(crate) use seats::players;
pub use seeds::MOST_PAIRS;
pub(crate) use seeds::{SeedCache, Seeds};
pub use time::Time;
