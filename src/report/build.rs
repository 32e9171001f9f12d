//! Checks one game with its working switched on, and puts the findings into words.

use super::clean::{self, Part, clean_record};
use super::{CheckId, CheckReport, Labelled, Message, MoneyReport, Outcome, Report, Serial, Status, hints};
use crate::Result;
use crate::input::{Record, Seeds};
use crate::money::Amount;
use crate::rules::{Check, Hash, Kind, Working};
use crate::verify::{Findings, Known, SeedFindings};
use crate::words::{Key, Lang, Say, Step, excerpt};
use std::cell::RefCell;

pub(super) fn report(record: &Record, seeds: &Seeds, known: &Known) -> Result<Report> {
    let (Record { scheme, game, number, bet, .. }, lang) = (record, known.options.lang);
    let held = SeedFindings::new(seeds, known)?;
    let pair = held.pair.as_ref().map_err(Clone::clone)?;
    let steps = RefCell::new(Vec::new());
    let working = Working(Some(&steps));
    if seeds.game_no.is_none() {
        working.note(|| Step::Inputs {
            server: excerpt(pair.server()),
            client: excerpt(pair.client()),
            nonce: *number,
        });
    }
    scheme.operator().commit.of(pair.server(), seeds.game_no, working);
    let found = Findings::new(record, &held, working)?;
    if found.replay.is_none() {
        let paying = steps.borrow().iter().take_while(|step| !matches!(step, Step::Pays { .. })).count();
        steps
            .borrow_mut()
            .insert(paying, Step::Outcome { outcome: Outcome::of(game.result, &found.drawn).to_string() });
    }
    let (hash, money) = (hex::encode(held.hash), money(record, &found));
    let outcome = match &found.replay {
        Some(replay) => Outcome::of_table(&hash, replay),
        None => Outcome::of(game.outcome, &found.drawn),
    };
    Ok(Report {
        verdict: found.checks.verdict(),
        headline: found.checks.headline(lang),
        checks: checks(record, seeds, &held, &found, lang),
        shown: if found.replay.is_some() { outcome.to_string() } else { Outcome::shown(game, &found.drawn) },
        outcome,
        payout: money.due.clone().filter(|_| found.replay.is_none()),
        money,
        notices: hints::notices(record, pair, &held.kept, &found)
            .iter()
            .map(|n| Message::new(n.code(), n, lang))
            .collect(),
        steps: steps.take().iter().map(|step| Message::new(step.code(), step, lang)).collect(),
        scheme: *scheme,
        operator: scheme.word().say(lang),
        game: game.name.id,
        game_name: game.name.say(lang),
        protocol: game.protocol.kind(),
        picture: game.picture,
        number: Serial(*number),
        id: match seeds.game_no {
            None => format!("{}:{hash}:{number}:{}", scheme.word().id, seeds.client),
            Some(_) => format!("{}:{hash}", scheme.word().id),
        },
        server_seed_hash: hash,
        receipt: held.kept.commit.filter(|_| held.kept.is_receipt()).map(hex::encode),
        settings: settings(record, seeds, lang),
        record: clean_record(record, seeds, Some(pair.server())),
        scene: (game.scene)(bet, &found.drawn),
    })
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
        decimals: record.decimals(),
        win_chance: odds.map(|odds| odds.chance),
        house_edge: odds.map(|odds| ((1.0 - odds.returns.mean) * 1e9).round() / 1e9),
    }
}

fn checks(record: &Record, seeds: &Seeds, held: &SeedFindings, found: &Findings, lang: Lang) -> Vec<CheckReport> {
    let report = |id, check: &Check, expected: Option<String>, recorded: Option<String>| {
        let (status, code, message) = match check {
            Check::Pass(finding) => (Status::Pass, finding.code(), finding.say(lang)),
            Check::Fail(finding) => (Status::Fail, finding.code(), finding.say(lang)),
            Check::Skip(finding) => (Status::Skipped, finding.code(), finding.say(lang)),
        };
        CheckReport { id, status, code, message, expected, recorded }
    };
    let of_hash =
        |id, check, hash: Option<Hash>| report(id, check, hash.map(hex::encode), hash.map(|_| hex::encode(held.hash)));
    let (checks, kept, payout) = (&found.checks, &held.kept, &found.payout);
    let own_seat = record.bet.players.iter().find(|player| Some(player.seat.number) == kept.seat);
    let used = match found.replay {
        None => Some(excerpt(&seeds.client)),
        Some(_) => own_seat.map(|player| hex::encode(&player.seat.seed)),
    };
    let sent = kept.client_seed.as_deref().map(excerpt);
    let due = found.replay.is_none().then(|| Outcome::of(record.game.result, &found.drawn).to_string());
    vec![
        of_hash(CheckId::Commit, &checks.commit, kept.commit),
        of_hash(CheckId::StatedHash, &checks.stated_hash, seeds.stated_hash),
        report(CheckId::ClientSeed, &checks.client_seed, sent.clone(), sent.and(used)),
        report(CheckId::Result, &checks.result, due, clean::result(record).map(|shown| shown.to_string())),
        report(CheckId::Payout, &checks.payout, text(payout.due.as_ref()), text(payout.paid.as_ref())),
    ]
}

fn settings(record: &Record, seeds: &Seeds, lang: Lang) -> Vec<Labelled> {
    let mut entries = Vec::new();
    if seeds.game_no.is_none() {
        entries.push((Key::Game, Part::Word(record.game.name)));
        entries.push((Key::ClientSeed, Part::Text(excerpt(&seeds.client))));
    }
    entries.push((record.game.protocol.number_key(), Part::Serial(record.number)));
    for setting in record.game.settings {
        let seats = record.bet.players.iter().map(|player| Part::Serial(player.seat.number.into()));
        let part = match setting.kind {
            Kind::Seats => Some(Part::List(seats.collect())),
            Kind::Rounds => None,
            _ => clean::setting(setting, &record.bet),
        };
        entries.extend(part.map(|part| (setting.key, part)));
    }
    entries.iter().map(|(key, part)| Labelled { label: key.say(lang), value: part.say(lang) }).collect()
}
