//! A pair's rounds: listed, shown, settled and matched.

use super::convert::{Thrown, json, numbers_of, outcome, serialized, text, with_options};
use crate::report::Outcome;
use crate::words::Key;
use crate::{Options, Result, Rounds};
use js_sys::Array;
use wasm_bindgen::prelude::*;

/// Lists a revealed pair's outcomes from nonce `from` to nonce `to`, each as its outcome function returns it.
#[wasm_bindgen(js_name = listRounds, unchecked_return_type = "PairOutcome[]")]
pub fn list_rounds(
    #[wasm_bindgen(unchecked_param_type = "RoundsQuery")] query: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    let rounds = with_options(&options, |options| Rounds::new(&json(query, Key::Record)?, &options))?;
    // Single numbers cross the boundary all at once.
    let (mut numbers, mut divisor, lists) = (Vec::with_capacity(rounds.size_hint().0), 1, Array::new());
    for round in rounds {
        match round {
            Outcome::Whole(number) => numbers.push(number),
            Outcome::Hundredths(number) => {
                divisor = 100;
                numbers.push(number);
            }
            list => drop(lists.push(&outcome(&list))),
        }
    }
    Ok(if numbers.is_empty() { lists.into() } else { numbers_of(&numbers, divisor) })
}

fn of_whole_seed(query: &JsValue, options: &Options) -> Result<Rounds> {
    Rounds::of_whole_seed(&json(query, Key::Record)?, options)
}

/// The same rounds as a screen shows them. It refuses a seed that looks clipped, as do `sameBet` and `matchColumn`.
#[wasm_bindgen(js_name = showRounds, unchecked_return_type = "ShownRound[]")]
pub fn show_rounds(
    #[wasm_bindgen(unchecked_param_type = "RoundsQuery")] query: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<Array> {
    with_options(&options, |options| {
        Ok(of_whole_seed(query, &options)?.shown().map(|round| serialized(&round)).collect())
    })
}

/// Settles the query's bet on each of its rounds: wins, profit and the longest losing run.
#[wasm_bindgen(js_name = sameBet, unchecked_return_type = "SameBet")]
pub fn same_bet(
    #[wasm_bindgen(unchecked_param_type = "RoundsQuery")] query: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    with_options(&options, |options| Ok(serialized(&of_whole_seed(query, &options)?.same_bet(&options)?)))
}

/// Finds a column of results, one to a line and in either order, among the query's rounds. It gives no verdict.
#[wasm_bindgen(js_name = matchColumn, unchecked_return_type = "ColumnMatch")]
pub fn match_column(
    #[wasm_bindgen(unchecked_param_type = "RoundsQuery")] query: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "string")] column: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Thrown<JsValue> {
    with_options(&options, |options| {
        Ok(serialized(&of_whole_seed(query, &options)?.match_column(&text(column, Key::Result)?)?))
    })
}
