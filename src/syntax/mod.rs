//! Text to named values: JSON, CSV and labelled lines. Nothing here knows a game, or what a name means.

pub mod csv;
pub mod cursor;
pub mod json;
pub mod json_walk;
pub mod layout;
pub mod lines;
mod list;
pub mod query;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use json::Object;
pub(crate) use value::{Form, Value, same, same_bytes, start_of, tidy};
