//! Text to named values: JSON, CSV and labelled lines. Nothing here knows a game, or what a name means.

pub mod csv;
pub mod cursor;
mod escapes;
pub mod json;
pub mod json_walk;
pub mod layout;
pub mod lines;
mod list;
mod object;
pub mod query;
mod scan;
#[cfg(test)]
mod tests;
mod value;

pub(crate) use list::plain_items;
pub(crate) use object::Object;
pub(crate) use scan::same;
pub(crate) use value::{Form, Value, start_of, tidy};
