//! Every operator, game and setting described, so that a page or a type declaration needs no rule of its own.

use crate::rules::{Game, Kind, PairScope, Picture, ProtocolKind, Role, Setting, Trust};
use crate::scheme::Scheme;
use crate::words::{Key, Lang, Say, terms};
use serde::Serialize;

/// An operator.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct OperatorInfo {
    id: Scheme,
    name: String,
    trust: Trust,
    /// That of its first game.
    protocol: ProtocolKind,
    first_nonce: u64,
    pair_scope: PairScope,
    pub(crate) games: Vec<GameInfo>,
}

/// A game, known by its scheme and its id together.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub(crate) struct GameInfo {
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GameId"))]
    id: &'static str,
    scheme: Scheme,
    name: String,
    pub protocol: ProtocolKind,
    picture: Picture,
    /// How its rules are known, and as of when.
    source: String,
    settings: Vec<FieldInfo>,
    result: FieldInfo,
}

/// A setting or a result.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct FieldInfo {
    key: &'static str,
    label: String,
    role: Role,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "FieldKind"))]
    kind: &'static str,
    /// The lowest and highest number, for a kind that is made of numbers.
    range: (u32, u32),
    /// The words, for a kind that is made of words.
    choices: Vec<ChoiceInfo>,
}

/// A word that a field may hold.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ChoiceInfo {
    id: String,
    label: String,
}

/// Describes every operator, the fully checked ones first.
pub fn operators(lang: Lang) -> Vec<OperatorInfo> {
    let describe = |&scheme: &Scheme| {
        let operator = scheme.operator();
        OperatorInfo {
            id: scheme,
            name: scheme.word().say(lang),
            trust: operator.trust,
            protocol: operator.games[0].protocol.kind(),
            first_nonce: operator.first_nonce,
            pair_scope: operator.pair_scope,
            games: operator.games.iter().map(|game| game_info(scheme, game, lang)).collect(),
        }
    };
    Scheme::ALL.iter().map(describe).collect()
}

fn game_info(scheme: Scheme, game: &Game, lang: Lang) -> GameInfo {
    GameInfo {
        id: game.name.id,
        scheme,
        name: game.name.say(lang),
        protocol: game.protocol.kind(),
        picture: game.picture,
        source: game.source.say(lang),
        settings: game.settings.iter().map(|setting| field_info(setting, lang)).collect(),
        result: field_info(&Setting::new(Key::Result, game.result, Role::Claim), lang),
    }
}

fn field_info(&Setting { key, kind, role }: &Setting, lang: Lang) -> FieldInfo {
    let (name, words) = match kind {
        Kind::Whole(..) => ("whole", &[][..]),
        Kind::Hundredths(..) | Kind::Uncut(..) => ("hundredths", &[][..]),
        Kind::Decimal { .. } => ("decimal", &[][..]),
        Kind::Rows(_) => ("rows", &[][..]),
        Kind::Text => ("text", &[][..]),
        Kind::Size(_) => ("choice", &[][..]),
        Kind::Choice(words) => ("choice", words),
        Kind::Flag | Kind::YesNo => ("flag", &[][..]),
        Kind::Card => ("card", &[][..]),
        Kind::Numbers(..) => ("numbers", &[][..]),
        Kind::Actions(words) => ("actions", words),
        Kind::Cards => ("cards", &[][..]),
        Kind::Flips => ("flips", terms::COIN_SIDES),
        Kind::Path => ("path", terms::TURNS),
        Kind::Zones => ("zones", &[][..]),
        Kind::Paytable => ("paytable", &[][..]),
        Kind::Pockets => ("pockets", &[][..]),
        Kind::Spots(words) => ("spots", words),
        Kind::Seats => ("seats", &[][..]),
        Kind::Rounds => ("rounds", terms::PULLS),
    };
    let range = match kind {
        Kind::Whole(min, max) | Kind::Hundredths(min, max) | Kind::Numbers(min, max) => (min, max),
        Kind::Uncut(min, max) | Kind::Decimal { min, max, .. } => (min, max),
        Kind::Rows(max) => (0, max),
        Kind::Pockets => (0, 36),
        _ => (0, 0),
    };
    let choices = match kind {
        Kind::Size(sizes) => {
            sizes.iter().map(|size| ChoiceInfo { id: size.to_string(), label: size.to_string() }).collect()
        }
        _ => words.iter().map(|word| ChoiceInfo { id: word.id.into(), label: word.say(lang) }).collect(),
    };
    FieldInfo { key: key.id(), label: key.say(lang), role, kind: name, range, choices }
}
