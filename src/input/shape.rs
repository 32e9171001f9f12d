//! Whether a text has the shape of the value that a label asks for.

use super::{label::is_time, names, number::unsigned};
use crate::rules::hex_digits;
use crate::syntax::Value;
use crate::words::{Fault, Key, terms};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    No,
    /// It could be, but so could a title or a button.
    Weak,
    Good,
}

pub(super) fn fit(thing: Key, text: &str) -> Fit {
    let value = Value::typed(text);
    let has_digit = text.contains(|c: char| c.is_ascii_digit());
    let is_one_word = !text.contains(char::is_whitespace);
    let is_long = is_one_word && has_digit && text.len() >= 12;
    let (good, weak) = match thing {
        Key::ServerSeedHash | Key::Commit | Key::Hash | Key::GameHash | Key::Salt => (is_hash(value.raw), is_long),
        Key::ServerSeed | Key::Server | Key::Seed => {
            (is_hash(value.raw), is_one_word && has_digit && (is_long || !is_number(text)))
        }
        Key::ClientSeed | Key::Client | Key::NoncedSeed => {
            (is_one_word && has_digit && !is_hash(value.raw) || value.raw != text, is_one_word)
        }
        Key::Nonce | Key::BetsMade | Key::GameNo => (value.serial().is_ok(), false),
        Key::Stake | Key::Amount | Key::Payout | Key::Paid | Key::Profit | Key::Win | Key::MaxWin => {
            (is_number(text), false)
        }
        Key::Chance | Key::Multiplier => (is_number(text), false),
        Key::Bet | Key::Target => (is_number(text) || condition(text).is_some(), false),
        Key::Over | Key::Under | Key::High => (is_number(text) || value.yes().is_ok(), false),
        Key::Direction => (value.word(terms::DIRECTIONS).is_ok() || condition(text).is_some(), false),
        Key::Game => (names::game_id(value).is_ok() || condition(text).is_some(), !has_digit),
        Key::Scheme => (names::known_scheme(value).is_some(), true),
        // "High" is a label too.
        Key::Risk => (Key::spelled(text) == Some(Key::High), true),
        _ if is_time(thing) => (has_digit && text.contains([':', '/', '-', ' ']) && !is_number(text), has_digit),
        _ => (is_number(text), !is_hash(text)),
    };
    match (good, weak) {
        (true, _) => Fit::Good,
        (_, true) => Fit::Weak,
        _ => Fit::No,
    }
}

/// 64 hex digits. A seed often has that shape too.
pub(super) fn is_hash(text: &str) -> bool {
    let digits = hex_digits(text);
    digits.len() == 64 && digits.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// With any sign or unit, but not `#5`, which numbers something.
pub(super) fn is_number(text: &str) -> bool {
    let number = Value::typed(unsigned(text).trim_end_matches('%')).number();
    !text.starts_with(['#', '№'])
        && text.len() < 64
        && number.err().is_none_or(|error| matches!(error.fault(), Fault::AmbiguousComma { .. }))
}

/// The direction and the target in `Over 50.49` or `<49.50`.
pub(super) fn condition(text: &str) -> Option<(&'static str, &str)> {
    let (words, target) = text.split_at(text.find(|c: char| c.is_ascii_digit()).filter(|at| *at > 0)?);
    let is_game = |name| names::game_id(Value::quoted(name)) == Ok("dice");
    let words = words.split_once(' ').filter(|(name, _)| is_game(name)).map_or(words, |(_, rest)| rest);
    let direction = terms::DIRECTIONS.iter().find(|direction| direction.is_spelled(words))?;
    // "Or equal" is another bet.
    (!words.contains('=') && is_number(target)).then_some((direction.id, target))
}
