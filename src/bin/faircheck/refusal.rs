//! Why the command has no answer.

use crate::print;
use faircheck::{Lang, Say};
use std::path::Path;

#[derive(serde::Serialize)]
pub struct Refusal {
    code: &'static str,
    field: String,
    pub message: String,
}

impl Refusal {
    pub fn of(error: &faircheck::Error, lang: Lang) -> Self {
        Self { code: error.code(), field: error.field().into(), message: error.say(lang) }
    }

    pub fn file(error: impl ToString) -> Self {
        Self { code: "File", field: "input".into(), message: error.to_string() }
    }

    pub fn in_file(self, path: &Path) -> Self {
        Self { message: format!("{}: {}", print::name(path), self.message), ..self }
    }
}
