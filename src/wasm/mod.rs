//! The JavaScript API: convert, call, convert.

mod convert;
mod feed;
mod forms;
mod history;
mod outcomes;
mod rounds;

pub use feed::read_text;
pub use forms::*;
pub use history::*;
pub use outcomes::*;
pub use rounds::*;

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

/// The report on one game as plain text, for support or a forum.
#[wasm_bindgen(js_name = textReport)]
pub fn text_report(
    #[wasm_bindgen(unchecked_param_type = "GameRecord | OperatorAnswer | string")] record: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<String> {
    with_options(&options, |options| Ok(crate::verify_game(&json(record, Key::Record)?, &options)?.text(options.lang)))
}

/// The fragment of a link to one game: its clean record with no player's name, and the commit that it was held to.
#[wasm_bindgen(js_name = makeLink)]
pub fn make_link(
    #[wasm_bindgen(unchecked_param_type = "GameRecord | OperatorAnswer | string")] record: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<String> {
    with_options(&options, |options| {
        let report = crate::verify_game(&json(record, Key::Record)?, &options)?;
        // JavaScript writes the JSON, which keeps serde_json's writer out of the page.
        Ok(report.link_with(&json(&serialized(&report.record.anonymous()), Key::Record)?))
    })
}

/// Lists up to `count` crash games before the one in a record, latest first. No later game can be listed.
#[wasm_bindgen(js_name = earlierGames, unchecked_return_type = "EarlierGame[]")]
pub fn earlier_games(
    #[wasm_bindgen(unchecked_param_type = "GameRecord | OperatorAnswer | string")] record: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] count: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    with_options(&options, |options| {
        let count = convert::count(count, Key::Count)?;
        crate::earlier_games(&json(record, Key::Record)?, count, &options).map(|games| serialized(&games))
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
