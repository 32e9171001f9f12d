//! Histories as spreadsheets, Windows and people save them, whole and broken.

use crate::support::*;
use faircheck::{History, LONGEST_ROW, verify_history};

const HEADER: &str = "game,serverSeed,clientSeed,nonce,target,result,stake,payout";

pub fn csv(nonces: impl IntoIterator<Item = u64>) -> String {
    let row = |nonce| {
        HEADER.split(',').map(|key| limbo(nonce)[key].to_string().replace('"', "")).collect::<Vec<_>>().join(",") + "\n"
    };
    nonces.into_iter().map(row).fold(format!("{HEADER}\n"), |text, row| text + &row)
}

fn each_line(text: &str, change: impl Fn(usize, &str) -> String) -> String {
    text.lines().enumerate().map(|(index, line)| change(index, line) + "\n").collect()
}

/// The counts and each problem's line, which must not depend on where the file is cut into pieces.
fn read(text: &str) -> ([u64; 5], Vec<u64>) {
    let whole = audit(text);
    for size in [1, 7, 300] {
        let mut history = History::new(saved());
        text.as_bytes().chunks(size).for_each(|piece| history.push(piece).unwrap());
        assert_eq!(format!("{:?}", history.finish().unwrap()), format!("{whole:?}"), "in pieces of {size}");
    }
    (counts(&whole), whole.problems.iter().map(|problem| problem.line).collect())
}

#[test]
fn ordinary_files_all_read_alike() {
    let (rows, table): (Vec<_>, _) = ((1..=40).map(limbo).collect(), csv(1..=40));
    let files = [
        lines(rows.clone()).replace('\n', "\r\n\r\n"),
        format!("# ставки\n{}// end", lines(rows.clone())),
        format!("\u{feff}{}", serde_json::to_string_pretty(&rows).unwrap()),
        json!({"page": 1, "data": {"history": rows, "more": [1]}, "z": "}"}).to_string(),
        format!("{}\n{}", json!({"bets": rows[..9]}), json!(rows[9..])),
        table.replace(',', "\t").replace('\n', "\r"),
        table.replace(',', ", ").trim_end().to_owned(),
        format!(
            "\u{feff}sep=;\r\n[Мои ставки];;\r\n\r\n{};;;\r\nИтого;;;;;;40;20\r\n",
            table.replace(',', ";").replace('.', ",")
        ),
        each_line(&table, |_, line| format!("\"{}\"", line.replace(',', "\",\""))),
        each_line(&table, |index, line| format!("{line},{}", if index == 0 { "note" } else { "\"a, \"\"b\"\"\nc\"" })),
        each_line(&table, |index, line| format!("{line}{}", if index == 0 { ",maxWin" } else { "" })),
        each_line(&table, |_, line| format!("| {} |", line.replace(',', " | "))),
        csv(1..=20) + &csv(21..=40),
        table.replacen('\n', "\n,,,no.,×,×,USDT,USDT\n", 1),
    ];
    for file in files {
        assert_eq!(read(&file), ([40, 0, 0, 0, 0], vec![]), "{file}");
    }
}

#[test]
fn a_broken_row_is_unreadable_and_the_rest_go_on() {
    let (json_lines, table) = (lines((1..=40).map(limbo)), csv(1..=40));
    let at_line = |text: &str, line: usize, change: &dyn Fn(&str) -> String| {
        each_line(text, |index, row| if index + 1 == line { change(row) } else { row.into() })
    };
    let files = [
        at_line(&json_lines, 5, &|row| row[..60].into()),
        at_line(&json_lines, 5, &|_| r#"{"bets":["#.into()),
        at_line(&json_lines, 5, &|row| row[30..].into()),
        at_line(&json_lines, 5, &|_| "{".into()),
        at_line(&json_lines, 5, &|_| r#"{"data":5}"#.into()),
        at_line(&json_lines, 5, &|_| r#"{"data":[],"result":5}"#.into()),
        at_line(&json_lines, 5, &|row| row.replace(r#""nonce":5"#, r#""nonce":5 5"#)),
        at_line(&json_lines, 5, &|row| row.replace(r#""nonce":5"#, r#""nonce":"x""#)),
        at_line(&table, 5, &|row| row.replace("housebets", "\"housebets")),
        at_line(&table, 5, &|row| row.replace(",1,", ",1,5,")),
        at_line(&table, 5, &|row| row[..row.len() - 2].into()),
    ];
    for file in files {
        assert_eq!(read(&file), ([39, 0, 0, 1, 0], vec![5]), "{:?}", file.lines().nth(4));
    }
    let array = serde_json::to_string_pretty(&Vec::from_iter((1..=40).map(limbo))).unwrap();
    assert_eq!(read(&array.replace(r#""nonce": 2,"#, r#""nonce": 2"#)), ([39, 0, 0, 1, 0], vec![14]));
    assert_eq!(
        read(&array.replace(['\n', ' '], "").replace(r#""nonce":2,"#, r#""nonce":,"#)),
        ([39, 0, 0, 1, 0], vec![1])
    );
    assert_eq!(read(&array[..array.len() - 2]).0, [40, 0, 0, 1, 0]);
    assert_eq!(read(&json_lines[..json_lines.len() - 9]), ([39, 0, 0, 1, 0], vec![40]));
}

#[test]
fn a_row_after_a_like_row_is_still_read_for_itself() {
    let swapped = with(limbo(2), json!({"serverSeed": OTHER}));
    let renamed = limbo(3).to_string().replace("payout", "payouq");
    let report = audit(&format!(
        "{}{renamed}\n{}",
        lines([limbo(1), swapped]),
        lines([limbo(4), with(limbo(5), json!({"clientSeed": "housebetz"}))])
    ));
    assert_eq!((counts(&report), report.totals.payouts_checked), ([3, 0, 2, 0, 0], 4));
}

#[test]
fn a_comma_before_three_digits_is_explained_by_its_row_or_refused() {
    let row = |numbers: &str| {
        counts(&audit(&format!("{}\nlimbo;{SEED};housebets;2;{numbers}\n{}", HEADER.replace(',', ";"), lines([]))))
    };
    assert_eq!([row("2;3,15;1,125;2,25"), row("2;3.15;1,125;2250")], [[1, 0, 0, 0, 0]; 2]);
    let unclear = format!("{}\nlimbo;{SEED};housebets;2;2;;1,125;2,250\n", HEADER.replace(',', ";"));
    assert!(verify_history(unclear.as_bytes(), saved()).unwrap_err().to_string().contains("Line 2: Stake: the comma"));
}

#[test]
fn input_past_a_limit_or_with_no_row_is_refused() {
    let refusal = |text: String| {
        verify_history(text.as_bytes(), saved()).map(drop).map_err(|error| (error.field().to_owned(), error.code()))
    };
    let cases = [
        ("\n".to_owned(), "NoRecord"),
        ("{}".to_owned(), "NoReadableRow"),
        ("[".repeat(100_000), "TooDeep"),
        ("{".repeat(100_000) + ":", "NoReadableRow"),
        (format!(r#"{{"x":"{}"}}"#, "a".repeat(LONGEST_ROW)), "TooLong"),
        (format!("{HEADER}\n{}", "a".repeat(LONGEST_ROW + 1)), "TooLong"),
        ("{\"a\":[\n".repeat(100_000), "TooDamaged"),
    ];
    for (text, code) in cases {
        assert_eq!(refusal(text), Err(("input".into(), code)));
    }
}
