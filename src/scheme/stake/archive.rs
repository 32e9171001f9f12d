//! A row of the bet archive. Each holds the player's IP address and ids, so only the members named here are read.

use super::{UNKNOWN_GAME, crash, dice, keno, limbo, mines, plinko, wheel};
use crate::Result;
use crate::rules::Game;
use crate::rules::answer::{Answer, list, whole, wholes};
use crate::syntax::{Object, Value};
use crate::words::{Fault, Key, Word, terms};

/// Where a game keeps its settings and result.
struct Layout {
    /// The bet's member that holds them.
    state: &'static str,
    game: &'static Game,
    /// Whether we have seen it in real archives.
    seen: bool,
    /// A state that lacks one of these has a layout that we do not know.
    members: &'static [(&'static str, Key)],
    /// Works out what cannot simply be copied. False if that is not there.
    rest: fn(&Object, &mut Answer) -> Result<bool>,
}

const NOTHING_MORE: fn(&Object, &mut Answer) -> Result<bool> = |_, _| Ok(true);

static LAYOUTS: [Layout; 6] = [
    Layout {
        state: "stateDice",
        game: &dice::GAME,
        seen: true,
        members: &[("result", Key::Result), ("target", Key::Target), ("condition", Key::Direction)],
        rest: NOTHING_MORE,
    },
    Layout {
        state: "statePlinko",
        game: &plinko::GAME,
        seen: true,
        members: &[("path", Key::Result), ("risk", Key::Risk), ("rows", Key::Rows)],
        rest: NOTHING_MORE,
    },
    Layout {
        state: "stateMines",
        game: &mines::GAME,
        seen: true,
        members: &[("_mines", Key::Result), ("minesCount", Key::Mines)],
        rest: opened_tiles,
    },
    Layout {
        state: "stateLimbo",
        game: &limbo::GAME,
        seen: false,
        members: &[("result", Key::Result), ("multiplierTarget", Key::Target)],
        rest: NOTHING_MORE,
    },
    Layout { state: "stateKeno", game: &keno::GAME, seen: false, members: &[("risk", Key::Risk)], rest: keno_numbers },
    Layout {
        state: "stateWheel",
        game: &wheel::GAME,
        seen: false,
        members: &[("risk", Key::Risk), ("segments", Key::Segments), ("result", Key::Result)],
        rest: NOTHING_MORE,
    },
];

/// The kinds of bet that seeds decide.
const KINDS: &[Word] = &[Word::new("casino", "casino", "casino", &[]), Word::new("crash", "crash", "crash", &[])];
const ORIGINAL: u32 = 0;

const EVERY_BET: &[(&str, Key)] = &[
    ("nonce", Key::Nonce),
    ("clientSeed", Key::ClientSeed),
    ("serverSeedHash", Key::ServerSeedHash),
    ("amount", Key::Stake),
    ("payout", Key::Payout),
    ("currency", Key::Currency),
    ("active", Key::Active),
    ("createdAt", Key::CreatedAt),
];

/// Reads an element of the archive, or the `data` inside one.
pub(super) fn read<'a>(element: &Object<'a>) -> Result<Option<Answer<'a>>> {
    let data = element.object("data");
    let bet = data.as_ref().unwrap_or(element);
    // Other sites wrap bets in `data` too, but only Stake's have an `iid` or come with a `store_id`.
    let is_archived = bet.get("iid").or(element.get("store_id")).is_some() && bet.get("amount").is_some();
    let Some(kind) = bet.get("type").filter(|_| is_archived || has_known_state(bet)) else { return Ok(None) };
    let mut answer = match terms::position(KINDS, &kind.text()?) {
        Some(ORIGINAL) => known_game(bet)?.unwrap_or_else(|| Answer::new(&UNKNOWN_GAME)),
        Some(_) => crash::archived(bet)?,
        None => return Err(Fault::NoSeedsDecide.at(Key::Record)),
    };
    answer.copy(bet, EVERY_BET);
    // Stating the precision also marks the amounts as exact, not copied from a screen.
    answer.values.push((Key::Decimals, Value::quoted("8")));
    Ok(Some(answer))
}

fn has_known_state(bet: &Object) -> bool {
    LAYOUTS.iter().map(|layout| layout.state).chain(["seedNumber"]).any(|member| bet.get(member).is_some())
}

/// The bet's settings and result, if we know both its game and its layout.
fn known_game<'a>(bet: &Object<'a>) -> Result<Option<Answer<'a>>> {
    let name = bet.get("gameName").map(Value::text).transpose()?.unwrap_or_default();
    let Some(layout) = LAYOUTS.iter().find(|layout| layout.game.name.id.eq_ignore_ascii_case(&name)) else {
        return Ok(None);
    };
    let Some(state) = bet.object(layout.state) else { return Ok(None) };
    let mut answer = Answer::new(layout.game);
    answer.copy(&state, layout.members);
    if answer.values.len() < layout.members.len() || !(layout.rest)(&state, &mut answer)? {
        return Ok(None);
    }
    if !layout.seen {
        answer.values.push((Key::SecondHand, Value::quoted("true")));
    }
    Ok(Some(answer))
}

fn opened_tiles(state: &Object, answer: &mut Answer) -> Result<bool> {
    answer.bet.moves = list(state, "rounds", |round| {
        let field = whole(&round.members().ok_or(Fault::NotAnObject)?, "field", 24)?;
        Ok(field.ok_or(Fault::Missing)?)
    })?;
    Ok(true)
}

/// The archive counts from 0, and the screen from 1.
fn keno_numbers(state: &Object, answer: &mut Answer) -> Result<bool> {
    for (name, numbers) in [("selectedNumbers", &mut answer.bet.moves), ("drawnNumbers", &mut answer.bet.result)] {
        *numbers = wholes(state, name, 39)?.iter().map(|number| number + 1).collect();
    }
    Ok(!answer.bet.result.is_empty())
}
