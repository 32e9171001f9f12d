//! Housebets' own answers, as copied from a browser's network panel.

use super::bet::{finish, list, setting};
use super::record::played_at;
use super::{Fields, Money, PairRecord, Record, Seeds, Value};
use crate::Result;
use crate::scheme::house::{baccarat, coinflip, hilo, keno, limbo, mines, road, run};
use crate::scheme::{Bet, Game, Kind, List, Scheme};
use crate::words::{Fault, Key, terms};

/// One game's answer: the key that tells it, its engine version, and how to read the bet.
struct Shape(Key, &'static Game, &'static str, fn(&Fields, &mut Reader) -> Result<()>);

static SHAPES: [Shape; 7] = [
    Shape(Key::BetNumber, &limbo::GAME, "canonical-v2", read_limbo),
    Shape(Key::Calls, &coinflip::GAME, "canonical", read_coinflip),
    Shape(Key::Balls, &keno::GAME, "canonical", read_keno),
    Shape(Key::Grid, &mines::GAME, "canonical", read_mines),
    Shape(Key::Difficulty, &road::GAME, "canonical", read_road),
    Shape(Key::Deck, &baccarat::GAME, "shoe8", read_baccarat),
    Shape(Key::StartCard, &hilo::GAME, "canonical", read_hilo),
];

pub(super) fn inner<'a>(fields: &Fields<'a>, key: Key) -> Result<Option<Fields<'a>>> {
    fields
        .get(key)?
        .filter(|value| value.is_object())
        .map(|value| value.object().map_err(|error| error.at(key)))
        .transpose()
}

#[inline]
pub(super) fn is_answer(fields: &Fields) -> bool {
    [Key::Game, Key::Fairness].into_iter().any(|key| matches!(fields.get(key), Ok(Some(value)) if value.is_object()))
}

/// Refuses a round still in play, and a row of the account history.
#[inline]
pub(super) fn refuse_unfinished(fields: &Fields) -> Result<()> {
    if fields.read(Key::Active, |active| active.yes())? == Some(true) {
        return Err(Fault::StillInPlay.at(Key::Active));
    }
    if fields.has(Key::PlacedAt) && !fields.has_any(&[Key::Nonce, Key::GameNo]) {
        return Err(Fault::AccountRow.at(Key::Nonce));
    }
    Ok(())
}

/// Reads an envelope `{game, …}`, or the game inside one.
pub(super) fn read<'a>(fields: &Fields<'a>) -> Result<Record<'a>> {
    if fields.only(Key::Nonce).is_some_and(Value::is_object) {
        return Err(Fault::ByColumns.at(Key::Record));
    }
    let shape = |fields: &Fields| SHAPES.iter().find(|shape| fields.has(shape.0));
    let unwrapped = if shape(fields).is_some() { None } else { inner(fields, Key::Game)? };
    let round = unwrapped.as_ref().unwrap_or(fields);
    let unknown = || Fault::UnknownAnswer.at(Key::Game);
    let &Shape(_, game, version, read_bet) = shape(round).ok_or_else(unknown)?;
    // Limbo and Coin Flip keep seeds and money together in a second `game`; the others split them.
    let (seeds, split) = match inner(round, Key::Fairness)? {
        Some(fairness) => (fairness, true),
        None => (inner(round, Key::Game)?.ok_or_else(unknown)?, false),
    };
    let (money, engine) = if split { (round, &seeds) } else { (&seeds, round) };
    refuse_unfinished(money)?;
    engine.need(Key::Version, |got| match got.text()? == version {
        true => Ok(()),
        false => Err(Fault::UnknownEngine { got: got.shown() }.into()),
    })?;
    let mut reader = Reader { game, bet: Bet::default() };
    read_bet(round, &mut reader)?;
    let mut bet = reader.bet;
    finish(game, &mut bet)?;
    let record = PairRecord {
        game,
        nonce: seeds.need(Key::Nonce, |nonce| nonce.serial())?,
        played_at: played_at(money)?,
        // Stating the precision also marks the amounts as exact, not copied from a screen.
        money: Money { decimals: Some(8), ..Money::read(money, &bet)? },
        bet,
    };
    Ok(Record::Pair(Seeds::read(&seeds, Scheme::House)?, record))
}

struct Reader {
    game: &'static Game,
    bet: Bet,
}

impl Reader {
    /// Reads settings that the answer writes as we do, each from the first key into the second.
    fn settings(&mut self, round: &Fields, keys: &[(Key, Key)]) -> Result<()> {
        for &(theirs, ours) in keys {
            for known in self.game.settings.iter().filter(|known| known.0 == ours) {
                round.read(theirs, |value| setting(&mut self.bet, ours, known.1, value))?;
            }
        }
        Ok(())
    }

    fn result(&mut self, round: &Fields, key: Key) -> Result<()> {
        self.bet.result = round.read(key, |value| list(self.game.result, value))?.unwrap_or_default();
        Ok(())
    }

    /// Records how the answer says that the round ended: in `outcome`, and in whether it names a fatal move.
    fn ending(&mut self, round: &Fields, hit: Option<bool>) {
        let said = round.read(Key::Result, |outcome| outcome.word(terms::ENDINGS)).ok().flatten();
        let shown = hit.map(|hit| if hit { run::BUST } else { run::CASHED_OUT });
        let ending = match (said, shown) {
            (Some(run::CASHED_OUT), Some(run::BUST)) => Some(run::BOTH),
            _ => said.or(shown),
        };
        ending.map(|ending| self.bet.fill(Key::Ending, ending));
    }
}

fn read_limbo(round: &Fields, reader: &mut Reader) -> Result<()> {
    reader.settings(round, &[(Key::BetNumber, Key::Target)])?;
    reader.result(round, Key::Result)
}

fn read_coinflip(round: &Fields, reader: &mut Reader) -> Result<()> {
    reader.settings(round, &[(Key::Calls, Key::Calls), (Key::Target, Key::Target), (Key::Coins, Key::Coins)])?;
    reader.result(round, Key::Flips)
}

fn read_keno(round: &Fields, reader: &mut Reader) -> Result<()> {
    let from_one = |numbers: List| numbers.into_iter().map(|number| number + 1).collect();
    reader.settings(round, &[(Key::Risk, Key::Risk)])?;
    round.need(Key::Spots, |spots| setting(&mut reader.bet, Key::Picks, Kind::Numbers(0, 39), spots))?;
    reader.bet.moves = from_one(std::mem::take(&mut reader.bet.moves));
    reader.bet.result = from_one(round.need(Key::Balls, |balls| list(Kind::Numbers(0, 39), balls))?);
    Ok(())
}

fn read_mines(round: &Fields, reader: &mut Reader) -> Result<()> {
    reader.settings(round, &[(Key::Grid, Key::Tiles), (Key::Mines, Key::Mines), (Key::Opened, Key::Opened)])?;
    // `opened` holds only the safe tiles.
    let hit = round.read(Key::Hit, |hit| hit.whole(0, 63))?;
    let fatal = hit.filter(|tile| !reader.bet.moves.contains(tile));
    reader.bet.moves.extend(fatal);
    reader.ending(round, Some(hit.is_some()));
    reader.result(round, Key::Field)
}

fn read_road(round: &Fields, reader: &mut Reader) -> Result<()> {
    reader.settings(round, &[(Key::Difficulty, Key::Difficulty), (Key::Traps, Key::Traps)])?;
    let hit = round.read(Key::Hit, |hit| hit.whole(0, 25))?.unwrap_or(0);
    let crossed = round.need(Key::Position, |position| position.whole(0, 25))?;
    reader.bet.fill(Key::Steps, crossed.max(hit));
    reader.ending(round, Some(hit > 0));
    reader.result(round, Key::Field)
}

fn read_baccarat(round: &Fields, reader: &mut Reader) -> Result<()> {
    reader.settings(round, &[(Key::Bets, Key::Bets)])?;
    reader.result(round, Key::Deck)
}

fn read_hilo(round: &Fields, reader: &mut Reader) -> Result<()> {
    let start = round.need(Key::StartCard, |card| card.whole(0, 51))?;
    let cards = round.need(Key::Cards, |cards| list(Kind::Numbers(0, 51), cards))?;
    if cards.first() != Some(&start) {
        return Err(Fault::Disagrees { other: Key::StartCard }.at(Key::Cards));
    }
    let action = |event: Value| {
        let event = event.object()?;
        event.need(if event.has(Key::Side) { Key::Side } else { Key::Type }, |side| side.word(terms::GUESSES))
    };
    reader.bet.fill(Key::StartCard, start);
    reader.bet.moves = round.read(Key::Events, |events| events.list(action))?.unwrap_or_default().into();
    reader.bet.result = cards[1..].into();
    reader.ending(round, None);
    Ok(())
}
