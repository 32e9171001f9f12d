//! Keeps every row's values in a few words, until all the rows are in. A record as it stands takes five times the
//! room, and a serializer was measured at a quarter of a history's time.

use crate::Result;
use crate::input::{Currency, Money, Origin, Record, Time};
use crate::money::Amount;
use crate::rules::{Bet, List, Wager, index, length};
use crate::scheme::Scheme;
use crate::words::{Fault, Key};

/// Rows begin in blocks of this many words. One list that doubled would leave wasm's memory two-thirds holes.
const BLOCK: u32 = 1 << 16;
/// Half of what wasm can address.
const MOST_WORDS: usize = 1 << 29;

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

/// What long runs of rows have in common.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Common {
    file: u32,
    seeds: u32,
    scheme: Scheme,
    /// Its position among the operator's games.
    game: usize,
    returns: u8,
    origin: Origin,
    second_hand: bool,
    vague: bool,
    currencies: [Option<Currency>; 2],
    places: [Option<u32>; 2],
    /// Whether the row has a time, and which of its four amounts.
    has: [bool; 5],
    /// Whether it is too rich for words, and is kept as it stands.
    whole: bool,
}

#[derive(Default)]
pub(super) struct Stash {
    blocks: Vec<Vec<u32>>,
    commons: Vec<Common>,
    places: crate::Map<Common, u32>,
    last: u32,
    whole: Vec<Record>,
    /// About how many words `whole` takes.
    whole_words: usize,
}

fn amounts(money: &Money) -> [&Option<Amount>; 4] {
    [&money.stake, &money.payout, &money.round_payout, &money.max_win]
}

impl Stash {
    pub fn put(&mut self, place: Place, seeds: u32, record: &Record) -> Result<Ticket> {
        if self.blocks.last().is_none_or(|last| last.len() >= index(BLOCK)) {
            // A short history never fills its first block, so only the later ones are reserved whole.
            self.blocks.push(Vec::with_capacity(index(BLOCK + 1024) * self.blocks.len().min(1)));
        }
        let (block, used) = (self.blocks.len() - 1, self.whole_words + self.commons.len() * size_of::<Common>() / 2);
        if block * index(BLOCK) + used >= MOST_WORDS {
            return Err(Fault::TooManyRows { limit: place.row.into() }.at(Key::Input));
        }
        let (common, whole) = self.common(place.file, seeds, record);
        let ticket = Ticket((length(&self.blocks) - 1) * BLOCK + length(&self.blocks[block]));
        let mut out = Writer(&mut self.blocks[block]);
        out.0.push(common);
        out.0.push(place.row);
        out.long(place.line);
        if whole {
            out.0.push(length(&self.whole));
            let actions: usize = record.bet.rounds.iter().map(|round| 8 + round.actions.len()).sum();
            self.whole_words += 256 + 32 * (record.bet.players.len() + record.bet.wagers.len()) + actions;
            self.whole.push(record.clone());
        } else {
            out.record(record);
        }
        Ok(ticket)
    }

    fn common(&mut self, file: u32, seeds: u32, record: &Record) -> (u32, bool) {
        let Record { scheme, bet, money, .. } = record;
        let [stake, payout, round_payout, max_win] = amounts(money).map(Option::is_some);
        let mut all = amounts(money)
            .into_iter()
            .flatten()
            .chain(&bet.paytable)
            .chain(bet.wagers.iter().map(|wager| &wager.amount));
        let common = Common {
            file,
            seeds,
            scheme: *scheme,
            game: scheme.operator().games.iter().take_while(|game| !std::ptr::eq(**game, record.game)).count(),
            returns: bet.returns,
            origin: record.origin,
            second_hand: record.second_hand,
            vague: money.vague,
            currencies: [money.currency, money.payout_currency],
            places: [money.decimals, money.finest_places],
            has: [record.played_at.is_some(), stake, payout, round_payout, max_win],
            whole: !bet.players.is_empty()
                || bet.wagers.len() > 0xffff
                || all.any(|amount| amount.small_units().is_none()),
        };
        if self.commons.get(index(self.last)) != Some(&common) {
            self.last = *self.places.entry(common).or_insert(length(&self.commons));
            if self.last == length(&self.commons) {
                self.commons.push(common);
            }
        }
        (self.last, common.whole)
    }

    pub fn get(&self, Ticket(ticket): Ticket) -> Row {
        let mut words = Reader(&self.blocks[index(ticket / BLOCK)][index(ticket % BLOCK)..]);
        let common = &self.commons[index(words.word())];
        let place = Place { row: words.word(), file: common.file, line: words.long() };
        let record = if common.whole { self.whole[index(words.word())].clone() } else { words.record(common) };
        Row { place, seeds: common.seeds, record }
    }
}

struct Writer<'a>(&'a mut Vec<u32>);

impl Writer<'_> {
    fn record(&mut self, Record { number, played_at, bet, money, .. }: &Record) {
        self.long(*number);
        if let Some(time) = played_at {
            self.long(time.earliest.cast_unsigned());
            self.long(time.latest.cast_unsigned());
        }
        for amount in amounts(money).into_iter().flatten() {
            self.amount(amount);
        }
        // Moves and results have at most 10,000 numbers, and a paytable 65.
        self.0.push(length(&bet.moves) << 16 | length(&bet.result));
        self.0.push(length(&bet.wagers) << 16 | length(&bet.paytable) << 8 | length(&bet.numbers));
        for list in [&bet.moves, &bet.result] {
            list.iter().for_each(|number| self.0.push(*number));
        }
        for (key, number) in &bet.numbers {
            self.0.push(key.number());
            self.0.push(*number);
        }
        for multiplier in &bet.paytable {
            self.amount(multiplier);
        }
        for wager in &bet.wagers {
            self.long(wager.on);
            self.amount(&wager.amount);
        }
    }

    #[inline(always)]
    fn amount(&mut self, amount: &Amount) {
        self.long(amount.small_units().unwrap_or_default());
        self.0.push(amount.places());
    }

    #[inline(always)]
    fn long(&mut self, number: u64) {
        let [a, b, c, d, e, f, g, h] = number.to_le_bytes();
        self.0.push(u32::from_le_bytes([a, b, c, d]));
        self.0.push(u32::from_le_bytes([e, f, g, h]));
    }
}

/// Reads what [`Writer`] wrote, in the same order.
struct Reader<'a>(&'a [u32]);

impl Reader<'_> {
    fn record(&mut self, common: &Common) -> Record {
        let (number, operator) = (self.long(), common.scheme.operator());
        let [has_time, has_stake, has_payout, has_round_payout, has_max_win] = common.has;
        let played_at =
            has_time.then(|| Time { earliest: self.long().cast_signed(), latest: self.long().cast_signed() });
        let money = Money {
            stake: has_stake.then(|| self.amount()),
            payout: has_payout.then(|| self.amount()),
            round_payout: has_round_payout.then(|| self.amount()),
            max_win: has_max_win.then(|| self.amount()),
            decimals: common.places[0],
            finest_places: common.places[1],
            currency: common.currencies[0],
            payout_currency: common.currencies[1],
            vague: common.vague,
        };
        let (long, short) = (self.word(), self.word());
        let (moves, result) = (self.list(long >> 16), self.list(long & 0xffff));
        let mut bet = Bet { returns: common.returns, moves, result, ..Bet::default() };
        for _ in 0..short & 0xff {
            bet.numbers.push((Key::numbered(self.word()), self.word()));
        }
        for _ in 0..short >> 8 & 0xff {
            bet.paytable.push(self.amount());
        }
        for _ in 0..short >> 16 {
            bet.wagers.push(Wager { on: self.long(), amount: self.amount() });
        }
        let (&Common { scheme, origin, second_hand, .. }, game) = (common, operator.games[common.game]);
        Record { scheme, game, number, played_at, bet, money, origin, second_hand, unread: None }
    }

    #[inline(always)]
    fn list(&mut self, length: u32) -> List {
        // A copy of a fixed size is quicker than one of the list's own.
        let list = match self.0.first_chunk::<10>() {
            Some(room) if index(length) <= room.len() => List::from_buf_and_len(*room, index(length)),
            _ => List::from_slice(&self.0[..index(length)]),
        };
        self.0 = &self.0[index(length)..];
        list
    }

    #[inline(always)]
    fn amount(&mut self) -> Amount {
        Amount::new(self.long(), self.word())
    }

    #[inline(always)]
    fn long(&mut self) -> u64 {
        u64::from(self.word()) | u64::from(self.word()) << 32
    }

    #[inline(always)]
    fn word(&mut self) -> u32 {
        let word = self.0[0];
        self.0 = &self.0[1..];
        word
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::money::Ratio;
    use crate::rules::Game;
    use crate::rules::table::{Player, Seat};

    struct Random(u64);

    impl Random {
        /// Of any length in bits.
        fn long(&mut self) -> u64 {
            self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            self.0.rotate_left(32) >> (self.0 >> 58)
        }

        fn below(&mut self, bound: u32) -> u32 {
            self.long();
            u32::try_from(self.0 >> 32).unwrap() % bound
        }

        fn maybe<T>(&mut self, make: impl Fn(&mut Self) -> T) -> Option<T> {
            (self.below(2) == 0).then(|| make(self))
        }

        fn many<T, L: FromIterator<T>>(&mut self, fewer_than: u32, make: impl Fn(&mut Self) -> T) -> L {
            (0..self.below(fewer_than)).map(|_| make(self)).collect()
        }

        /// Now and then it is too large for words.
        fn amount(&mut self) -> Amount {
            let amount = Amount::new(self.long(), self.below(37));
            if self.below(200) == 0 { amount.times(&Ratio::new(u64::MAX, 1), amount.places()) } else { amount }
        }

        fn money(&mut self) -> Money {
            let currency = |random: &mut Self| Currency::from(["BTC", "USDT"][index(random.below(2))]).unwrap();
            Money {
                stake: self.maybe(Self::amount),
                payout: self.maybe(Self::amount),
                round_payout: self.maybe(Self::amount),
                max_win: self.maybe(Self::amount),
                decimals: self.maybe(|random| random.below(37)),
                finest_places: self.maybe(|random| random.below(37)),
                currency: self.maybe(currency),
                payout_currency: self.maybe(currency),
                vague: self.below(2) == 0,
            }
        }

        fn bet(&mut self, game: &Game) -> Bet {
            let seat = Seat::new(3, vec![7; 16]).unwrap();
            let player = Player { seat, seed_given: true, name: None, paid: self.maybe(Self::amount) };
            Bet {
                returns: self.below(101).try_into().unwrap(),
                numbers: game.settings.iter().map(|setting| (setting.key, self.below(u32::MAX))).collect(),
                moves: self.many(14, |random| random.below(u32::MAX)),
                paytable: self.many(66, Self::amount),
                wagers: self.many(4, |random| Wager { on: random.long(), amount: random.amount() }),
                players: if matches!(game.result, crate::rules::Kind::Rounds) { vec![player] } else { Vec::new() },
                rounds: Vec::new(),
                result: self.many(30, |random| random.below(u32::MAX)),
            }
        }

        fn row(&mut self, scheme: Scheme, game: &'static Game) -> Row {
            let time =
                |random: &mut Self| Time { earliest: random.long().cast_signed(), latest: -1 << random.below(61) };
            let record = Record {
                scheme,
                game,
                number: self.long(),
                played_at: self.maybe(time),
                bet: self.bet(game),
                money: self.money(),
                origin: [Origin::Typed, Origin::File, Origin::Operator][index(self.below(3))],
                second_hand: self.below(2) == 0,
                unread: None,
            };
            let place = Place { row: self.below(u32::MAX), file: self.below(3), line: self.long() };
            Row { place, seeds: self.below(3), record }
        }
    }

    /// Amounts are shown with their places, which equality would pass over.
    fn shown(Row { place: Place { row, file, line }, seeds, record }: &Row) -> String {
        let Record { scheme, game, number, played_at, bet, money, origin, second_hand, unread } = record;
        let game = std::ptr::from_ref(*game);
        format!(
            "{:?}",
            ((row, file, line, seeds), scheme, game, number, played_at, bet, money, origin, second_hand, unread)
        )
    }

    #[test]
    fn every_field_of_every_game_comes_back() {
        let (mut random, mut stash, mut kept) = (Random(1), Stash::default(), Vec::new());
        for &scheme in Scheme::ALL {
            for &game in scheme.operator().games {
                for _ in 0..60 {
                    let row = random.row(scheme, game);
                    kept.push((stash.put(row.place, row.seeds, &row.record).unwrap(), shown(&row)));
                }
            }
        }
        assert!(stash.blocks.len() > 2 && (100..kept.len() / 2).contains(&stash.whole.len()));
        assert!(kept.is_sorted_by_key(|(ticket, _)| *ticket));
        for (ticket, put) in kept {
            assert_eq!(shown(&stash.get(ticket)), put);
        }
    }
}
