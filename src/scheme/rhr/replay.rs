//! Replays the recorded clicks and passes against the seeds, and shares out the pot.

use super::recipe::{spin, worked_mix};
use crate::Result;
use crate::money::Ratio;
use crate::rules::table::{Action, Pull, Replay, Round};
use crate::rules::{Bet, Check, Hash, Kind, Role, Setting, Working, keyed, length};
use crate::words::{Failed, Fault, Key, Passed, Skipped, Step, Word};

/// How several survivors share the pot. Only the first way can be worked out.
const SPLITS: &[Word] = &[Word::new("equal", "Equally", "Поровну", &[]), Word::new("other", "Otherwise", "Иначе", &[])];
const EQUALLY: u32 = 0;

pub(super) const SETTINGS: &[Setting] = &[
    Setting::new(Key::Seats, Kind::Seats, Role::Outcome),
    Setting::new(Key::Rounds, Kind::Rounds, Role::Claim),
    Setting::new(Key::FeeBps, Kind::Whole(0, 10_000), Role::Optional),
    Setting::new(Key::Split, Kind::Choice(SPLITS), Role::Optional),
    Setting::new(Key::Aborted, Kind::YesNo, Role::Optional),
];

pub(super) fn play(server_seed: Result<[u8; 32]>, game_no: u64, bet: &Bet, working: Working) -> Result<Replay> {
    let seats: Vec<_> = bet.players.iter().map(|player| &player.seat).collect();
    let (alive, check) = (seats.iter().map(|seat| seat.number).collect(), Check::Skip(Skipped::Aborted));
    let mut game = Replay { mix: None, rounds: Vec::new(), alive, check, unread: None, shares: Err(Skipped::Aborted) };
    // A refund is owed whether or not the seed is ever revealed.
    if server_seed.is_ok() || bet.get(Key::Aborted).is_none() {
        let mix = worked_mix(&server_seed?, game_no, seats, working)?;
        game.mix = Some(mix);
        game.check = replay(&mix, bet, &mut game, working).unwrap_or_else(Check::from);
    }
    if let Some(player) = bet.players.iter().find(|player| !player.seed_given && game.check.failed()) {
        game.unread = Some(Fault::SeatSeedMissing { seat: player.seat.number }.at(Key::Seats));
        game.check = Check::Skip(Skipped::RoundsIncomplete);
    }
    game.shares = shares(bet, &game, working);
    Ok(game)
}

/// A refund for everyone, or else the pot less the fee, in equal shares for the survivors.
fn shares(bet: &Bet, game: &Replay, working: Working) -> std::result::Result<Vec<Ratio>, Skipped> {
    let (seats, survivors) = (bet.players.len(), game.alive.len());
    if bet.get(Key::Aborted).is_some() {
        return Ok(vec![Ratio::ONE; seats]);
    }
    if game.check.failed() || game.unread.is_some() || bet.rounds.is_empty() || !bet.rounds.iter().all(ends_in_bang) {
        return Err(Skipped::LoserUnproved);
    }
    let fee = bet.get(Key::FeeBps).ok_or(Skipped::Lacks { key: Key::FeeBps })?;
    if survivors > 1 && bet.get(Key::Split) != Some(EQUALLY) {
        return Err(Skipped::Lacks { key: Key::Split });
    }
    let share = Ratio::new((length(&bet.players) * (10_000 - fee)).into(), (10_000 * length(&game.alive)).into());
    working.note(|| Step::Pot { seats, fee, survivors, share: share.to_string() });
    let due = |seat| if game.alive.contains(seat) { share.clone() } else { Ratio::ZERO };
    Ok(bet.players.iter().map(|player| due(&player.seat.number)).collect())
}

fn ends_in_bang(round: &Round) -> bool {
    round.actions.last().is_some_and(|last| last.pull == Pull::Bang)
}

/// The `result` check. It adds each round to `game`, and takes its loser from among the living.
fn replay(mix: &Hash, bet: &Bet, game: &mut Replay, working: Working) -> std::result::Result<Check, Failed> {
    let (key, rounds, aborted) = (keyed(mix), &bet.rounds[..], bet.get(Key::Aborted).is_some());
    let mut check = Check::Pass(Passed::Replay);
    // With nothing recorded, the first round still shows what the seeds give.
    let nothing = [Round::default()];
    for (index, round) in if rounds.is_empty() { &nothing } else { rounds }.iter().enumerate() {
        let (number, players) = (index + 1, bet.players.len() - index);
        if players < 2 {
            return Err(Failed::ExtraRound { round: number });
        }
        // Once a loser is unknown so is the first seat, but the bullet depends only on how many are left.
        let known = game.alive.len() == players;
        let due = spin(&key, length(&rounds[..index]).into(), &game.alive[..players], working);
        let judge =
            Judge { number, start_seat: known.then_some(due.start_seat), bullet: due.bullet, alive: &game.alive };
        let loser = judge.loser(round);
        if known {
            working.note(|| Step::Round { round: number, seat: due.start_seat, bullet: due.bullet });
            game.rounds.push((due, loser.clone().unwrap_or(None)));
        }
        let (loser, replayed) = (loser?, ends_in_bang(round));
        if !(replayed || round.actions.is_empty() || aborted && number == rounds.len()) {
            game.unread.get_or_insert_with(|| Fault::RoundUnfinished.at(Key::Actions).at_index(index).at(Key::Rounds));
        }
        if !replayed && (round.start_seat.is_none() || round.bullet.is_none() || loser.is_none()) {
            check = Check::Skip(if rounds.is_empty() { Skipped::NoResult } else { Skipped::RoundsIncomplete });
        }
        if let Some(seat) = loser {
            working.note(|| Step::Out { seat });
            game.alive.retain(|other| *other != seat);
        }
    }
    Ok(if aborted { Check::Skip(Skipped::Aborted) } else { check })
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
