//! The card tables, dealt chosen cards.

use crate::money::{Amount, Ratio};
use crate::rules::{Bet, Wager, stream::with_draws};
use crate::scheme::house::{baccarat, blackjack, cards};
use crate::scheme::testing::pays;
use crate::words::Key;

fn named(names: &str) -> Vec<u32> {
    let card = |name: &str| (0..52).find(|card| cards::name(*card).starts_with(name)).unwrap();
    names.split(' ').map(card).collect()
}

/// What a blackjack round pays for a stake of 1, marked `?` if that is only assumed; or why it is skipped.
fn blackjack(seats: u32, cards: &str, actions: &str) -> String {
    let action = |id| (0..).zip(blackjack::PLAYS).find(|play| play.1.id == id).unwrap().0;
    let mut bet = Bet::of(&[(Key::Seats, seats)], &actions.split_terminator(' ').map(action).collect::<Vec<_>>());
    bet.result = named(cards).into();
    match (blackjack::GAME.settle)(&bet, &bet.result) {
        Ok(settled) => {
            format!("{}{}", pays(&blackjack::GAME, &bet, &bet.result), if settled.assumed.is_some() { "?" } else { "" })
        }
        Err(reason) => reason.code().to_owned(),
    }
}

#[test]
fn blackjack_pays_by_the_public_rules() {
    let rounds = [
        ("A 9 K 3", "", "2.5"),
        ("A 9 K 3", "stand", "2.5"),
        ("A 9 K 3 9", "", "2.5"),
        ("A A K K", "", "1"),
        ("9 A K K", "", "0"),
        ("9 A K K", "noInsurance stand", "0"),
        ("K 6 8 A", "stand", "2"),
        ("K 6 7 A", "stand", "1"),
        ("K 6 6 A", "stand", "0"),
        ("K 6 8 K 3", "stand", "0"),
        ("K 6 2 K 6", "stand", "2"),
        ("K 6 K K 5", "stand", "0"),
        ("K 2 6 4 6", "hit", "0"),
        ("K K 6 9 5", "hit", "2"),
        ("K K 6 9 5", "hit stand", "2"),
        ("K K 6 6 5 5", "hit", "1"),
        ("A K A 8 9", "hit", "2"),
        ("A K 6 8 K 2", "hit hit stand", "2"),
        ("7 K 4 6 T T", "double", "4"),
        ("7 K 4 8 7", "double", "2"),
        ("7 K 4 8 2", "double", "0"),
    ];
    for (cards, actions, due) in rounds {
        assert_eq!(blackjack(1, cards, actions), due, "{cards} with {actions}");
    }
    assert_eq!(blackjack(2, "K A K T 6 8", "stand stand"), "2");
    assert_eq!(blackjack(2, "K K K 6 9 6 K K", "hit stand"), "2");
    assert_eq!(blackjack(2, "A K 6 K 8 K 5", "stand"), "2.5");
}

#[test]
fn blackjack_never_settles_on_a_guess() {
    let rounds = [
        ("K 6 8 A", "", "NoExactReplay"),
        ("K 6 8 A", "stand stand", "NoExactReplay"),
        ("2 K 3 8 4 5", "hit double", "NoExactReplay"),
        ("8 T 8 8 3 6", "split stand stand", "PrivateRule"),
        ("K 6 8 A", "skip stand", "PrivateRule"),
        ("7 A 4 K 9", "double", "PrivateRule"),
        ("K 6 8 A 2", "stand", "2?"),
        ("K A 6 K 5", "hit", "0?"),
    ];
    for (cards, actions, due) in rounds {
        assert_eq!(blackjack(1, cards, actions), due, "{cards} with {actions}");
    }
    // The first `stand` may be the first seat's on 21 or the second seat's, and both readings use up the actions.
    assert_eq!(blackjack(3, "K K 5 K 6 K 6 8 5 2", "hit stand hit stand"), "NoExactReplay");
    assert_eq!(blackjack(2, "A K K K 6 8 5", "stand hit stand"), "4.5");
    assert_eq!(blackjack(2, "A K K K 6 8 K", "hit stand"), "NoExactReplay");
}

#[test]
fn a_baccarat_swap_remembers_where_it_put_the_top_card() {
    // Positions 60, 60, 2, 60, 4, 60.
    assert_eq!(with_draws(&[60, 59, 0, 57, 0, 55], baccarat::shoe)[..], [8, 0, 2, 1, 4, 3]);
}

#[test]
fn baccarat_deals_third_cards_player_first() {
    let hands = |shoe| {
        let scene = (baccarat::GAME.scene)(&Bet::default(), &named(shoe));
        scene.hands.into_iter().map(|hand| (hand.cards, hand.total)).collect::<Vec<_>>()
    };
    assert_eq!(hands("2 K 3 3 9 4"), [(vec![0, 2, 4], 4), (vec![1, 3, 5], 7)]);
    assert_eq!(hands("2 K 3 3 8 4"), [(vec![0, 2, 4], 3), (vec![1, 3], 3)]);
    assert_eq!(hands("2 K 4 5 2 9"), [(vec![0, 2], 6), (vec![1, 3, 4], 7)]);
    assert_eq!(hands("2 K 2 8 2 9"), [(vec![0, 2], 4), (vec![1, 3], 8)]);
}

#[test]
fn baccarat_pairs_belong_to_their_own_hand() {
    let winning_spots = |shoe| {
        let wins = |spot: &u32| {
            let mut bet = Bet::default();
            bet.wagers.push(Wager { on: 1 << spot, amount: Amount::new(1, 0) });
            pays(&baccarat::GAME, &bet, &named(shoe)) != Ratio::ZERO
        };
        (0..9).filter(wins).map(|spot| baccarat::SPOTS[crate::rules::index(spot)].id).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(winning_spots("4S 2S 4H 5S K K"), "player playerPair eitherPair playerBonus");
    assert_eq!(winning_spots("2S 4D 5S 4D K K"), "banker bankerPair eitherPair perfectPair bankerBonus");
    assert_eq!(winning_spots("3D 2S 3D 4D K K"), "player banker tie playerPair eitherPair perfectPair");
}
