//! The native command, run as a user would.

use crate::support::*;
use std::io::Write;
use std::process::{Command, Stdio};

fn run(args: &[&str], input: impl AsRef<[u8]>) -> (i32, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_faircheck"));
    let mut child =
        command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).ok();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn file(name: &str, text: &str) -> String {
    let path = format!("{}/{name}", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, text).unwrap();
    path
}

#[test]
fn each_verdict_has_its_own_exit_code() {
    for text in [limbo(1).to_string(), lines((1..=3).map(limbo))] {
        let codes =
            [&["--commit", HASH][..], &["--commit", OTHER], &[], &["--commit", "abc"]].map(|args| run(args, &text).0);
        assert_eq!(codes, [0, 1, 2, 3]);
    }
    assert_eq!(
        [run(&[], "hello").0, run(&["--what"], "").0, run(&["no-such-file"], "").0, run(&["--help"], "").0],
        [3, 3, 3, 0]
    );
}

#[test]
fn commits_and_seeds_repeat() {
    let hashed = lines((1..=3).map(|nonce| with(limbo(nonce), json!({"serverSeed": null}))));
    let (code, text) =
        run(&["--commit", OTHER, "--commit", HASH, "--server-seed", OTHER, "--server-seed", SEED, "--json"], hashed);
    assert_eq!((code, &serde_json::from_str::<Value>(&text).unwrap()["counts"]["verified"]), (0, &json!(3)));
}

#[test]
fn the_pages_export_gives_receipts_and_revealed_seeds() {
    let export = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/export-v1.json");
    assert_eq!(run(&["--receipts", export], with(limbo(1), json!({"serverSeed": null})).to_string()).0, 0);
    assert!(run(&["--receipts", &file("not-an-export", "{}")], "").1.contains("not a Faircheck export"));
}

#[test]
fn files_in_different_formats_are_one_history() {
    let files =
        [file("first.jsonl", &lines([limbo(1), limbo(2)])), file("second.csv", &crate::history_files::csv([2, 4]))];
    let (code, text) = run(&["--commit", HASH, &files[0], &files[1]], "");
    assert!(code == 2 && text.contains("3 verified") && text.contains("lacks nonces 3 to 3.\n    3: 1.92"), "{text}");
}

#[test]
fn a_file_saved_as_unicode_text_is_read() {
    let text = format!("\u{feff}{}", crate::history_files::csv(1..=3).replace(',', "\t"));
    assert_eq!(run(&["--commit", HASH], text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).0, 0);
}

#[test]
fn users_text_cannot_steer_the_terminal() {
    for (keys, json) in [
        (json!({"clientSeed": "a\u{1b}[2J\u{9b}b"}), false),
        (json!({"clientSeed": "a\u{1b}\u{9b}b"}), true),
        (json!({"clientSeed": "a\u{202e}b"}), true),
        (json!({"nonce": "1\u{1b}2"}), false),
    ] {
        let text = run(if json { &["--json"] } else { &[] }, with(limbo(1), keys).to_string()).1;
        assert!(text.contains("\\u") && !text.contains(['\u{1b}', '\u{9b}', '\u{202e}']), "{text}");
    }
}

#[test]
fn a_file_in_another_encoding_is_refused() {
    let table = crate::history_files::csv([1]);
    let (before, after) = table.split_once("payout").unwrap();
    let payout_in_windows_1251 = [before.as_bytes(), b"\xc2\xfb\xef\xeb\xe0\xf2\xe0", after.as_bytes()].concat();
    for args in [&[][..], &["--history"]] {
        let (code, text) = run(args, &payout_in_windows_1251);
        assert!(code == 3 && text.contains("Windows-1251"), "{text}");
    }
}

#[test]
fn messages_name_the_file_among_several() {
    let good = file("good.jsonl", &lines((1..=3).map(limbo)));
    let replayed = file("replayed.jsonl", &lines([with(limbo(2), json!({"stake": "5", "payout": "10"}))]));
    let (empty, broken) = (file("empty.csv", "\n"), file("broken.jsonl", "{}"));
    assert!(run(&[&good, &empty], "").1.contains("empty.csv"));
    assert!(run(&[&broken, &broken], "").1.contains("broken.jsonl"));
    let text = run(&[&good, &replayed], "").1;
    assert!(text.contains("good.jsonl") && text.contains("replayed.jsonl"), "{text}");
}

#[test]
fn a_mismatch_fails_only_once_it_is_confirmed() {
    let text = format!("Game: Limbo\nServer seed: {SEED}\nClient seed: housebets\nNonce: 1\nResult: 77.7");
    assert_eq!([run(&["--commit", HASH], &text).0, run(&["--commit", HASH, "--confirmed"], &text).0], [4, 1]);
}

#[test]
#[cfg(target_os = "linux")]
fn output_that_cannot_be_written_is_no_success_and_no_crash() {
    let status = |text: &str| {
        let full = || std::fs::File::options().write(true).open("/dev/full").unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_faircheck"));
        command
            .args(["--commit", HASH, &file("unwritten", text)])
            .stdout(full())
            .stderr(full())
            .status()
            .unwrap()
            .code()
    };
    assert_eq!([status(&limbo(1).to_string()), status("hello")], [Some(3); 2]);
}
