//! Histories.

use super::convert::{Thrown, serialized, thrown, with_options};
use super::feed::Feed;
use crate::words::{Fault, Key, Lang};
use crate::{History, Result};
use wasm_bindgen::prelude::*;

/// Audits a history in pieces, for a file too large to hold: `push` each piece, then `finish`.
#[wasm_bindgen]
pub struct HistoryVerifier {
    /// Gone once it has finished or thrown, which frees its memory.
    history: Option<History>,
    feed: Feed,
    lang: Lang,
}

#[wasm_bindgen]
impl HistoryVerifier {
    /// Starts an audit with what the player knew.
    #[wasm_bindgen(constructor)]
    pub fn new(#[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue) -> Thrown<Self> {
        with_options(&options, |options| {
            Ok(Self { lang: options.lang, feed: Feed::new(), history: Some(History::new(options)) })
        })
    }

    /// Takes the next piece, cut anywhere, and returns the number of rows read so far.
    pub fn push(&mut self, #[wasm_bindgen(unchecked_param_type = "HistoryInput")] piece: &JsValue) -> Thrown<f64> {
        let pushed = self
            .take()
            .and_then(|mut history| self.feed.push(piece, &mut |bytes| history.push(bytes)).map(|()| history));
        let history = self.history.insert(pushed.map_err(|error| thrown(&error, self.lang))?);
        Ok(crate::money::float(history.rows()))
    }

    /// Ends one file. Whatever is pushed next is another file of the same history, in a format of its own.
    #[wasm_bindgen(js_name = nextFile)]
    pub fn next_file(&mut self) -> Thrown<()> {
        let ended = self.take_all().and_then(|mut history| history.next_file().map(|()| history));
        self.history = Some(ended.map_err(|error| thrown(&error, self.lang))?);
        Ok(())
    }

    /// Ends the input and returns the report.
    #[wasm_bindgen(unchecked_return_type = "HistoryReport")]
    pub fn finish(&mut self) -> Thrown<JsValue> {
        self.take_all()
            .and_then(History::finish)
            .map(|report| serialized(&report))
            .map_err(|error| thrown(&error, self.lang))
    }

    /// The history, with the last of its present file.
    fn take_all(&mut self) -> Result<History> {
        let mut history = self.take()?;
        self.feed.end(&mut |bytes| history.push(bytes)).map(|()| history)
    }

    fn take(&mut self) -> Result<History> {
        self.history.take().ok_or_else(|| Fault::AlreadyFinished.at(Key::Input))
    }
}

/// Audits a JSON array, JSON Lines, CSV or TSV, with the same checks as `verifyGame`.
#[wasm_bindgen(js_name = verifyHistory, unchecked_return_type = "HistoryReport")]
pub fn verify_history(
    #[wasm_bindgen(unchecked_param_type = "HistoryInput | readonly (GameRecord | OperatorAnswer)[]")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    let mut verifier = HistoryVerifier::new(options)?;
    verifier.push(input)?;
    verifier.finish()
}
