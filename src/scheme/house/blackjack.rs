//! Blackjack: main bets played with hit, stand and double. The rules for anything else are not public.

use crate::Result;
use crate::money::Ratio;
use crate::rules::cards::rank;
use crate::rules::{
    Bet, Check, Game, Hand, Kind, Leg, List, Multiplier, Picture, Protocol, Role, Scene, SeedPair, Setting, Settlement,
    Stream, Working, as_dealt, index, length,
};
use crate::words::{Failed, Key, Skipped, Text, Word};
use smallvec::SmallVec;

const NAME: Word = Word::new("blackjack", "Blackjack", "Блэкджек", &["блекджек"]);

pub(crate) const PLAYS: &[Word] = &[
    Word::new("hit", "Hit", "Ещё", &["h", "взять"]),
    Word::new("stand", "Stand", "Хватит", &["s", "stay", "стоп"]),
    Word::new("double", "Double", "Удвоить", &["d", "double down", "дабл"]),
    Word::new("noInsurance", "No insurance", "Без страховки", &["decline insurance", "decline"]),
    Word::new("skip", "Skip", "Пропуск", &["пропустить"]),
    Word::new("split", "Split", "Сплит", &["разделить"]),
    Word::new("insurance", "Insurance", "Страховка", &["insure"]),
    Word::new("cashout", "Cash out", "Забрать", &[]),
    Word::new("other", "Another action", "Другое действие", &[]),
];

const SIDE_BETS: Word = Word::new("sideBets", "side bets and insurance", "дополнительные ставки и страховка", &[]);

const DOUBLE_AGAINST_NATURAL: Word =
    Word::new("double", "a double against the dealer's blackjack", "удвоение против блэкджека дилера", &[]);

/// Positions in [`PLAYS`]. From `SKIP` on, the rule is not public.
pub(crate) const HIT: u32 = 0;
const STAND: u32 = 1;
pub(crate) const DOUBLE: u32 = 2;
const NO_INSURANCE: u32 = 3;
const SKIP: u32 = 4;
pub(crate) const SPLIT: u32 = 5;

const BURNING: Text = Text(
    "These are the cards that the seeds give, in order, with some left out. Housebets burns cards, and does not say when.",
    "Это карты, которые дают сиды, в том же порядке, но часть пропущена. Housebets сжигает карты и не сообщает когда.",
);
/// With many more, any cards at all would be found among those drawn.
const MOST_BURNT: u32 = 4;

/// The round's cards in the order dealt, each from a full deck.
pub fn cards(stream: &mut Stream, count: u32) -> Result<List> {
    stream.repeat(Key::Count, count, card)
}

fn card(stream: &mut Stream) -> u32 {
    numbered(stream.scaled(52))
}

/// This game's deck runs from the twos to the aces, each in diamonds, hearts, spades and clubs.
pub(crate) fn numbered(drawn: u32) -> u32 {
    (drawn / 4 + 1) % 13 + 13 * [2, 1, 0, 3][index(drawn % 4)]
}

#[derive(Clone, Default, PartialEq)]
struct Held {
    /// Positions among the round's cards.
    cards: SmallVec<[usize; 4]>,
    hard: u32,
    ace: bool,
    doubled: bool,
}

/// The value of the hand that has the cards in these places.
pub(crate) fn total(places: &[usize], cards: &[u32]) -> u32 {
    let mut hand = Held::default();
    places.iter().for_each(|place| hand.take(*place, cards[*place]));
    hand.total()
}

impl Held {
    fn take(&mut self, place: usize, card: u32) {
        self.cards.push(place);
        self.hard += (rank(card) + 1).min(10);
        self.ace |= rank(card) == 0;
    }

    fn total(&self) -> u32 {
        if self.ace && self.hard <= 11 { self.hard + 10 } else { self.hard }
    }

    fn natural(&self) -> bool {
        self.cards.len() == 2 && self.total() == 21
    }

    fn pays(&self, dealer: &Self) -> Ratio {
        let strength = |hand: &Self| if hand.total() > 21 { 0 } else { hand.total() + u32::from(hand.natural()) };
        match strength(self).cmp(&strength(dealer)) {
            _ if self.total() > 21 => Ratio::ZERO,
            std::cmp::Ordering::Greater if self.natural() => Ratio::new(5, 2),
            std::cmp::Ordering::Greater => Ratio::new(2, 1),
            std::cmp::Ordering::Equal => Ratio::ONE,
            std::cmp::Ordering::Less => Ratio::ZERO,
        }
    }
}

/// A round replayed from its cards.
#[derive(Default, PartialEq)]
struct Table {
    seats: SmallVec<[Held; 1]>,
    dealer: Held,
    dealt: usize,
}

/// Why a replay stopped.
#[derive(PartialEq)]
enum Stop {
    OutOfCards,
    ActionsDiffer,
}

type Replay<T> = std::result::Result<T, Stop>;

impl Table {
    /// Gives the next card to a seat or, past the last seat, to the dealer.
    fn give(&mut self, seat: usize, cards: &[u32]) -> Replay<()> {
        let card = *cards.get(self.dealt).ok_or(Stop::OutOfCards)?;
        self.seats.get_mut(seat).unwrap_or(&mut self.dealer).take(self.dealt, card);
        self.dealt += 1;
        Ok(())
    }

    fn deal(bet: &Bet, cards: &[u32]) -> Replay<Self> {
        let seats = index(bet.number(Key::Seats));
        let mut table = Self { seats: SmallVec::from_elem(Held::default(), seats), ..Self::default() };
        (0..=seats).chain(0..=seats).try_for_each(|seat| table.give(seat, cards))?;
        Ok(table)
    }

    /// Plays the round. `stands_itself` says which hands move on with no `stand` in the record.
    fn play(bet: &Bet, cards: &[u32], stands_itself: fn(&Held) -> bool) -> Replay<Self> {
        let mut table = Self::deal(bet, cards)?;
        let mut actions = bet.moves.iter().copied().filter(|action| *action != NO_INSURANCE).peekable();
        if table.dealer.natural() && actions.peek().is_none() {
            return Ok(table);
        }
        for seat in 0..table.seats.len() {
            while table.seats[seat].total() <= 21 && !table.seats[seat].doubled && !stands_itself(&table.seats[seat]) {
                match actions.next() {
                    Some(STAND) => break,
                    Some(HIT) => {}
                    Some(DOUBLE) if table.seats[seat].cards.len() == 2 => table.seats[seat].doubled = true,
                    _ => return Err(Stop::ActionsDiffer),
                }
                table.give(seat, cards)?;
            }
        }
        if actions.next().is_some() {
            return Err(Stop::ActionsDiffer);
        }
        while table.seats.iter().any(|hand| hand.total() <= 21 && !hand.natural()) && table.dealer.total() < 17 {
            table.give(table.seats.len(), cards)?;
        }
        Ok(table)
    }

    /// Whether a record says `stand` on 21 or on a natural is not public, so every reading is tried.
    /// The replay is exact when those that use up the actions all agree.
    fn replay(bet: &Bet, cards: &[u32]) -> Replay<Self> {
        let readings: [fn(&Held) -> bool; 3] = [|hand| hand.total() == 21, Held::natural, |_| false];
        let usual = Self::play(bet, cards, readings[0]);
        if usual.as_ref().is_ok_and(|table| table.seats.iter().all(|hand| hand.total() != 21)) {
            return usual;
        }
        let others = readings[1..].iter().map(|reading| Self::play(bet, cards, *reading));
        let mut fitting = [usual].into_iter().chain(others).filter(|table| *table != Err(Stop::ActionsDiffer));
        let first = fitting.next().unwrap_or(Err(Stop::ActionsDiffer));
        if fitting.all(|other| other == first) { first } else { Err(Stop::ActionsDiffer) }
    }
}

/// The recorded number of cards, or more if the replay needs them.
fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    let stream = &mut Stream::worked(pair, nonce, working);
    let mut drawn = cards(stream, length(&bet.result))?;
    while Table::replay(bet, &drawn) == Err(Stop::OutOfCards) {
        drawn.push(card(stream));
    }
    while bet.result.is_empty() && bet.moves.is_empty() && drawn.len() < 10 {
        drawn.push(card(stream));
    }
    if !drawn.starts_with(&bet.result) {
        drawn.extend((0..MOST_BURNT).map(|_| card(stream)));
    }
    Ok(drawn)
}

/// Whether the recorded cards are the drawn ones in order, with some left out.
fn is_with_burnt_cards(recorded: &[u32], drawn: &[u32]) -> bool {
    let mut rest = drawn.iter();
    recorded.iter().all(|card| rest.any(|other| other == card))
}

fn judge(bet: &Bet, cards: &[u32]) -> Check {
    match as_dealt(bet, cards, cards.len()) {
        check if cards.starts_with(&bet.result) => check,
        _ if bet.moves.contains(&SKIP) => Check::Skip(Skipped::BurntCards),
        _ if is_with_burnt_cards(&bet.result, cards) => Failed::ByDoubtfulRule { rule: &BURNING }.into(),
        check => check,
    }
}

fn settle(bet: &Bet, cards: &[u32]) -> std::result::Result<Settlement, Skipped> {
    if let Some(action) = bet.moves.iter().find(|action| **action >= SKIP) {
        return Err(Skipped::PrivateRule { rule: &PLAYS[index(*action)] });
    }
    if bet.number(Key::SideBets) + bet.number(Key::Insurance) > 0 {
        return Err(Skipped::PrivateRule { rule: &SIDE_BETS });
    }
    let Table { seats, dealer, dealt } = Table::replay(bet, cards).map_err(|_| Skipped::NoExactReplay)?;
    if dealer.natural() && seats.iter().any(|hand| hand.doubled) {
        return Err(Skipped::PrivateRule { rule: &DOUBLE_AGAINST_NATURAL });
    }
    let stakes = seats.iter().flat_map(|hand| std::iter::repeat_n(hand, 1 + usize::from(hand.doubled)));
    let legs = stakes.map(|hand| Leg { wager: None, multiplier: hand.pays(&dealer) }).collect();
    // Cards left over may belong to actions that the record lacks, unless no hand could have acted.
    let cards_left = dealt < bet.result.len() && !seats.iter().all(Held::natural);
    let drawn_21_against_natural = dealer.natural() && seats.iter().any(|hand| hand.total() == 21 && !hand.natural());
    let assumed = (cards_left || drawn_21_against_natural).then_some(Skipped::NoExactReplay);
    Ok(Settlement { legs, wins: 0, assumed, tie: false })
}

fn scene(bet: &Bet, cards: &[u32]) -> Scene {
    let table = Table::replay(bet, cards).or_else(|_| Table::deal(bet, cards)).unwrap_or_default();
    let hand = |held: &Held| Hand { cards: held.cards.to_vec(), total: held.total() };
    Scene { hands: table.seats.iter().chain([&table.dealer]).map(hand).collect(), ..Scene::default() }
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Seats, Kind::Whole(1, 7), Role::Optional),
        Setting::new(Key::Actions, Kind::Actions(PLAYS), Role::Optional),
        Setting::new(Key::SideBets, Kind::Flag, Role::Optional),
        Setting::new(Key::Insurance, Kind::Flag, Role::Spelling),
    ],
    multiplier: Multiplier::EitherWay,
    complete: |bet| {
        bet.fill(Key::Seats, 1);
        Ok(())
    },
    judge,
    settle,
    scene,
    ..Game::new(&NAME, &super::SPEC_ONLY, Picture::Hands, Kind::Cards, Protocol::Pair(draw))
};
