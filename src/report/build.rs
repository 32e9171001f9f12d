//! Checks one game with its working switched on, and puts the findings into words.

use super::clean::{self, Part, clean_record};
use super::{CheckReport, DoubtReport, Labelled, Message, MoneyReport, Outcome, Report, Serial, Status};
use super::{each_notice, openssl, summary};
use crate::input::{Origin, Record, Seeds};
use crate::money::Amount;
use crate::rules::chain::Hashed;
use crate::rules::{Check, CheckId, Hash, Kind, Picture, ProtocolKind, Role, SeedPair, Working};
use crate::verify::{Findings, Judgement, Keeper, Known, Placed, SeedFindings};
use crate::words::{Doubt, Key, Lang, Notice, Say, Step, Text, excerpt};
use crate::{Result, Verdict};
use std::cell::RefCell;

pub(super) fn report(record: &Record, seeds: &Seeds, known: &Known) -> Result<Report> {
    let held = SeedFindings::new(seeds, known)?;
    let record =
        &Record { number: held.placed.and_then(|placed| placed.game_no()).unwrap_or(record.number), ..record.clone() };
    let (Record { scheme, game, number, bet, .. }, lang) = (record, known.options.lang);
    let (found, steps) = worked(record, seeds, &held)?;
    let judgement = Judgement::new((record, seeds), (&held, &found), known, None);
    let mut notices = Vec::new();
    each_notice(record, &held, &found, &mut |notice| notices.push(notice));
    notices.extend(judgement.overruled.iter().map(|reading| Notice::Overruled { reading: reading.clone() }));
    notices.dedup();
    let (hash, money) = (held.hash.map(hex::encode).unwrap_or_default(), money(record, &found));
    let (outcome, shown) = match &found.replay {
        Some(replay) => (Outcome::of_table(&hash, replay), replay.mix.map(hex::encode).unwrap_or_default()),
        None => (Outcome::of(game.outcome, &found.drawn), Outcome::shown(game, &found.drawn, lang)),
    };
    let scene = (game.scene)(bet, &found.drawn);
    let shown = match scene.prize.map(|prize| Amount::hundredths(prize).trimmed()) {
        Some(prize) if bet.result.is_empty() => format!("{prize}×"),
        Some(prize) => format!("{shown} = {prize}×"),
        None => shown,
    };
    Ok(Report {
        verdict: judgement.verdict,
        headline: summary::of_game(record, (&held, &found), &judgement, &notices, &known.options),
        checks: checks(record, seeds, &held, &found, lang),
        doubts: judgement.doubts.iter().map(|doubt| DoubtReport::new(doubt, lang)).collect(),
        facts: summary::facts(
            &found,
            summary::in_words(game.picture, &shown, lang),
            recorded_as_shown(record, lang),
            lang,
        ),
        outcome,
        shown,
        payout: money.due.clone().filter(|_| found.replay.is_none()),
        money,
        notices: notices.iter().map(|notice| Message::new(notice.code(), notice, lang)).collect(),
        steps: steps.iter().map(|step| Message::new(step.code(), step, lang)).collect(),
        openssl: openssl::commands(&steps),
        scheme: *scheme,
        operator: scheme.word().say(lang),
        game: game.name.id,
        game_name: game.name.say(lang),
        protocol: game.protocol.kind(),
        picture: game.picture,
        number: Serial(*number),
        id: match seeds.protocol {
            ProtocolKind::Pair => format!("{}:{hash}:{number}:{}", scheme.word().id, seeds.client),
            _ => format!("{}:{hash}", scheme.word().id),
        },
        server_seed_hash: hash,
        receipt: held
            .kept
            .commit
            .filter(|_| matches!(held.kept.keeper, Keeper::Receipts(_) | Keeper::Announcement))
            .map(hex::encode),
        settings: settings(record, seeds, lang),
        record: clean_record(record, seeds, held.pair.as_ref().ok().map(SeedPair::server)),
        origin: origin(record, &judgement),
        scene,
    })
}

/// The recorded result, counted as the outcome beside it is.
fn recorded_as_shown(record: &Record, lang: Lang) -> Option<String> {
    clean::result(record).map(|recorded| match record.game.picture {
        Picture::Lanes => Outcome::shown(record.game, &record.bet.result, lang),
        picture => summary::with_suits(picture, &recorded.say(lang)),
    })
}

/// The findings, with the working of the very code that made them.
fn worked(record: &Record, seeds: &Seeds, held: &SeedFindings) -> Result<(Findings, Vec<Step>)> {
    let steps = RefCell::new(Vec::new());
    let working = Working(Some(&steps));
    if let Some(placed) = &held.placed {
        steps.borrow_mut().extend(walked(placed));
    } else if let Ok(pair) = &held.pair {
        if seeds.protocol == ProtocolKind::Pair {
            working.note(|| Step::Inputs {
                server: excerpt(pair.server()),
                client: excerpt(pair.client()),
                nonce: record.number,
            });
        }
        let commit = record.scheme.operator().commit.settled(pair.server(), |hash| held.hash == Some(hash));
        commit.of(pair.server(), seeds.game_no, working);
    }
    let found = Findings::new(record, held, working)?;
    let mut steps = steps.take();
    if !found.drawn.is_empty() {
        let paying = steps.iter().take_while(|step| !matches!(step, Step::Pays { .. })).count();
        steps.insert(paying, Step::Outcome { outcome: Outcome::of(record.game.result, &found.drawn).to_string() });
    }
    Ok((found, steps))
}

fn walked(placed: &Placed) -> Option<Step> {
    let what = match placed.chain.hashes {
        Hashed::Text => &Text("hex text", "от hex-текста"),
        Hashed::Bytes => &Text("bytes", "от байтов"),
    };
    let (hash, anchor) = (hex::encode(placed.hash), placed.chain.checkpoints[0]);
    Some(Step::Walked { hash, what, steps: placed.step.ok()?, anchor, number: placed.game_no()? })
}

/// A clean record no longer shows a vague label or a lack of witnesses. So a mismatch that awaits the player's word
/// counts as typed, which keeps it a mismatch.
pub(crate) fn origin(record: &Record, judgement: &Judgement) -> Origin {
    let awaits_word = judgement.verdict == Verdict::Mismatch && judgement.doubts.iter().any(Doubt::is_confirmable);
    if awaits_word { Origin::Typed } else { record.origin }
}

fn text(amount: Option<&Amount>) -> Option<String> {
    amount.map(|amount| amount.trimmed().to_string())
}

fn money(record: &Record, Findings { payout, drawn, .. }: &Findings) -> MoneyReport {
    let odds = payout.settlement.as_ref().and_then(|_| (record.game.odds)(&record.bet, drawn));
    MoneyReport {
        staked: text(payout.staked.as_ref().or(record.money.stake.as_ref())),
        due: text(payout.due.as_ref()),
        paid: text(payout.paid.as_ref()),
        difference: payout.paid.as_ref().zip(payout.due.as_ref()).map(|(paid, due)| paid.minus(due)),
        currency: record.money.currency.map(|currency| currency.to_string()),
        decimals: record.decimals(),
        win_chance: odds.map(|odds| odds.chance),
        house_edge: odds.map(|odds| ((1.0 - odds.returns.mean) * 1e9).round() / 1e9),
    }
}

fn checks(record: &Record, seeds: &Seeds, held: &SeedFindings, found: &Findings, lang: Lang) -> Vec<CheckReport> {
    let report = |id, check: &Check, expected: Option<String>, recorded: Option<String>| {
        let code = match check {
            Check::Pass(finding) => finding.code(),
            Check::Fail(finding) => finding.code(),
            Check::Skip(finding) => finding.code(),
        };
        CheckReport { id, status: Status::of(check), code, message: check.say(lang), expected, recorded }
    };
    let of_hash =
        |id, check, hash: Option<Hash>| report(id, check, hash.map(hex::encode), hash.and(held.hash).map(hex::encode));
    let (kept, payout) = (&held.kept, &found.payout);
    let own_seat = record.bet.players.iter().find(|player| Some(player.seat.number) == kept.seat);
    let used = match found.replay {
        None => Some(excerpt(&seeds.client)),
        Some(_) => own_seat.map(|player| hex::encode(&player.seat.seed)),
    };
    let sent = kept.client_seed.as_deref().map(excerpt);
    let due = (!found.drawn.is_empty()).then(|| Outcome::of(record.game.result, &found.drawn).to_string());
    vec![
        of_hash(CheckId::Commit, &found.commit, kept.commit),
        of_hash(CheckId::StatedHash, &found.stated_hash, seeds.stated_hash),
        report(CheckId::ClientSeed, &found.client_seed, sent.clone(), sent.and(used)),
        report(CheckId::Result, &found.result, due, clean::result(record).map(|shown| shown.to_string())),
        report(CheckId::Payout, &payout.check, text(payout.due.as_ref()), text(payout.paid.as_ref())),
    ]
}

fn settings(record: &Record, seeds: &Seeds, lang: Lang) -> Vec<Labelled> {
    let mut entries = Vec::new();
    if seeds.protocol == ProtocolKind::Pair {
        entries.push((Key::Game, Part::Word(record.game.name)));
        entries.push((Key::ClientSeed, Part::Text(excerpt(&seeds.client))));
    }
    entries.extend(clean::game_number(record).map(|number| (record.game.protocol.number_key(), number)));
    for setting in record.game.settings {
        let seats = record.bet.players.iter().map(|player| Part::Serial(player.seat.number.into()));
        let part = match setting.kind {
            Kind::Seats => Some(Part::List(seats.collect())),
            Kind::Rounds => None,
            _ if setting.role == Role::Claim && !matches!(setting.key, Key::Ending | Key::StoppedAt) => None,
            _ => clean::setting(setting, &record.bet),
        };
        entries.extend(part.map(|part| (setting.key, part)));
    }
    entries.iter().map(|(key, part)| Labelled { label: key.say(lang), value: part.say(lang) }).collect()
}
