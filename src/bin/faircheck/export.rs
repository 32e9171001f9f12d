//! The file that the page exports, as far as the command needs it. docs/storage.md describes it.

use crate::refusal::Refusal;
use crate::source;
use faircheck::words::Line;
use faircheck::{Lang, Say};
use indicatif::ProgressBar;
use serde::Deserialize;
use serde_json::Value;
use std::path::Path;

const VERSION: u32 = 1;

#[derive(Default, Deserialize)]
pub struct Export {
    receipts: Vec<Value>,
    #[serde(default)]
    reveals: Vec<Revealed>,
}

/// What every version of the file has.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Revealed {
    server_seed: String,
}

impl Export {
    pub fn read(path: &Path, lang: Lang) -> Result<Self, Refusal> {
        let text =
            source::open(path, &ProgressBar::hidden()).and_then(std::io::read_to_string).map_err(Refusal::file)?;
        let text = text.trim_start_matches('\u{feff}');
        let damaged = |error: serde_json::Error| {
            Refusal::file(Line::NotAnExport { line: error.line(), column: error.column() }.say(lang))
        };
        if serde_json::from_str::<Versioned>(text).map_err(damaged)?.version != VERSION {
            return Err(Refusal::file(Line::NewerExport.say(lang)));
        }
        serde_json::from_str(text).map_err(damaged)
    }

    /// The receipts that the page itself would use.
    pub fn receipts(&self) -> Vec<&Value> {
        self.receipts.iter().filter(|receipt| !is_unsettled(receipt)).collect()
    }

    pub fn seeds(&self) -> Vec<&str> {
        self.reveals.iter().map(|reveal| reveal.server_seed.as_str()).collect()
    }
}

/// Imported files disagree on a detail that the player never gave. Either value could lead to a wrong verdict.
fn is_unsettled(receipt: &Value) -> bool {
    let imported = receipt["fromFile"].as_array().into_iter().flatten();
    imported.filter_map(Value::as_str).any(|detail| !receipt["conflicts"][detail].is_null())
}
