//! The shipped hashes, and walks on a chain made up here, whose later hashes we know.

use super::*;
use crate::input::{Options, Progress};
use crate::rules::chain::SPACING;
use crate::rules::index;
use crate::scheme::Scheme;
use std::sync::{Arc, Mutex};

#[test]
fn every_shipped_hash_leads_to_its_anchor() {
    let chains: Vec<_> = Scheme::ALL.iter().flat_map(|scheme| scheme.operator().chains()).collect();
    assert_eq!(chains.len(), 3);
    for chain in chains {
        let shipped: Vec<_> = chain.shipped().collect();
        for [(earlier, expected), (later, hash)] in shipped.array_windows() {
            assert!((1..=SPACING).contains(&(later - earlier)));
            assert_eq!((*earlier..*later).fold(*hash, |hash, _| chain.before(&hash)), *expected, "step {later}");
        }
    }
}

/// A chain of which only the anchor is shipped, and its hashes by step.
fn made_up(length: u64) -> (&'static [Chain], Vec<Hash>) {
    let model = &Scheme::Bustabit.operator().chains()[1];
    let mut hashes: Vec<_> =
        (0..=length).scan([7; 32], |hash, _| Some(std::mem::replace(hash, model.before(hash)))).collect();
    hashes.reverse();
    let anchor = &*hex::encode(hashes[0]).leak();
    let chain = Chain { checkpoints: vec![anchor].leak(), last_seen: (0, anchor), length, game_at_anchor: 0, ..*model };
    (vec![chain].leak(), hashes)
}

/// Options that note each report of progress.
fn watched() -> (Options, Arc<Mutex<Vec<[u64; 2]>>>) {
    let told = Arc::<Mutex<Vec<_>>>::default();
    let log = Arc::clone(&told);
    let progress = Progress(Arc::new(move |done, total| log.lock().unwrap().push([done, total])));
    (Options { progress: Some(progress), ..Options::default() }, told)
}

fn step(search: &Search, chains: &'static [Chain], hash: Hash, options: &Options) -> std::result::Result<u64, Skipped> {
    search.place(chains, (hash, None), options).unwrap().map(|(_, step)| step)
}

#[test]
fn a_long_walk_tells_its_progress_and_is_never_made_again() {
    let ((chains, hashes), (options, told)) = (made_up(450_000), watched());
    let quick = Options { quick: true, ..Options::default() };
    let refused = Search::default().place(chains, (hashes[450_000], None), &quick);
    assert_eq!(refused.err().map(|error| error.code()), Some("LongWalk"));

    assert_eq!(step(&Search::default(), chains, hashes[450_000], &options), Ok(450_000));
    assert_eq!(*told.lock().unwrap(), [[200_000, 650_000], [400_000, 650_000]]);
    for at in (1..=450_000).step_by(997).chain([1, 63, 64, 65, 450_000]) {
        assert_eq!(step(&Search::default(), chains, hashes[index(at)], &quick), Ok(at.into()));
        assert_eq!(trail::hash_at(&chains[0], at.into()), Some(hashes[index(at)]));
    }
}

#[test]
fn a_later_hash_gives_every_earlier_one_and_no_later() {
    let ((chains, hashes), options, search) = (made_up(1000), Options::default(), Search::default());
    assert_eq!(search.hash_at((&chains[0], 5), &options), Ok(None));
    search.offer([hex::encode([1; 32]), "a seed".into(), hex::encode(hashes[900])].iter());
    assert_eq!(search.hash_at((&chains[0], 5), &options), Ok(Some(hashes[5])));
    assert_eq!(search.hash_at((&chains[0], 900), &options), Ok(Some(hashes[900])));
    assert_eq!(search.hash_at((&chains[0], 901), &options), Ok(None));
}

#[test]
fn a_hash_just_past_a_proved_one_serves_as_a_later_hash() {
    let ((chains, hashes), options, search) = (made_up(1000), Options::default(), Search::default());
    search.offer([hex::encode(hashes[10])].iter());
    assert_eq!(search.hash_at((&chains[0], 9), &options), Ok(Some(hashes[9])));
}

#[test]
fn misses_shorten_later_walks_and_are_not_repeated() {
    let ((chains, _), (options, told), search) = (made_up(100_000), watched(), Search::default());
    let found = [1, 1, 2, 3, 1].map(|byte| step(&search, chains, [byte; 32], &options).unwrap_err());
    assert_eq!(found, [Skipped::OffChain, Skipped::OffChain, Skipped::OffChain, Skipped::NotWalked, Skipped::OffChain]);
    assert_eq!(told.lock().unwrap().len(), 2);
    assert_eq!(step(&Search::default(), chains, [3; 32], &options), Err(Skipped::OffChain));
}

#[test]
fn past_the_last_game_seen_only_a_result_that_passes_vouches_for_the_salt() {
    use crate::input::{Record, SeedCache, with_fields};
    use crate::verify::{Findings, Judgement, SeedFindings};

    let doubts = |more: &str, later: u64| {
        let text = format!(r#"{{"scheme": "stake", "game": "crash", "gameHash": "{LAST}", {more}}}"#);
        let (mut seeds, known) = (SeedCache::default(), Known::new(Options::default()));
        let mut record = Record::blank();
        with_fields(&text, |fields| record.read(fields, &mut seeds, &known.options)).unwrap();
        let mut held = SeedFindings::new(&seeds.all[0], &known).unwrap();
        held.placed = held.placed.map(|placed| Placed { step: placed.step.map(|step| step + later), ..placed });
        let found = Findings::new(&record, &held, Working::default()).unwrap();
        let judgement = Judgement::new((&record, &seeds.all[0]), (&held, &found), &known, None);
        (judgement.verdict.name(), judgement.doubts.iter().map(|doubt| doubt.code()).collect::<Vec<_>>())
    };
    const LAST: &str = "f5f701298a1d235ab65ce7337d744c43a4b5afd32386a83e9268af8590bdea6c";
    let unpaid = r#""target": 2, "stake": 1, "payout": 0"#;
    assert_eq!(doubts(r#""result": 1.5"#, 0), ("failed", vec![]));
    assert_eq!(doubts(r#""result": 1.5"#, 1), ("mismatch", vec!["SaltMayHaveChanged"]));
    assert_eq!(doubts(unpaid, 1), ("mismatch", vec!["SaltMayHaveChanged"]));
    assert_eq!(doubts(&format!(r#""result": 32.85, {unpaid}"#), 1), ("failed", vec![]));
}
