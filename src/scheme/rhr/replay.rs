//! Replays the recorded clicks and passes against the seeds.

use super::{Spin, spin};
use crate::Result;
use crate::scheme::{Check, Hash, Working, seeds::keyed};
use crate::words::{Failed, Fault, Key, Passed, Skipped, Step};

/// In the order of [`crate::words::terms::PULLS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Pull {
    Click,
    Pass,
    Bang,
}

impl Pull {
    pub const ALL: [Self; 3] = [Self::Click, Self::Pass, Self::Bang];
}

#[derive(Debug, Clone, Copy, Hash)]
pub(crate) struct Action {
    pub seat: u8,
    pub pull: Pull,
}

/// A round as recorded. Everything in it is a claim.
#[derive(Debug, Clone, Default)]
pub(crate) struct Round {
    pub start_seat: Option<u8>,
    pub bullet: Option<u8>,
    pub out: Option<u8>,
    pub actions: Vec<Action>,
}

pub(crate) struct Replay {
    /// Each round whose players are known, with who lost it.
    pub rounds: Vec<(Spin, Option<u8>)>,
    /// The seats not known to be out, ascending.
    pub alive: Vec<u8>,
    /// The `result` check.
    pub check: Check,
    /// Whether every loser follows from recorded actions.
    pub losers_proved: bool,
}

/// Replays a game. `seats` is ascending.
pub(crate) fn replay(mix: &Hash, seats: Vec<u8>, rounds: &[Round], aborted: bool, working: Working) -> Result<Replay> {
    let key = keyed(mix);
    let dealt_in = seats.len();
    let mut game = Replay { rounds: Vec::new(), alive: seats, check: Check::Pass(Passed::Replay), losers_proved: true };
    // With nothing recorded, the first round still shows what the seeds give.
    let nothing = [Round::default()];
    for (index, round) in if rounds.is_empty() { &nothing } else { rounds }.iter().enumerate() {
        let (number, players) = (index + 1, dealt_in - index);
        if players < 2 {
            return Ok(game.failing(Failed::ExtraRound { round: number }));
        }
        // Once a loser is unknown so is the first seat, but the bullet depends only on how many are left.
        let known = game.alive.len() == players;
        let due = spin(&key, u64::try_from(index).unwrap_or_default(), &game.alive[..players], working);
        let judged =
            Judge { number, start_seat: known.then_some(due.start_seat), bullet: due.bullet, alive: &game.alive }
                .loser(round);
        if known {
            working.note(|| Step::Round { round: number, seat: due.start_seat, bullet: due.bullet });
            game.rounds.push((due, judged.clone().unwrap_or(None)));
        }
        let loser = match judged {
            Ok(loser) => loser,
            Err(finding) => return Ok(game.failing(finding)),
        };
        let replayed = round.actions.last().is_some_and(|last| last.pull == Pull::Bang);
        if !(replayed || round.actions.is_empty() || aborted && number == rounds.len()) {
            return Err(Fault::RoundUnfinished.at(Key::Actions).at_index(index).at(Key::Rounds));
        }
        if !replayed && (round.start_seat.is_none() || round.bullet.is_none() || loser.is_none()) {
            game.check = Check::Skip(if rounds.is_empty() { Skipped::NoResult } else { Skipped::RoundsIncomplete });
        }
        game.losers_proved &= replayed;
        if let Some(seat) = loser {
            working.note(|| Step::Out { seat });
            game.alive.retain(|other| *other != seat);
        }
    }
    if aborted {
        game.check = Check::Skip(Skipped::Aborted);
    }
    Ok(game)
}

impl Replay {
    fn failing(self, finding: Failed) -> Self {
        Self { check: finding.into(), losers_proved: false, ..self }
    }
}

/// What one round must agree with.
struct Judge<'a> {
    /// Counted from 1, as messages count.
    number: usize,
    start_seat: Option<u8>,
    bullet: u8,
    alive: &'a [u8],
}

impl Judge<'_> {
    /// Who lost the round, if the record says.
    fn loser(&self, recorded: &Round) -> std::result::Result<Option<u8>, Failed> {
        let round = self.number;
        for first in recorded.start_seat.into_iter().chain(recorded.actions.first().map(|action| action.seat)) {
            if let Some(due) = self.start_seat.filter(|due| *due != first) {
                return Err(Failed::StartSeat { round, due, recorded: first });
            }
        }
        if let Some(claim) = recorded.bullet.filter(|claim| *claim != self.bullet) {
            return Err(Failed::Bullet { round, due: self.bullet, recorded: claim });
        }
        let mut named =
            recorded.actions.iter().map(|action| action.seat).chain(recorded.out).chain(recorded.start_seat);
        if let Some(seat) = named.find(|seat| !self.alive.contains(seat)) {
            return Err(Failed::NotPlaying { round, seat });
        }
        match (self.shot(&recorded.actions)?, recorded.out) {
            (Some(due), Some(claim)) if due != claim => Err(Failed::WrongLoser { round, due, recorded: claim }),
            (shot, claim) => Ok(shot.or(claim)),
        }
    }

    /// Pull number `j` fires chamber `j`.
    fn shot(&self, actions: &[Action]) -> std::result::Result<Option<u8>, Failed> {
        let round = self.number;
        let (mut holder, mut chamber, mut shot) = (None, 0, None);
        for &Action { seat, pull } in actions {
            match pull {
                _ if shot.is_some() => return Err(Failed::AfterBang { round }),
                _ if holder.is_some_and(|holder| holder != seat) => return Err(Failed::NoPass { round, seat }),
                Pull::Click if chamber == self.bullet => return Err(Failed::ClickOnBullet { round, chamber }),
                Pull::Bang if chamber != self.bullet => return Err(Failed::BangOnEmpty { round, chamber }),
                Pull::Click => (holder, chamber) = (Some(seat), chamber + 1),
                Pull::Pass => holder = None,
                Pull::Bang => shot = Some(seat),
            }
        }
        Ok(shot)
    }
}
