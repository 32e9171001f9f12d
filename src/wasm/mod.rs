//! The JavaScript API: convert, call, convert.

mod convert;
mod forms;
mod history;
mod outcomes;

pub use forms::*;
pub use history::*;
pub use outcomes::*;

use crate::words::Key;
use convert::{Thrown, json, serialized, text, with_options};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// Checks one game, given as an object or as pasted text. Throws a `FaircheckError` if it cannot be read.
#[wasm_bindgen(js_name = verifyGame, unchecked_return_type = "Report")]
pub fn verify_game(
    #[wasm_bindgen(unchecked_param_type = "GameRecord | OperatorAnswer | string")] record: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    with_options(&options, |options| {
        crate::verify_game(&json(record, Key::Record)?, &options).map(|report| serialized(&report))
    })
}

/// Says whether a revealed seed opens `options.commit`, or any of `options.receipts`. RHR needs `options.gameNo`.
#[wasm_bindgen(js_name = verifyReveal, unchecked_return_type = "Reveal")]
pub fn verify_reveal(
    #[wasm_bindgen(js_name = serverSeed, unchecked_param_type = "string")] server_seed: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    with_options(&options, |options| {
        crate::verify_reveal(&text(server_seed, Key::ServerSeed)?, &options).map(|reveal| serialized(&reveal))
    })
}
