//! The five checks on one game. A single record, every row of a history and every reading go through here.

use super::{Payout, Placed, SeedFindings};
use crate::input::Record;
use crate::rules::table::Replay;
use crate::rules::{Check, CheckId, List, PlayTable, Protocol, SeedShape, Working, seed_bytes};
use crate::words::{Fault, Key, Skipped};
use crate::{Error, Result};

pub(crate) struct Findings {
    pub commit: Check,
    pub stated_hash: Check,
    pub client_seed: Check,
    pub result: Check,
    pub payout: Payout,
    /// What a pair or a chain gives.
    pub drawn: List,
    /// What a table's seeds give.
    pub replay: Option<Box<Replay>>,
    /// Why a check could not be made.
    pub unread: Option<Error>,
}

impl Findings {
    /// What one check cannot read is an error, unless that would discard another check's failure.
    #[inline(always)]
    pub fn new(record: &Record, seeds: &SeedFindings, working: Working) -> Result<Self> {
        let mut found = Self {
            commit: seeds.commit_check(record),
            stated_hash: seeds.stated_check.clone(),
            client_seed: seeds.client_check.clone(),
            result: Check::Skip(Skipped::NoResult),
            payout: Payout::default(),
            drawn: List::new(),
            replay: None,
            unread: record.unread.clone(),
        };
        found.play(record, seeds, working)?;
        let vouched = found.result.passed() && record.scheme.operator().seed_shape == SeedShape::UsuallyHex;
        if seeds.misshapen && !vouched {
            return Err(Fault::SeedClipped.at(Key::ServerSeed));
        }
        match &found.unread {
            Some(error) if !found.fails() => Err(error.clone()),
            _ => Ok(found),
        }
    }

    /// Recomputes the game, and makes the checks that need that.
    fn play(&mut self, record: &Record, seeds: &SeedFindings, working: Working) -> Result<()> {
        let Record { game, number, bet, .. } = record;
        match game.protocol {
            Protocol::Pair(draw) => {
                self.drawn = draw(seeds.pair.as_ref().map_err(Error::clone)?, *number, bet, working)?;
                self.result = (game.judge)(bet, &self.drawn);
                self.payout.check_bet(record, &self.drawn, working);
            }
            Protocol::Table(play) => self.table(play, record, seeds, working)?,
            Protocol::Chain(_) => {
                self.crash(record, &seeds.placed.expect("a crash game is placed before it is played"), working)
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn table(&mut self, play: PlayTable, record: &Record, seeds: &SeedFindings, working: Working) -> Result<()> {
        let Record { scheme, number, bet, .. } = record;
        seeds.refuse_swapped_seat(scheme.operator().commit, *number, &bet.players)?;
        let pair = seeds.pair.as_ref().map_err(Error::clone);
        let server =
            pair.and_then(|pair| seed_bytes(pair.server()).ok_or_else(|| Fault::SeedClipped.at(Key::ServerSeed)));
        let mut replay = play(server, *number, bet, working)?;
        self.unread = self.unread.take().or(replay.unread.take());
        self.client_seed = seeds.kept.seat_check(&bet.players).unwrap_or_else(|error| {
            self.unread = Some(error);
            Check::Skip(Skipped::NoClientSeed)
        });
        self.result = replay.check.clone();
        self.payout = Payout::of_table(record, &replay, seeds.kept.seat);
        self.replay = Some(Box::new(replay));
        Ok(())
    }

    /// Off the chain the formula still gives a number, but nothing is held against it.
    #[inline(never)]
    fn crash(&mut self, record: &Record, placed: &Placed, working: Working) {
        self.drawn = placed.points(working);
        (self.result, self.payout) = match (placed.step, self.drawn.is_empty()) {
            (Ok(_), false) => {
                ((record.game.judge)(&record.bet, &self.drawn), Payout::of_crash(record, &self.drawn, working))
            }
            (Ok(_), true) => (Check::Skip(Skipped::NeedsSignature), Payout::skipped(record, Skipped::NeedsSignature)),
            (Err(_), _) => (Check::Skip(Skipped::AnyHashWouldDo), Payout::skipped(record, Skipped::AnyHashWouldDo)),
        };
    }

    pub fn checks(&self) -> [(CheckId, &Check); 5] {
        [
            (CheckId::Commit, &self.commit),
            (CheckId::StatedHash, &self.stated_hash),
            (CheckId::ClientSeed, &self.client_seed),
            (CheckId::Result, &self.result),
            (CheckId::Payout, &self.payout.check),
        ]
    }

    #[inline(always)]
    pub fn fails(&self) -> bool {
        self.fails_on_seeds() || self.payout.check.failed()
    }

    /// Whether a check other than `payout` fails.
    #[inline(always)]
    pub(super) fn fails_on_seeds(&self) -> bool {
        self.commit.failed() || self.stated_hash.failed() || self.client_seed.failed() || self.result.failed()
    }
}
