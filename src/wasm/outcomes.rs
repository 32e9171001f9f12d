//! The outcome functions. They take their arguments exactly as given.

use super::convert::{Thrown, card_names, count, numbers_of, read, serial, serialized, text};
use crate::input::{Value, players};
use crate::report::Outcome;
use crate::rules::Kind;
use crate::scheme::house::{self, Stream};
use crate::scheme::{self, Hash, SeedPair, dice512, rhr};
use crate::words::Key;
use crate::{Error, Result};
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    /// The seeds of the last call. Bets come in runs on one pair, which is then neither copied nor keyed again.
    static LAST: RefCell<Option<(JsValue, JsValue, SeedPair)>> = const { RefCell::new(None) };
}

fn with_pair<T>(server: &JsValue, client: &JsValue, call: impl FnOnce(&SeedPair) -> Result<T>) -> Thrown<T> {
    Ok(LAST.with_borrow_mut(|last| match last {
        Some(last) if last.0 == *server && last.1 == *client => call(&last.2),
        _ => {
            let pair = SeedPair::new(text(server, Key::ServerSeed)?, text(client, Key::ClientSeed)?);
            call(&last.insert((server.clone(), client.clone(), pair)).2)
        }
    })?)
}

/// Declares a function of the two seeds, a nonce, and any counts.
macro_rules! outcomes {
    ($($doc:literal $name:ident $js:literal ($($count:ident: $key:ident),*) -> $rust:ty: $ts:literal = |$pair:ident, $nonce:ident| $body:expr;)+) => {$(
        #[doc = $doc]
        #[wasm_bindgen(js_name = $js, unchecked_return_type = $ts)]
        pub fn $name(
            #[wasm_bindgen(js_name = serverSeed, unchecked_param_type = "string")] server_seed: &JsValue,
            #[wasm_bindgen(js_name = clientSeed, unchecked_param_type = "string")] client_seed: &JsValue,
            #[wasm_bindgen(unchecked_param_type = "Whole")] $nonce: &JsValue,
            $(#[wasm_bindgen(unchecked_param_type = "number")] $count: &JsValue,)*
        ) -> Thrown<$rust> {
            with_pair(server_seed, client_seed, |$pair| {
                let $nonce = serial($nonce, "nonce")?;
                $(let $count = count($count, Key::$key)?;)*
                Ok($body)
            })
        }
    )+};
}

outcomes! {
    "The `dice512` roll, from 0 to 9999."
    dice_roll "diceRoll" () -> u32: "number" = |pair, nonce| dice512::roll(pair, nonce);
    "The House Dice roll, from 0 to 99.99."
    dice "dice" () -> f64: "number" = |pair, nonce| f64::from(house::dice::roll(&mut Stream::new(pair, nonce))) / 100.0;
    "The Limbo multiplier, from 1 to 1,000,000."
    limbo "limbo" () -> f64: "number" = |pair, nonce| f64::from(house::limbo::multiplier(&mut Stream::new(pair, nonce))) / 100.0;
    "The Roulette pocket, from 0 to 36."
    roulette "roulette" () -> u32: "number" = |pair, nonce| house::roulette::pocket(&mut Stream::new(pair, nonce));
    "The tiles that hold mines, counted from 0, on a board of 25, 36, 49 or 64."
    mines "mines" (tiles: Tiles, mines: Mines) -> JsValue: "number[]" =
        |pair, nonce| numbers_of(&house::mines::layout(&mut Stream::new(pair, nonce), tiles, mines)?, 1);
    "The slots of Hubie's Road that hold traps, counted from 0."
    road "road" (traps: Traps) -> JsValue: "number[]" =
        |pair, nonce| numbers_of(&house::road::traps(&mut Stream::new(pair, nonce), traps)?, 1);
    "The ten Keno balls, from 1 to 40."
    keno "keno" () -> JsValue: "number[]" = |pair, nonce| numbers_of(&house::keno::balls(&mut Stream::new(pair, nonce)), 1);
    "The Plinko ball's turns: 0 for left, 1 for right."
    plinko "plinko" (rows: Rows) -> JsValue: "number[]" =
        |pair, nonce| numbers_of(&house::plinko::path(&mut Stream::new(pair, nonce), rows)?, 1);
    "The coin flips, as `H` and `T`."
    coinflip "coinflip" (flips: Flips) -> String: "string" =
        |pair, nonce| Outcome::of(Kind::Flips, &house::coinflip::flips(&mut Stream::new(pair, nonce), flips)?).to_string();
    "A Blackjack round's cards in the order dealt."
    blackjack "blackjack" (cards: Count) -> JsValue: "string[]" =
        |pair, nonce| card_names(&house::blackjack::cards(&mut Stream::new(pair, nonce), cards)?);
    "The first six cards of the Baccarat shoe."
    baccarat "baccarat" () -> JsValue: "string[]" = |pair, nonce| card_names(&house::baccarat::shoe(&mut Stream::new(pair, nonce)));
    "The Hi-Lo cards after the start card."
    hilo "hilo" (cards: Count) -> JsValue: "string[]" =
        |pair, nonce| card_names(&house::hilo::cards(&mut Stream::new(pair, nonce), cards)?);
}

/// The commit of a `house` or `dice512` server seed, in lower-case hex.
#[wasm_bindgen(js_name = seedHash)]
pub fn seed_hash(
    #[wasm_bindgen(js_name = serverSeed, unchecked_param_type = "string")] server_seed: &JsValue,
) -> Thrown<String> {
    Ok(hex::encode(scheme::seed_hash(&text(server_seed, Key::ServerSeed)?)))
}

fn hash(value: &JsValue, name: &str) -> Result<Hash> {
    let text = value.as_string().ok_or_else(|| Error::from(crate::words::Fault::NotText));
    text.and_then(|text| Value::quoted(&text).hash()).map_err(|error| error.within(name))
}

/// An RHR game's commit, in lower-case hex.
#[wasm_bindgen(js_name = rhrCommit)]
pub fn rhr_commit(
    #[wasm_bindgen(js_name = serverSeed, unchecked_param_type = "string")] server_seed: &JsValue,
    #[wasm_bindgen(js_name = gameNo, unchecked_param_type = "Whole")] game_no: &JsValue,
) -> Thrown<String> {
    Ok(hex::encode(rhr::commit(&hash(server_seed, "serverSeed")?, serial(game_no, "gameNo")?)))
}

/// The key mixed from an RHR game's seeds, in lower-case hex. The seats may come in any order.
#[wasm_bindgen(js_name = rhrMix)]
pub fn rhr_mix(
    #[wasm_bindgen(js_name = serverSeed, unchecked_param_type = "string")] server_seed: &JsValue,
    #[wasm_bindgen(js_name = gameNo, unchecked_param_type = "Whole")] game_no: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly SeatRecord[]")] seats: &JsValue,
) -> Thrown<String> {
    let (server_seed, game_no) = (hash(server_seed, "serverSeed")?, serial(game_no, "gameNo")?);
    let seats: Vec<_> = read(seats, "seats", players)?.into_iter().map(|player| player.seat).collect();
    Ok(hex::encode(rhr::mix(&server_seed, game_no, &seats)?))
}

/// The first seat and the bullet of an RHR round, counted from 0. The living seats may come in any order.
#[wasm_bindgen(js_name = rhrRound, unchecked_return_type = "Spin")]
pub fn rhr_round(
    #[wasm_bindgen(unchecked_param_type = "string")] mix: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "Whole")] round: &JsValue,
    #[wasm_bindgen(js_name = aliveSeats, unchecked_param_type = "readonly number[]")] alive_seats: &JsValue,
) -> Thrown<JsValue> {
    let (mix, round) = (hash(mix, "mix")?, serial(round, "round")?);
    let alive: Vec<_> = read(alive_seats, "aliveSeats", |seats| seats.list(|seat| seat.byte()))?;
    Ok(serialized(&rhr::round(&mix, round, &alive)?))
}
