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
fn no_value_reaches_the_terminal_as_it_was_written() {
    let elsewhere = with(limbo(1), json!({"scheme": "other"}));
    let keys = ["scheme", "game", "serverSeed", "clientSeed", "result", "stake", "payout", "currency", "playedAt"];
    for (record, key) in [limbo(1), elsewhere].iter().flat_map(|record| keys.map(|key| (record, key))) {
        let record = with(record.clone(), json!({key: "1\u{1b}c\u{9b}\u{202e}\nZ"}));
        let history = lines([record.clone(), with(record.clone(), json!({"nonce": 3})), limbo(9)]);
        for (args, input) in [(&[][..], record.to_string()), (&["--rounds", "1"], record.to_string()), (&[], history)] {
            let text = run(args, input).1;
            assert!(!text.contains(['\u{1b}', '\u{9b}', '\u{202e}']) && !text.contains("\nZ"), "{key}: {text}");
        }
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

#[test]
fn a_game_that_passes_shows_its_outcome() {
    let (code, text) = run(&["--commit", HASH], limbo(2).to_string());
    assert!(code == 0 && text.contains("The seeds give 3.15×."), "{text}");
    let (code, text) = run(&["--commit", crate::rhr::COMMIT], crate::rhr::game(json!({})).to_string());
    assert!(code == 0 && text.contains("seat 2 holds the gun first, and the bullet is in chamber 3"), "{text}");
}

#[test]
fn a_link_is_read_as_an_argument_or_as_input_and_is_only_its_senders_word() {
    let link = format!("https://example.com/{}", verify(&limbo(2), kept()).unwrap().link());
    let (code, text) = run(&[&link], "");
    assert!(code == 2 && text.contains("sender's word") && text.contains("3.15×"), "{text}");
    assert_eq!(run(&[], format!("Look: {link}\n")), (code, text));
    assert_eq!(run(&[&link, "--commit", HASH], "").0, 0);
    assert_eq!(run(&[&link, "--rounds", "3"], ""), (0, "3\t1.92×\n".into()));
}

#[test]
fn a_seed_alone_is_held_to_a_commit_or_to_receipts() {
    let export = file("one-receipt.json", &json!({"version": 1, "receipts": [receipt(json!({}))]}).to_string());
    let code = |seed, flag, value| run(&["--reveal", seed, flag, value], "").0;
    assert_eq!([code(SEED, "--commit", HASH), code(SEED, "--commit", OTHER), code(HASH, "--commit", HASH)], [0, 4, 3]);
    assert_eq!([code(SEED, "--receipts", &export), code(OTHER, "--receipts", &export)], [0, 2]);
    let table = crate::rhr::game(json!({}));
    let seed = table["serverSeed"].as_str().unwrap();
    assert_eq!(run(&["--reveal", seed, "--commit", crate::rhr::COMMIT, "--game-no", "48213"], "").0, 0);
    let (code, text) = run(&["--commit", HASH], SEED);
    assert!(code == 3 && text.contains("--reveal"), "{text}");
}

#[test]
fn a_pairs_rounds_are_listed_from_flags_or_from_a_bet() {
    let listed = (0, "1\t1.03×\n2\t3.15×\n3\t1.92×\n".to_owned());
    let flags = |seed| ["--rounds", "1-3", "--game", "limbo", "--client-seed", "housebets", "--server-seed", seed];
    let at_housebets = |seed| run(&[&flags(seed)[..], &["--scheme", "house"]].concat(), "");
    assert_eq!(at_housebets(SEED), listed);
    assert_eq!(run(&["--rounds", "1-3"], limbo(9).to_string()), listed);
    let window = format!("Casino: Housebets\nGame: Mines\nMines: 3\nServer seed: {SEED}\nClient seed: housebets");
    let line = run(&["--rounds", "1", "--json"], window).1;
    assert_eq!(serde_json::from_str::<Value>(&line).unwrap()["outcome"], json!([23, 13, 19]));
    // An unnamed casino, a clipped seed, and ranges that are backwards or too long.
    assert_eq!([run(&flags(SEED), "").0, at_housebets(&SEED[..60]).0], [3, 3]);
    assert_eq!(["3-1", "1-1000001"].map(|range| run(&["--rounds", range], limbo(1).to_string()).0), [3, 3]);
}

#[test]
fn the_crash_games_before_one_are_listed() {
    // Stake's game 602,156, as a player published it.
    let game = "Casino: Stake\nGame: Crash\nHash: 0e1ab031cd19b6b72d077887ae1d44cbf301f6854c67d1a407fdbed80d048273";
    let (code, text) = run(&["--earlier", "2"], game);
    let rows: Vec<Vec<_>> = text.lines().map(|line| line.split('\t').step_by(2).collect()).collect();
    assert_eq!((code, rows), (0, vec![vec!["602155", "1.40×"], vec!["602154", "1.21×"]]));
    assert_eq!(run(&["--earlier", "2"], limbo(1).to_string()).0, 3);
}

#[test]
fn a_receipt_that_imports_disagree_on_is_not_used() {
    let code = |details: Value| {
        let export = json!({"format": "faircheck-export", "version": 1, "receipts": [receipt(details)]});
        run(&["--receipts", &file("conflicts.json", &export.to_string())], limbo(1).to_string()).0
    };
    let conflicts = json!({"clientSeed": ["another"]});
    assert_eq!(code(json!({"clientSeed": "housebets", "fresh": true, "conflicts": conflicts})), 0);
    assert_eq!(code(json!({"clientSeed": "mine", "fromFile": ["clientSeed"]})), 1);
    assert_eq!(code(json!({"clientSeed": "mine", "fromFile": ["clientSeed"], "conflicts": conflicts})), 2);
    assert!(run(&["--receipts", &file("newer.json", r#"{"version": 2}"#)], "").1.contains("newer Faircheck"));
}
