//! Writes a typed record back as a clean one. It holds only what was read, so it is safe to store and share.

use super::{Outcome, Serial};
use crate::input::{Record, Seeds, Time};
use crate::money::Amount;
use crate::rules::cards;
use crate::rules::table::{Player, Pull, Round};
use crate::rules::{Bet, Kind, ProtocolKind, Role, Setting, Wager, index, members};
use crate::words::{Key, Lang, Say, Word, spelled_out, terms};
use serde::{Serialize, Serializer};

/// A clean record, or a part of one. Serialize it to get JSON.
#[derive(Debug, Clone, PartialEq)]
pub struct Plain(Part);

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Part {
    True,
    Serial(u64),
    Text(String),
    Word(&'static Word),
    Drawn(Outcome),
    List(Vec<Part>),
    Object(Vec<(Key, Part)>),
}

impl Serialize for Plain {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl Serialize for Part {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::True => serializer.serialize_bool(true),
            Self::Serial(number) => Serial(*number).serialize(serializer),
            Self::Text(text) => serializer.serialize_str(text),
            Self::Word(word) => serializer.serialize_str(word.id),
            Self::Drawn(outcome) => outcome.serialize(serializer),
            Self::List(items) => items.serialize(serializer),
            Self::Object(entries) => serializer.collect_map(entries.iter().map(|(key, part)| (key.id(), part))),
        }
    }
}

impl Say for Part {
    fn say(&self, lang: Lang) -> String {
        match self {
            Self::True => (&terms::NO_YES[1]).say(lang),
            Self::Serial(number) => number.to_string(),
            Self::Text(text) => text.clone(),
            Self::Word(word) => word.say(lang),
            Self::Drawn(outcome) => outcome.to_string(),
            Self::List(items) => {
                let separator = match items[..] {
                    [Self::Drawn(_), Self::Drawn(_)] => "–",
                    [Self::Object(_), ..] => "; ",
                    _ => ", ",
                };
                items.iter().map(|item| item.say(lang)).collect::<Vec<_>>().join(separator)
            }
            Self::Object(entries) => entries.iter().map(|entry| entry.1.say(lang)).collect::<Vec<_>>().join(": "),
        }
    }
}

fn object(entries: Vec<(Key, Option<Part>)>) -> Part {
    Part::Object(entries.into_iter().filter_map(|(key, part)| Some((key, part?))).collect())
}

fn amount(amount: Option<&Amount>) -> Option<Part> {
    amount.map(|amount| Part::Text(amount.to_string()))
}

fn number(number: Option<impl Into<u64>>) -> Option<Part> {
    number.map(|number| Part::Serial(number.into()))
}

fn hex(bytes: &[u8]) -> Part {
    Part::Text(hex::encode(bytes))
}

pub(super) fn time(time: Option<Time>) -> Option<Part> {
    time.and_then(Time::iso).map(Part::Text)
}

fn list<T>(items: &[T], part: impl Fn(&T) -> Part) -> Option<Part> {
    (!items.is_empty()).then(|| Part::List(items.iter().map(part).collect()))
}

pub(super) fn setting(setting: &Setting, bet: &Bet) -> Option<Part> {
    let &Setting { key, kind, .. } = setting;
    let wager = |wager: &Wager| {
        let on = match kind {
            Kind::Spots(spots) => (Key::Spot, Some(Part::Word(&spots[index(wager.on.ilog2())]))),
            _ => (Key::Pockets, Some(Part::Drawn(Outcome::Numbers(members(wager.on).collect())))),
        };
        object(vec![on, (Key::Amount, amount(Some(&wager.amount)))])
    };
    match kind {
        _ if !setting.is_in(bet) => None,
        Kind::Whole(..) | Kind::Size(_) | Kind::Hundredths(..) => {
            Some(Part::Drawn(Outcome::of(kind, &[bet.number(key)])))
        }
        Kind::Choice(words) => Some(Part::Word(&words[index(bet.number(key))])),
        Kind::Flag | Kind::YesNo => Some(Part::True),
        Kind::Card => Some(Part::Text(cards::name(bet.number(key)))),
        Kind::Actions(words) => list(&bet.moves, |action| Part::Word(&words[index(*action)])),
        Kind::Zones => list(bet.moves.as_chunks::<2>().0, |zone| {
            Part::List(zone.map(|edge| Part::Drawn(Outcome::Hundredths(edge))).into())
        }),
        Kind::Paytable => list(&bet.paytable, |multiplier| Part::Text(multiplier.to_string())),
        Kind::Pockets | Kind::Spots(_) => list(&bet.wagers, wager),
        Kind::Seats => list(&bet.players, player),
        Kind::Rounds => list(&bet.rounds, round),
        _ => Some(Part::Drawn(Outcome::of(kind, &bet.moves))),
    }
}

pub(super) fn result(record: &Record) -> Option<Outcome> {
    (!record.bet.result.is_empty()).then(|| Outcome::as_recorded(record.game, &record.bet.result))
}

pub(super) fn game_number(record: &Record) -> Option<Part> {
    number(Some(record.number).filter(|number| *number > 0 || record.game.protocol.kind() != ProtocolKind::Chain))
}

/// `server_seed` is the revealed seed or the game's hash, wherever it came from.
pub(crate) fn clean_record(record: &Record, seeds: &Seeds, server_seed: Option<&str>) -> Plain {
    let Record { scheme, game, bet, money, .. } = record;
    let on_pair = seeds.protocol == ProtocolKind::Pair;
    let revealed = if seeds.protocol == ProtocolKind::Chain { Key::GameHash } else { Key::ServerSeed };
    let mut entries = vec![
        (Key::Scheme, Some(Part::Word(scheme.word()))),
        (Key::Game, (scheme.operator().games.len() > 1).then_some(Part::Word(game.name))),
        (revealed, server_seed.map(|seed| Part::Text(seed.to_owned()))),
        (if on_pair { Key::ServerSeedHash } else { Key::Commit }, seeds.stated_hash.map(|hash| hex(&hash))),
        (Key::ClientSeed, on_pair.then(|| Part::Text(seeds.client.clone()))),
        (game.protocol.number_key(), game_number(record)),
    ];
    entries.extend(game.settings.iter().map(|known| (known.key, setting(known, bet))));
    let payout = match money.payout.as_ref().zip(money.payout_currency) {
        Some((paid, currency)) => Some(Part::Text(format!("{paid} {currency}"))),
        None => amount(money.payout.as_ref()),
    };
    entries.extend([
        (Key::Result, result(record).map(Part::Drawn)),
        (Key::Stake, amount(money.stake.as_ref())),
        (Key::Payout, payout),
        (Key::RoundPayout, amount(money.round_payout.as_ref().filter(|again| Some(*again) != money.payout.as_ref()))),
        (Key::Currency, money.currency.map(|currency| Part::Text(currency.to_string()))),
        (Key::FinestDecimals, number(money.finest_places)),
        (Key::Decimals, number(money.decimals)),
        (Key::MaxWin, amount(money.max_win.as_ref())),
        (Key::PlayedAt, time(record.played_at)),
        (Key::SecondHand, record.second_hand.then_some(Part::True)),
    ]);
    Plain(object(entries))
}

/// A record's game, with the settings that its outcome depends on.
pub(crate) fn outcome_settings(record: &Record) -> Plain {
    let settings = record.game.settings.iter().filter(|known| known.role == Role::Outcome);
    let settings = settings.map(|known| (known.key, setting(known, &record.bet)));
    Plain(object([(Key::Game, Some(Part::Word(record.game.name)))].into_iter().chain(settings).collect()))
}

impl Outcome {
    pub(super) fn as_recorded(game: &crate::rules::Game, result: &[u32]) -> Self {
        match (game.result, result) {
            (Kind::Path, [bucket]) => Self::Whole(*bucket),
            (kind, result) => Self::of(kind, result),
        }
    }
}

impl Plain {
    pub(super) fn of(entries: Vec<(Key, Option<Part>)>) -> Self {
        Self(object(entries))
    }

    /// The same without the names of a table's players, for a link or a forum.
    pub fn anonymous(&self) -> Self {
        Self(self.0.without(Key::Name))
    }

    /// Each value after its label, but for the scheme.
    pub(super) fn said(&self, lang: Lang) -> Vec<String> {
        let Part::Object(entries) = self.anonymous().0.without(Key::Scheme) else { return Vec::new() };
        let line = |(key, part): &(Key, Part)| format!("{}: {}", key.say(lang), spelled_out(&part.say(lang)));
        entries.iter().map(line).collect()
    }
}

impl Part {
    fn without(&self, dropped: Key) -> Self {
        match self {
            Self::List(items) => Self::List(items.iter().map(|item| item.without(dropped)).collect()),
            Self::Object(entries) => {
                let kept = entries.iter().filter(|(key, _)| *key != dropped);
                Self::Object(kept.map(|(key, part)| (*key, part.without(dropped))).collect())
            }
            other => other.clone(),
        }
    }
}

fn player(player: &Player) -> Part {
    object(vec![
        (Key::Seat, number(Some(player.seat.number))),
        (Key::Seed, player.seed_given.then(|| hex(&player.seat.seed))),
        (Key::Name, player.name.clone().map(Part::Text)),
        (Key::Paid, amount(player.paid.as_ref())),
    ])
}

fn round(round: &Round) -> Part {
    let word =
        |pull| Pull::ALL.iter().zip(terms::PULLS).find(|known| *known.0 == pull).map(|known| Part::Word(known.1));
    let actions = list(&round.actions, |action| {
        object(vec![(Key::Seat, number(Some(action.seat))), (Key::Action, word(action.pull))])
    });
    object(vec![
        (Key::StartSeat, number(round.start_seat)),
        (Key::Bullet, number(round.bullet)),
        (Key::Out, number(round.out)),
        (Key::Actions, actions),
    ])
}

impl crate::Receipt {
    /// The receipt in the form that options take it.
    pub fn plain(&self) -> Plain {
        Plain(object(vec![
            (Key::Scheme, Some(Part::Word(self.scheme.word()))),
            (Key::Commit, Some(hex(&self.commit))),
            (Key::SavedAt, time(Some(self.saved_at))),
            (Key::Game, self.game.map(|game| Part::Text(game.to_owned()))),
            (Key::GameNo, number(self.game_no)),
            (Key::Seat, number(self.seat)),
            (Key::ClientSeed, self.client_seed.clone().map(Part::Text)),
            (Key::LastNonce, number(self.last_nonce)),
            (Key::Fresh, self.fresh.then_some(Part::True)),
            (Key::HadBets, self.had_bets.then_some(Part::True)),
            (Key::Follows, self.follows.map(|commit| hex(&commit))),
            (Key::RevealedAt, time(self.revealed_at)),
        ]))
    }
}
