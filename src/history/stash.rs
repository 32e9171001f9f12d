//! Keeps every row's values in a few bytes, until all the rows are in. A record as it stands takes five times the
//! room, and a serializer was measured at a quarter of a history's time.

use crate::Result;
use crate::input::{Currency, Money, Origin, Record, Time};
use crate::money::Amount;
use crate::rules::{Bet, Game, Wager, index, length};
use crate::scheme::Scheme;
use crate::words::{Fault, Key};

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

/// What long runs of rows have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Common {
    file: u32,
    seeds: u32,
    scheme: Scheme,
    game: &'static Game,
    returns: u8,
    origin: Origin,
    second_hand: bool,
    vague: bool,
    currency: Option<Currency>,
    payout_currency: Option<Currency>,
    decimals: Option<u32>,
    finest_places: Option<u32>,
}

impl Common {
    #[inline(always)]
    fn of(file: u32, seeds: u32, record: &Record) -> Self {
        let &Record { scheme, game, origin, second_hand, .. } = record;
        let Money { vague, currency, payout_currency, decimals, finest_places, .. } = record.money;
        let returns = record.bet.returns;
        Self {
            file,
            seeds,
            scheme,
            game,
            returns,
            origin,
            second_hand,
            vague,
            currency,
            payout_currency,
            decimals,
            finest_places,
        }
    }
}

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
/// Stands in the place of an amount's places, if there is no amount.
const NO_AMOUNT: u8 = u8::MAX;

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
        if out.head(place, self.last).and_then(|()| out.record(record)).is_some() {
            self.left = out.0.len();
            return Ok(ticket);
        }
        let mut out = Writer(room);
        out.head(place, WHOLE | self.last)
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

/// Gives none, part of the way, for a record that is too rich or too long.
struct Writer<'a>(&'a mut [u8]);

impl Writer<'_> {
    #[inline(always)]
    fn head(&mut self, place: Place, common: u32) -> Option<()> {
        self.bytes(place.row.to_le_bytes())?;
        self.bytes(place.line.to_le_bytes())?;
        self.bytes(common.to_le_bytes())
    }

    #[inline(always)]
    fn record(&mut self, Record { number, played_at, bet, money, .. }: &Record) -> Option<()> {
        self.bytes(number.to_le_bytes())?;
        self.amount(money.stake.as_ref())?;
        self.amount(money.payout.as_ref())?;
        self.list(&bet.moves)?;
        self.list(&bet.result)?;
        self.bytes([u8::try_from(bet.numbers.len()).ok()?])?;
        for (key, number) in &bet.numbers {
            self.bytes([key.number()])?;
            self.bytes(number.to_le_bytes())?;
        }
        self.bytes([played_at.is_some().into()])?;
        if let Some(time) = played_at {
            self.bytes(time.earliest.to_le_bytes())?;
            self.bytes(time.latest.to_le_bytes())?;
        }
        let has_more = money.round_payout.is_some()
            || money.max_win.is_some()
            || bet.paytable.len() + bet.wagers.len() + bet.players.len() + bet.rounds.len() > 0;
        self.bytes([has_more.into()])?;
        if has_more { self.more(bet, money) } else { Some(()) }
    }

    /// What few rows have.
    #[inline(always)]
    fn more(&mut self, bet: &Bet, money: &Money) -> Option<()> {
        self.amount(money.round_payout.as_ref())?;
        self.amount(money.max_win.as_ref())?;
        self.bytes([u8::try_from(bet.paytable.len()).ok()?, u8::try_from(bet.wagers.len()).ok()?])?;
        for multiplier in &bet.paytable {
            self.amount(Some(multiplier))?;
        }
        for wager in &bet.wagers {
            self.bytes(wager.on.to_le_bytes())?;
            self.amount(Some(&wager.amount))?;
        }
        (bet.players.is_empty() && bet.rounds.is_empty()).then_some(())
    }

    #[inline(always)]
    fn list(&mut self, list: &[u32]) -> Option<()> {
        self.bytes(u16::try_from(list.len()).ok()?.to_le_bytes())?;
        for number in list {
            self.bytes(number.to_le_bytes())?;
        }
        Some(())
    }

    #[inline(always)]
    fn amount(&mut self, amount: Option<&Amount>) -> Option<()> {
        match amount {
            None => self.bytes([NO_AMOUNT])?,
            Some(amount) => {
                self.bytes([u8::try_from(amount.places()).ok().filter(|places| *places != NO_AMOUNT)?])?;
                self.bytes(amount.small_units()?.to_le_bytes())?;
            }
        }
        Some(())
    }

    #[inline(always)]
    fn bytes<const N: usize>(&mut self, bytes: [u8; N]) -> Option<()> {
        let (place, rest) = std::mem::take(&mut self.0).split_first_chunk_mut()?;
        (*place, self.0) = (bytes, rest);
        Some(())
    }
}

/// Reads what [`Writer`] wrote, in the same order.
struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    #[inline(always)]
    fn record(&mut self, common: &Common, record: &mut Record) {
        let Record { scheme, game, number, played_at, bet, money, origin, second_hand, unread } = record;
        let Money { stake, payout, round_payout, max_win, decimals, finest_places, currency, payout_currency, vague } =
            money;
        (*scheme, *game, *origin, *second_hand) = (common.scheme, common.game, common.origin, common.second_hand);
        (*decimals, *finest_places, *vague) = (common.decimals, common.finest_places, common.vague);
        (*currency, *payout_currency, *unread) = (common.currency, common.payout_currency, None);
        bet.clear();
        bet.returns = common.returns;
        *number = self.long();
        *stake = self.amount();
        *payout = self.amount();
        for list in [&mut bet.moves, &mut bet.result] {
            for _ in 0..u16::from_le_bytes(self.bytes()) {
                list.push(self.word());
            }
        }
        for _ in 0..self.byte() {
            bet.numbers.push((Key::numbered(self.byte()), self.word()));
        }
        *played_at = None;
        if self.byte() == 1 {
            *played_at = Some(Time { earliest: self.long().cast_signed(), latest: self.long().cast_signed() });
        }
        if self.byte() == 0 {
            (*round_payout, *max_win) = (None, None);
            return;
        }
        (*round_payout, *max_win) = (self.amount(), self.amount());
        let [multipliers, wagers] = self.bytes();
        for _ in 0..multipliers {
            bet.paytable.push(self.amount().unwrap_or_default());
        }
        for _ in 0..wagers {
            bet.wagers.push(Wager { on: self.long(), amount: self.amount().unwrap_or_default() });
        }
    }

    #[inline(always)]
    fn amount(&mut self) -> Option<Amount> {
        let places = Some(self.byte()).filter(|places| *places != NO_AMOUNT)?;
        Some(Amount::new(self.long(), places.into()))
    }

    #[inline(always)]
    fn long(&mut self) -> u64 {
        u64::from_le_bytes(self.bytes())
    }

    #[inline(always)]
    fn word(&mut self) -> u32 {
        u32::from_le_bytes(self.bytes())
    }

    #[inline(always)]
    fn byte(&mut self) -> u8 {
        u8::from_le_bytes(self.bytes())
    }

    #[inline(always)]
    fn bytes<const N: usize>(&mut self) -> [u8; N] {
        let (bytes, rest) = self.0.split_first_chunk().expect("it was written");
        self.0 = rest;
        *bytes
    }
}

#[cfg(test)]
mod tests;
