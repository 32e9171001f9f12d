//! Housebets' own answers, as copied from a browser's network panel.

use super::{baccarat, coinflip, hilo, keno, limbo, mines, road};
use crate::rules::answer::{Answer, list, whole, wholes};
use crate::rules::{Game, cards, run};
use crate::syntax::{Object, Value};
use crate::words::{Fault, Key, terms};
use crate::{Error, Result};

/// One game's answer.
struct Shape {
    /// The member that only this game has.
    told_by: &'static str,
    game: &'static Game,
    /// The engine whose rules we know.
    version: &'static str,
    read: for<'a> fn(&Object<'a>, &mut Answer<'a>) -> Result<()>,
}

static SHAPES: [Shape; 7] = [
    Shape { told_by: "betNumber", game: &limbo::GAME, version: "canonical-v2", read: read_limbo },
    Shape { told_by: "calls", game: &coinflip::GAME, version: "canonical", read: read_coinflip },
    Shape { told_by: "balls", game: &keno::GAME, version: "canonical", read: read_keno },
    Shape { told_by: "grid", game: &mines::GAME, version: "canonical", read: read_mines },
    Shape { told_by: "difficulty", game: &road::GAME, version: "canonical", read: read_road },
    Shape { told_by: "deck", game: &baccarat::GAME, version: "shoe8", read: read_baccarat },
    Shape { told_by: "startCard", game: &hilo::GAME, version: "canonical", read: read_hilo },
];

const SEEDS: &[(&str, Key)] = &[
    ("serverSeed", Key::ServerSeed),
    ("hashedSeed", Key::ServerSeedHash),
    ("hashedServerSeed", Key::ServerSeedHash),
    ("clientSeed", Key::ClientSeed),
    ("nonce", Key::Nonce),
];

const MONEY: &[(&str, Key)] = &[
    ("stake", Key::Stake),
    ("amount", Key::Amount),
    ("payout", Key::Payout),
    ("currency", Key::Currency),
    ("maxWin", Key::MaxWin),
    ("active", Key::Active),
    ("createdAt", Key::CreatedAt),
];

/// Reads an envelope `{game, …}`, or the game inside one.
pub(super) fn read<'a>(envelope: &Object<'a>) -> Result<Option<Answer<'a>>> {
    let shape_of = |object: &Object| SHAPES.iter().find(|shape| object.get(shape.told_by).is_some());
    let wrapped = envelope.object("game");
    if wrapped.is_none() && envelope.object("fairness").is_none() {
        let is_seeds = envelope.object("seed").is_some_and(|pair| pair.get("hashedServerSeed").is_some());
        let is_played = envelope.get("nonce").is_some();
        return if is_seeds && !is_played { Err(Fault::OnlySeeds.at(Key::Record)) } else { Ok(None) };
    }
    let round = wrapped.as_ref().filter(|_| shape_of(envelope).is_none()).unwrap_or(envelope);
    let unknown = || Fault::UnknownAnswer.at(Key::Game);
    // Other casinos have a `game` or a `fairness` too, but none of these.
    let is_ours = round.get("fairnessVersion").is_some()
        || round.object("game").is_some_and(|game| game.get("hashedSeed").is_some())
        || round.object("fairness").is_some_and(|fairness| fairness.get("version").is_some());
    let Some(shape) = shape_of(round) else { return if is_ours { Err(unknown()) } else { Ok(None) } };
    let mut answer = Answer::new(shape.game);
    // Limbo and Coin Flip keep seeds and money together in a second `game`; the others split them.
    let version = if let Some(fairness) = round.object("fairness") {
        answer.copy(&fairness, SEEDS);
        answer.copy(round, MONEY);
        fairness.get("version")
    } else {
        let both = round.object("game").ok_or_else(unknown)?;
        answer.copy(&both, SEEDS);
        answer.copy(&both, MONEY);
        round.get("fairnessVersion")
    };
    let version = version.ok_or_else(|| missing("version"))?;
    if version.text()? != shape.version {
        return Err(Error::from(Fault::UnknownEngine { got: version.shown() }).within("version"));
    }
    // Stating the precision also marks the amounts as exact, not copied from a screen.
    answer.values.push((Key::Decimals, Value::quoted("8")));
    if let Some(settled) = envelope.object("round") {
        answer.copy(&settled, &[("payout", Key::RoundPayout)]);
    }
    (shape.read)(round, &mut answer)?;
    Ok(Some(answer))
}

fn missing(name: &str) -> Error {
    Error::from(Fault::Missing).within(name)
}

/// Records how the answer says that the round ended: in `outcome`, and in whether it names a fatal move.
fn ending(round: &Object, hit: Option<bool>, answer: &mut Answer) {
    let said = round.get("outcome").and_then(|outcome| terms::position(terms::ENDINGS, &outcome.text().ok()?));
    let shown = hit.map(|hit| if hit { run::BUST } else { run::CASHED_OUT });
    let ending = match (said, shown) {
        (Some(run::CASHED_OUT), Some(run::BUST)) => Some(run::BOTH),
        _ => said.or(shown),
    };
    if let Some(ending) = ending {
        answer.bet.fill(Key::Ending, ending);
    }
}

fn read_limbo<'a>(round: &Object<'a>, answer: &mut Answer<'a>) -> Result<()> {
    answer.copy(round, &[("betNumber", Key::Target), ("outcome", Key::Result)]);
    Ok(())
}

fn read_coinflip<'a>(round: &Object<'a>, answer: &mut Answer<'a>) -> Result<()> {
    answer
        .copy(round, &[("calls", Key::Calls), ("target", Key::Target), ("coins", Key::Coins), ("flips", Key::Result)]);
    Ok(())
}

fn read_keno<'a>(round: &Object<'a>, answer: &mut Answer<'a>) -> Result<()> {
    let from_one = |name| wholes(round, name, 39).map(|numbers| numbers.iter().map(|number| number + 1).collect());
    answer.copy(round, &[("risk", Key::Risk)]);
    answer.bet.moves = from_one("spots")?;
    answer.bet.result = from_one("balls")?;
    Ok(())
}

fn read_mines<'a>(round: &Object<'a>, answer: &mut Answer<'a>) -> Result<()> {
    answer.copy(round, &[("grid", Key::Tiles), ("mines", Key::Mines), ("field", Key::Result)]);
    // `opened` holds only the safe tiles.
    let (opened, hit) = (wholes(round, "opened", 63)?, whole(round, "hit", 63)?);
    answer.bet.moves = opened.iter().copied().chain(hit.filter(|tile| !opened.contains(tile))).collect();
    ending(round, Some(hit.is_some()), answer);
    Ok(())
}

fn read_road<'a>(round: &Object<'a>, answer: &mut Answer<'a>) -> Result<()> {
    answer.copy(round, &[("difficulty", Key::Difficulty), ("traps", Key::Traps), ("field", Key::Result)]);
    let hit = whole(round, "hit", 25)?.unwrap_or(0);
    let crossed = whole(round, "position", 25)?.ok_or_else(|| missing("position"))?;
    answer.bet.fill(Key::Steps, crossed.max(hit));
    ending(round, Some(hit > 0), answer);
    Ok(())
}

fn read_baccarat<'a>(round: &Object<'a>, answer: &mut Answer<'a>) -> Result<()> {
    answer.copy(round, &[("bets", Key::Bets), ("deck", Key::Result)]);
    if let (Some(player), Some(banker)) = (round.object("player"), round.object("banker")) {
        let card = |card: Value| {
            cards::named(card.text()?.as_bytes()).ok_or_else(|| Fault::NotACard { got: card.shown() }.into())
        };
        answer.bet.moves = list(&player, "cards", card)?.into_iter().chain(list(&banker, "cards", card)?).collect();
        answer.copy(&player, &[("total", Key::PlayerTotal)]);
        answer.copy(&banker, &[("total", Key::BankerTotal)]);
    }
    if let Some(winner) = round.get("outcome").and_then(|said| terms::position(baccarat::WINNERS, &said.text().ok()?)) {
        answer.bet.fill(Key::Winner, winner);
    }
    Ok(())
}

fn read_hilo<'a>(round: &Object<'a>, answer: &mut Answer<'a>) -> Result<()> {
    let start = whole(round, "startCard", 51)?.ok_or_else(|| missing("startCard"))?;
    let cards = wholes(round, "cards", 51)?;
    if cards.first() != Some(&start) {
        return Err(Error::from(Fault::Disagrees { other: Key::StartCard }).within("cards"));
    }
    answer.bet.fill(Key::StartCard, start);
    answer.bet.result = cards[1..].into();
    answer.bet.moves = list(round, "events", |event| {
        let event = event.members().ok_or(Fault::NotAnObject)?;
        let action = event.get("side").or(event.get("type")).ok_or(Fault::Missing)?;
        terms::position(hilo::GUESSES, &action.text()?).ok_or_else(|| Fault::UnknownAnswer.into())
    })?;
    ending(round, None, answer);
    Ok(())
}
