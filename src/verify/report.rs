//! The report on one game: the findings put into words.

use super::canonical::{self, Entries, Part, pair_record, table_record};
use super::{Checks, Opening, Outcome, PairFindings, Plain, TableFindings, TableOutcome, Verdict, hints};
use crate::input::{PairRecord, rhr::TableRecord};
use crate::scheme::{Check, Hash, Scene, Scheme};
use crate::words::{Key, Lang, Notice, Say, Step, excerpt};
use crate::{Amount, Result};
use serde::Serialize;

/// The verdict on one game, with everything that led to it.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// What the checks add up to.
    pub verdict: Verdict,
    /// The verdict in plain words.
    pub headline: String,
    /// All five checks.
    pub checks: Vec<CheckReport>,
    /// What the seeds give.
    pub outcome: Outcome,
    /// The amount due, where it could be worked out. Absent for RHR.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub payout: Option<String>,
    /// The money and the odds. For RHR, those of the player's own seat.
    pub money: MoneyReport,
    /// Remarks that do not change the verdict.
    pub notices: Vec<Message>,
    /// The working, from the code that decided the verdict.
    pub steps: Vec<Message>,
    /// The scheme.
    pub scheme: Scheme,
    /// A House game's name, `dice512` or `rhr`.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GameId"))]
    pub game: &'static str,
    /// The same for every record of one game, however it was written.
    pub id: String,
    /// The commit that the revealed seed opens.
    pub server_seed_hash: String,
    /// The commit of the receipt that was used, if one was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub receipt: Option<String>,
    /// The bet as recorded, for the player to recognise.
    pub settings: Vec<Labelled>,
    /// The record as it was read, with no unknown key. Checking it again gives the same verdict.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "CleanRecord"))]
    pub record: Plain,
    /// What a picture of the round needs.
    pub scene: Scene,
}

/// One of the five checks.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CheckReport {
    /// Which check.
    pub id: CheckId,
    /// How it came out.
    pub status: Status,
    /// A stable name for why.
    pub code: &'static str,
    /// Why, in words.
    pub message: String,
    /// What the player kept, or what the rules give.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected: Option<String>,
    /// What the record, or its seed, gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub recorded: Option<String>,
}

/// The five checks.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum CheckId {
    /// The seed opens the player's own commit.
    Commit,
    /// The seed opens the hash in the record.
    StatedHash,
    /// The record uses the client seed that the player kept.
    ClientSeed,
    /// The recorded result follows from the seeds.
    Result,
    /// The recorded payout is what the rules give.
    Payout,
}

/// How a check came out.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It holds.
    Pass,
    /// It does not hold.
    Fail,
    /// It could not be made.
    Skipped,
}

/// A sentence, with a name that does not change with its wording or language.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Message {
    /// The name. A rejected draw among the steps is `Rejected`.
    pub code: &'static str,
    /// The sentence.
    pub message: String,
}

/// A value with its label.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Labelled {
    /// The label.
    pub label: String,
    /// The value as text.
    pub value: String,
}

/// A bet's money, as exact decimal text, and its odds. Each is null where it is not known.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct MoneyReport {
    /// Everything put at risk.
    pub staked: Option<String>,
    /// What the rules give.
    pub due: Option<String>,
    /// What the record says was paid.
    pub paid: Option<String>,
    /// Paid less due.
    pub difference: Option<String>,
    /// The precision used.
    pub decimals: u32,
    /// The chance of winning the bet as played, from 0 to 1.
    pub win_chance: Option<f64>,
    /// The share of the stake that the operator expects to keep.
    pub house_edge: Option<f64>,
}

impl MoneyReport {
    fn new(staked: Option<&Amount>, due: Option<&Amount>, paid: Option<&Amount>, decimals: u32) -> Self {
        let text = |amount: Option<&Amount>| amount.map(|amount| amount.trimmed().to_string());
        let difference = paid.zip(due).map(|(paid, due)| paid.minus(due));
        Self {
            staked: text(staked),
            due: text(due),
            paid: text(paid),
            difference,
            decimals,
            win_chance: None,
            house_edge: None,
        }
    }
}

/// What each check compared: expected, then recorded.
type Evidence = [[Option<String>; 2]; 5];

fn check_reports(checks: &Checks, evidence: Evidence, lang: Lang) -> Vec<CheckReport> {
    let ids = [CheckId::Commit, CheckId::StatedHash, CheckId::ClientSeed, CheckId::Result, CheckId::Payout];
    let report = |((id, check), [expected, recorded]): ((_, &Check), [_; 2])| {
        let (status, code, message) = match check {
            Check::Pass(finding) => (Status::Pass, finding.code(), finding.say(lang)),
            Check::Fail(finding) => (Status::Fail, finding.code(), finding.say(lang)),
            Check::Skip(finding) => (Status::Skipped, finding.code(), finding.say(lang)),
        };
        CheckReport { id, status, code, message, expected, recorded }
    };
    ids.into_iter().zip(checks.all()).zip(evidence).map(report).collect()
}

fn hashes(expected: Option<Hash>, opened: Hash) -> [Option<String>; 2] {
    [expected.map(hex::encode), expected.map(|_| hex::encode(opened))]
}

fn notices(notices: &[Notice], lang: Lang) -> Vec<Message> {
    notices.iter().map(|notice| Message { code: notice.code(), message: notice.say(lang) }).collect()
}

fn working(steps: &[Step], lang: Lang) -> Vec<Message> {
    steps.iter().map(|step| Message { code: step.code(), message: step.say(lang) }).collect()
}

fn labelled(entries: Entries, lang: Lang) -> Vec<Labelled> {
    entries
        .into_iter()
        .filter_map(|(key, part)| Some(Labelled { label: key.say(lang), value: part?.say(lang) }))
        .collect()
}

pub(super) fn of_pair(
    record: &PairRecord,
    opening: &Opening,
    found: &PairFindings,
    steps: Vec<Step>,
    lang: Lang,
) -> Result<Report> {
    let (PairRecord { game, bet, nonce, .. }, PairFindings { checks, outcome, payout }) = (record, found);
    let (pair, kept, hash) = (opening.pair.as_ref().map_err(Clone::clone)?, &opening.kept, hex::encode(opening.hash));
    let odds = payout.settlement.as_ref().and_then(|_| (game.odds)(bet, outcome));
    let money = MoneyReport {
        win_chance: odds.map(|odds| odds.chance),
        house_edge: odds.map(|odds| ((1.0 - odds.returns.mean) * 1e9).round() / 1e9),
        ..MoneyReport::new(
            payout.staked(record).as_ref(),
            payout.due.as_ref(),
            record.money.payout.as_ref(),
            record.decimals(),
        )
    };
    let evidence = [
        hashes(kept.commit, opening.hash),
        hashes(opening.stated, opening.hash),
        [kept.client_seed.as_deref().map(excerpt), kept.client_seed.as_ref().map(|_| excerpt(pair.client()))],
        [Some(Outcome::of(game.result, outcome)), canonical::recorded_result(record)]
            .map(|shown| shown.map(|shown| shown.to_string())),
        [money.due.clone(), money.paid.clone()],
    ];
    let mut settings = vec![
        (Key::Game, Some(Part::Word(game.name))),
        (Key::ClientSeed, Some(Part::Text(excerpt(pair.client())))),
        (Key::Nonce, Some(Part::Serial(*nonce))),
    ];
    settings.extend(game.settings.iter().map(|setting| (setting.0, canonical::setting(setting, bet))));
    Ok(Report {
        verdict: checks.verdict(),
        headline: checks.headline(lang),
        checks: check_reports(checks, evidence, lang),
        outcome: Outcome::returned(game, outcome),
        payout: money.due.clone(),
        money,
        notices: notices(&hints::for_pair(record, pair, found), lang),
        steps: working(&steps, lang),
        scheme: game.scheme,
        game: game.name.id,
        id: format!("{}:{hash}:{nonce}:{}", game.scheme.word().id, pair.client()),
        server_seed_hash: hash,
        receipt: kept.commit.filter(|_| kept.is_receipt()).map(hex::encode),
        settings: labelled(settings, lang),
        record: pair_record(record, opening),
        scene: (game.scene)(bet, outcome),
    })
}

pub(super) fn of_table(record: &TableRecord, found: &TableFindings, steps: Vec<Step>, lang: Lang) -> Report {
    let TableFindings { checks, kept, replay, commit, .. } = found;
    let (player, due) = found.own(record).map_or((None, None), |(player, due)| (Some(player), due));
    let money = MoneyReport::new(
        record.money.stake.as_ref(),
        due,
        player.and_then(|player| player.paid.as_ref()),
        record.decimals(),
    );
    let used = player.filter(|_| kept.client_seed.is_some()).map(|player| hex::encode(&player.seat.seed));
    let seeds = [kept.client_seed.as_deref().map(excerpt), used];
    let evidence =
        [hashes(kept.commit, *commit), hashes(record.stated_hash, *commit), seeds, [None, None], [None, None]];
    let seats = record.players.iter().map(|player| Part::Serial(player.seat.number.into())).collect();
    let mut settings = vec![(Key::GameNo, Some(Part::Serial(record.game_no))), (Key::Seats, Some(Part::List(seats)))];
    settings.extend(canonical::table_terms(record));
    let (commit, mix, rounds) =
        (hex::encode(commit), hex::encode(found.mix), replay.rounds.iter().map(Into::into).collect());
    Report {
        verdict: checks.verdict(),
        headline: checks.headline(lang),
        checks: check_reports(checks, evidence, lang),
        outcome: Outcome::Table(Box::new(TableOutcome {
            commit: commit.clone(),
            mix,
            rounds,
            survivors: replay.alive.clone(),
        })),
        payout: None,
        money,
        notices: notices(&hints::for_table(record, kept, checks), lang),
        steps: working(&steps, lang),
        scheme: Scheme::Rhr,
        game: Scheme::Rhr.word().id,
        id: format!("rhr:{commit}"),
        server_seed_hash: commit,
        receipt: kept.commit.filter(|_| kept.is_receipt()).map(hex::encode),
        settings: labelled(settings, lang),
        record: table_record(record, Some(&found.server_seed)),
        scene: Scene::default(),
    }
}
