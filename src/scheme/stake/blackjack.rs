//! Blackjack: the same cards as at Housebets, dealt two to the player, two to the dealer, and then as drawn.

use crate::Result;
use crate::rules::cards::{first_difference, rank};
use crate::rules::{
    Bet, Check, Game, Hand, Kind, List, Picture, Protocol, Role, Scene, SeedPair, Setting, Stream, Working, as_dealt,
};
use crate::scheme::house::blackjack::{self, DOUBLE, HIT, PLAYS, SPLIT};
use crate::words::{Failed, Key, Text};

const OPENING: usize = 4;

const AFTER_SPLIT: Text = Text(
    "Stake does not say in which order it deals the cards after a split.",
    "Stake не сообщает, в каком порядке сдаёт карты после сплита.",
);

/// A record that lists no actions may have split any two cards of one value.
fn may_have_split(bet: &Bet, cards: &[u32]) -> bool {
    let value = |card: u32| rank(card).min(9);
    bet.moves.contains(&SPLIT) || bet.moves.is_empty() && value(cards[0]) == value(cards[1])
}

fn judge(bet: &Bet, cards: &[u32]) -> Check {
    match first_difference(&bet.result, cards) {
        Some(OPENING..) if may_have_split(bet, cards) => Failed::ByDoubtfulRule { rule: &AFTER_SPLIT }.into(),
        _ => as_dealt(bet, cards, OPENING),
    }
}

/// Later cards are given to a hand only where the actions say whose they are.
fn scene(bet: &Bet, cards: &[u32]) -> Scene {
    let (mut player, mut dealer) = (vec![0, 1], vec![2, 3]);
    if !bet.moves.is_empty() && !bet.moves.contains(&SPLIT) {
        let mut later = OPENING..bet.result.len();
        let taken = bet.moves.iter().filter(|action| [HIT, DOUBLE].contains(action)).count();
        player.extend(later.by_ref().take(taken));
        dealer.extend(later);
    }
    let hand = |places: Vec<usize>| Hand { total: blackjack::total(&places, cards), cards: places };
    Scene { hands: vec![hand(player), hand(dealer)], ..Scene::default() }
}

fn draw(pair: &SeedPair, nonce: u64, bet: &Bet, working: Working) -> Result<List> {
    blackjack::cards(&mut Stream::worked(pair, nonce, working), bet.recorded_or(10).max(4))
}

pub(super) static GAME: Game = Game {
    settings: &[Setting::new(Key::Actions, Kind::Actions(PLAYS), Role::Optional)],
    judge,
    scene,
    ..Game::new(blackjack::GAME.name, &super::NO_PAYOUT, Picture::Hands, Kind::Cards, Protocol::Pair(draw))
};
