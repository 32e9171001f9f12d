//! Baccarat: six cards from an endless deck, two to Player, two to Banker, and then the third cards.

use crate::Result;
use crate::rules::{Bet, Check, Game, Kind, List, Picture, Protocol, Scene, SeedPair, Stream, Working, as_dealt};
use crate::scheme::house::{baccarat, blackjack};

/// Where each card of a deal that alternates between the sides stands in this one.
const PLACES: [usize; 6] = [0, 2, 1, 3, 4, 5];

fn scene(bet: &Bet, cards: &[u32]) -> Scene {
    let mut scene = (baccarat::GAME.scene)(bet, &PLACES.map(|place| cards[place]));
    for place in scene.hands.iter_mut().flat_map(|hand| &mut hand.cards) {
        *place = PLACES[*place];
    }
    scene
}

fn judge(bet: &Bet, cards: &[u32]) -> Check {
    let dealt = scene(bet, cards).hands.iter().map(|hand| hand.cards.len()).sum();
    as_dealt(bet, cards, dealt)
}

fn draw(pair: &SeedPair, nonce: u64, _: &Bet, working: Working) -> Result<List> {
    blackjack::cards(&mut Stream::worked(pair, nonce, working), 6)
}

pub(super) static GAME: Game = Game {
    complete: baccarat::GAME.complete,
    judge,
    scene,
    ..Game::new(baccarat::GAME.name, &super::NO_PAYOUT, Picture::Hands, Kind::Cards, Protocol::Pair(draw))
};
