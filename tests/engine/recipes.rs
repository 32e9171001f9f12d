//! Every worked example in the specs.

use crate::support::*;
use faircheck::scheme::house::{self, Stream, cards};
use faircheck::scheme::rhr::{self, Seat, Spin};
use faircheck::scheme::{List, SeedPair, dice512, seed_hash};

fn names(list: &List) -> String {
    list.iter().map(|card| cards::name(*card)).collect::<Vec<_>>().join(" ")
}

#[test]
fn the_house_examples() {
    let pair = SeedPair::new(SEED, "housebets");
    let round = || Stream::new(&pair, 1);
    assert_eq!(hex::encode(seed_hash(SEED)), HASH);
    assert_eq!(house::dice::roll(&mut round()), 9577);
    assert_eq!(house::limbo::multiplier(&mut round()), 103);
    assert_eq!(house::mines::layout(&mut round(), 25, 3).unwrap()[..], [23, 13, 19]);
    assert_eq!(names(&house::blackjack::cards(&mut round(), 10).unwrap()), "AH 9D QH 3H 9S 8H 7D 5S 3C AS");
    assert_eq!(house::plinko::path(&mut round(), 16).unwrap()[..], [1, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1]);
    assert_eq!(house::keno::balls(&mut round())[..], [39, 22, 32, 4, 24, 19, 15, 11, 6, 40]);
    assert_eq!(house::roulette::pocket(&mut round()), 35);
    assert_eq!(house::coinflip::flips(&mut round(), 10).unwrap()[..], [1, 1, 1, 0, 1, 0, 0, 0, 0, 1]);
    assert_eq!(names(&house::baccarat::shoe(&mut round())), "8S AD QS 8D TH 5D");
    assert_eq!(names(&house::hilo::cards(&mut round(), 8).unwrap()), "8S 8D 8D 2D 9D 9C 7S 5C");
    assert_eq!(house::road::traps(&mut round(), 3).unwrap()[..], [23, 13, 19]);
}

#[test]
fn counts_have_limits() {
    let pair = SeedPair::new(SEED, "housebets");
    let round = || Stream::new(&pair, 1);
    let length =
        |drawn: faircheck::Result<List>| drawn.map(|list| list.len()).map_err(|error| error.field().to_owned());
    assert_eq!(length(house::mines::layout(&mut round(), 25, 24)), Ok(24));
    assert_eq!(length(house::mines::layout(&mut round(), 25, 25)), Err("mines".into()));
    assert_eq!(length(house::mines::layout(&mut round(), 26, 1)), Err("tiles".into()));
    assert_eq!(length(house::road::traps(&mut round(), 24)), Ok(24));
    assert_eq!(length(house::road::traps(&mut round(), 25)), Err("traps".into()));
    assert_eq!(length(house::hilo::cards(&mut round(), 10_000)), Ok(10_000));
    assert_eq!(length(house::hilo::cards(&mut round(), 10_001)), Err("count".into()));
}

/// The dice spec has no example. These come from the second implementation, `tests/support/recipes.js`.
#[test]
fn dice512_rolls() {
    let pair = SeedPair::new(SEED, "housebets");
    assert_eq!([1, 2, 3].map(|nonce| dice512::roll(&pair, nonce)), [9873, 5935, 3198]);
}

#[test]
fn rhr_game_48213() {
    let game = crate::rhr::game(json!({}));
    let seed = hex::decode(game["serverSeed"].as_str().unwrap()).unwrap().try_into().unwrap();
    let seat = |seat: &Value| {
        Seat::new(
            seat["seat"].as_u64().unwrap().try_into().unwrap(),
            hex::decode(seat["seed"].as_str().unwrap()).unwrap(),
        )
        .unwrap()
    };
    let seats: Vec<_> = game["seats"].as_array().unwrap().iter().rev().map(seat).collect();
    let mix = rhr::mix(&seed, 48213, &seats).unwrap();
    assert_eq!(hex::encode(rhr::commit(&seed, 48213)), crate::rhr::COMMIT);
    assert_eq!(hex::encode(mix), "dbd45b9c5c930bf8e0b309565049f5ff247746f443e97e04ca23bd61e922b201");
    assert_eq!(rhr::round(&mix, 0, &[5, 3, 0, 2]), Ok(Spin { start_seat: 2, bullet: 3 }));
    assert_eq!(
        [&[1][..], &[1, 2, 1]].map(|alive| rhr::round(&mix, 0, alive).unwrap_err().code()),
        ["WrongCount", "Repeated"]
    );
}
