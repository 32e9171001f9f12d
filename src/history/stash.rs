//! Keeps every row's values in a few bytes, until all the rows are in. A record as it stands takes five times the
//! room, and a serializer was measured at a quarter of a history's time.

mod packed;

use crate::Result;
use crate::input::Record;
use crate::rules::{Bet, index, length};
use crate::words::{Fault, Key};
use packed::{Common, Reader, Writer};

/// Rows are kept in blocks of this many bytes. One list that doubled would leave wasm's memory two-thirds holes.
const BLOCK: u32 = 1 << 16;
/// A row begins where at least so many are left. One that takes more than is left is kept whole.
const ROOM: usize = 1024;
/// Half of what wasm can address.
const MOST_BYTES: usize = 1 << 31;

/// Where a row stands in the input.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Place {
    /// Among all the rows, from 0.
    pub row: u32,
    pub file: u32,
    pub line: u64,
}

pub(super) struct Row {
    pub place: Place,
    /// The position of its seeds among the history's.
    pub seeds: u32,
    pub record: Record,
}

impl Row {
    /// A place to load a row into.
    pub fn blank() -> Self {
        Self { place: Place { row: 0, file: 0, line: 0 }, seeds: 0, record: Record::blank() }
    }
}

/// Where a row is kept. Later rows have higher ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket(u32);

#[derive(Default)]
pub(super) struct Stash {
    blocks: Vec<Box<[u8]>>,
    /// The bytes not yet used in the last of them.
    left: usize,
    commons: Vec<Common>,
    places: crate::Map<Common, u32>,
    last: u32,
    /// The rows that are too rich for bytes, as they stand.
    whole: Vec<Record>,
    /// About how many bytes `whole` and `commons` take.
    other_bytes: usize,
}

/// Stands in the place of a row's `Common`, if it is kept whole.
const WHOLE: u32 = 1 << 31;
impl Stash {
    /// Keeps a record. What is left of it may be read into again.
    #[inline(always)]
    pub fn put(&mut self, place: Place, seeds: u32, record: &mut Record) -> Result<Ticket> {
        if self.left < ROOM {
            self.blocks.push(vec![0; index(BLOCK)].into());
            self.left = index(BLOCK);
        }
        if self.blocks.len() * index(BLOCK) + self.other_bytes >= MOST_BYTES {
            return Err(Fault::TooManyRows { limit: place.row.into() }.at(Key::Input));
        }
        if self.commons.get(index(self.last)) != Some(&Common::of(place.file, seeds, record)) {
            self.turn_to(place.file, seeds, record);
        }
        let count = length(&self.blocks);
        let room = &mut self.blocks[index(count - 1)][index(BLOCK) - self.left..];
        let ticket = Ticket(count * BLOCK - length(room));
        let mut out = Writer(room);
        if write_head(&mut out, place, self.last).and_then(|()| out.record(record)).is_some() {
            self.left = out.0.len();
            return Ok(ticket);
        }
        let mut out = Writer(room);
        write_head(&mut out, place, WHOLE | self.last)
            .and_then(|()| out.bytes(length(&self.whole).to_le_bytes()))
            .expect("there is room");
        self.left = out.0.len();
        self.keep_whole(record);
        Ok(ticket)
    }

    #[inline(never)]
    fn turn_to(&mut self, file: u32, seeds: u32, record: &Record) {
        let common = Common::of(file, seeds, record);
        self.last = *self.places.entry(common).or_insert(length(&self.commons));
        if self.last == length(&self.commons) {
            self.commons.push(common);
            self.other_bytes += 3 * size_of::<Common>();
        }
    }

    #[inline(never)]
    fn keep_whole(&mut self, record: &mut Record) {
        let Bet { moves, result, paytable, wagers, players, rounds, .. } = &record.bet;
        let items = moves.len() + result.len() + rounds.iter().map(|round| 8 + round.actions.len()).sum::<usize>();
        self.other_bytes += 1024 + 8 * items + 128 * (players.len() + wagers.len() + paytable.len());
        self.whole.push(std::mem::replace(record, Record::blank()));
    }

    pub fn get(&self, ticket: Ticket) -> Row {
        let mut row = Row::blank();
        self.load(ticket, &mut row);
        row
    }

    /// Sets every field of `row`.
    pub fn load(&self, Ticket(ticket): Ticket, row: &mut Row) {
        let mut bytes = Reader(&self.blocks[index(ticket / BLOCK)][index(ticket % BLOCK)..]);
        let (number, line, common) = (bytes.word(), bytes.long(), bytes.word());
        let (is_whole, common) = (common & WHOLE != 0, &self.commons[index(common & !WHOLE)]);
        (row.place, row.seeds) = (Place { row: number, file: common.file, line }, common.seeds);
        if is_whole {
            row.record.clone_from(&self.whole[index(bytes.word())]);
        } else {
            bytes.record(common, &mut row.record);
        }
    }
}

#[inline(always)]
fn write_head(out: &mut Writer, place: Place, common: u32) -> Option<()> {
    out.bytes(place.row.to_le_bytes())?;
    out.bytes(place.line.to_le_bytes())?;
    out.bytes(common.to_le_bytes())
}

#[cfg(test)]
mod tests;
