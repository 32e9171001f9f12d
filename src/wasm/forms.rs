//! What a page needs in order to hold no rule of its own: each game's settings, and what a pasted text is.

use super::convert::{Thrown, json, serialized, text, with_options};
use crate::Receipt;
use crate::input::Value;
use crate::rules::ProtocolKind;
use crate::words::Key;
use wasm_bindgen::prelude::*;

/// Describes every operator with its games and their settings, for building forms.
#[wasm_bindgen(unchecked_return_type = "OperatorInfo[]")]
pub fn operators(#[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue) -> Thrown<JsValue> {
    with_options(&options, |options| Ok(serialized(&crate::report::operators(options.lang))))
}

/// Of all the operators' games, those that are played on a seed pair.
#[wasm_bindgen(unchecked_return_type = "GameInfo[]")]
pub fn games(#[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue) -> Thrown<JsValue> {
    with_options(&options, |options| {
        let games = crate::report::operators(options.lang).into_iter().flat_map(|operator| operator.games);
        Ok(serialized(&Vec::from_iter(games.filter(|game| game.protocol == ProtocolKind::Pair))))
    })
}

/// Says what a pasted text holds: a game, a history, or seeds and commits alone.
#[wasm_bindgen(js_name = readPaste, unchecked_return_type = "Pasted")]
pub fn read_paste(
    #[wasm_bindgen(unchecked_param_type = "string")] pasted: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    with_options(&options, |_| Ok(serialized(&crate::read_paste(&text(pasted, Key::Record)?)?)))
}

/// Checks a receipt before it is stored, and returns it in its clean form.
#[wasm_bindgen(js_name = readReceipt, unchecked_return_type = "Receipt")]
pub fn read_receipt(
    #[wasm_bindgen(unchecked_param_type = "Receipt")] receipt: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    with_options(&options, |_| {
        let json = json(receipt, Key::Receipts)?;
        let fields = Value::typed(&json).object().map_err(|error| error.at(Key::Receipts))?;
        Ok(serialized(&Receipt::read(&fields)?.plain()))
    })
}
