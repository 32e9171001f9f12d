//! The one error type: what could not be read, and where. An error is never a verdict.

use crate::words::{Fault, Key, Lang, Say};
use std::fmt;

/// A value, or the reason that the input could not be read.
pub type Result<T> = std::result::Result<T, Error>;

/// Unreadable or out-of-range input. Boxed, so that a successful result stays small.
#[derive(Debug, Clone, PartialEq)]
pub struct Error(Box<(String, Fault)>);

impl Error {
    /// The argument or record key at fault; a path such as `seats[1].seed` when nested.
    pub fn field(&self) -> &str {
        &self.0.0
    }

    /// What was wrong, with its evidence.
    pub fn fault(&self) -> &Fault {
        &self.0.1
    }

    /// A stable name for the kind of fault.
    pub fn code(&self) -> &'static str {
        self.fault().code()
    }

    /// Puts `name` in front of the path.
    pub(crate) fn within(mut self, name: &str) -> Self {
        let path = &mut self.0.0;
        let dot = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        *path = format!("{name}{dot}{path}");
        self
    }

    pub(crate) fn at(self, key: Key) -> Self {
        self.within(key.id())
    }

    pub(crate) fn at_index(self, index: usize) -> Self {
        self.within(&format!("[{index}]"))
    }
}

impl Fault {
    pub(crate) fn at(self, key: Key) -> Error {
        Error::from(self).at(key)
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Self(Box::new((String::new(), fault)))
    }
}

impl Say for Error {
    fn say(&self, lang: Lang) -> String {
        // `seats[0].seed` is said as "Seats › 1 › Seed".
        let part = |part: &str| match (Key::exact(part), part.parse::<usize>()) {
            (Some(key), _) => key.say(lang),
            (_, Ok(index)) => (index + 1).to_string(),
            _ => part.to_owned(),
        };
        let path: Vec<_> = self.field().split(['.', '[', ']']).filter(|part| !part.is_empty()).map(part).collect();
        format!("{}: {}", path.join(" › "), self.fault().say(lang))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Lang::En))
    }
}

impl std::error::Error for Error {}
