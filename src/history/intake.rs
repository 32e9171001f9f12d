//! The first pass: reads each row, and files it under its seeds.

use super::MOST_ROWS;
use super::stash::{Place, Stash, Ticket};
use super::tally::Tally;
use crate::input::{Currency, Fields, Record, Row, SeedCache};
use crate::rules::{Working, index};
use crate::verify::{Findings, Known, SeedFindings};
use crate::words::{Fault, Key, Summary};
use crate::{Error, Map, Options, Result};

/// A row with a nonce or game number.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub number: u64,
    pub row: u32,
    pub ticket: Ticket,
}

/// The rows that have the same seeds.
#[derive(Default)]
pub(super) struct Rows {
    pub entries: Vec<Entry>,
    /// The numbers of rows that are there but cannot be read.
    pub unreadable: Vec<u64>,
    /// The most decimal places written in each currency, where the operator's precision has to be guessed.
    pub places: Map<Option<Currency>, u32>,
}

pub(super) struct Intake {
    pub known: Known,
    pub seeds: SeedCache,
    /// For each set of seeds.
    pub by_seeds: Vec<Rows>,
    pub stash: Stash,
    pub tally: Tally,
    pub rows: u32,
    pub file: u32,
    /// The row in hand.
    record: Record,
}

impl Intake {
    pub fn new(options: Options) -> Self {
        let (seeds, tally) = (SeedCache::new(&options), Tally::new(options.lang));
        Self {
            known: Known::new(options),
            seeds,
            by_seeds: Vec::new(),
            stash: Stash::default(),
            tally,
            rows: 0,
            file: 0,
            record: Record::blank(),
        }
    }

    /// An error here ends the audit. One that concerns only this row is counted instead.
    pub fn row(&mut self, Row { line, fields }: Row) -> Result<()> {
        if u64::from(self.rows) == MOST_ROWS {
            return Err(Fault::TooManyRows { limit: MOST_ROWS }.at(Key::Input));
        }
        let place = Place { row: self.rows, file: self.file, line };
        self.rows += 1;
        match fields {
            Ok(fields) => self.read(place, fields).or_else(|error| self.set_aside(place, Some(fields), error)),
            Err(error) => self.set_aside(place, None, error),
        }
    }

    #[inline(always)]
    fn read(&mut self, place: Place, fields: &Fields) -> Result<()> {
        let (seeds, record) = (self.record.read(fields, &mut self.seeds, &self.known.options)?, &self.record);
        if let Some(error) = &record.unread {
            // What could be read of it counts only if that fails.
            let held = SeedFindings::new(&self.seeds.all[index(seeds)], &self.known);
            held.and_then(|held| Findings::new(record, &held, Working::default())).map_err(|_| error.clone())?;
        }
        let (rows, number) = (rows_of(&mut self.by_seeds, seeds), record.number);
        if record.guesses_decimals() {
            let most = rows.places.entry(record.money.currency).or_default();
            *most = record.decimals().max(*most);
        }
        rows.entries.push(Entry { number, row: place.row, ticket: self.stash.put(place, seeds, &mut self.record)? });
        Ok(())
    }

    #[cold]
    fn set_aside(&mut self, place: Place, fields: Option<&Fields>, error: Error) -> Result<()> {
        match error.fault() {
            Fault::TooManyPairs { .. } | Fault::TooManyRows { .. } => return Err(error),
            Fault::NoSeedsDecide => {
                self.tally.counts.other += 1;
                return Ok(());
            }
            Fault::StillInPlay => self.tally.unproven(Summary::InPlay),
            _ => self.tally.unreadable(place, error),
        }
        // The row is there, so its nonce is no gap.
        let identity = fields.and_then(|fields| Record::identify(fields, &mut self.seeds, &self.known.options));
        if let Some((seeds, number)) = identity {
            rows_of(&mut self.by_seeds, seeds).unreadable.push(number);
        }
        Ok(())
    }
}

#[inline(always)]
fn rows_of(by_seeds: &mut Vec<Rows>, seeds: u32) -> &mut Rows {
    if by_seeds.len() <= index(seeds) {
        by_seeds.resize_with(index(seeds) + 1, Rows::default);
    }
    &mut by_seeds[index(seeds)]
}
