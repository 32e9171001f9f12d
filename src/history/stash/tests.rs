use super::*;
use crate::input::{Currency, Money, Origin, Time};
use crate::money::{Amount, Ratio};
use crate::rules::table::{Player, Seat};
use crate::rules::{Game, Wager};
use crate::scheme::Scheme;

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

    /// Now and then it is too large for bytes.
    fn amount(&mut self) -> Amount {
        let amount = Amount::new(self.long(), self.below(37));
        if self.below(200) == 0 { amount.times(&Ratio::new(u64::MAX, 1), amount.places()) } else { amount }
    }

    fn money(&mut self) -> Money {
        let currency = |random: &mut Self| Currency::named(["BTC", "USDT"][index(random.below(2))]);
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
        let time = |random: &mut Self| Time { earliest: random.long().cast_signed(), latest: -1 << random.below(61) };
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
                kept.push((stash.put(row.place, row.seeds, &mut row.record.clone()).unwrap(), shown(&row)));
            }
        }
    }
    assert!(stash.blocks.len() > 2 && (100..kept.len() / 2).contains(&stash.whole.len()));
    assert!(kept.is_sorted_by_key(|(ticket, _)| *ticket));
    let mut row = Row::blank();
    for (ticket, put) in kept {
        stash.load(ticket, &mut row);
        assert_eq!(shown(&row), put);
    }
}
