//! libFuzzer's entry to the readers. `npm run fuzz` builds it, seeds it, and names the reader in `READER`.
#![no_main]
#![allow(clippy::unwrap_used)]

use faircheck::{History, Options, Report, Rounds, Verdict, read_paste, verify_game, verify_history, verify_reveal};
use std::sync::LazyLock;

static READER: LazyLock<String> = LazyLock::new(|| std::env::var("READER").unwrap_or_default());

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| if *READER == "history" { history(bytes) } else { record(bytes) });

/// Any text as a record, as options, as a seed and as a query. Nothing verifies with no commit, and a clean
/// record reads back as itself.
fn record(bytes: &[u8]) {
    let (text, nothing) = (&*String::from_utf8_lossy(bytes), &Options::default());
    read_paste(text).ok();
    Rounds::new(text, nothing).map(|rounds| rounds.take(3).count()).ok();
    verify_reveal(text, &Options::from_json(text).unwrap_or_default()).ok();
    let Ok(report) = verify_game(text, nothing) else { return };
    assert!(!matches!(report.verdict, Verdict::Verified(_)));
    let read_again = |report: &Report| verify_game(&serde_json::to_string(&report.record).unwrap(), nothing).unwrap();
    // With only a link's commit against it, a game's other faults are errors again.
    if text.contains("#record=") {
        return;
    }
    let again = read_again(&report);
    // A clean record is no longer typed, and lacks a link's commit and any amount that could not be read.
    let statuses = |report: &Report| report.checks[1..].iter().map(|check| check.status).collect::<Vec<_>>();
    assert_eq!(statuses(&again), statuses(&report));
    assert_eq!(read_again(&again).record, again.record);
}

/// The report does not depend on where the file is cut.
fn history(bytes: &[u8]) {
    let mut history = History::new(Options::default());
    let pushed = bytes.chunks(1 + bytes.len() % 61).try_for_each(|piece| history.push(piece));
    let (in_pieces, whole) = (pushed.and_then(|()| history.finish()), verify_history(bytes, Options::default()));
    // Of two reasons to refuse a file, its encoding may be met first or second.
    if str::from_utf8(bytes).is_err() && in_pieces.is_err() && whole.is_err() {
        return;
    }
    assert_eq!(format!("{in_pieces:?}"), format!("{whole:?}"));
}
