//! A record while it is being restated.

use crate::input::{fields::Fields, options::Options};
use crate::syntax::Value;
use crate::words::Key;

/// Keeps the text of values that had to be worked out.
pub(crate) type Texts = typed_arena::Arena<String>;

pub(super) struct Restating<'a> {
    pub fields: Fields<'a>,
    pub options: &'a Options,
    pub texts: &'a Texts,
}

impl<'a> Restating<'a> {
    pub fn keep(&self, text: String) -> &'a str {
        self.texts.alloc(text)
    }

    pub fn text(&self, key: Key) -> Option<&'a str> {
        Some(match self.fields.only(key)?.text().ok()? {
            std::borrow::Cow::Borrowed(text) => text,
            std::borrow::Cow::Owned(text) => self.keep(text),
        })
    }

    pub fn set(&mut self, key: Key, text: &'a str) {
        self.fields.take(key);
        self.fields.put(key, Value::quoted(text));
    }
}
