//! The one place where checks and doubts become a verdict.

use super::{Findings, Known, SeedFindings, readings};
use crate::input::{Options, Origin, Record, Seeds};
use crate::rules::{Check, CheckId, ProtocolKind, Trust};
use crate::words::{Doubt, Failed};

/// That a game was proved. Only this module can make one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Proof(());

/// That a failure was left with no doubt. Only this module can make one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Evidence(());

/// What may be concluded from the checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    /// Nothing failed, the seed opens the player's own commit or leads to a published anchor, and the result follows from it.
    Verified(Proof),
    /// Nothing failed, but something needed for proof is missing.
    Unproven,
    /// A check failed, but the cause may lie with what we were given. It accuses nobody.
    Mismatch,
    /// A check failed, and no doubt is left.
    Failed(Evidence),
}

/// What the other rows of a history bear out.
#[derive(Clone, Copy)]
pub(crate) struct Witnesses {
    /// The pair's other results match far more often than luck would.
    pub results: bool,
    /// Another win was paid exactly.
    pub payouts: bool,
    /// Whether readings are worth trying even on a failure that is in doubt already.
    pub listed: bool,
}

pub(crate) struct Judgement {
    pub verdict: Verdict,
    /// The failure that stands or, in a mismatch, the first.
    pub failure: Option<Failed>,
    pub doubts: Vec<Doubt>,
    /// The readings that fit, but that the player's confirmation set aside.
    pub overruled: Vec<Doubt>,
}

impl Judgement {
    /// The verdict on findings in which nothing fails.
    pub fn without_failure(found: &Findings) -> Verdict {
        let proved = found.commit.passed() && found.result.passed() && !found.fails();
        if proved { Verdict::Verified(Proof(())) } else { Verdict::Unproven }
    }

    /// `witnesses` is none for a single record.
    pub fn new(
        (record, seeds): (&Record, &Seeds),
        (held, found): (&SeedFindings, &Findings),
        known: &Known,
        witnesses: Option<Witnesses>,
    ) -> Self {
        let mut judgement = Self::of(Self::without_failure(found));
        // The operator's own answers are open to a doubt about our rules alone.
        let copied = record.origin != Origin::Operator;
        let mut seed_readings = None;
        for (id, check) in found.checks() {
            let Check::Fail(failure) = check else { continue };
            let mut doubts = on_any_failure(record, &known.options);
            doubts.extend(about_rule(id, failure, record));
            // A result that passes vouches for the salt.
            let past = held.placed.is_some_and(|placed| placed.is_past_last_seen()) && !found.result.passed();
            doubts.extend(past.then_some(Doubt::SaltMayHaveChanged));
            if copied {
                doubts.extend((!held.has_hash() && !found.result.passed()).then_some(Doubt::NoHash));
                doubts
                    .extend(witnesses.filter(|_| !known.options.confirmed).and_then(|rows| lack_of(rows, id, record)));
            }
            if id == CheckId::Payout {
                // A doubt about the seeds or the result carries over to the payout computed from them.
                doubts.extend(judgement.doubts.iter().cloned());
            }
            if copied && (doubts.is_empty() || witnesses.is_none_or(|rows| rows.listed)) {
                let seed_side = || readings::of_seeds(record, seeds, held, found, known, witnesses.is_none());
                let readings = match id {
                    CheckId::Payout => readings::of_payout(record, found),
                    _ if held.placed.is_some() => Vec::new(),
                    _ => seed_readings.get_or_insert_with(seed_side).clone(),
                };
                for reading in readings {
                    let is_settled = known.options.confirmed && reading.is_confirmable();
                    if is_settled { &mut judgement.overruled } else { &mut doubts }.push(reading);
                }
            }
            judgement.add(failure, doubts);
            if let Verdict::Failed(_) = judgement.verdict {
                break;
            }
        }
        judgement
    }

    /// The verdict on a second, different bet on one nonce.
    pub fn of_reuse(record: &Record, failure: &Failed, options: &Options) -> Self {
        let mut judgement = Self::of(Verdict::Unproven);
        judgement.add(failure, on_any_failure(record, options));
        judgement
    }

    fn of(verdict: Verdict) -> Self {
        Self { verdict, failure: None, doubts: Vec::new(), overruled: Vec::new() }
    }

    /// One failure with no doubt is enough to fail the game.
    fn add(&mut self, failure: &Failed, doubts: Vec<Doubt>) {
        if doubts.is_empty() {
            (self.verdict, self.failure, self.doubts) = (Verdict::Failed(Evidence(())), Some(failure.clone()), doubts);
            return;
        }
        self.verdict = Verdict::Mismatch;
        self.failure.get_or_insert_with(|| failure.clone());
        for doubt in doubts {
            if !self.doubts.contains(&doubt) {
                self.doubts.push(doubt);
            }
        }
    }
}

fn on_any_failure(record: &Record, options: &Options) -> Vec<Doubt> {
    let operator = record.scheme.operator();
    let typed = record.origin == Origin::Typed || options.typed && record.origin != Origin::Operator;
    let typed = (typed && !options.confirmed).then_some(Doubt::Typed);
    let second_hand = (operator.trust != Trust::Full).then_some(Doubt::SecondHandRecipe { operator: &operator.name });
    typed.into_iter().chain(second_hand).collect()
}

/// Whether this failure rests on something that we have only second hand.
fn about_rule(id: CheckId, failure: &Failed, record: &Record) -> Option<Doubt> {
    match (id, failure) {
        (_, Failed::SendersWord) => Some(Doubt::SendersWord),
        (_, Failed::ByDoubtfulRule { rule }) => Some(Doubt::Rule { rule }),
        (CheckId::Result | CheckId::Payout, _) if record.second_hand => Some(Doubt::SecondHandLayout),
        (CheckId::Payout, _) if record.game.payout_trust != Trust::Full => Some(Doubt::SecondHandPayout),
        _ => None,
    }
}

/// Only bets on a pair need a witness, and a hash needs none.
fn lack_of(witnesses: Witnesses, id: CheckId, record: &Record) -> Option<Doubt> {
    match id {
        _ if record.game.protocol.kind() != ProtocolKind::Pair => None,
        CheckId::ClientSeed | CheckId::Result if !witnesses.results => Some(Doubt::NoResultWitness),
        CheckId::Payout if !witnesses.payouts => Some(Doubt::NoPayoutWitness),
        _ => None,
    }
}
