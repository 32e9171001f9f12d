//! The report on one game.

use super::{Outcome, Plain, Serial};
use crate::rules::{Check, CheckId, Picture, ProtocolKind, Scene};
use crate::scheme::Scheme;
use crate::words::{Doubt, DoubtKind, Lang, Say};
use crate::{Origin, Verdict};
use serde::Serialize;

/// The verdict on one game, with everything that led to it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// What the checks add up to.
    pub verdict: Verdict,
    /// The verdict in plain words.
    pub headline: String,
    /// All five checks.
    pub checks: Vec<CheckReport>,
    /// Why a mismatch accuses nobody. Empty for any other verdict.
    pub doubts: Vec<DoubtReport>,
    /// The checks in a few words each, in the order that a player asks.
    pub facts: Vec<Fact>,
    /// What the seeds give.
    pub outcome: Outcome,
    /// The amount due, where it could be worked out. Absent for RHR.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payout: Option<String>,
    /// The money and the odds. For RHR, those of the player's own seat.
    pub money: MoneyReport,
    /// Remarks that do not change the verdict.
    pub notices: Vec<Message>,
    /// The working, from the code that decided the verdict.
    pub steps: Vec<Message>,
    /// Shell commands that repeat the hashing.
    pub openssl: Vec<String>,
    /// The scheme.
    pub scheme: Scheme,
    /// The operator's name.
    pub operator: String,
    /// The game's id.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GameId"))]
    pub game: &'static str,
    /// The game's name.
    pub game_name: String,
    /// What the game is played from.
    pub protocol: ProtocolKind,
    /// The kind of picture that shows it.
    pub picture: Picture,
    /// The nonce or game number.
    pub number: Serial,
    /// The outcome as a screen shows it.
    pub shown: String,
    /// The same for every record of one game, however it was written.
    pub id: String,
    /// The commit that the revealed seed opens.
    pub server_seed_hash: String,
    /// The commit of the receipt that was used, if one was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub receipt: Option<String>,
    /// The bet as recorded, for the player to recognise.
    pub settings: Vec<Labelled>,
    /// The record as it was read, with no unknown key.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "CleanRecord"))]
    pub record: Plain,
    /// To get this verdict from `record` again, add the option `typed` for `"typed"` and `confirmed` for `"operator"`.
    pub origin: Origin,
    /// What a picture of the round needs.
    pub scene: Scene,
}

/// One of the five checks.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CheckReport {
    /// Which check.
    pub id: CheckId,
    /// How it came out.
    pub status: Status,
    /// A stable name for why.
    pub code: &'static str,
    /// Why, in words.
    pub message: String,
    /// What the player kept, or what the rules give.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// What the record, or its seed, gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recorded: Option<String>,
}

/// Why a failed check accuses nobody yet.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct DoubtReport {
    /// What kind of thing is in doubt.
    pub kind: DoubtKind,
    /// A stable name for it.
    pub code: &'static str,
    /// The same in words, with how to settle it.
    pub message: String,
    /// Whether the option `confirmed` settles it.
    pub confirmable: bool,
    /// The nonce at which it would match, unless that may be chance.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nonce: Option<Serial>,
}

impl DoubtReport {
    pub(crate) fn new(doubt: &Doubt, lang: Lang) -> Self {
        let nonce = if let Doubt::OtherNonce { nonce } = doubt { Some(Serial(*nonce)) } else { None };
        let (kind, code, confirmable) = (doubt.kind(), doubt.code(), doubt.is_confirmable());
        Self { kind, code, message: doubt.say(lang), confirmable, nonce }
    }
}

/// A check in a few words.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Fact {
    /// Which check.
    pub id: CheckId,
    /// How it came out.
    pub status: Status,
    /// The words.
    pub message: String,
}

/// How a check came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It holds.
    Pass,
    /// It does not hold.
    Fail,
    /// It could not be made.
    Skipped,
}

impl Status {
    pub(super) fn of(check: &Check) -> Self {
        match check {
            Check::Pass(_) => Self::Pass,
            Check::Fail(_) => Self::Fail,
            Check::Skip(_) => Self::Skipped,
        }
    }
}

/// A sentence, with a name that does not change with its wording or language.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Message {
    /// The name. A rejected draw among the steps is `Rejected`.
    pub code: &'static str,
    /// The sentence.
    pub message: String,
}

impl Message {
    pub(crate) fn new(code: &'static str, sentence: &dyn Say, lang: Lang) -> Self {
        Self { code, message: sentence.say(lang) }
    }
}

/// A value with its label.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Labelled {
    /// The label.
    pub label: String,
    /// The value as text.
    pub value: String,
}

/// A bet's money, as exact decimal text, and its odds. Each is null where it is not known.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MoneyReport {
    /// Everything put at risk.
    pub staked: Option<String>,
    /// What the rules give.
    pub due: Option<String>,
    /// What the record says was paid.
    pub paid: Option<String>,
    /// Paid less due.
    pub difference: Option<String>,
    /// The currency, if the record names one.
    pub currency: Option<String>,
    /// The precision used.
    pub decimals: u32,
    /// The chance of winning the bet as played, from 0 to 1.
    pub win_chance: Option<f64>,
    /// The share of the stake that the operator expects to keep.
    pub house_edge: Option<f64>,
}
