//! The checks on an RHR game.

use super::Checks;
use super::known::{Kept, Known, Played, stated_hash_check};
use super::payout::{Mismatch, most_places};
use crate::Result;
use crate::input::rhr::{Player, TableRecord, seat};
use crate::input::{Options, Value};
use crate::money::{Amount, Ratio, Round};
use crate::scheme::rhr::{self, Replay};
use crate::scheme::{Check, Hash, Scheme, Working};
use crate::words::{Failed, Fault, Key, Passed, Skipped, Step};

pub(crate) struct TableFindings {
    pub checks: Checks,
    pub server_seed: [u8; 32],
    pub commit: Hash,
    pub mix: Hash,
    pub replay: Replay,
    pub kept: Kept,
    /// What each player was due, where that could be worked out.
    pub due: Vec<Amount>,
}

impl TableFindings {
    pub fn new(record: &TableRecord, known: &Known, options: &Options, working: Working) -> Result<Self> {
        let seats: Vec<_> = record.players.iter().map(|player| player.seat.clone()).collect();
        let server_seed = server_seed(record, options)?;
        let commit = rhr::worked_commit(&server_seed, record.game_no, working);
        let mix = rhr::worked_mix(&server_seed, record.game_no, &seats, working)?;
        let kept = known.kept(options, Scheme::Rhr, Some(record.game_no), commit, record.stated_hash);
        if [kept.commit, record.stated_hash].contains(&Some(server_seed))
            || known.has_receipt(Scheme::Rhr, &server_seed)
        {
            return Err(Fault::SeedIsCommit.at(Key::ServerSeed));
        }
        let opens = |seed: &[u8]| {
            seed.try_into()
                .is_ok_and(|seed| [kept.commit, record.stated_hash].contains(&Some(rhr::commit(seed, record.game_no))))
        };
        if ![kept.commit, record.stated_hash].contains(&Some(commit)) && seats.iter().any(|seat| opens(&seat.seed)) {
            return Err(Fault::SeedsSwapped.at(Key::ServerSeed));
        }
        let replay =
            rhr::replay(&mix, seats.iter().map(|seat| seat.number).collect(), &record.rounds, record.aborted, working)?;
        if let Some(player) = record.players.iter().find(|player| !player.seed_given).filter(|_| replay.check.failed())
        {
            return Err(Fault::SeatSeedMissing { seat: player.seat.number }.at(Key::Seats));
        }
        let (due, payout) = match dues(record, &replay, working) {
            Ok(dues) => (
                dues.iter().map(|due| due.round(record.decimals(), Round::Down)).collect(),
                payout_check(record, &dues)?,
            ),
            Err(reason) => (Vec::new(), Check::Skip(reason)),
        };
        let checks = Checks {
            commit: kept.check(kept.commit == Some(commit), &Played { game: "rhr", nonce: None, at: record.played_at }),
            stated_hash: stated_hash_check(record.stated_hash, commit),
            client_seed: client_seed_check(&kept, &record.players)?,
            result: replay.check.clone(),
            payout,
        };
        Ok(Self { checks, server_seed, commit, mix, replay, kept, due })
    }

    /// The player's own place at the table and what it was due, if the seat is known.
    pub fn own<'a>(&self, record: &'a TableRecord) -> Option<(&'a Player, Option<&Amount>)> {
        let place = record.players.iter().position(|player| Some(player.seat.number) == self.kept.seat)?;
        Some((&record.players[place], self.due.get(place)))
    }
}

fn server_seed(record: &TableRecord, options: &Options) -> Result<[u8; 32]> {
    let sought = record.stated_hash.or(options.commit);
    let mut revealed = options.server_seeds.iter().filter_map(|seed| Value::quoted(seed).hash().ok());
    let found = record.server_seed.or_else(|| revealed.find(|seed| Some(rhr::commit(seed, record.game_no)) == sought));
    found.ok_or_else(|| if sought.is_some() { Fault::NotRevealed } else { Fault::Missing }.at(Key::ServerSeed))
}

fn client_seed_check(kept: &Kept, players: &[Player]) -> Result<Check> {
    let sent = kept.client_seed.as_deref().map(|seed| seat(0, Value::quoted(seed))).transpose();
    let Some(sent) = sent.map_err(|error| error.at(Key::ClientSeed))?.filter(|sent| !sent.seed.is_empty()) else {
        return Ok(Check::Skip(Skipped::NoClientSeed));
    };
    // With no seat kept, any seat may be the player's.
    let mine =
        || players.iter().map(|player| &player.seat).filter(|seat| kept.seat.is_none_or(|own| own == seat.number));
    Ok(match kept.seat {
        Some(seat) if mine().next().is_none() => Failed::SeatAbsent { seat }.into(),
        _ if mine().any(|seat| seat.seed == sent.seed) => Check::Pass(Passed::ClientSeed),
        _ if mine().any(|seat| seat.seed.is_empty()) => Check::Skip(Skipped::SeedNeverArrived),
        _ => Failed::ClientSeed.into(),
    })
}

impl TableRecord {
    pub(super) fn decimals(&self) -> u32 {
        let paid = self.players.iter().filter_map(|player| player.paid.as_ref());
        self.money.decimals.unwrap_or_else(|| most_places(paid.chain(&self.money.stake)))
    }
}

/// Exactly what each player is due under the terms that the record states.
fn dues(record: &TableRecord, replay: &Replay, working: Working) -> std::result::Result<Vec<Ratio>, Skipped> {
    let stake = record.money.stake.as_ref().ok_or(Skipped::Lacks { key: Key::Stake })?;
    let (seats, survivors) = (record.players.len(), replay.alive.len());
    if record.aborted {
        return Ok(vec![stake.ratio(); seats]);
    }
    if !replay.losers_proved {
        return Err(Skipped::LoserUnproved);
    }
    let fee = record.fee_bps.ok_or(Skipped::Lacks { key: Key::FeeBps })?;
    if survivors > 1 && !record.split_equally {
        return Err(Skipped::Lacks { key: Key::Split });
    }
    let share = rhr::share(stake, seats, fee, survivors);
    working.note(|| Step::Pot {
        seats,
        stake: stake.clone(),
        fee,
        survivors,
        share: share.round(record.decimals(), Round::Down),
    });
    let due = |player: &Player| if replay.alive.contains(&player.seat.number) { share.clone() } else { Ratio::ZERO };
    Ok(record.players.iter().map(due).collect())
}

/// A refund is exact. Who gets the odd unit of a pot is not public, so a share may be one unit off.
fn payout_check(record: &TableRecord, dues: &[Ratio]) -> Result<Check> {
    let decimals = record.decimals();
    let mut check = Check::Skip(Skipped::Lacks { key: Key::Paid });
    for (player, exact) in record.players.iter().zip(dues) {
        let (Some(paid), Some(stake)) = (&player.paid, &record.money.stake) else { continue };
        let fits = if record.aborted { paid == stake } else { exact.is_within(paid, &Amount::new(1, decimals)) };
        let due = if record.aborted { stake.clone() } else { exact.round(decimals, Round::Down) };
        let mismatch = Mismatch { stake, paid, due: &due, stated_decimals: record.money.decimals, decimals };
        match (!fits).then(|| mismatch.explain(std::slice::from_ref(exact))).transpose()? {
            Some(Check::Fail(finding)) => return Ok(Failed::AtSeat { seat: player.seat.number, finding }.into()),
            Some(skipped) => check = skipped,
            None if check == Check::Skip(Skipped::ScreenRounded) => {}
            None => check = Check::Pass(if record.aborted { Passed::Refunded } else { Passed::SeatsPaid { decimals } }),
        }
    }
    Ok(check)
}
