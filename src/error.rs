//! The one error type: what could not be read, and where. An error is never a verdict.

use crate::words::{Fault, Key, Lang, Line, Say};
use std::fmt;

/// A value, or the reason that the input could not be read.
pub type Result<T> = std::result::Result<T, Error>;

/// Unreadable or out-of-range input. Boxed, so that a successful result stays small.
#[derive(Debug, Clone, PartialEq)]
pub struct Error(Box<Details>);

#[derive(Debug, Clone, PartialEq)]
struct Details {
    field: String,
    fault: Fault,
    /// What the player's screen calls the field, if not by its own name.
    shown_as: Option<Key>,
    /// What was understood of a paste that lacks the field, and what else it lacks.
    found: Vec<Key>,
    lacking: Vec<Key>,
}

impl Error {
    /// The argument or record key at fault; a path such as `seats[1].seed` when nested.
    pub fn field(&self) -> &str {
        &self.0.field
    }

    /// What was wrong, with its evidence.
    pub fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// A stable name for the kind of fault.
    pub fn code(&self) -> &'static str {
        self.fault().code()
    }

    pub(crate) fn shown_as(mut self, key: Option<Key>) -> Self {
        self.0.shown_as = key;
        self
    }

    pub(crate) fn beside(mut self, found: Vec<Key>, lacking: Vec<Key>) -> Self {
        (self.0.found, self.0.lacking) = (found, lacking);
        self
    }

    /// Puts `name` in front of the path.
    #[cold]
    #[inline(never)]
    pub(crate) fn within(mut self, name: &str) -> Self {
        let path = &mut self.0.field;
        let dot = if path.is_empty() || path.starts_with('[') { "" } else { "." };
        *path = format!("{name}{dot}{path}");
        self
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn at(self, key: Key) -> Self {
        self.within(key.id())
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn at_index(self, index: usize) -> Self {
        self.within(&format!("[{index}]"))
    }
}

impl Fault {
    #[cold]
    #[inline(never)]
    pub(crate) fn at(self, key: Key) -> Error {
        Error::from(self).at(key)
    }
}

impl From<Fault> for Error {
    #[cold]
    #[inline(never)]
    fn from(fault: Fault) -> Self {
        Self(Box::new(Details { field: String::new(), fault, shown_as: None, found: Vec::new(), lacking: Vec::new() }))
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
        let field = self.0.shown_as.map_or(self.field(), |key| key.id());
        let path: Vec<_> = field.split(['.', '[', ']']).filter(|part| !part.is_empty()).map(part).collect();
        let mut said = format!("{}: {}", path.join(" › "), self.fault().say(lang));
        let names = |keys: &[Key]| keys.iter().map(|key| key.say(lang)).collect::<Vec<_>>().join(", ");
        if !self.0.lacking.is_empty() {
            said = format!("{said} {}", Line::AlsoMissing { names: names(&self.0.lacking) }.say(lang));
        }
        if !self.0.found.is_empty() {
            said = format!("{said} {}", Line::Understood { names: names(&self.0.found) }.say(lang));
        }
        said
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Lang::En))
    }
}

impl std::error::Error for Error {}
