//! Takes each row through the same checks as a single game, and hands what they find to the tally and the sums.

use super::pairs::{Openings, Pairs};
use super::tally::{Adds, Judged, Standing, Tally};
use super::{MOST_ROWS, fingerprint::Fingerprint, ledger::Ledger, luck::Fortune, totals::Sums};
use crate::input::{PairRecord, Record, Row, rhr::TableRecord};
use crate::scheme::{Check, Working};
use crate::verify::{Known, PairFindings, TableFindings, pair_record, table_record};
use crate::words::{Fault, Key, Skipped};
use crate::{Error, Options, Result};

pub(super) struct Audit {
    pub options: Options,
    known: Known,
    openings: Openings,
    pub pairs: Pairs,
    /// RHR's game numbers. They are shared by all tables, so a hole among them is no gap.
    tables: Ledger,
    pub tally: Tally,
    pub sums: Sums,
    pub fortune: Fortune,
}

impl Audit {
    pub fn new(options: Options) -> Self {
        Self {
            known: Known::new(&options),
            openings: Openings::new(),
            pairs: Pairs::default(),
            tables: Ledger::default(),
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
        let outcome = match &fields.and_then(|fields| Record::read(fields, &self.options)) {
            Ok(Record::Pair(record)) => self.pair_row(line, record),
            Ok(Record::Table(record)) => self.table_row(line, record),
            Err(error) => Err(error.clone()),
        };
        outcome.or_else(|error| self.set_aside(line, error))?;
        self.refuse_several()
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

    #[inline]
    fn pair_row(&mut self, line: u64, record: &PairRecord) -> Result<()> {
        let opened = self.openings.open(record, &self.known, &self.options)?;
        let opening = &opened.opening;
        let found =
            if opening.pair.is_ok() { Some(PairFindings::new(record, opening, Working::default())?) } else { None };
        let place = match opened.place {
            Some(place) => place,
            None => *opened.place.insert(self.pairs.place(record, opening)?),
        };
        let pair = &mut self.pairs.list[place];
        if pair.sample.is_none() && pair.ledger.is_apart(record.nonce) {
            (pair.game, pair.sample) = (record.game, Some(Box::new(record.bet.clone())));
        }
        let checks = found.as_ref().map(|found| &found.checks);
        let rounded = checks.is_some_and(|checks| matches!(checks.payout, Check::Skip(Skipped::ScreenRounded)));
        let clean = || pair_record(record, opening.pair.as_ref().ok().map(|pair| pair.server()), opening.stated);
        let row = Judged {
            line,
            number: record.nonce,
            fingerprint: Fingerprint::of_pair(record, !rounded),
            checks,
            record: &clean,
        };
        let (adds, paid) = (self.tally.enter(&row, place, &mut pair.ledger), record.money.payout.as_ref());
        if adds == Adds::Everything {
            let staked = found.as_ref().map_or_else(|| record.money.stake.clone(), |found| found.payout.staked(record));
            self.sums.add_recorded(staked.as_ref(), paid);
        }
        if let Some(found) = found.as_ref().filter(|_| adds != Adds::Nothing) {
            self.sums.add_due(&found.checks.payout, found.payout.due.as_ref(), paid);
            self.fortune.add(record, found);
        }
        Ok(())
    }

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
            // Only the player's own seat is the player's money.
            let (paid, due) = found.own(record).map_or((None, None), |(player, due)| (player.paid.as_ref(), due));
            self.sums.add_recorded(found.own(record).and(record.money.stake.as_ref()), paid);
            self.sums.add_due(&found.checks.payout, due, paid);
        }
        Ok(())
    }
}
