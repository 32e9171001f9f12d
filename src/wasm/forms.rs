//! What a page needs in order to hold no rule of its own: each game's settings, and what a pasted text is.

use super::convert::{Thrown, json, serialized, text, with_options};
use crate::Receipt;
use crate::input::Value;
use crate::scheme::{GAMES, Game, Kind, Role, Scheme};
use crate::words::{Key, Lang, Say, Word, terms};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A game played on a seed pair.
#[derive(Serialize, Tsify)]
struct GameInfo {
    #[tsify(type = "GameId")]
    id: &'static str,
    scheme: Scheme,
    name: String,
    settings: Vec<FieldInfo>,
    result: FieldInfo,
}

/// A setting or a result.
#[derive(Serialize, Tsify)]
struct FieldInfo {
    key: &'static str,
    label: String,
    role: Role,
    #[tsify(
        type = r#""whole" | "hundredths" | "choice" | "flag" | "card" | "numbers" | "actions" | "cards" | "flips" | "path" | "zones" | "paytable" | "pockets" | "spots""#
    )]
    kind: &'static str,
    /// The lowest and highest number, for a kind that is made of numbers.
    range: (u32, u32),
    /// The words, for a kind that is made of words.
    choices: Vec<ChoiceInfo>,
}

/// A word that a field may hold.
#[derive(Serialize, Tsify)]
struct ChoiceInfo {
    id: String,
    label: String,
}

fn field(key: Key, kind: Kind, role: Role, lang: Lang) -> FieldInfo {
    let words =
        |words: &[Word]| words.iter().map(|word| ChoiceInfo { id: word.id.into(), label: word.say(lang) }).collect();
    let (kind, range, choices) = match kind {
        Kind::Whole(min, max) => ("whole", (min, max), Vec::new()),
        Kind::Hundredths(min, max) => ("hundredths", (min, max), Vec::new()),
        Kind::Size(sizes) => (
            "choice",
            (0, 0),
            sizes.iter().map(|size| ChoiceInfo { id: size.to_string(), label: size.to_string() }).collect(),
        ),
        Kind::Choice(choices) => ("choice", (0, 0), words(choices)),
        Kind::Flag => ("flag", (0, 0), Vec::new()),
        Kind::Card => ("card", (0, 0), Vec::new()),
        Kind::Numbers(min, max) => ("numbers", (min, max), Vec::new()),
        Kind::Actions(choices) => ("actions", (0, 0), words(choices)),
        Kind::Cards => ("cards", (0, 0), Vec::new()),
        Kind::Flips => ("flips", (0, 0), words(terms::COIN_SIDES)),
        Kind::Path => ("path", (0, 0), words(terms::TURNS)),
        Kind::Zones => ("zones", (0, 0), Vec::new()),
        Kind::Paytable => ("paytable", (0, 0), Vec::new()),
        Kind::Pockets => ("pockets", (0, 36), Vec::new()),
        Kind::Spots => ("spots", (0, 0), words(terms::SPOTS)),
    };
    FieldInfo { key: key.id(), label: key.say(lang), role, kind, range, choices }
}

/// Describes each game that is played on a seed pair, for building forms.
#[wasm_bindgen(unchecked_return_type = "GameInfo[]")]
pub fn games(#[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue) -> Thrown<JsValue> {
    with_options(&options, |options| {
        let describe = |game: &Game| GameInfo {
            id: game.name.id,
            scheme: game.scheme,
            name: game.name.say(options.lang),
            settings: game
                .settings
                .iter()
                .map(|setting| field(setting.0, setting.1, setting.2, options.lang))
                .collect(),
            result: field(Key::Result, game.result, Role::Claim, options.lang),
        };
        Ok(serialized(&Vec::from(GAMES.map(describe))))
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
