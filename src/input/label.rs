//! What a name, a column's heading or a label on a screen stands for, worked out from its words.

use super::currency;
use crate::words::labels::{self, Part, Part::*};
use crate::words::{Key, terms::folded};

/// In bytes. Anything longer is a sentence.
pub(super) const LONGEST_LABEL: usize = 160;

#[derive(Clone)]
pub(super) struct Label {
    /// The thing, whichever pair it belongs to.
    pub thing: Key,
    pub age: Option<Age>,
    /// The currency in `Stake (USDT)`.
    pub unit: Option<Box<str>>,
    pub basis: Basis,
}

/// Which of a fairness window's pairs.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Age {
    Previous,
    Active,
    Next,
}

/// How a label was recognised, from the surest way down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Basis {
    /// It spells one of our keys.
    Listed,
    /// Every word is known.
    Words,
    /// It counts only with a value of the right shape, and only on a screen.
    Guess,
}

/// A key, the parts that its label needs, and those that it may have too. The first that fits counts.
const RULES: &[(Key, &[Part], &[Part])] = &[
    (Key::Commit, &[Commit], &[Server, Seed, Hash, Game]),
    (Key::ServerSeedHash, &[Hash, Server], &[Seed]),
    (Key::ServerSeedHash, &[Hash, Seed], &[Casino]),
    (Key::Hash, &[Hash], &[]),
    (Key::ServerSeed, &[Server, Seed], &[Revealed]),
    (Key::ServerSeed, &[Casino, Seed], &[Revealed]),
    (Key::ServerSeed, &[Revealed, Seed], &[]),
    (Key::ServerSeed, &[Revealed, Server], &[]),
    (Key::Server, &[Server], &[]),
    (Key::NoncedSeed, &[Client, Seed, Nonce], &[]),
    (Key::ClientSeed, &[Client, Seed], &[Revealed, Player]),
    (Key::ClientSeed, &[Player, Seed], &[]),
    (Key::ClientSeed, &[Yours, Seed], &[]),
    (Key::Client, &[Client], &[]),
    (Key::Seed, &[Seed], &[]),
    (Key::Nonce, &[Nonce], &[Number, Count, Total, Made, Bets, Game, Roll, Pair]),
    (Key::BetsMade, &[Bets, Made], &[Count, Number, Total, Pair, Seed, Server]),
    (Key::BetsMade, &[Bets, Pair], &[Count, Number, Total, Seed]),
    (Key::BetsMade, &[Bets, Seed], &[Count, Number, Total, Server]),
    (Key::BetsMade, &[Bets, Count], &[Total]),
    (Key::BetsMade, &[Bets, Number], &[Total]),
    (Key::BetsMade, &[Bets, Total], &[]),
    (Key::BetsMade, &[Bet, Count], &[Total, Pair, Seed]),
    (Key::GameNo, &[Game, Number], &[]),
    (Key::Game, &[Game], &[Name]),
    (Key::Scheme, &[Casino], &[Name]),
    (Key::Direction, &[Over, Under], &[Roll]),
    (Key::Direction, &[Condition], &[Roll, Win, Game]),
    (Key::Over, &[Over], &[Roll, Win, Target]),
    (Key::Under, &[Under], &[Roll, Win, Target]),
    (Key::High, &[High], &[Roll]),
    (Key::Target, &[Target], &[Multiplier, Number, Roll, Payout]),
    (Key::Result, &[Result], &[Roll, Number, Game, Multiplier]),
    (Key::Result, &[Roll], &[Number, Win, Lucky]),
    (Key::Result, &[Lucky, Number], &[]),
    (Key::Result, &[Win, Number], &[]),
    (Key::Chance, &[Chance], &[Win]),
    (Key::Multiplier, &[Multiplier], &[Payout, Win]),
    (Key::Profit, &[Profit], &[Amount, Loss]),
    (Key::Payout, &[Payout], &[Amount]),
    (Key::Win, &[Win], &[Amount]),
    (Key::Win, &[Payout, Total], &[]),
    (Key::Picks, &[Yours, Number], &[]),
    (Key::Stake, &[Stake], &[Amount]),
    (Key::Stake, &[Bet, Amount], &[]),
    (Key::Amount, &[Amount], &[]),
    (Key::CreatedAt, &[Time], &[Game, Made, Roll]),
    (Key::Bet, &[Bet], &[]),
];

/// Things that each pair has, and their keys in the previous, the active and the next one.
const AGED: [(&[Key], [Option<Key>; 3]); 5] = [
    (
        &[Key::ServerSeed, Key::Seed, Key::Server],
        [Some(Key::OldServerSeed), Some(Key::ActiveServerSeed), Some(Key::NextHash)],
    ),
    (&[Key::ServerSeedHash, Key::Commit, Key::Hash], [Some(Key::OldHash), Some(Key::ActiveHash), Some(Key::NextHash)]),
    (&[Key::ClientSeed, Key::Client], [Some(Key::OldClientSeed), Some(Key::ActiveClientSeed), None]),
    (&[Key::Nonce], [Some(Key::OldNonce), Some(Key::ActiveNonce), None]),
    (&[Key::BetsMade], [None, Some(Key::BetsMade), None]),
];

/// What any label may have.
const HARMLESS: [Part; 3] = [Filler, Yours, Bet];

pub(super) const AMOUNTS: [Key; 8] =
    [Key::Stake, Key::Amount, Key::Bet, Key::Payout, Key::Paid, Key::Win, Key::Profit, Key::MaxWin];

/// Settings whose label may say "number of" or "level".
const SETTINGS: [Key; 7] = [Key::Mines, Key::Tiles, Key::Rows, Key::Traps, Key::Coins, Key::Risk, Key::Difficulty];

impl Label {
    /// A label whose every word is known.
    pub fn of(name: &str) -> Option<Self> {
        Self::guess(name).filter(|label| label.basis != Basis::Guess)
    }

    pub fn guess(name: &str) -> Option<Self> {
        if let Some(key) = Key::exact(name) {
            return Some(Self { basis: Basis::Listed, ..Self::spelling(key) });
        }
        if name.len() > LONGEST_LABEL {
            return None;
        }
        if let Some((name, unit)) = currency::after_label(name)
            && let Some(label) = Self::spelled(name).filter(|label| AMOUNTS.contains(&label.thing))
        {
            return Some(Self { unit: Some(unit.into()), basis: Basis::Words, ..label });
        }
        // A remark in brackets can make a roll or an amount another one, but hardly a seed or a time.
        let is_remark = |rest: &str| {
            rest.trim_end_matches([' ', '*', ':']).strip_suffix(')').is_some_and(|remark| !remark.contains([':', ')']))
        };
        let before_remark = || {
            let (name, _) = name.split_once('(').filter(|(_, remark)| is_remark(remark))?;
            Self::spelled(name).filter(|label| is_of_pair(label.thing) || is_time(label.thing))
        };
        let whole = Self::spelled(name);
        match whole.as_ref().map(|label| label.basis) {
            Some(Basis::Listed | Basis::Words) => whole,
            _ => before_remark().map(|label| Self { basis: Basis::Words, ..label }).or(whole),
        }
    }

    pub fn listed(key: Key) -> Self {
        Self { thing: key, age: None, unit: None, basis: Basis::Listed }
    }

    /// The key of one pair's thing stands for that thing and that pair.
    fn spelling(key: Key) -> Self {
        let aged =
            AGED.iter().find_map(|(things, keys)| Some((things[0], keys.iter().position(|aged| *aged == Some(key))?)));
        let (thing, age) = match aged {
            _ if key == Key::NextHash => (Key::ServerSeedHash, Some(Age::Next)),
            Some((thing, place)) if thing != key => (thing, Some([Age::Previous, Age::Active, Age::Next][place])),
            _ => (key, None),
        };
        // A record may have both a `scheme` and, for people, a `casino`.
        Self { thing, age, unit: None, basis: if key == Key::Scheme { Basis::Words } else { Basis::Listed } }
    }

    fn spelled(name: &str) -> Option<Self> {
        let name = name.trim_start_matches(|c: char| !c.is_alphanumeric());
        if !name.contains(['#', '№', '×'])
            && let Some(key) = Key::spelled(name)
        {
            return Some(Self::spelling(key));
        }
        let Words { parts, age, unknown } = Words::of(name);
        let ruled = RULES.iter().find(|(_, needs, may)| has_just(&parts, needs, may)).map(|(key, ..)| *key);
        let (thing, basis) = match ruled {
            Some(key) if unknown.is_empty() => (key, Basis::Words),
            Some(key @ (Key::ServerSeed | Key::ServerSeedHash | Key::ClientSeed))
                if unknown.len() <= 2 && !unknown.iter().any(|word| word.ends_with("id")) =>
            {
                (key, Basis::Guess)
            }
            // A mode may as well be "auto".
            None if unknown.is_empty()
                && (has_just(&parts, &[Mode], &[Game]) || has_just(&parts, &[Bet, Name], &[])) =>
            {
                (Key::Direction, Basis::Guess)
            }
            _ if has_just(&parts, &[], &[Number, Count]) => {
                (Key::spelled(&unknown.concat()).filter(|key| SETTINGS.contains(key))?, Basis::Words)
            }
            _ => return None,
        };
        (age.is_none() || is_of_pair(thing)).then_some(Self { thing, age, unit: None, basis })
    }

    /// The key that takes its value. Some things of some pairs are of no use.
    #[inline(always)]
    pub fn key(&self) -> Option<Key> {
        self.age.map_or(Some(self.thing), |age| self.key_at(age))
    }

    fn key_at(&self, age: Age) -> Option<Key> {
        let Some(&(_, [previous, active, next])) = AGED.iter().find(|(things, _)| things.contains(&self.thing)) else {
            return Some(self.thing);
        };
        match age {
            Age::Previous => previous,
            Age::Active => active,
            Age::Next => next,
        }
    }

    /// Whether one of these labels is that of one of the keys.
    pub fn any_has(labels: &[Option<Self>], keys: &[Key]) -> bool {
        labels.iter().flatten().any(|label| label.key().is_some_and(|key| keys.contains(&key)))
    }

    /// The labels of a table's columns or an object's members. One of our own keys is not contradicted by a
    /// label that only resembles it, such as `amount_usd` beside `amount`.
    pub fn of_each(names: &[&str]) -> Vec<Option<Self>> {
        let mut labels: Vec<_> = names.iter().map(|name| Self::of(name)).collect();
        let same_thing = |key| match key {
            Key::Amount => Key::Stake,
            Key::Paid => Key::Payout,
            Key::Commit => Key::ServerSeedHash,
            other => other,
        };
        let mut listed = [false; Key::COUNT];
        for label in labels.iter().flatten().filter(|label| label.basis == Basis::Listed) {
            // A "result" may say only who won, and every time counts.
            listed[same_thing(label.key().unwrap_or(label.thing)).index()] =
                label.thing != Key::Result && !is_time(label.thing);
        }
        for label in &mut labels {
            label.take_if(|label| {
                label.basis != Basis::Listed && label.key().is_none_or(|key| listed[same_thing(key).index()])
            });
        }
        labels
    }
}

pub(super) fn key_named(name: &str) -> Option<Key> {
    Key::exact(name).or_else(|| Label::of(name)?.key())
}

#[inline(always)]
pub(super) fn is_time(key: Key) -> bool {
    matches!(key, Key::PlayedAt | Key::CreatedAt | Key::PlacedAt | Key::Time)
}

/// Whether each pair has one of its own.
pub(super) fn is_of_pair(thing: Key) -> bool {
    thing == Key::NoncedSeed || AGED.iter().any(|(things, _)| things.contains(&thing))
}

/// For a heading, the pair that the lines under it belong to, if any.
pub(super) fn heading(line: &str) -> Option<Option<Age>> {
    let Words { parts, age, unknown } = Words::of(Some(line).filter(|line| line.len() <= LONGEST_LABEL)?);
    if has_just(&parts, &[Details], &[Game, Roll, Number]) && age.is_none() {
        return Some(None);
    }
    // "Previous seed" is a label.
    let names_pair = parts.contains(&Pair) || !parts.contains(&Seed);
    let age = match age {
        _ if !unknown.is_empty() => return None,
        // The next roll is made on the active pair.
        Some(age) if has_just(&parts, &[Roll], &[Details]) || has_just(&parts, &[Bet], &[Details]) => {
            if age == Age::Previous { age } else { Age::Active }
        }
        Some(age) if names_pair && has_just(&parts, &[], &[Pair, Seed, Revealed, Details]) => age,
        None if has_just(&parts, &[Revealed, Pair], &[Seed]) => Age::Previous,
        _ if parts.len() > 1 && has_just(&parts, &[Rotate], &[Pair, Seed]) => Age::Next,
        _ => return None,
    };
    Some(Some(age))
}

fn has_just(parts: &[Part], needs: &[Part], may: &[Part]) -> bool {
    needs.iter().all(|part| parts.contains(part))
        && parts.iter().all(|part| needs.contains(part) || may.contains(part) || HARMLESS.contains(part))
}

struct Words {
    parts: Vec<Part>,
    age: Option<Age>,
    unknown: Vec<String>,
}

impl Words {
    fn of(name: &str) -> Self {
        let spaced = name.trim_start_matches('#').replace(['#', '№'], " no ").replace('×', " x ");
        let (mut said, mut unknown) = (Vec::new(), Vec::new());
        for word in spaced.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()) {
            let word: String = folded(word).collect();
            if !labels::read_word(&word, &mut said) {
                unknown.push(word);
            }
        }
        let (mut parts, mut age) = (Vec::new(), None);
        for part in said {
            match part {
                Hash if parts.pop_if(|last| *last == Not).is_some() => parts.push(Revealed),
                Revealed if parts.pop_if(|last| *last == Not).is_some() => parts.push(Hash),
                Previous => age = Some(Age::Previous),
                Active => age = age.or(Some(Age::Active)),
                Next => age = Some(Age::Next),
                _ => parts.push(part),
            }
        }
        Self { parts, age, unknown }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_read_by_their_words() {
        let cases = [
            (Key::ServerSeed, "Server Seed (UnHashed)|server seed, not hashed|Сид сервера|РАСКРЫТЫЙ серверный seed"),
            (
                Key::ServerSeedHash,
                "SERVER SEED SHA-256 HASH|hashedServerSeed|Хэш серверного сида|Server seed (not revealed)",
            ),
            (Key::OldServerSeed, "prev_server_seed|Прежний серверный сид"),
            (Key::ActiveHash, "Хеш действующего серверного сида|Действующий серверный сид (хешированный)"),
            (Key::NextHash, "Next Server Seed (Hashed)|nextSeedHash|Хеш следующего сида"),
            (Key::ClientSeed, "## Your client seed|Сид игрока|Ваш сид"),
            (
                Key::BetsMade,
                "Total bets made with pair|# of bets made|Кол-во ставок|Количество ставок, сделанных с этой парой сидов",
            ),
            (Key::Result, "Winning Roll #|Lucky number|Выпавшее число"),
            (Key::Stake, "AMOUNT WAGERED|Сумма ставки, ₽|betAmount|Stake [mBTC]"),
            (Key::Multiplier, "payoutMultiplier|Payout (×)"),
            (Key::Mines, "Number of mines|Количество мин|minesCount"),
            (Key::GameNo, "Game #|Игра №"),
            (Key::CreatedAt, "TIME OF BET|Date (Moscow)|Время ставки"),
        ];
        for (key, labels) in cases {
            labels.split('|').for_each(|label| assert_eq!(key_named(label), Some(key), "{label}"));
        }
        let others = "Bet #|Bet ID|serverSeedId|txHash|Profit on win|Total wagered|Roll (calculated)|Previous result|Пароль|\
            expectedAmount|New client seed|userId";
        others.split('|').for_each(|label| assert_eq!(key_named(label), None, "{label}"));
    }
}
