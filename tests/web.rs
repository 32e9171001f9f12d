//! The exported API inside a browser: `wasm-pack test --headless --chrome --firefox`.
#![cfg(target_arch = "wasm32")]
#![allow(clippy::unwrap_used)]

use faircheck::wasm::*;
use js_sys::{JSON, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};

wasm_bindgen_test_configure!(run_in_browser);

const SEED: &str = "d2b5b3f6b4a7d4e8c95c1a4f0e3b2a19c8d7e6f5a4b3c2d1e0f9a8b7c6d5e4f3";

fn parse(json: &str) -> JsValue {
    JSON::parse(json).unwrap()
}

fn json(value: Result<JsValue, JsValue>) -> String {
    JSON::stringify(&value.unwrap()).unwrap().into()
}

fn text_at(value: &JsValue, key: &str) -> String {
    Reflect::get(value, &key.into()).unwrap().as_string().unwrap()
}

fn record(result: f64) -> String {
    format!(r#"{{"game":"limbo","serverSeed":"{SEED}","clientSeed":"housebets","nonce":1,"result":{result}}}"#)
}

fn kept() -> JsValue {
    parse(&format!(r#"{{"commit":"{}"}}"#, seed_hash(&SEED.into()).unwrap()))
}

#[wasm_bindgen_test]
fn the_outcome_functions_give_the_worked_examples() {
    let (server, client, nonce) = (&SEED.into(), &"housebets".into(), &1.into());
    assert_eq!([dice(server, client, nonce), limbo(server, client, nonce)], [Ok(95.77), Ok(1.03)]);
    assert_eq!([roulette(server, client, nonce), dice_roll(server, client, nonce)], [Ok(35), Ok(9873)]);
    assert_eq!(coinflip(server, client, nonce, &10.into()).unwrap(), "TTTHTHHHHT");
    assert_eq!(json(mines(server, client, nonce, &25.into(), &3.into())), "[23,13,19]");
    assert_eq!(json(road(server, client, nonce, &3.into())), "[23,13,19]");
    assert_eq!(json(keno(server, client, nonce)), "[39,22,32,4,24,19,15,11,6,40]");
    assert_eq!(json(plinko(server, client, nonce, &4.into())), "[1,1,1,0]");
    assert_eq!(json(blackjack(server, client, nonce, &2.into())), r#"["AH","9D"]"#);
    assert_eq!(json(hilo(server, client, nonce, &2.into())), r#"["8S","8D"]"#);
    assert_eq!(json(baccarat(server, client, nonce)), r#"["8S","AD","QS","8D","TH","5D"]"#);
}

#[wasm_bindgen_test]
fn the_rhr_functions_give_game_48213() {
    let seed = &"d7e47f6f05c1cebdeb619e39bbab6e106f93bbb87d0dcca7353cff2f9fb0e317".into();
    let seats = parse(
        r#"[{"seat":5,"seed":"2f197ec9aefbfe8693896c9a28ca3cb7"},{"seat":0,"seed":"6743704c1f2aa8a19e02f7a4ee0e99ab"},
            {"seat":2,"seed":"cdadbc5070a582539a18e9cafc21ed22"},{"seat":3,"seed":"a9f2640aa370453b4d27717bf6ce5d35"}]"#,
    );
    assert!(rhr_commit(seed, &"48213".into()).unwrap().starts_with("0a49d7e28602f9bb"));
    let mix = rhr_mix(seed, &48213u64.into(), &seats).unwrap();
    assert_eq!(json(rhr_round(&mix.into(), &0.into(), &parse("[0,2,3,5]"))), r#"{"startSeat":2,"bullet":3}"#);
}

#[wasm_bindgen_test]
fn a_game_gets_each_verdict_as_an_object_or_as_text() {
    let verdict = |record: JsValue, options| text_at(&verify_game(&record, options).unwrap(), "verdict");
    assert_eq!(verdict(parse(&record(1.03)), kept()), "verified");
    assert_eq!(verdict(record(1.03).into(), JsValue::UNDEFINED), "unproven");
    assert_eq!(verdict(record(1.04).into(), kept()), "failed");
    assert_eq!(text_at(&verify_reveal(&SEED.into(), kept()).unwrap(), "status"), "pass");
}

#[wasm_bindgen_test]
fn a_history_is_read_in_pieces_and_its_rounds_are_listed() {
    let mut verifier = HistoryVerifier::new(kept()).unwrap();
    for piece in record(1.03).as_bytes().chunks(50) {
        verifier.push(&Uint8Array::from(piece)).unwrap();
    }
    assert_eq!(text_at(&verifier.finish().unwrap(), "verdict"), "verified");
    let query = record(1.03).replace(r#""nonce":1"#, r#""from":1,"to":3"#);
    assert_eq!(json(list_rounds(&parse(&query), JsValue::UNDEFINED)), "[1.03,3.15,1.92]");
}

#[wasm_bindgen_test]
fn bad_input_names_its_field_and_the_module_keeps_working() {
    let error = dice(&SEED.into(), &"housebets".into(), &(-1).into()).unwrap_err();
    assert_eq!([text_at(&error, "field"), text_at(&error, "code")], ["nonce", "NotWhole"]);
    assert_eq!(text_at(&verify_game(&JsValue::NULL, kept()).unwrap_err(), "field"), "record");
    assert_eq!(dice(&SEED.into(), &"housebets".into(), &1.into()), Ok(95.77));
}
