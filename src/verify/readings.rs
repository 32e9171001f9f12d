//! Innocent readings of a failure. Each changes one thing, and the checks are made again. One that fits is named
//! as a doubt, and never becomes a pass.

use super::claim::Claim;
use super::{Findings, Kept, Known, Payout, SeedFindings};
use crate::input::{Record, Seeds, tidy};
use crate::money::{Amount, Rounding};
use crate::rules::{Bet, Commit, Hash, Kind, List, Odds, Working, one};
use crate::words::{Doubt, excerpt};

/// A reading counts only if it would match by luck less often than this.
pub(crate) const MOST_LUCK: f64 = 0.01;
/// What a spreadsheet saves for the days from 1930 to 2099.
const DAY_NUMBERS: std::ops::RangeInclusive<u32> = 10_959..=73_050;

/// Everything that the checks are made from.
#[derive(Clone)]
struct Case {
    record: Record,
    seeds: Seeds,
    kept: Kept,
    commit: Commit,
    /// What the seeds gave as they stand.
    drawn: List,
}

/// Offers each changed case, with the doubt that names it.
type Reading = fn(&Case, &Known, &mut Vec<(Doubt, Case)>);

const READINGS: [Reading; 10] = [
    neighbouring_numbers,
    seats_from_one,
    swapped_seeds,
    other_client_seeds,
    result_written_otherwise,
    result_reformatted,
    mistyped_hash,
    commit_over_bytes,
    unrelated_hash,
    other_recipes,
];

/// The readings under which `commit`, `statedHash`, `clientSeed` and `result` no longer fail.
pub(super) fn of_seeds(
    record: &Record,
    seeds: &Seeds,
    held: &SeedFindings,
    found: &Findings,
    known: &Known,
    alone: bool,
) -> Vec<Doubt> {
    let seeds = Seeds { server: known.server_seed(seeds).map(String::from), ..seeds.clone() };
    let record = Record { unread: None, ..record.clone() };
    let case = Case {
        commit: record.scheme.operator().commit,
        record,
        seeds,
        kept: held.kept.clone(),
        drawn: found.drawn.clone(),
    };
    let mut offered = Vec::new();
    for reading in READINGS {
        reading(&case, known, &mut offered);
    }
    let mut doubts = Vec::new();
    for (doubt, case) in offered {
        let Some(again) = case.check(known).filter(|again| !again.fails_on_seeds()) else { continue };
        // No luck mends a hash or a kept seed, unless the reading merely takes the kept seed for the record's.
        let mends_seed =
            found.client_seed.failed() && again.client_seed.passed() && !matches!(doubt, Doubt::SavedClientSeed { .. });
        let mends_hash = found.commit.failed() || found.stated_hash.failed();
        let is_telling = found.result.failed() && again.result.passed() && case.record.chance() < MOST_LUCK;
        let draws_alike = again.drawn.starts_with(&found.drawn) || found.drawn.starts_with(&again.drawn);
        match doubt {
            // A recipe that draws the same is no other recipe.
            Doubt::OtherRecipe { .. } if draws_alike && !mends_hash => {}
            Doubt::ReformattedResult { .. } => doubts.push(doubt),
            _ if mends_hash || mends_seed || is_telling => doubts.push(doubt),
            Doubt::OtherNonce { nonce } if alone => doubts.push(Doubt::OtherNonceByChance { nonce }),
            _ => {}
        }
    }
    doubts
}

impl Case {
    fn opened(&self) -> Option<Hash> {
        self.commit.of(self.seeds.server.as_deref()?, self.seeds.game_no, Working::default())
    }

    fn check(&self, known: &Known) -> Option<Findings> {
        let opened = self.opened()?;
        let held = SeedFindings::against(&self.seeds, Some(opened), self.kept.clone(), known).ok()?;
        Findings::new(&self.record, &held, Working::default()).ok()
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut changed = self.clone();
        change(&mut changed);
        changed
    }
}

fn neighbouring_numbers(case: &Case, known: &Known, offer: &mut Vec<(Doubt, Case)>) {
    for number in [case.record.number.checked_sub(1), case.record.number.checked_add(1)].into_iter().flatten() {
        let mut other = case.with(|case| case.record.number = number);
        let (Some(_), Some(server)) = (case.seeds.game_no, &case.seeds.server) else {
            offer.push((Doubt::OtherNonce { nonce: number }, other));
            continue;
        };
        // That game may have a receipt of its own. Having none excuses nothing.
        other.seeds.game_no = Some(number);
        let kept = known.kept(&other.seeds, case.commit.of(server, Some(number), Working::default()));
        if kept.commit.is_some() {
            other.kept = kept;
        }
        offer.push((Doubt::OtherGameNo { number }, other));
    }
}

/// The record, the player's own seat, or both may count from 1.
fn seats_from_one(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    if case.record.bet.players.is_empty() {
        return;
    }
    let own = case.with(|case| case.kept.seat = case.kept.seat.map(|seat| seat.saturating_sub(1)));
    for from in [case, &own] {
        if let Some(bet) = from.record.bet.with_seats_one_lower() {
            offer.push((Doubt::SeatsFromOne, from.with(|case| case.record.bet = bet)));
        }
    }
    offer.push((Doubt::SeatsFromOne, own));
}

fn swapped_seeds(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    let swap =
        |Case { seeds, .. }: &mut Case| seeds.client = seeds.server.replace(seeds.client.clone()).unwrap_or_default();
    offer.push((Doubt::SwappedSeeds, case.with(swap)));
}

fn other_client_seeds(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    let (given, suffix) = (&case.seeds.client, format!("-{}", case.record.number));
    let with_seed = |seed: &str| case.with(|case| case.seeds.client = seed.into());
    let without = [tidy(given), given.trim_end_matches(&suffix), given.trim_end_matches(".0")].map(String::from);
    let with = [format!("{given} "), format!(" {given}"), format!("{given}{suffix}"), given.to_ascii_lowercase()];
    for seed in without.iter().chain(&with).filter(|seed| *seed != given) {
        offer.push((Doubt::OtherClientSeed { seed: excerpt(seed) }, with_seed(seed)));
    }
    if let Some(seed) = case.kept.client_seed.as_ref().filter(|_| case.kept.seed_is_saved) {
        offer.push((Doubt::SavedClientSeed { seed: excerpt(seed) }, with_seed(seed)));
    }
}

fn result_written_otherwise(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    let Record { game, bet, .. } = &case.record;
    match (game.result, game.outcome, &bet.result[..]) {
        // The game's own function gives hundredths, so a roll of 0.59 may stand as 59.
        (Kind::Hundredths(..), Kind::Whole(..), &[read]) if read % 100 == 0 => {
            let doubt = Doubt::RollInHundredths { roll: Amount::hundredths(read / 100) };
            offer.push((doubt, case.with(|case| case.record.bet.result = one(read / 100))));
        }
        (Kind::Numbers(0, _), ..) if !bet.moves.contains(&0) && !bet.result.contains(&0) => {
            let lower = |bet: &mut Bet| bet.moves.iter_mut().chain(&mut bet.result).for_each(|number| *number -= 1);
            offer.push((Doubt::CountedFromOne, case.with(|case| lower(&mut case.record.bet))));
        }
        _ => {}
    }
}

/// A spreadsheet rounds 6.11 to 6.1, drops its point, or takes it for 6 November and saves that day's number.
fn result_reformatted(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    let Record { game, bet, .. } = &case.record;
    let (2, &[read], Some(&drawn)) = (game.result.places(), &bet.result[..], case.drawn.first()) else { return };
    let is_rounded = read % 10 == 0 && read.abs_diff(drawn) <= 5;
    let is_date = drawn < 3200 && DAY_NUMBERS.contains(&(read / 100));
    if read != drawn
        && (is_rounded || read % 100 == 0 && (is_date || read / 100 == drawn && game.picture.is_multiplier()))
    {
        let doubt = Doubt::ReformattedResult { drawn: Amount::hundredths(drawn) };
        offer.push((doubt, case.with(|case| case.record.bet.result = one(drawn))));
    }
}

/// Nobody can find a second seed whose hash agrees in nearly every digit.
fn mistyped_hash(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    let Some(opened) = case.opened() else { return };
    let is_near = |hash: &Hash| (1..=4).contains(&hash.iter().zip(opened).filter(|(a, b)| **a != *b).count());
    let mend = |hash: &mut Option<Hash>| *hash = hash.map(|hash| if is_near(&hash) { opened } else { hash });
    if [case.kept.commit, case.seeds.stated_hash].iter().flatten().any(is_near) {
        let mended = case.with(|case| [&mut case.kept.commit, &mut case.seeds.stated_hash].into_iter().for_each(mend));
        offer.push((Doubt::MistypedHash, mended));
    }
}

fn commit_over_bytes(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    if let Commit::Text = case.commit {
        offer.push((Doubt::CommitOverBytes, case.with(|case| case.commit = Commit::Bytes)));
    }
}

fn unrelated_hash(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    if case.seeds.hash_is_bare {
        offer.push((Doubt::UnrelatedHash, case.with(|case| case.seeds.stated_hash = None)));
    }
}

fn other_recipes(case: &Case, _: &Known, offer: &mut Vec<(Doubt, Case)>) {
    for record in case.record.at_other_operators() {
        let (operator, seeds, kept) = (record.scheme.operator(), case.seeds.clone(), case.kept.clone());
        offer.push((
            Doubt::OtherRecipe { operator: &operator.name },
            Case { record, seeds, kept, commit: operator.commit, drawn: List::new() },
        ));
    }
}

/// The readings under which `payout` no longer fails.
pub(super) fn of_payout(record: &Record, found: &Findings) -> Vec<Doubt> {
    let (claims, decimals) = (&found.payout.failed_claims, record.decimals());
    let fit = |reading: &dyn Fn(&Claim) -> bool| claims.iter().all(reading);
    let (unstated, places) = (record.money.decimals.is_none(), claims[0].paid.places());
    let as_written = |claim: &Claim| claim.is_shown_to(claim.paid.places());
    let rounded = |claim: &Claim| as_written(claim) && claim.paid.places() < decimals && !claim.paid.is_zero();
    // The precision is itself a guess, and a coarse one.
    let coarse =
        |claim: &Claim| record.guesses_decimals() && as_written(claim) && !claim.exact.is_near(&claim.paid, 100);
    let whole = |claim: &Claim| {
        claim.staked.trimmed().places() == 0
            && !claim.paid.is_zero()
            && claim.paid == claim.exact.round(0, Rounding::Down)
    };
    // A lost bet may still show the multiplier that a win would have paid.
    let offered = found.payout.settlement.as_ref().and_then(|_| (record.game.odds)(&record.bet, &found.drawn));
    let on_offer = |claim: &Claim| {
        let is_shown = |odds: Odds| (odds.returns.mean / odds.chance - claim.paid.approximate()).abs() < 0.01;
        claim.due.is_zero() && claim.staked != Amount::new(1, 0) && offered.is_some_and(is_shown)
    };
    let table = [
        (Doubt::ProfitAsPayout, fit(&Claim::is_profit)),
        (Doubt::MultiplierAsPayout, fit(&Claim::is_multiplier) || fit(&on_offer)),
        (Doubt::PointOfThousands, is_right_in_thousands(record, &found.drawn)),
        (Doubt::DroppedZeros, unstated && fit(&Claim::has_dropped_zeros)),
        (Doubt::UnroundedAmount, fit(&Claim::is_float_noise)),
        (Doubt::VagueLabel, record.money.vague),
        (Doubt::RoundedPayout { places }, unstated && (fit(&rounded) || fit(&coarse))),
        (Doubt::NoFractions, unstated && places > 0 && fit(&whole)),
    ];
    let mut doubts: Vec<_> = table.into_iter().filter(|(_, fits)| *fits).map(|(doubt, _)| doubt).collect();
    for other in record.at_other_operators() {
        let payout = Payout::of_bet(&other, &found.drawn, Working::default());
        if payout.check.passed() && payout.settlement != found.payout.settlement {
            doubts.push(Doubt::OtherSettlement { operator: other.scheme.word() });
        }
    }
    doubts
}

/// Whether the payout passes if `2.500` means 2,500. The reader takes it so only where the row shows a decimal comma.
fn is_right_in_thousands(record: &Record, drawn: &[u32]) -> bool {
    let in_thousands = |amount: &Amount| match (amount.places(), amount.units(3)) {
        (3, Some(digits @ 1_000..1_000_000)) => Some(Amount::new(digits, 0)),
        _ => None,
    };
    let [stake, payout] = [&record.money.stake, &record.money.payout].map(|amount| in_thousands(amount.as_ref()?));
    if stake.is_none() && payout.is_none() {
        return false;
    }
    let mut read = record.clone();
    (read.money.stake, read.money.payout) = (stake.or(read.money.stake), payout.or(read.money.payout));
    Payout::of_bet(&read, drawn, Working::default()).check.passed()
}
