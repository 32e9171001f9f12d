//! The working: what was done with the seeds, in order.

use super::{Lang, Say, excerpt};
use crate::money::Amount;

/// What was hashed, exactly. It is said as text in quotes, or else in hex.
#[derive(Debug, Clone, PartialEq)]
pub struct Bytes(Vec<u8>);

impl Bytes {
    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }
}

impl From<&[u8]> for Bytes {
    fn from(bytes: &[u8]) -> Self {
        Self(bytes.into())
    }
}

impl Say for Bytes {
    fn say(&self, lang: Lang) -> String {
        match str::from_utf8(&self.0) {
            Ok(text) => lang.pick(&["“{}”", "«{}»"]).replace("{}", &excerpt(text)),
            Err(_) => format!("0x{}", hex::encode(&self.0)),
        }
    }
}

impl Step {
    pub(crate) fn hmac(hash: &'static str, key: impl AsRef<[u8]>, message: &str, digest: &[u8]) -> Self {
        Self::Hmac { hash, key: key.as_ref().into(), message: message.as_bytes().into(), digest: hex::encode(digest) }
    }

    pub(crate) fn formula(draw: u64, digits: usize, formula: &str, value: impl ToString) -> Self {
        Self::Formula { hex: format!("{draw:0digits$x}"), draw, formula: formula.into(), value: value.to_string() }
    }
}

catalogue! {
    /// One line of the working.
    Step {
        Inputs { server: String, client: String, nonce: u64 } => "Server seed “{server}”, client seed “{client}”, nonce {nonce}.",
            "Серверный сид «{server}», клиентский сид «{client}», nonce {nonce}.";
        Walked { hash: String, what: &'static super::Text, steps: u64, anchor: &'static str, number: u64 } =>
            "Taking SHA-256 of the {what} of {hash}, {steps} times over, gives the anchor {anchor}. So this is game {number}.",
            "Если {steps} раз подряд взять SHA-256 ({what}), начиная с {hash}, получится якорь {anchor}. Значит, это игра {number}.";
        SeedHash { seed: Bytes, hash: String } => "SHA-256 of the server seed {seed}: {hash}", "SHA-256 серверного сида {seed}: {hash}";
        TaggedHash { tag: &'static str, bytes: Bytes, hash: String } => "SHA-256 of “{tag}” followed by {bytes}: {hash}",
            "SHA-256 от «{tag}» и следующих за ним {bytes}: {hash}";
        Hmac { hash: &'static str, key: Bytes, message: Bytes, digest: String } => "HMAC-{hash} of {message}, keyed with {key}: {digest}",
            "HMAC-{hash} от {message} с ключом {key}: {digest}";
        Sha512 { message: Bytes, digest: String } => "SHA-512 of {message}: {digest}", "SHA-512 от {message}: {digest}";
        MixHmac { label: String, counter: String, digest: String } => "HMAC-SHA256 of “{label}” followed by the bytes {counter}, keyed with the mix: {digest}",
            "HMAC-SHA256 от «{label}» и байтов {counter} со смесью в роли ключа: {digest}";
        Scaled { bytes: String, draw: u32, range: u32, value: u32 } => "Bytes {bytes} are {draw}. Times {range}, divided by 2³² and rounded down: {value}.",
            "Байты {bytes} — это {draw}. Умножаем на {range}, делим на 2³² и округляем вниз: {value}.";
        Picked { position: u32, item: u32 } => "Position {position} among those not yet taken is {item}, counting from 0.",
            "Позиция {position} среди ещё не взятых — это {item} при счёте с 0.";
        Inverted { bytes: String, draw: u32, value: Amount } => "Bytes {bytes} are {draw}. 0.99 × 2³² divided by that, rounded down and kept within 1 to 1000000: {value}.",
            "Байты {bytes} — это {draw}. Делим на это число 0.99 × 2³², округляем вниз и держим в пределах от 1 до 1000000: {value}.";
        Remainder { hex: String, draw: u64, range: u64, value: u64 } => "Hex {hex} is {draw}. The remainder after dividing by {range}: {value}.",
            "Hex {hex} — это {draw}. Остаток от деления на {range}: {value}.";
        Formula { hex: String, draw: u64, formula: String, value: String } => "Hex {hex} is {draw}. With that as n, {formula} gives {value}.",
            "Hex {hex} — это {draw}. При таком n формула {formula} даёт {value}.";
        WindowAt { hex: String, draw: u64, place: u8 } => "Hex {hex} is {draw}. The remainder after dividing by 47 is {place}, so that many digits are skipped.",
            "Hex {hex} — это {draw}. Остаток от деления на 47 равен {place}: столько цифр пропускаем.";
        Rejected { hex: String, draw: u64 } => "Hex {hex} is {draw}. Rejected: a number this high would bias the draw.",
            "Hex {hex} — это {draw}. Отброшено: такое большое число исказило бы вероятности.";
        Fallback => "All 25 windows were rejected, so the roll is 9999.", "Все 25 окон отброшены, поэтому бросок равен 9999.";
        Round { round: usize, seat: u8, bullet: u8 } => "Round {round}: seat {seat} holds the gun first, and the bullet is in chamber {bullet}.",
            "Раунд {round}: первым держит револьвер место {seat}, патрон в каморе {bullet}.";
        Out { seat: u8 } => "Seat {seat} is out.", "Место {seat} выбывает.";
        Outcome { outcome: String } => "Outcome: {outcome}", "Исход: {outcome}";
        Pays { stake: Amount, multiplier: String, decimals: u32, due: Amount } => "{stake} × {multiplier}, rounded down to {decimals} decimal places: {due}.",
            "{stake} × {multiplier} с округлением вниз (знаков после запятой: {decimals}): {due}.";
        Pot { seats: usize, fee: u32, survivors: usize, share: String } =>
            "{seats} stakes, less a fee of {fee} in 10000, divided by {survivors}: each survivor gets the stake × {share}.",
            "Ставки ({seats}) за вычетом комиссии {fee} из 10000 делим на {survivors}: каждому выжившему — ставка × {share}.";
    }
}
