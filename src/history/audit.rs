//! Takes each row through the same checks as a single game, and hands what they find to the tally and the sums.

use super::pairs::{Openings, Pairs};
use super::tally::{Adds, Judged, Standing, Tally};
use super::{MOST_ROWS, OpenedTable, fingerprint::Fingerprint, ledger::Ledger, luck::Fortune, totals::Sums};
use crate::input::{Fields, Heading, PairRecord, Record, Row, rhr::TableRecord};
use crate::scheme::{Check, Working};
use crate::verify::{Known, PairFindings, TableFindings, pair_record, table_record};
use crate::words::{Fault, Key, Skipped};
use crate::{Error, Options, Result};

pub(super) struct Audit {
    pub options: Options,
    known: Known,
    openings: Openings,
    heading: Heading,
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
            known: Known::new(&options),
            openings: Openings::new(),
            heading: Heading::default(),
            pairs: Pairs::default(),
            tables: Ledger::default(),
            opened_tables: Vec::new(),
            tally: Tally::new(options.lang),
            sums: Sums::default(),
            fortune: Fortune::default(),
            options,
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

    #[inline]
    fn read(&mut self, line: u64, fields: &Fields) -> Result<()> {
        if let Some(game) = self.heading.game_of(fields) {
            return self.pair_row(line, Heading::read_below(fields, game).as_ref().map_err(Clone::clone)?);
        }
        self.heading.forget();
        match &Record::read(fields, &self.options)? {
            Record::Pair(seeds, record) => {
                self.openings.open(record.game.scheme, seeds, &self.known, &self.options)?;
                self.heading.remember(fields, record.game);
                self.pair_row(line, record)
            }
            Record::Table(record) => self.table_row(line, record),
        }
    }

    #[cold]
    fn set_aside(&mut self, line: u64, error: Error) -> Result<()> {
        match error.fault() {
            Fault::TooManyPairs { .. } => return Err(error),
            Fault::StillInPlay => self.tally.count(Standing::InPlay, 1),
            _ => self.tally.unreadable(line, error),
        }
        Ok(())
    }

    /// A decisive commit or client seed would fail every pair but its own.
    #[inline]
    fn refuse_several(&self) -> Result<()> {
        let decisive =
            self.options.commit.map(|_| Key::Commit).or(self.options.client_seed.as_ref().map(|_| Key::ClientSeed));
        match decisive {
            Some(key) if self.pairs.list.len() + crate::scheme::index(self.tables.len()) > 1 => {
                Err(Fault::SeveralPairs.at(key))
            }
            _ => Ok(()),
        }
    }

    /// A bet on the seeds that were opened last.
    #[inline(never)]
    fn pair_row(&mut self, line: u64, record: &PairRecord) -> Result<()> {
        let opened = self.openings.last().ok_or_else(|| Fault::Missing.at(Key::ServerSeed))?;
        let opening = &opened.opening;
        let checked = PairFindings::new(record, opening, Working::default());
        let found = match &checked {
            Err(error) if opening.pair.is_ok() => return Err(error.clone()),
            checked => checked.as_ref().ok(),
        };
        let place = match opened.place {
            Some(place) => place,
            None => *opened.place.insert(self.pairs.place(record.game, opening)?),
        };
        let pair = &mut self.pairs.list[place];
        if pair.sample.is_none() && pair.ledger.is_apart(record.nonce) {
            (pair.game, pair.sample) = (record.game, Some(Box::new(record.bet.clone())));
        }
        let checks = found.map(|found| &found.checks);
        let rounded = checks.is_some_and(|checks| matches!(checks.payout, Check::Skip(Skipped::ScreenRounded)));
        let clean = || pair_record(record, opening);
        let row = Judged {
            line,
            number: record.nonce,
            fingerprint: Fingerprint::of_pair(record, !rounded),
            checks,
            record: &clean,
        };
        let (adds, paid) = (self.tally.enter(&row, place, &mut pair.ledger), record.money.payout.as_ref());
        if adds == Adds::Everything {
            let staked = found.map_or_else(|| record.money.stake.clone(), |found| found.payout.staked(record));
            self.sums.add_recorded(staked.as_ref(), paid);
        }
        if let Some(found) = found.filter(|_| adds != Adds::Nothing) {
            self.sums.add_due(&found.checks.payout, found.payout.due.as_ref(), paid);
            self.fortune.add(record, found);
        }
        Ok(())
    }

    #[inline(never)]
    fn table_row(&mut self, line: u64, record: &TableRecord) -> Result<()> {
        let found = match TableFindings::new(record, &self.known, &self.options, Working::default()) {
            Err(error) if matches!(error.fault(), Fault::NotRevealed | Fault::SeedIsCommit) => None,
            found => Some(found?),
        };
        let fingerprint =
            Fingerprint::of_table(record, found.as_ref().map(|found| found.commit).or(record.stated_hash));
        let clean = || table_record(record, found.as_ref().map(|found| &found.server_seed));
        let row = Judged {
            line,
            number: record.game_no,
            fingerprint,
            checks: found.as_ref().map(|found| &found.checks),
            record: &clean,
        };
        let adds = self.tally.enter(&row, usize::MAX, &mut self.tables);
        if let Some(found) = found.as_ref().filter(|_| adds != Adds::Nothing) {
            if found.kept.commit == Some(found.commit) {
                self.opened_tables.push(OpenedTable {
                    server_seed_hash: hex::encode(found.commit),
                    server_seed: hex::encode(found.server_seed),
                });
            }
            // Only the player's own seat is the player's money.
            let (paid, due) = found.own(record).map_or((None, None), |(player, due)| (player.paid.as_ref(), due));
            self.sums.add_recorded(found.own(record).and(record.money.stake.as_ref()), paid);
            self.sums.add_due(&found.checks.payout, due, paid);
        }
        Ok(())
    }
}
