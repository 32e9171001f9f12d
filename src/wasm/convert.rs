//! JavaScript values to Rust and back. Arguments arrive unchecked, so that a wrong type gets an error that names it.

use crate::input::Value;
use crate::report::{Outcome, Serial};
use crate::scheme::house::cards;
use crate::words::{Fault, Key, Lang, Say, excerpt};
use crate::{Error, Options, Progress, Result, money::float};
use js_sys::{Array, Function, Reflect};
use std::sync::Arc;
use wasm_bindgen::prelude::*;

/// A value, or a JavaScript `Error` to throw.
pub type Thrown<T> = std::result::Result<T, JsValue>;

#[wasm_bindgen(module = "/src/wasm/edge.js")]
extern "C" {
    #[wasm_bindgen(catch, js_name = toJson)]
    fn json_bytes(value: &JsValue) -> Thrown<Option<Vec<u8>>>;
    #[wasm_bindgen(js_name = digitsOf)]
    fn digits_of(value: &JsValue) -> String;
    #[wasm_bindgen(js_name = safeWhole)]
    fn safe_whole(value: &JsValue) -> f64;
    #[wasm_bindgen(js_name = numbersOf)]
    pub(super) fn numbers_of(numbers: &[u32], divisor: u32) -> JsValue;
    #[wasm_bindgen(js_name = namesOf)]
    fn names_of(numbers: &[u32], names: &Array) -> JsValue;
}

thread_local! {
    static CARD_NAMES: Array = (0..52).map(|card| JsValue::from(cards::name(card))).collect();
}

pub(super) fn thrown(error: &Error, lang: Lang) -> JsValue {
    let thrown = js_sys::Error::new(&error.say(lang));
    for (key, value) in [("code", error.code()), ("field", error.field())] {
        Reflect::set(&thrown, &key.into(), &value.into()).ok();
    }
    if let Fault::NoReadableRow { cause, .. } = error.fault() {
        thrown.set_cause(&self::thrown(cause, lang));
    }
    thrown.into()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        thrown(&error, Lang::En)
    }
}

/// Reads the options, and throws any error in their language.
pub(super) fn with_options<T>(options: &JsValue, call: impl FnOnce(Options) -> Result<T>) -> Thrown<T> {
    if options.is_null_or_undefined() {
        return Ok(call(Options::default())?);
    }
    let russian = Reflect::get(options, &Key::Lang.id().into()).is_ok_and(|lang| lang == "ru");
    let lang = if russian { Lang::Ru } else { Lang::En };
    object_json(options, Key::Options)
        .and_then(|json| Options::from_json(&json))
        .map(|read| Options { progress: progress(options), ..read })
        .and_then(call)
        .map_err(|error| thrown(&error, lang))
}

fn progress(options: &JsValue) -> Option<Progress> {
    let tell: Function = Reflect::get(options, &"onProgress".into()).ok()?.dyn_into().ok()?;
    Some(Progress(Arc::new(move |done, total| {
        drop(tell.call2(&JsValue::NULL, &float(done).into(), &float(total).into()))
    })))
}

pub(super) fn text(value: &JsValue, key: Key) -> Result<String> {
    value.as_string().ok_or_else(|| Fault::NotText.at(key))
}

/// Text as it is, or an object as JSON, so that both go through one reader.
pub(super) fn json(value: &JsValue, key: Key) -> Result<String> {
    value.as_string().map_or_else(|| object_json(value, key), Ok)
}

fn to_json(value: &JsValue) -> Option<String> {
    String::from_utf8(json_bytes(value).ok()??).ok()
}

fn object_json(value: &JsValue, key: Key) -> Result<String> {
    to_json(value).ok_or_else(|| Fault::NotAnObject.at(key))
}

/// Reads a list or object argument as the record reader would.
pub(super) fn read<T>(value: &JsValue, name: &str, read: impl FnOnce(Value) -> Result<T>) -> Result<T> {
    let json = to_json(value).ok_or_else(|| Error::from(Fault::NotAList));
    json.and_then(|json| read(Value::typed(&json))).map_err(|error| error.within(name))
}

/// A safe integer, a bigint or a string of digits.
pub(super) fn serial(value: &JsValue, name: &str) -> Result<u64> {
    let number = safe_whole(value);
    if number >= 0.0 {
        #[expect(clippy::as_conversions, reason = "a safe integer converts exactly")]
        return Ok(number as u64);
    }
    let digits = digits_of(value);
    digits.parse().ok().filter(|_| !digits.starts_with('+')).ok_or_else(|| {
        let fault = match digits
            .strip_prefix('≈')
            .filter(|_| value.as_f64().is_some_and(|number| number > float(Serial::LARGEST_SAFE)))
        {
            Some(rounded) => Fault::LostDigits { got: rounded.to_owned() },
            None => Fault::NotWhole { min: 0, max: u64::MAX, got: excerpt(digits.trim_start_matches('≈')) },
        };
        Error::from(fault).within(name)
    })
}

/// A count. The game refuses one that is too high, and names its own limit.
pub(super) fn count(value: &JsValue, key: Key) -> Result<u32> {
    let number = serial(value, key.id()).ok().and_then(|number| u32::try_from(number).ok());
    number.ok_or_else(|| Fault::NotACount { got: excerpt(digits_of(value).trim_start_matches('≈')) }.at(key))
}

pub(super) fn serialized(value: &impl serde::Serialize) -> JsValue {
    value.serialize(&serde_wasm_bindgen::Serializer::json_compatible()).unwrap_or_else(Into::into)
}

/// The same as [`serialized`], in one call across the boundary.
pub(super) fn outcome(outcome: &Outcome) -> JsValue {
    match outcome {
        Outcome::Numbers(numbers) => numbers_of(numbers, 1),
        Outcome::Cards(list) => card_names(list),
        other => serialized(other),
    }
}

pub(super) fn card_names(list: &[u32]) -> JsValue {
    CARD_NAMES.with(|names| names_of(list, names))
}
