//! Named values to typed records: what labels, numbers and times mean.
//!
//! Every format is first read into the same [`Fields`], so each rule about a value is written once.

mod above;
mod answers;
mod bet;
mod columns;
mod currency;
mod encoding;
mod explain;
mod fields;
mod header;
mod json_rows;
mod label;
mod link;
mod money;
mod names;
mod nested;
mod number;
mod one_record;
mod options;
mod pairing;
mod pairs;
mod partial;
mod pieces;
mod plain;
mod record;
mod restate;
mod results;
mod rows;
mod seats;
mod seed_cache;
mod seeds;
mod shape;
pub(crate) mod time;
mod value;
mod whose;
mod window;
mod written_time;

pub use crate::syntax::cursor::LONGEST_ROW;
pub(crate) use crate::syntax::{Value, tidy};
pub(crate) use bet::read_bet;
pub(crate) use currency::Currency;
pub use encoding::read_text;
pub(crate) use fields::{Fields, Row};
pub(crate) use link::Link;
pub(crate) use money::Money;
pub(crate) use one_record::{unwrapped, with_fields};
pub use options::{Options, Progress, Receipt};
pub(crate) use partial::Partial;
pub use record::Origin;
pub(crate) use record::Record;
pub(crate) use restate::Texts;
pub(crate) use rows::Rows;
#[cfg(target_arch = "wasm32")]
pub(crate) use seats::players;
pub use seed_cache::MOST_PAIRS;
pub(crate) use seed_cache::SeedCache;
pub(crate) use seeds::{Seeds, given};
pub use time::Time;
