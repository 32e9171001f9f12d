//! What weighs a reading: the chance of a result, and a bet restated at another operator.

use crate::input::{Options, Record, SeedCache, with_fields};
use crate::rules::Bet;

/// `keys` is JSON without its braces.
fn record(scheme: &str, game: &str, keys: &str) -> Record {
    let text = format!(r#"{{"scheme":"{scheme}","game":"{game}","clientSeed":"c","nonce":1,"gameNo":1,{keys}}}"#);
    let mut record = Record::blank();
    with_fields(&text, |fields| record.read(fields, &mut SeedCache::default(), &Options::default())).unwrap();
    assert_eq!(record.unread, None);
    record
}

const TABLE: &str = r#""seats":[{"seat":1},{"seat":2},{"seat":4},{"seat":7}]"#;

#[test]
fn the_chance_of_each_kind_of_result() {
    let rounds = |rounds: &str| format!(r#"{TABLE},"rounds":{rounds}"#);
    let one_in = [
        ("house", "dice", r#""target":2"#, 1.0),
        ("house", "dice", r#""result":5"#, 10_000.0),
        ("stake", "dice", r#""result":5"#, 10_001.0),
        ("house", "roulette", r#""result":5"#, 37.0),
        ("house", "limbo", r#""result":1"#, 50.0),
        ("house", "limbo", r#""result":2"#, 200.0 * 201.0 / 99.0),
        ("justdice", "dice", r#""result":5"#, 10_000.0),
        ("house", "keno", r#""result":[1,2]"#, 780.0),
        ("house", "mines", r#""tiles":36,"mines":2,"result":[1,2]"#, 630.0),
        ("house", "plinko", r#""rows":4,"result":1"#, 4.0),
        ("house", "plinko", r#""result":"LRLL""#, 16.0),
        ("house", "hilo", r#""result":"AH 2S""#, 52.0 * 52.0),
        ("stake", "diamonds", r#""result":"red blue""#, 49.0),
        ("stake", "dragontower", r#""difficulty":"easy","result":[[0,1,2],[1,2,3]]"#, 16.0),
        ("stake", "wheel", r#""segments":20,"result":3"#, 20.0),
        ("stake", "wheel", r#""segments":10,"risk":"low","result":"0x""#, 5.0),
        ("stake", "plinko", r#""rows":8,"risk":"high","result":"29x""#, 128.0),
        ("stake", "plinko", r#""rows":8,"risk":"high","result":0"#, 256.0),
        ("stake", "pump", r#""difficulty":"easy","steps":5,"ending":"bust""#, 25.0),
        ("stake", "pump", r#""difficulty":"medium","steps":1,"ending":"bust""#, 25.0 / 3.0),
        ("stake", "pump", r#""difficulty":"easy","steps":5,"ending":"cashout""#, 1.25),
        ("rhr", "rhr", &rounds(r#"[{"out":1}]"#), 1.0),
        ("rhr", "rhr", &rounds(r#"[{"bullet":1},{"startSeat":1,"bullet":0}]"#), 4.0 * 3.0 * 3.0),
        ("rhr", "rhr", &rounds(r#"[{"actions":[{"seat":1,"action":"bang"}]}]"#), 16.0),
    ];
    for (scheme, game, keys, one_in) in one_in {
        let chance = record(scheme, game, keys).chance();
        assert!((chance * one_in - 1.0).abs() < 1e-9, "{game} {keys}: {chance}");
    }
}

/// The bet at the game of this id at Stake or Housebets, whichever it is not from.
fn restated(scheme: &str, game: &str, keys: &str) -> Option<Bet> {
    let is_there = |other: &Record| matches!(other.scheme.word().id, "stake" | "house") && other.game.name.id == game;
    record(scheme, game, keys).at_other_operators().into_iter().find(is_there).map(|other| other.bet)
}

#[test]
fn a_bet_keeps_the_settings_that_another_operators_game_can_hold() {
    for (game, here, there) in [
        ("roulette", r#""result":5,"bets":[{"pockets":[5],"amount":1}]"#, None),
        ("keno", r#""result":[1],"risk":"high","picks":[3,4]"#, None),
        // Stake's only guess with the id of one of Housebets' is in another place in its list.
        ("hilo", r#""result":"AH","actions":"skip""#, None),
        ("hilo", r#""result":"AH","actions":"hi""#, Some(r#""result":"AH""#)),
        ("limbo", r#""result":5,"target":2"#, None),
    ] {
        let expected = record("stake", game, there.unwrap_or(here)).bet;
        assert_eq!(format!("{:?}", restated("house", game, here).unwrap()), format!("{expected:?}"));
    }
    assert!(restated("house", "mines", r#""tiles":36,"mines":1,"result":[30]"#).is_none());
    assert!(restated("house", "plinko", r#""rows":4,"result":1"#).is_none());
    let target = restated("stake", "limbo", r#""result":5,"target":2000000"#).unwrap();
    assert!(target.numbers.is_empty());
}

#[test]
fn seats_are_renumbered_wherever_they_are_named() {
    let game = |[a, b]: [u8; 2]| {
        let round = format!(r#"{{"startSeat":{a},"bullet":1,"out":{b},"actions":[{{"seat":{a},"action":"pass"}}]}}"#);
        record("rhr", "rhr", &format!(r#""seats":[{{"seat":{a}}},{{"seat":{b}}}],"rounds":[{round}]"#)).bet
    };
    assert_eq!(format!("{:?}", game([1, 4]).with_seats_one_lower().unwrap()), format!("{:?}", game([0, 3])));
    assert!(game([0, 3]).with_seats_one_lower().is_none());
}
