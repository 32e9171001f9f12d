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
        each_line(&table, |_, line| format!("\"{line}\"")),
        each_line(&table, |_, line| format!("\"{}\";;", line.replace("housebets", "\"\"housebets\"\""))),
        each_line(&table, |index, line| if index % 2 == 1 { format!("\"{line}\"") } else { line.into() }),
        csv(1..=20) + &csv(21..=40),
        table.replacen('\n', "\n,,,no.,×,×,USDT,USDT\n", 1),
    ];
    for file in files {
        assert_eq!(read(&file), ([40, 0, 0, 0, 0], vec![]), "{file}");
    }
}

#[test]
fn a_row_may_begin_with_a_name_that_is_also_a_label() {
    for (heading, name, other) in [("casino", "Stake", "game\tlimbo"), ("game", "Mines", "casino\tStake")] {
        let (other_heading, other) = other.split_once('\t').unwrap();
        let row = |nonce| format!("{name}\t{other}\t{}\tmine\t{nonce}\t3\t1\n", "ab".repeat(32));
        let header = format!("{heading}\t{other_heading}\tserverSeed\tclientSeed\tnonce\tmines\tstake\n");
        let text = header + &row(1) + &row(2);
        let error = faircheck::verify_game(&text, &saved()).unwrap_err();
        assert_eq!(error.code(), "SeveralRecords", "{text}");
        assert_eq!(audit(&text).counts.unproven, 2, "{text}");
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
    assert_eq!(
        (report.counts.verified, report.counts.failed + report.counts.mismatch, report.totals.payouts_checked),
        (3, 2, 4)
    );
}

#[test]
fn a_comma_before_three_digits_is_explained_by_its_row_or_refused() {
    let row = |numbers: &str| {
        counts(&audit(&format!("{}\nlimbo;{SEED};housebets;2;{numbers}\n{}", HEADER.replace(',', ";"), lines([]))))
    };
    let rows = ["2;3,15;1,125;2,25", "2;3.15;1,125;2250", "2;3,15;1.125;2250"];
    assert_eq!(rows.map(row), [[1, 0, 0, 0, 0]; 3]);
    let unclear = format!("{HEADER}\nlimbo,{SEED},housebets,2,2,,\"1,125\",\"2,250\"\n");
    assert_eq!(
        audit(&unclear.replace(',', ";").replace("1;125", "1,125").replace("2;250", "2,250")).totals.staked.unwrap(),
        "1.125"
    );
    assert!(verify_history(unclear.as_bytes(), saved()).unwrap_err().to_string().contains("Line 2: Stake: the comma"));
}

#[test]
fn a_point_taken_for_thousands_by_semicolons_alone_accuses_nobody() {
    let row = format!("mines;{SEED};housebets;1;3;0;13 19 23;1;1.125");
    let file = format!("game;serverSeed;clientSeed;nonce;mines;opened;result;stake;payout\n{row}");
    assert_eq!(report(&json!(file), kept())["verdict"], "mismatch");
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

/// `Nonce,Result` rows of Limbo on these seeds.
fn rolls(server: &str, client: &str, separator: char) -> String {
    use faircheck::scheme::{SeedPair, house};
    let result = |nonce| house::limbo::multiplier(&mut house::Stream::new(&SeedPair::new(server, client), nonce));
    (1..=5).map(|nonce| format!("{nonce}{separator}{}\n", f64::from(result(nonce)) / 100.0)).collect()
}

#[test]
fn a_table_takes_what_it_lacks_from_above_it() {
    let (rows, tabbed) = (rolls(SEED, "mine", ','), rolls(SEED, "mine", '\t'));
    let files = [
        format!("My bets,\nGame,Limbo\nServer seed:,{SEED}\nClient seed,mine\nTotal bets,5\n,\nNonce,Result\n{rows}"),
        format!("Game: Limbo, Server seed: {SEED}, Client seed: mine\nNonce,Result\n{rows}"),
        format!(
            "Limbo\nPrevious server seed\n{SEED}\nActive hash\n{OTHER}\nClient seed\nmine\n\nНонс\tБросок\n{tabbed}"
        ),
        format!("Nonce,Result,Server seed: {SEED},Client seed: mine,Game: Limbo\n{rows}"),
        format!("Game: Limbo\nNonce,Result,,Server seed,{SEED},Client seed,mine\n{rows}"),
        format!("Game: Limbo\n\"Nonce\nClient seed: mine\",Result (server seed: {SEED})\n{rows}"),
        format!("Game: Limbo\n{SEED}\nClient seed: mine\nNonce,Result\n{rows}"),
        format!("Server seed: {SEED}\n{}", lines((1..=5).map(|nonce| with(limbo(nonce), json!({"serverSeed": null}))))),
    ];
    for file in files {
        assert_eq!(read(&file), ([5, 0, 0, 0, 0], vec![]), "{file}");
    }
    let known = json!({"receipts": [receipt(json!({"game": "limbo", "clientSeed": "mine"}))], "serverSeeds": [SEED]});
    let report = verify_history(format!("Nonce,Result\n{rows}").as_bytes(), options(known)).unwrap();
    assert_eq!(counts(&report), [5, 0, 0, 0, 0]);
}

#[test]
fn rows_under_new_seeds_are_not_held_to_the_old_ones() {
    let first = format!(
        "Casino: Housebets\nGame: Limbo\nServer seed: {SEED}\nClient seed: mine\nNonce,Result\n{}",
        rolls(SEED, "mine", ',')
    );
    for between in [
        "Server seed: S\nClient seed: 77\n",
        "\nClient seed,77\nServer seed,S\nNonce,Result\n",
        "Client seed\n77\nServer seed\nS\n",
    ] {
        let file = format!("{first}{}{}", between.replace("S\n", &format!("{OTHER}\n")), rolls(OTHER, "77", ','));
        assert_eq!(read(&file), ([5, 5, 0, 0, 0], vec![]), "{file}");
    }
    let padded = format!("{first}Client seed,77\n{}", rolls(SEED, "77", ','))
        .replace('\n', ",\n")
        .replace("Result,", "Result,Note");
    assert_eq!(read(&padded), ([10, 0, 0, 0, 0], vec![]));
    let unclear = format!("{first}Second: {OTHER}\n{}", rolls(OTHER, "mine", ','));
    assert_eq!(read(&unclear).0, [5, 0, 0, 5, 0]);
}

#[test]
fn an_empty_seed_cell_is_not_filled_from_the_options() {
    let file = csv(1..=3) + &csv([4]).lines().nth(1).unwrap().replace(SEED, "");
    let known = options(json!({"receipts": [receipt(json!({}))], "serverSeeds": [SEED]}));
    assert_eq!(verify_history(file.as_bytes(), known).unwrap().counts.verified, 3);
}

#[test]
fn headings_may_take_two_lines() {
    let rows = csv(1..=5).split_once('\n').unwrap().1.to_owned();
    for header in [
        ",Server,Client,,Target,,Bet,\nGame,seed,seed,Nonce,multiplier,Result,amount,Payout",
        "Game,Server,Client,Nonce,Target,Result,Bet,Payout\n,seed,seed,,,,amount,",
        "Game,\"Server\nseed\",\"Client\r\nseed\",Nonce,Target,Result,\"Stake\n(USDT)\",Payout",
    ] {
        let file = format!("{header}\n{rows}");
        assert_eq!((read(&file), audit(&file).totals.payouts_checked), (([5, 0, 0, 0, 0], vec![]), 5), "{header}");
    }
}

#[test]
fn a_cell_of_two_lines_may_stand_beside_quoted_lists() {
    let list = "\"4,6,11,15,19,22,24,32,39,40\"";
    let file =
        format!("game,serverSeed,clientSeed,nonce,picks,note,result\nkeno,{SEED},housebets,1,{list},\"a\nb\",{list}\n");
    assert_eq!(read(&file), ([1, 0, 0, 0, 0], vec![]));
}

#[test]
fn a_bet_out_of_place_is_an_unreadable_row() {
    let (table, json) = (csv(1..=5), limbo(9).to_string());
    let row = csv([9]).split_once('\n').unwrap().1.to_owned();
    assert_eq!(read(&format!("Exported,2026-12-01,,Bets,5\n{row}{table}")), ([5, 0, 0, 1, 0], vec![2]));
    let no_client =
        format!("Client seed: housebets\n{table}limbo,{SEED}").replace("clientSeed,", "").replace("housebets,", "");
    assert_eq!(read(&no_client), ([5, 0, 0, 1, 0], vec![8]));
    assert_eq!(read(&format!("{row}{json}")), ([1, 0, 0, 1, 0], vec![1]));
    assert_eq!(read(&format!("{json}\n{table}")).0, [1, 0, 0, 6, 0]);
}

#[test]
fn bytes_that_are_not_text_in_utf8_are_named_for_what_they_are() {
    let windows_1251 = [csv(1..=3).replace("stake", "\0").as_bytes()]
        .concat()
        .iter()
        .map(|byte| if *byte == 0 { 0xd1 } else { *byte })
        .collect();
    let unmarked = csv(1..=3).encode_utf16().flat_map(u16::to_le_bytes).collect();
    let cases: [(Vec<u8>, &str); 6] = [
        (windows_1251, "NotUtf8"),
        (unmarked, "NotUtf8"),
        (b"PK\x03\x04{".into(), "Workbook"),
        (b"\x1f\x8b\x08".into(), "Archive"),
        (b"%PDF-1.7\n{".into(), "Document"),
        (b"\x89PNG\r\n".into(), "Picture"),
    ];
    for (bytes, code) in cases {
        assert_eq!(verify_history(&bytes, saved()).unwrap_err().code(), code);
        assert_eq!(faircheck::read_text(&bytes).unwrap_err().code(), code);
    }
}

#[test]
fn a_games_name_implies_no_casino_for_a_caller_that_asks() {
    let rows = lines([1, 2].map(|nonce| with(limbo(nonce), json!({"scheme": null, "serverSeed": null}))));
    let audit = |known| faircheck::verify_history(rows.as_bytes(), options(known));
    assert_eq!(audit(json!({})).unwrap().counts.unproven, 2);
    assert_eq!(audit(json!({"askScheme": true, "scheme": "house"})).unwrap().counts.unproven, 2);
    let refusal = audit(json!({"askScheme": true})).unwrap_err();
    assert!(
        matches!(refusal.fault(), faircheck::words::Fault::NoReadableRow { cause, .. } if cause.field() == "scheme")
    );
}
