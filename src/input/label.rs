//! What a name, a column's heading or a label on a screen stands for.

use super::number::is_currency;
use crate::words::Key;

pub(super) struct Label {
    pub key: Key,
    /// The currency in `Stake (USDT)`.
    pub unit: Option<Box<str>>,
}

impl Label {
    pub fn of(name: &str) -> Option<Self> {
        if let Some(key) = Key::exact(name).or_else(|| Key::spelled(name)) {
            return Some(Self { key, unit: None });
        }
        let (name, unit) = name.trim_end().strip_suffix(')')?.split_once('(')?;
        Key::spelled(name).filter(|_| is_currency(unit)).map(|key| Self { key, unit: Some(unit.into()) })
    }
}

pub(super) fn key_named(name: &str) -> Option<Key> {
    Label::of(name).map(|label| label.key)
}
