//! Text or bytes from JavaScript, as UTF-8. The platform decodes UTF-16 that has its byte-order mark.

use super::convert::{Thrown, with_options};
use crate::Result;
use crate::words::{Fault, Key};
use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/src/wasm/edge.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = newFeed)]
    fn new_feed() -> Thrown<JsValue>;
    #[wasm_bindgen(catch, js_name = piecesOf)]
    fn pieces_of(feed: &JsValue, input: &JsValue) -> Thrown<Option<js_sys::Iterator>>;
    #[wasm_bindgen(catch, js_name = lastPieces)]
    fn last_pieces(feed: &JsValue) -> Thrown<js_sys::Iterator>;
}

type Take<'t> = &'t mut dyn FnMut(&[u8]) -> Result<()>;

/// One file, which may come in pieces that are cut anywhere.
pub(super) struct Feed(JsValue);

impl Feed {
    pub fn new() -> Self {
        Self(new_feed().unwrap_or_default())
    }

    pub fn push(&self, input: &JsValue, take: Take) -> Result<()> {
        each(pieces_of(&self.0, input).ok().flatten().ok_or_else(not_text)?, take)
    }

    /// Ends the file, and is ready for another.
    pub fn end(&mut self, take: Take) -> Result<()> {
        each(last_pieces(&std::mem::replace(self, Self::new()).0).map_err(|_| not_text())?, take)
    }
}

fn not_text() -> crate::Error {
    Fault::NotText.at(Key::Input)
}

fn each(pieces: js_sys::Iterator, take: Take) -> Result<()> {
    for piece in pieces {
        take(&piece.map_err(|_| not_text())?.unchecked_into::<Uint8Array>().to_vec())?;
    }
    Ok(())
}

/// Reads a file's bytes as text, with the same encodings and refusals as `verifyHistory`.
#[wasm_bindgen(js_name = readText)]
pub fn read_text(
    #[wasm_bindgen(unchecked_param_type = "HistoryInput")] input: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<String> {
    with_options(&options, |_| {
        let (mut feed, mut bytes) = (Feed::new(), Vec::new());
        let mut take = |piece: &[u8]| {
            bytes.extend_from_slice(piece);
            Ok(())
        };
        feed.push(input, &mut take)?;
        feed.end(&mut take)?;
        Ok(crate::read_text(&bytes)?.trim_start_matches('\u{feff}').to_owned())
    })
}
