//! Baccarat: one coup from a fresh eight-deck shoe, with nine spots to bet on.

mod census;

use crate::Result;
use crate::money::{Ratio, float};
use crate::rules::cards::rank;
use crate::rules::{
    Bet, Check, Game, Hand, Kind, List, Odds, OddsBy, Picture, Protocol, Role, Scene, SeedPair, Setting, Settlement,
    Stream, Working, as_dealt, index,
};
use crate::words::{Failed, Fault, Key, Word};
use std::cmp::Ordering;

const NAME: Word = Word::new("baccarat", "Baccarat", "Баккара", &[]);

pub(super) const SPOTS: &[Word] = &[
    Word::new("player", "Player", "Игрок", &[]),
    Word::new("banker", "Banker", "Банкир", &[]),
    Word::new("tie", "Tie", "Ничья", &[]),
    Word::new("playerPair", "Player pair", "Пара игрока", &[]),
    Word::new("bankerPair", "Banker pair", "Пара банкира", &[]),
    Word::new("eitherPair", "Either pair", "Любая пара", &[]),
    Word::new("perfectPair", "Perfect pair", "Идеальная пара", &[]),
    Word::new("playerBonus", "Player bonus", "Бонус игрока", &["player dragon", "дракон игрока"]),
    Word::new("bankerBonus", "Banker bonus", "Бонус банкира", &["banker dragon", "дракон банкира"]),
];

pub(super) const WINNERS: &[Word] = SPOTS.split_at(3).0;

const SHOE: u32 = 416;

/// The first six cards of the shoe, shuffled by Fisher–Yates from the top. No more can be dealt.
pub fn shoe(stream: &mut Stream) -> List {
    // Only the cards that a swap moved are tracked, as (position, card). The latest entry counts.
    let mut moved = [(SHOE, 0); 6];
    let deal = |top: u32| {
        let at = |position| moved.iter().rfind(|entry| entry.0 == position).map_or(position % 52, |entry| entry.1);
        let chosen = top + stream.below(SHOE - top);
        let card = at(chosen);
        moved[index(top)] = (chosen, at(top));
        card
    };
    (0..6).map(deal).collect()
}

fn points(card: u32) -> u32 {
    if rank(card) < 9 { rank(card) + 1 } else { 0 }
}

fn banker_draws(total: u32, players_third: Option<u32>) -> bool {
    match (total, players_third) {
        (_, None) => total <= 5,
        (0..=2, _) => true,
        (3, Some(third)) => third != 8,
        (4, Some(2..=7)) | (5, Some(4..=7)) | (6, Some(6..=7)) => true,
        _ => false,
    }
}

/// Everything that the prices depend on. Each array holds Player, then Banker.
#[derive(Clone, Copy, Default, PartialEq)]
struct Coup {
    totals: [u32; 2],
    natural: bool,
    pairs: [bool; 2],
    perfect: bool,
}

/// Plays out two opening totals. `third` gives the points of the next card to the side that draws.
fn play(mut totals: [u32; 2], mut third: impl FnMut(usize) -> u32) -> Coup {
    let natural = totals[0] >= 8 || totals[1] >= 8;
    if !natural {
        let players = (totals[0] <= 5).then(|| third(0));
        let bankers = banker_draws(totals[1], players).then(|| third(1));
        totals = [(totals[0] + players.unwrap_or(0)) % 10, (totals[1] + bankers.unwrap_or(0)) % 10];
    }
    Coup { totals, natural, ..Coup::default() }
}

/// The coup, how many cards it dealt, and the position of each side's third card.
fn deal(shoe: &[u32]) -> (Coup, usize, [Option<usize>; 2]) {
    let (mut dealt, mut thirds) = (4, [None; 2]);
    let coup = play([0, 1].map(|side| (points(shoe[side]) + points(shoe[side + 2])) % 10), |side| {
        thirds[side] = Some(dealt);
        dealt += 1;
        points(shoe[dealt - 1])
    });
    let pairs = [0, 1].map(|side| rank(shoe[side]) == rank(shoe[side + 2]));
    (Coup { pairs, perfect: shoe[0] == shoe[2] || shoe[1] == shoe[3], ..coup }, dealt, thirds)
}

impl Coup {
    /// The multiplier of the spot at this position in [`SPOTS`].
    fn price(&self, spot: u32) -> Ratio {
        let [player, banker] = self.totals;
        let (wins, over, under) = match spot {
            0 | 1 if player == banker => return Ratio::ONE,
            0 => (player > banker, 349_436_473_927_743, 174_259_240_827_520),
            1 => (banker > player, 349_436_473_927_743, 179_082_231_752_960),
            2 => (player == banker, 128_864_955_540_321, 12_386_130_897_740),
            3 | 4 => (self.pairs[index(spot - 3)], 8217, 620),
            5 => (self.pairs[0] || self.pairs[1], 234_159_849, 34_016_300),
            6 => (self.perfect, 33_451_407, 1_130_260),
            7 => return self.bonus(player, banker, 266_415_435_632_443, 259_965_648_810_080),
            _ => return self.bonus(banker, player, 269_184_974_484_283, 236_488_131_746_080),
        };
        if wins { Ratio::new(over, under) } else { Ratio::ZERO }
    }

    /// `1 + m × over ÷ under`, where `m` grows with the margin of the win.
    fn bonus(&self, own: u32, other: u32, over: u64, under: u64) -> Ratio {
        let m = match own.checked_sub(other) {
            Some(0) if self.natural => 0,
            Some(_) if self.natural => 1,
            Some(margin @ 4..) => [1, 2, 4, 6, 10, 30][index(margin - 4)],
            _ => return Ratio::ZERO,
        };
        Ratio::new(under + m * over, under)
    }
}

fn complete(bet: &mut Bet) -> Result<()> {
    if bet.result.len() > 6 {
        return Err(Fault::WrongCount { min: 4, max: 6, got: bet.result.len() }.at(Key::Result));
    }
    match bet.wagers.windows(2).find(|pair| pair[0].on == pair[1].on) {
        Some(pair) => Err(Fault::Repeated { item: SPOTS[index(pair[0].on.ilog2())].id.into() }.at(Key::Bets)),
        None => Ok(()),
    }
}

fn judge(bet: &Bet, shoe: &[u32]) -> Check {
    let (_, dealt, _) = deal(shoe);
    match as_dealt(bet, shoe, dealt) {
        Check::Pass(_) | Check::Skip(_) if !claims_hold(bet, shoe) => Failed::FalseHands.into(),
        check => check,
    }
}

/// Whether the hands and the winner that an answer claims are the shoe's.
fn claims_hold(bet: &Bet, shoe: &[u32]) -> bool {
    let (coup, _, thirds) = deal(shoe);
    let hand = |side: usize| [side, side + 2].into_iter().chain(thirds[side]).map(|place| shoe[place]);
    let winner = match coup.totals[0].cmp(&coup.totals[1]) {
        Ordering::Greater => 0,
        Ordering::Less => 1,
        Ordering::Equal => 2,
    };
    let holds = |key, due| bet.get(key).is_none_or(|claim| claim == due);
    (bet.moves.is_empty() || hand(0).chain(hand(1)).eq(bet.moves.iter().copied()))
        && holds(Key::PlayerTotal, coup.totals[0])
        && holds(Key::BankerTotal, coup.totals[1])
        && holds(Key::Winner, winner)
}

fn odds(bet: &Bet, _: &[u32]) -> Option<Odds> {
    let shares: Vec<_> = bet.wagers.iter().map(|wager| wager.on.ilog2()).zip(Odds::shares(bet)).collect();
    let returns = |coup: &Coup| shares.iter().map(|(spot, share)| share * coup.price(*spot).approximate()).sum();
    Some(Odds::prizes(census::COUPS.iter().map(|(coup, shoes)| (float(*shoes) / float(census::SHOES), returns(coup)))))
}

fn scene(_: &Bet, shoe: &[u32]) -> Scene {
    let (coup, _, thirds) = deal(shoe);
    let hand = |side: usize| Hand {
        cards: [side, side + 2].into_iter().chain(thirds[side]).collect(),
        total: coup.totals[side],
    };
    Scene { hands: vec![hand(0), hand(1)], ..Scene::default() }
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    Ok(shoe(&mut Stream::worked(pair, nonce, working)))
}

pub(crate) static GAME: Game = Game {
    settings: &[
        Setting::new(Key::Bets, Kind::Spots(SPOTS), Role::Payout),
        // Player's cards and then Banker's.
        Setting::new(Key::Hands, Kind::Cards, Role::Claim),
        Setting::new(Key::PlayerTotal, Kind::Whole(0, 99), Role::Claim),
        Setting::new(Key::BankerTotal, Kind::Whole(0, 99), Role::Claim),
        Setting::new(Key::Winner, Kind::Choice(WINNERS), Role::Claim),
    ],
    complete,
    judge,
    settle: |bet, shoe| {
        let (coup, ..) = deal(shoe);
        Ok(Settlement::wagers(bet, |spot| coup.price(spot.ilog2())))
    },
    odds,
    odds_by: OddsBy::Shares,
    scene,
    ..Game::new(&NAME, &super::REAL_BETS, Picture::Hands, Kind::Cards, Protocol::Pair(draw))
};
