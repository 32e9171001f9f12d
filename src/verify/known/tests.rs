use super::*;

#[test]
fn the_search_for_a_seed_ends_when_its_budget_does() {
    let seed = "ab".repeat(32);
    let known = Known::new(Options { server_seeds: vec![seed.clone()], ..Options::default() });
    let of_game = |game_no, committed_as| Seeds {
        scheme: Scheme::Rhr,
        protocol: crate::rules::ProtocolKind::Table,
        server: None,
        stated_hash: Some(crate::scheme::rhr::commit(&[0xab; 32], committed_as)),
        hash_is_bare: false,
        client: String::new(),
        game_no: Some(game_no),
    };
    known.misses.set(MOST_MISSES);
    assert_eq!((known.server_seed(&of_game(1, 1)), known.has_given_up()), (Some(&*seed), false));
    assert_eq!((known.server_seed(&of_game(2, 9)), known.has_given_up()), (None, true));
    assert_eq!(known.server_seed(&of_game(3, 3)), None);
}
