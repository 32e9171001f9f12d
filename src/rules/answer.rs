//! An operator's own answer, restated as one of our records.

use super::{Bet, Game, List};
use crate::syntax::{Object, Value};
use crate::words::{Fault, Key};
use crate::{Error, Result};
use smallvec::SmallVec;

/// Gives none for an object that is not in this operator's format.
pub type ReadAnswer = for<'a> fn(&Object<'a>) -> Result<Option<Answer<'a>>>;

pub struct Answer<'a> {
    pub game: &'static Game,
    /// What the operator writes as a record would, under our keys. Nothing else leaves its reader.
    pub values: SmallVec<[(Key, Value<'a>); 14]>,
    /// What had to be worked out. It is checked like the rest.
    pub bet: Bet,
}

impl<'a> Answer<'a> {
    pub fn new(game: &'static Game) -> Self {
        Self { game, values: SmallVec::new(), bet: Bet::default() }
    }

    /// Takes each of the operator's members as one of our keys.
    pub fn copy(&mut self, from: &Object<'a>, names: &[(&str, Key)]) {
        self.values.extend(names.iter().filter_map(|(theirs, ours)| Some((*ours, from.get(theirs)?))));
    }
}

/// A member that is a whole number up to `max`, if it is there.
pub fn whole(object: &Object, name: &str, max: u32) -> Result<Option<u32>> {
    object.get(name).map(|value| up_to(value, max).map_err(|error| error.within(name))).transpose()
}

/// A member that is a list of whole numbers up to `max`. One that is not there is empty.
pub fn wholes(object: &Object, name: &str, max: u32) -> Result<List> {
    list(object, name, |item| up_to(item, max))
}

/// Reads each item of a member that is a list.
pub fn list(object: &Object, name: &str, read: impl Fn(Value) -> Result<u32>) -> Result<List> {
    let Some(value) = object.get(name) else { return Ok(List::new()) };
    let items = value.items().ok_or_else(|| Error::from(Fault::NotAList));
    items.and_then(|items| items.map(read).collect()).map_err(|error| error.within(name))
}

fn up_to(value: Value, max: u32) -> Result<u32> {
    let text = value.text()?;
    let number = text.strip_suffix(".0").unwrap_or(&text).parse().ok().filter(|number| *number <= max);
    number.ok_or_else(|| Fault::NotWhole { min: 0, max: max.into(), got: value.shown() }.into())
}
