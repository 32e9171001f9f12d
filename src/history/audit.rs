//! Takes each row through the same checks as a single game, and hands what they find to the tally and the sums.

use super::pairs::Pairs;
use super::tally::{Adds, Judged, Standing, Tally};
use super::{MOST_ROWS, OpenedTable, fingerprint::Fingerprint, ledger::Ledger, luck::Fortune, totals::Sums};
use crate::input::{Fields, Record, Row, SeedCache};
use crate::report::clean_record;
use crate::rules::{Check, SeedPair, Working, index};
use crate::verify::{Findings, Known, SeedFindings};
use crate::words::{Fault, Key, Skipped};
use crate::{Error, Options, Result};

pub(super) struct Audit {
    pub known: Known,
    seeds: SeedCache,
    /// The seeds of the last row, with the place of their pair.
    last: Option<(u32, SeedFindings, usize)>,
    pub pairs: Pairs,
    /// RHR's game numbers. They are shared by all tables, so a hole among them is no gap.
    tables: Ledger,
    pub opened_tables: Vec<OpenedTable>,
    pub tally: Tally,
    pub sums: Sums,
    pub fortune: Fortune,
}

impl Audit {
    pub fn new(options: Options) -> Self {
        Self {
            known: Known::new(options.clone()),
            seeds: SeedCache::default(),
            last: None,
            pairs: Pairs::default(),
            tables: Ledger::default(),
            opened_tables: Vec::new(),
            tally: Tally::new(options.lang),
            sums: Sums::default(),
            fortune: Fortune::default(),
        }
    }

    /// An error here ends the audit. One that concerns only this row is counted instead.
    pub fn row(&mut self, Row { line, fields }: Row) -> Result<()> {
        if self.tally.counts.total() == MOST_ROWS {
            return Err(Fault::TooManyRows { limit: MOST_ROWS }.at(Key::Input));
        }
        fields.and_then(|fields| self.read(line, fields)).or_else(|error| self.set_aside(line, error))?;
        self.refuse_several()
    }

    fn set_aside(&mut self, line: u64, error: Error) -> Result<()> {
        match error.fault() {
            Fault::TooManyPairs { .. } => return Err(error),
            Fault::StillInPlay => self.tally.count(Standing::InPlay, 1),
            _ => self.tally.unreadable(line, error),
        }
        Ok(())
    }

    /// A decisive commit or client seed would fail every pair but its own.
    fn refuse_several(&self) -> Result<()> {
        let decisive = self.known.options.commit.map(|_| Key::Commit).or(self
            .known
            .options
            .client_seed
            .as_ref()
            .map(|_| Key::ClientSeed));
        match decisive {
            Some(key) if self.pairs.list.len() + index(self.tables.len()) > 1 => Err(Fault::SeveralPairs.at(key)),
            _ => Ok(()),
        }
    }

    fn read(&mut self, line: u64, fields: &Fields) -> Result<()> {
        let (id, record) = Record::read(fields, &mut self.seeds, &self.known.options)?;
        let seeds = &self.seeds.all[index(id)];
        let (_, held, place) = match &mut self.last {
            Some(last) if last.0 == id => last,
            last => {
                let held = SeedFindings::new(seeds, &self.known)?;
                let place = if seeds.game_no.is_some() { usize::MAX } else { self.pairs.place(&record, seeds, &held) };
                last.insert((id, held, place))
            }
        };
        let found = held.pair.is_ok().then(|| Findings::new(&record, held, Working::default())).transpose()?;
        let ledger = match self.pairs.list.get_mut(*place) {
            Some(pair) => {
                if pair.sample.is_none() && pair.ledger.is_apart(record.number) {
                    (pair.game, pair.sample) = (record.game, Some(Box::new(record.bet.clone())));
                }
                &mut pair.ledger
            }
            None => &mut self.tables,
        };
        let checks = found.as_ref().map(|found| &found.checks);
        let rounded = checks.is_some_and(|checks| matches!(checks.payout, Check::Skip(Skipped::ScreenRounded)));
        let server_seed = held.pair.as_ref().ok().map(SeedPair::server);
        let fingerprint = match seeds.game_no {
            Some(_) => Fingerprint::of_table(&record, held.hash),
            None => Fingerprint::of_pair(&record, !rounded),
        };
        let clean = || clean_record(&record, seeds, server_seed);
        let adds = self.tally.enter(
            &Judged { line, number: record.number, fingerprint, checks, record: &clean },
            *place,
            ledger,
        );
        match &found {
            _ if adds != Adds::Everything => {}
            Some(Findings { payout, .. }) => self.sums.add_recorded(payout.staked.as_ref(), payout.paid.as_ref()),
            None if seeds.game_no.is_some() => {}
            None => self.sums.add_recorded(record.money.stake.as_ref(), record.money.payout.as_ref()),
        }
        if let Some(found) = found.as_ref().filter(|_| adds != Adds::Nothing) {
            self.sums.add_due(&found.checks.payout, found.payout.due.as_ref(), found.payout.paid.as_ref());
            self.fortune.add(&record, found);
            if let Some(seed) = server_seed.filter(|_| found.replay.is_some() && held.kept.commit == Some(held.hash)) {
                self.opened_tables
                    .push(OpenedTable { server_seed_hash: hex::encode(held.hash), server_seed: seed.into() });
            }
        }
        Ok(())
    }
}
