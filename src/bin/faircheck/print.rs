//! Reports as text. Whatever came from a file passes through `excerpt`, so it cannot steer the terminal.

use faircheck::history::{Counts, HistoryReport, PairReport, Problem, Totals};
use faircheck::report::{EarlierGame, Reveal};
use faircheck::rounds::ShownRound;
use faircheck::words::{Key, Lang, Line, Say, excerpt, is_invisible};
use std::path::{Path, PathBuf};

/// How many problems and gaps the text lists. `--json` has the rest.
const LISTED: usize = 20;

pub fn name(path: &Path) -> String {
    excerpt(&path.to_string_lossy())
}

pub fn json(value: &impl serde::Serialize) -> String {
    for_terminal(serde_json::to_string_pretty(value).unwrap_or_default())
}

pub fn json_line(value: &impl serde::Serialize) -> String {
    for_terminal(serde_json::to_string(value).unwrap_or_default())
}

/// JSON escapes only the first 32 control characters. A terminal obeys more, and others reorder its text.
fn for_terminal(json: String) -> String {
    let is_hidden = |c: char| c != '\n' && is_invisible(c);
    let escaped = |c: char| if is_hidden(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    (if !json.contains(is_hidden) { json } else { json.chars().map(escaped).collect() }) + "\n"
}

pub fn reveal(reveal: &Reveal, lang: Lang) -> String {
    format!("{}\n{}: {}\n", reveal.message, Key::ServerSeedHash.say(lang), reveal.hash)
}

pub fn round(round: &ShownRound) -> String {
    format!("{}\t{}\n", round.nonce.0, round.shown)
}

pub fn earlier_game(game: &EarlierGame) -> String {
    format!("{}\t{}\t{}\n", game.game_no.0, game.game_hash, game.shown)
}

pub fn history(report: &HistoryReport, files: &[PathBuf], lang: Lang) -> String {
    let Counts { verified, unproven, mismatch, failed, unreadable, duplicate, other } = report.counts;
    let mut lines = vec![
        format!("{} {}\n", report.verdict.say(lang), report.headline),
        Line::Counts { verified, unproven, mismatch, failed, unreadable, duplicate, other }.say(lang),
    ];
    lines.extend(report.totals.by_currency.iter().map(|totals| money(totals, lang)));
    let Totals { unknown_stakes: stakes, unknown_payouts: payouts, unknown_dues: dues, .. } = report.totals;
    if stakes + payouts + dues > 0 && !report.totals.by_currency.is_empty() {
        lines.push(Line::Unknown { stakes, payouts, dues }.say(lang));
    }
    lines.push(report.luck.message.clone());
    lines.extend(report.unproven.iter().map(|reason| format!("– {} × {}", reason.rows, reason.message)));
    lines.extend(report.doubts.iter().map(|doubt| format!("? {} × {}", doubt.rows, doubt.message)));
    let notices = report.notices.iter().filter(|notice| !report.headline.contains(&notice.message));
    lines.extend(notices.map(|notice| format!("! {} × {}", notice.rows, notice.message)));
    lines.extend(report.unused_seeds.iter().take(LISTED).map(|seed| format!("! {}", seed.message)));
    lines.extend(report.problems.iter().take(LISTED).map(|listed| problem(listed, files, lang)));
    lines.extend(report.pairs.iter().flat_map(|pair| gaps(pair, lang)).take(LISTED));
    let listed = u64::try_from(LISTED).unwrap_or_default();
    let more = (failed + mismatch + unreadable).saturating_sub(listed) + report.gap_count.saturating_sub(listed);
    lines.extend((more > 0).then(|| Line::More { more }.say(lang)));
    lines.join("\n") + "\n"
}

fn problem(problem: &Problem, files: &[PathBuf], lang: Lang) -> String {
    let file = |place: u32| (0..).zip(files).find(|(each, _)| *each == place).map(|(_, path)| name(path));
    let said = Line::Problem { line: problem.line, message: problem.message.clone() }.say(lang);
    let own = file(problem.file).filter(|_| files.len() > 1).map(|name| format!("{name}: "));
    let other = problem.other.as_ref().filter(|other| other.file != problem.file).and_then(|other| file(other.file));
    format!("✗ {}{said}{}", own.unwrap_or_default(), other.map(|name| format!(" ({name})")).unwrap_or_default())
}

fn money(totals: &Totals, lang: Lang) -> String {
    let amount = |amount: &Option<String>| amount.iter().chain(&totals.currency).cloned().collect::<Vec<_>>().join(" ");
    Line::Totals { staked: amount(&totals.staked), paid: amount(&totals.paid), due: amount(&totals.due) }.say(lang)
}

fn gaps(pair: &PairReport, lang: Lang) -> impl Iterator<Item = String> {
    pair.gaps.iter().map(move |(first, last)| {
        let gap = Line::Gap { hash: pair.server_seed_hash[..12].to_owned(), first: first.0, last: last.0 };
        let missed = pair.missed.iter().filter(|round| (first.0..=last.0).contains(&round.nonce.0));
        missed.fold(format!("? {}", gap.say(lang)), |text, round| {
            format!("{text}\n    {}: {}", round.nonce.0, round.shown)
        })
    })
}
