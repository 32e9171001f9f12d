//! Reports as text. Whatever came from a file passes through `excerpt`, so it cannot steer the terminal.

use faircheck::Verdict;
use faircheck::history::{HistoryReport, PairReport};
use faircheck::report::{Report, Status};
use faircheck::words::{Lang, Line, Say, excerpt};
use std::path::{Path, PathBuf};

/// How many problems and gaps the text lists. `--json` has the rest.
const LISTED: usize = 20;

pub fn name(path: &Path) -> String {
    excerpt(&path.to_string_lossy())
}

pub fn json(value: &impl serde::Serialize) -> String {
    let json = serde_json::to_string_pretty(value).unwrap_or_default();
    // JSON escapes only the first 32 control characters, and a terminal obeys 32 more.
    let escaped = |c: char| if c.is_control() && c != '\n' { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    (if json.is_ascii() { json } else { json.chars().map(escaped).collect() }) + "\n"
}

fn headline(verdict: Verdict, headline: &str, lang: Lang) -> String {
    let word = match verdict {
        Verdict::Verified(_) => Line::Verified,
        Verdict::Unproven => Line::Unproven,
        Verdict::Failed => Line::Failed,
    };
    format!("{} {headline}\n", word.say(lang))
}

pub fn game(report: &Report, lang: Lang) -> String {
    let mut lines = vec![headline(report.verdict, &report.headline, lang)];
    for check in &report.checks {
        let mark = match check.status {
            Status::Pass => '✓',
            Status::Fail => '✗',
            Status::Skipped => '–',
        };
        lines.push(format!("{mark} {}", check.message));
        if let (Status::Fail, Some(expected), Some(recorded)) =
            (check.status, check.expected.clone(), check.recorded.clone())
        {
            lines.push(format!("  {}", Line::Compared { expected, recorded }.say(lang)));
        }
    }
    lines.push(String::new());
    lines.extend(report.settings.iter().map(|setting| format!("{}: {}", setting.label, setting.value)));
    lines.extend(report.notices.iter().map(|notice| format!("! {}", notice.message)));
    lines.join("\n") + "\n"
}

pub fn history(report: &HistoryReport, files: &[PathBuf], lang: Lang) -> String {
    let faircheck::history::Counts { verified, unproven, failed, unreadable, duplicate } = report.counts;
    let [staked, paid, due] = [&report.totals.staked, &report.totals.paid, &report.totals.due].map(Clone::clone);
    let mut lines = vec![
        headline(report.verdict, &report.headline, lang),
        Line::Counts { verified, unproven, failed, unreadable, duplicate }.say(lang),
        Line::Totals { staked, paid, due }.say(lang),
        report.luck.message.clone(),
    ];
    lines.extend(report.unproven.iter().map(|reason| format!("– {} × {}", reason.rows, reason.message)));
    lines.extend(report.problems.iter().take(LISTED).map(|problem| {
        let file =
            (0..).zip(files).find(|file| file.0 == problem.file && files.len() > 1).map(|file| name(file.1) + ": ");
        format!(
            "✗ {}{}",
            file.unwrap_or_default(),
            Line::Problem { line: problem.line, message: problem.message.clone() }.say(lang)
        )
    }));
    lines.extend(report.pairs.iter().flat_map(|pair| gaps(pair, lang)).take(LISTED));
    let listed = u64::try_from(LISTED).unwrap_or_default();
    let more = (failed + unreadable).saturating_sub(listed) + report.gap_count.saturating_sub(listed);
    lines.extend((more > 0).then(|| Line::More { more }.say(lang)));
    lines.join("\n") + "\n"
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
