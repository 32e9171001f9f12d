//! Keeps every row's values in a few dozen bytes, until all the rows are in.

use crate::Result;
use crate::input::{Money, Origin, Record, Time};
use crate::rules::{Bet, Game, index, length};
use crate::scheme::Scheme;
use crate::words::{Fault, Key};

/// Rows begin in blocks of this many bytes. One list that doubled would leave wasm's memory two-thirds holes.
const BLOCK: u32 = 1 << 18;
/// Half of what wasm can address.
const MOST_BYTES: u32 = 1 << 31;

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

/// Where a row is kept. Later rows have higher ones.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket(u32);

type Head = (u32, u32, u64, u32, u32, u64, Option<(i64, i64)>, Origin, bool);

#[derive(Default)]
pub(super) struct Stash {
    blocks: Vec<Vec<u8>>,
    games: Vec<(Scheme, &'static Game)>,
}

impl Stash {
    pub fn put(&mut self, &Place { row, file, line }: &Place, seeds: u32, record: &Record) -> Result<Ticket> {
        let is_game = |known: &(Scheme, &Game)| known.0 == record.scheme && std::ptr::eq(known.1, record.game);
        if !self.games.iter().any(is_game) {
            self.games.push((record.scheme, record.game));
        }
        let game = length(&self.games[..self.games.iter().position(is_game).unwrap_or_default()]);
        let time = record.played_at.map(|time| (time.earliest, time.latest));
        let head: Head = (row, file, line, seeds, game, record.number, time, record.origin, record.second_hand);
        // A short history never fills its first block, so only the later ones are reserved whole.
        let mut block = match self.blocks.pop_if(|last| last.len() < index(BLOCK)) {
            Some(last) => last,
            None if self.blocks.is_empty() => Vec::new(),
            None => Vec::with_capacity(index(BLOCK + BLOCK / 64)),
        };
        let ticket = length(&self.blocks) * BLOCK + length(&block);
        if ticket >= MOST_BYTES {
            return Err(Fault::TooManyRows { limit: row.into() }.at(Key::Input));
        }
        block = postcard::to_extend(&(head, &record.bet, &record.money), block).expect("a list takes any bytes");
        self.blocks.push(block);
        Ok(Ticket(ticket))
    }

    pub fn get(&self, Ticket(ticket): Ticket) -> Row {
        let bytes = &self.blocks[index(ticket / BLOCK)][index(ticket % BLOCK)..];
        let (head, bet, money): (Head, Bet, Money) = postcard::from_bytes(bytes).expect("`put` wrote these bytes");
        let (row, file, line, seeds, game, number, time, origin, second_hand) = head;
        let (scheme, game) = self.games[index(game)];
        let played_at = time.map(|(earliest, latest)| Time { earliest, latest });
        let record = Record { scheme, game, number, played_at, bet, money, origin, second_hand, unread: None };
        Row { place: Place { row, file, line }, seeds, record }
    }
}
