//! Reads a bet's settings and result, led by the game's description of them.

use super::{Fields, Value, fields::is_placeholder};
use super::{plain, results, seats};
use crate::Result;
use crate::rules::cards;
use crate::rules::{Bet, Game, Kind, LONGEST, List, Role, Setting, Wager, index, length, mask, one};
use crate::scheme::Scheme;
use crate::sorted;
use crate::syntax::Form;
use crate::words::{Fault, Key, Word, terms};
use smallvec::smallvec;

/// Adds what the fields give to `bet`, lets the game fill in and check it, and insists on what the outcome needs.
/// A result that cannot be read is left out, and the error is returned beside the bet.
pub(crate) fn read_bet(scheme: Scheme, game: &Game, fields: &Fields, bet: &mut Bet) -> Result<Option<crate::Error>> {
    bet.returns = scheme.operator().returns;
    for Setting { key, kind, .. } in game.settings {
        if fields.has(*key) && !fields.only(*key).is_some_and(|value| plain::setting(bet, *key, kind, value)) {
            fields.read(*key, |value| setting(bet, *key, *kind, value))?;
        }
        if let Kind::Numbers(..) = kind {
            refuse_repeats(&bet.moves).map_err(|error| error.at(*key))?;
        }
    }
    let mut unread = None;
    let is_read = fields.only(Key::Result).is_some_and(|value| plain::result(&game.result, value, &mut bet.result));
    if !is_read && !matches!(game.result, Kind::Rounds) {
        unread = fields.read(Key::Result, |value| result(game, value, bet)).err();
    }
    let lacking = |bet: &Bet| game.lacks(bet, Role::Outcome).map_or(Ok(()), |key| Err(missing(game, key)));
    match (game.complete)(bet).and_then(|()| lacking(bet)) {
        Ok(()) => Ok(unread),
        Err(error) => Err(unread.unwrap_or(error)),
    }
}

/// Where a game has a row of prizes, a result written as a multiplier is the prize.
#[inline(never)]
fn result(game: &Game, value: Value, bet: &mut Bet) -> Result<()> {
    match game.settings.iter().find(|setting| setting.key == Key::LandedOn) {
        Some(prize) if value.is_multiplier() => bet.derive(prize.key, single(prize.kind, value)?, Key::Result),
        _ => list(game.result, value).map(|result| bet.result = result),
    }
}

/// A screen that offers a choice of difficulty does not show the number behind it.
#[cold]
fn missing(game: &Game, key: Key) -> crate::Error {
    let is_shown = |setting: &&Setting| setting.role == Role::Spelling && matches!(setting.kind, Kind::Choice(_));
    Fault::Missing.at(key).shown_as(game.settings.iter().find(is_shown).map(|setting| setting.key))
}

#[inline(never)]
pub(super) fn setting(bet: &mut Bet, key: Key, kind: Kind, value: Value) -> Result<()> {
    match kind {
        Kind::Numbers(..) | Kind::Actions(_) | Kind::Flips | Kind::Zones | Kind::Cards => {
            bet.moves = list(kind, value)?
        }
        Kind::Paytable => {
            value.visit(true, &mut |item| item.number().map(|multiplier| bet.paytable.push(multiplier)))?
        }
        Kind::Pockets | Kind::Spots(_) => {
            bet.wagers.clear();
            value.visit_objects(&mut |fields| wager(kind, fields).map(|wager| bet.wagers.push(wager)))?;
            sorted::sort(&mut bet.wagers);
        }
        Kind::Seats => bet.players = seats::players(value)?,
        Kind::Rounds => bet.rounds = value.objects(seats::round)?,
        Kind::Flag if !is_set(value) => {}
        Kind::YesNo if !value.yes()? => {}
        _ => drop(bet.fill(key, single(kind, value)?)),
    }
    Ok(())
}

fn single(kind: Kind, value: Value) -> Result<u32> {
    match kind {
        Kind::Whole(min, max) | Kind::Numbers(min, max) => value.whole(min, max),
        Kind::Hundredths(min, max) => value.hundredths(min, max),
        Kind::Uncut(min, max) => results::uncut(value, min, max),
        Kind::Size(sizes) => value.whole(0, u32::MAX).ok().filter(|size| sizes.contains(size)).ok_or_else(|| {
            let choices = sizes.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
            Fault::NotOneOf { choices, got: value.shown() }.into()
        }),
        Kind::Choice(words) | Kind::Actions(words) => match value.word(words) {
            Err(_)
                if words.last().is_some_and(|word| word.id == "other")
                    && value.text().is_ok()
                    && !is_placeholder(value) =>
            {
                Ok(length(words) - 1)
            }
            found => found,
        },
        Kind::Card | Kind::Cards => card(value),
        _ => Ok(1),
    }
}

/// Any kind as a list of numbers.
pub(super) fn list(kind: Kind, value: Value) -> Result<List> {
    let list: List = match kind {
        Kind::Numbers(..) | Kind::Actions(_) | Kind::Cards => items(kind, value)?,
        Kind::Flips => letters(value, terms::COIN_SIDES)?,
        Kind::Path => path(value)?,
        Kind::Zones => zones(value)?,
        Kind::Decimal { places, min, max } => results::decimal(value, places, min, max)?,
        Kind::Rows(max) => results::rows(value, max)?,
        Kind::Text => results::text(value),
        _ => return single(kind, value).map(one),
    };
    if list.len() > index(LONGEST) {
        return Err(Fault::WrongCount { min: 0, max: index(LONGEST), got: list.len() }.into());
    }
    Ok(list)
}

fn items(kind: Kind, value: Value) -> Result<List> {
    // Between commas, an action's name may be several words.
    if let (Kind::Actions(words), Ok(text)) = (kind, value.text())
        && let Some(actions) = text.split(',').map(|name| terms::position(words, name.trim())).collect()
    {
        return Ok(actions);
    }
    let mut list = List::new();
    value.visit(false, &mut |item| single(kind, item).map(|item| list.push(item)))?;
    Ok(list)
}

/// Turns, or the bucket alone. No board has a bucket of three digits, and none is written with a leading zero.
fn path(value: Value) -> Result<List> {
    if value.raw.starts_with('[') {
        return letters(value, terms::TURNS);
    }
    if value.is_multiplier() {
        return Err(Fault::MultiplierAsBucket { got: value.shown() }.into());
    }
    let text = value.text().unwrap_or_default();
    let is_turns = text.bytes().all(|byte| matches!(byte, b'0' | b'1'))
        && (text.len() > 2 || text.starts_with("0") && text.len() == 2);
    if is_turns && (value.form != Form::Json || value.raw.starts_with('"')) {
        return letters(value, terms::TURNS);
    }
    match value.whole(0, LONGEST) {
        Ok(bucket) => Ok(smallvec![bucket]),
        Err(error) if text.parse::<u64>().is_ok() => Err(error),
        Err(_) => letters(value, terms::TURNS),
    }
}

fn refuse_repeats(numbers: &[u32]) -> Result<()> {
    if mask(numbers).count_ones() == length(numbers) {
        return Ok(());
    }
    match numbers.iter().enumerate().find(|(at, number)| numbers[..*at].contains(number)) {
        Some((_, twice)) => Err(Fault::Repeated { item: twice.to_string() }.into()),
        None => Ok(()),
    }
}

fn is_set(value: Value) -> bool {
    let nothing = value.raw.bytes().all(|byte| b"[]{}\" \t\r\n".contains(&byte)) || is_placeholder(value);
    !(nothing || value.yes() == Ok(false) || value.number().is_ok_and(|amount| amount.units(0) == Some(0)))
}

/// `AH`, `ah`, `10H`, `A♥` or `♥A`.
fn card(value: Value) -> Result<u32> {
    let text = value.text()?.to_ascii_uppercase().replace('\u{fe0f}', "").replace("10", "T");
    let place = |among: &str, c: char| (0..).zip(among.chars()).find(|(_, known)| *known == c).map(|(place, _)| place);
    let suit = |c| place(cards::SUITS, c).or_else(|| place("♠♥♦♣", c)).or_else(|| place("♤♡♢♧", c));
    let card = |rank, mark| Some(place(cards::RANKS, rank)? + 13 * suit(mark)?);
    let mut letters = text.chars();
    let found = match (letters.next(), letters.next(), letters.next()) {
        (Some(first), Some(second), None) => card(first, second).or_else(|| card(second, first)),
        _ => None,
    };
    found.ok_or_else(|| Fault::NotACard { got: value.shown() }.into())
}

/// Words, or their first letters run together: `heads, tails` or `HT`.
fn letters(value: Value, words: &[Word]) -> Result<List> {
    let mut list = List::new();
    value.visit(false, &mut |item| {
        let (text, before) = (item.text()?, list.len());
        for (at, c) in text.char_indices() {
            let exact = (0..).zip(words).find(|word| word.1.id.starts_with(c)).map(|word| word.0);
            let Some(letter) = exact.or_else(|| Value::quoted(&text[at..at + c.len_utf8()]).word(words).ok()) else {
                list.truncate(before);
                return item.word(words).map(|word| list.push(word));
            };
            list.push(letter);
        }
        Ok(())
    })?;
    Ok(list)
}

/// `[[0, 10], [40, 60.5]]` or `0-10 40-60.5`, as a flat list of edges.
fn zones(value: Value) -> Result<List> {
    let mut edges = List::new();
    let mut edge = |edge: Value| edge.hundredths(0, 10_000).map(|edge| edges.push(edge));
    value.visit(true, &mut |zone| match zone.text() {
        Ok(text) => text.split(['-', '–']).filter(|part| !part.is_empty()).map(Value::quoted).try_for_each(&mut edge),
        Err(_) => zone.visit(true, &mut edge),
    })?;
    Ok(edges)
}

fn wager(kind: Kind, fields: &Fields) -> Result<Wager> {
    let on = match kind {
        Kind::Spots(spots) => 1 << fields.need(Key::Spot, |spot| spot.word_of(spots))?,
        _ => fields.need(Key::Pockets, pockets)?,
    };
    if on == 0 {
        return Err(Fault::WrongCount { min: 1, max: 37, got: 0 }.at(Key::Pockets));
    }
    Ok(Wager { on, amount: fields.need(fields.either(Key::Amount, Key::Stake)?, |amount| amount.money())? })
}

fn pockets(value: Value) -> Result<u64> {
    if let Some(on) = plain::pockets(value, 36) {
        return Ok(on);
    }
    let pockets = list(Kind::Numbers(0, 36), value)?;
    refuse_repeats(&pockets).map(|()| mask(&pockets))
}
