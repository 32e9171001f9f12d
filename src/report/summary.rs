//! A game's headline, and the short facts that go before it on a card.

use super::{Fact, Status};
use crate::Verdict;
use crate::input::{Options, Origin, Record, Time};
use crate::money::{Ratio, Rounding};
use crate::rules::{Check, CheckId, Picture};
use crate::scheme::Scheme;
use crate::verify::{Findings, Judgement, SeedFindings};
use crate::words::{Failed, Lang, Notice, Passed, Say, Skipped, Summary};

/// The sentences, after the names of the operators whose rules were used.
pub(crate) fn headline(
    operators: impl Iterator<Item = Scheme>,
    sentences: impl Iterator<Item = String>,
    lang: Lang,
) -> String {
    let names = operators.map(|scheme| scheme.word().say(lang)).collect::<Vec<_>>().join(", ");
    let text = sentences.collect::<Vec<_>>().join(" ");
    if names.is_empty() { text } else { format!("{names}: {text}") }
}

/// The verdict in plain words, with whatever limits it.
pub(super) fn of_game(
    record: &Record,
    (held, found): (&SeedFindings, &Findings),
    judgement: &Judgement,
    notices: &[Notice],
    options: &Options,
) -> String {
    let mut said = Vec::new();
    let mut say = |sentence: &dyn Say| said.push(sentence.say(options.lang));
    if let Some(failure) = &judgement.failure {
        say(failure);
    }
    match (judgement.verdict, &found.commit, &found.result) {
        (Verdict::Failed(_), ..) if options.confirmed && record.origin != Origin::Operator => {
            say(&Summary::RestsOnConfirmation)
        }
        (Verdict::Failed(_), ..) => {}
        (Verdict::Mismatch, ..) => say(&Summary::Mismatch),
        (_, Check::Skip(reason), _) | (_, _, Check::Skip(reason)) => {
            say(&Summary::Unproven);
            say(reason);
        }
        _ => {
            say(&proved(record, held, found));
            say(match found.payout.check {
                Check::Pass(Passed::SeatsPaid { .. }) => &Summary::SeatsRight,
                Check::Pass(_) => &Summary::PayoutRight,
                _ => &Summary::PayoutUnchecked,
            });
        }
    }
    notices.iter().filter(|notice| notice.is_hint()).for_each(|hint| say(hint));
    // The sentence on what was proved already names what it rests on.
    let limits =
        notices.iter().filter(|notice| notice.is_caveat() && !matches!(notice, Notice::OnYourWord | Notice::Undated));
    let recipes = notices.iter().filter(|notice| matches!(notice, Notice::KnownRecipeFits { .. }));
    for notice in limits.chain(recipes).filter(|_| judgement.failure.is_none()) {
        match (notice, cost_of_cut(record, found)) {
            (Notice::CostlyCut { .. }, Some(cost)) => say(&cost),
            _ => say(notice),
        }
    }
    headline([record.scheme].into_iter(), said.into_iter(), options.lang)
}

fn proved(record: &Record, held: &SeedFindings, found: &Findings) -> Summary {
    match held.kept.unordered_since(record) {
        _ if held.placed.is_some() => Summary::VerifiedByChain,
        Some(saved) if saved != Time::ANY => Summary::VerifiedIfAfter { saved: to_the_second(saved) },
        None if found.commit != Check::Pass(Passed::PlayersWord) => Summary::Verified,
        _ => Summary::VerifiedOnYourWord,
    }
}

/// `2026-12-01 10:00:00 UTC`, for the latest moment that a time can mean.
fn to_the_second(time: Time) -> String {
    let iso = Time { earliest: time.latest, ..time }.iso().unwrap_or_default();
    format!("{} UTC", iso.split(['.', 'Z']).next().unwrap_or_default().replace('T', " "))
}

fn cost_of_cut(record: &Record, Findings { payout, .. }: &Findings) -> Option<Summary> {
    let (decimals, exact) =
        (record.decimals(), payout.settlement.as_ref()?.exact(&record.bet, record.money.stake.as_ref()?));
    let shown = exact.round(decimals + 8, Rounding::Down).trimmed();
    let cost = shown.distance(payout.paid.as_ref()?).trimmed();
    let percent =
        (!shown.is_zero()).then(|| (&(&cost.ratio() * &Ratio::new(100, 1)) / &exact).round(0, Rounding::Nearest))?;
    Some(Summary::CostOfCut { decimals, exact: shown, cost, percent })
}

/// Bare numbers do not say what they are the places of.
pub(super) fn in_words(picture: Picture, shown: &str, lang: Lang) -> String {
    match picture {
        Picture::Grid => Summary::MinesOn { tiles: shown.into() }.say(lang),
        Picture::Lanes => Summary::TrapsIn { lanes: shown.into() }.say(lang),
        _ => with_suits(picture, shown),
    }
}

/// `TH` as `10♥`.
pub(super) fn with_suits(picture: Picture, shown: &str) -> String {
    let signs = [("T", "10"), ("S", "♠"), ("H", "♥"), ("D", "♦"), ("C", "♣")];
    match picture {
        Picture::Hands | Picture::Ladder | Picture::Cards => {
            signs.iter().fold(shown.into(), |text, (letter, sign)| text.replace(letter, sign))
        }
        _ => shown.into(),
    }
}

/// What the seeds give, whether the hash matches, whether the payout is right, and what is not proved.
pub(super) fn facts(found: &Findings, shown: String, recorded: Option<String>, lang: Lang) -> Vec<Fact> {
    let mut facts = Vec::new();
    let mut fact = |id, check: &Check, sentence: &dyn Say| {
        facts.push(Fact { id, status: Status::of(check), message: sentence.say(lang) });
    };
    match (&found.result, recorded) {
        (check @ Check::Pass(Passed::Ending), _) => fact(CheckId::Result, check, &Summary::CrashesAt { shown }),
        (check @ Check::Skip(why @ Skipped::AnyHashWouldDo), _) => {
            fact(CheckId::Result, check, &Summary::FormulaGives { shown, why: *why });
        }
        (check @ Check::Pass(_), _) if found.replay.is_none() => {
            fact(CheckId::Result, check, &Summary::GivesAsShown { shown })
        }
        (check @ Check::Fail(why), Some(recorded)) if **why == Failed::Result => {
            fact(CheckId::Result, check, &Summary::GivesOther { shown, recorded });
        }
        (check @ Check::Skip(Skipped::NoResult), _) if found.replay.is_none() => {
            fact(CheckId::Result, check, &Summary::GivesUncompared { shown });
        }
        (check, _) => fact(CheckId::Result, check, check),
    }
    match (&found.commit, &found.stated_hash) {
        (check @ Check::Fail(_), _) => fact(CheckId::Commit, check, check),
        (_, check @ Check::Fail(_)) => fact(CheckId::StatedHash, check, check),
        (check @ Check::Skip(Skipped::OffChain), _) => fact(CheckId::Commit, check, &Summary::OnNoChain),
        (check @ Check::Pass(Passed::Anchor { .. }), _) => fact(CheckId::Commit, check, &Summary::OnChain),
        (check @ Check::Pass(_), _) => fact(CheckId::Commit, check, &Summary::OwnHashMatches),
        (_, check @ Check::Pass(_)) => fact(CheckId::StatedHash, check, &Summary::HashMatches),
        (Check::Skip(Skipped::NoCommit), check) => fact(CheckId::StatedHash, check, &Summary::NoHashGiven),
        (check, _) => fact(CheckId::Commit, check, check),
    }
    if found.client_seed.failed() {
        fact(CheckId::ClientSeed, &found.client_seed, &found.client_seed);
    }
    match &found.payout.check {
        check @ Check::Pass(_) => fact(CheckId::Payout, check, &Summary::PayoutRightFact),
        check @ Check::Fail(_) => fact(CheckId::Payout, check, check),
        check @ Check::Skip(_) => fact(CheckId::Payout, check, &Summary::PayoutUncheckedFact),
    }
    if matches!(found.commit, Check::Skip(why) if why != Skipped::OffChain) && !found.fails() {
        fact(CheckId::Commit, &found.commit, &Summary::OrderUnproved);
    }
    facts
}
