//! Holds each shortcut to the plain way, on every short text that a few awkward pieces can make.

use super::{Value, csv::Cells, layout::Layout, same};

fn sequences(pieces: &[&str], length: usize, gap: &str) -> Vec<String> {
    let mut texts: Vec<String> = pieces.iter().map(|piece| (*piece).to_owned()).collect();
    for _ in 1..length {
        texts = texts.iter().flat_map(|text| pieces.iter().map(move |piece| format!("{text}{gap}{piece}"))).collect();
    }
    texts
}

const VALUES: [&str; 9] =
    ["1", "10", " -1.5e3 ", "null", r#""a,]}:\"""#, r#""\\""#, "[]", r#"[{"я":[1]}, "["]"#, "{ }"];

fn objects() -> Vec<String> {
    let object = |values: &String| {
        let members: Vec<_> =
            (0..).zip(values.split('\0')).map(|(place, value)| format!("\"k,{place}\" :{value}")).collect();
        format!("{{{}}}", members.join(",\n"))
    };
    sequences(&VALUES, 3, "\0").iter().map(object).collect()
}

fn parsed(text: &str) -> serde_json::Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn json_is_cut_where_serde_json_cuts_it() {
    for array in sequences(&VALUES, 3, ",").iter().map(|items| format!("[{items}]")) {
        let items: serde_json::Value = Value::typed(&array).items().unwrap().map(|item| parsed(item.raw)).collect();
        assert_eq!(items, parsed(&array));
    }
    for object in objects() {
        let members = Value::typed(&object).members().unwrap().members;
        let named: serde_json::Value =
            members.iter().map(|(name, value)| (name.text().unwrap(), parsed(value.raw))).collect();
        assert_eq!(named, parsed(&object));
    }
}

#[test]
fn a_row_reads_the_same_after_any_other() {
    let read = |layout: &mut Layout<String>, row: &str| {
        let length = layout.read(row).ok();
        format!("{:?}", length.map(|length| (length, Vec::from_iter(layout.members(row)))))
    };
    let new = || Layout::new(|names| names.iter().map(|name| Some((*name).to_owned())).collect());
    let (objects, mut layout) = (objects(), new());
    for (place, object) in objects.iter().enumerate() {
        let far = &objects[place * 31 % objects.len()];
        for row in [object, far, &object.replacen('1', "1 1", 1), object, &object.replacen("k,2", "k,3", 1)] {
            assert_eq!(read(&mut layout, row), read(&mut new(), row), "{row}");
        }
    }
}

#[test]
fn a_line_without_quotes_is_cut_where_csv_core_cuts_it() {
    let mut cells = Cells::new(b';');
    for line in sequences(&["a", ";", " ", "я", ",", "\\"], 5, "").iter().filter(|line| !line.trim().is_empty()) {
        assert!(cells.unquote(line));
        assert_eq!(format!("{:?}", Vec::from_iter(cells.split(line))), format!("{:?}", Vec::from_iter(cells.values())));
    }
}

#[test]
fn a_followed_row_and_the_object_in_it_are_cut_as_they_would_be_alone() {
    let (objects, mut layout, mut followed) = (objects(), Layout::<()>::new(|_| Vec::new()), 0);
    for (place, object) in objects.iter().enumerate() {
        for inner in [object, &object.replacen("k,2", "k,22", 1), &object.replacen('1', "1 1", 1), object, "1"] {
            let row = format!(r#"{{"id": {place}, "data" : {inner}, "more":{object}}}"#);
            assert_eq!(layout.read(&row).is_ok(), Value::typed(&row).members().is_some(), "{row}");
            let Some(alone) = Value::typed(&row).members() else { continue };
            let cut = layout.object(&row);
            followed += usize::from(cut.inner.is_some());
            assert_eq!(format!("{:?}", cut.members), format!("{:?}", alone.members));
            for name in ["data", "more"] {
                let [cut, alone] =
                    [&cut, &alone].map(|row| row.object(name).map(|inner| format!("{:?}", inner.members)));
                assert_eq!(cut, alone, "{row}");
            }
        }
    }
    assert!(followed > objects.len());
}

#[test]
fn texts_are_the_same_only_if_every_byte_is() {
    for length in 0..40 {
        let text = "a".repeat(length);
        assert!(same(&text, &text.clone()) && !same(&text, &format!("{text}a")));
        assert!((0..length).all(|at| !same(&text, &format!("{}b{}", &text[..at], &text[at + 1..]))));
    }
}

#[test]
fn quoted_cells_are_read_as_csv_core_reads_them() {
    let mut cells = Cells::new(b';');
    for line in sequences(&["a", ";", "\"", "\"\"", "\";\""], 6, "") {
        let mut reader = csv_core::ReaderBuilder::new().delimiter(b';').build();
        let (mut text, mut ends) = ([0; 32], [0; 32]);
        let (result, _, _, count) = reader.read_record(format!("{line}\n").as_bytes(), &mut text, &mut ends);
        assert_eq!(cells.unquote(&line), result == csv_core::ReadRecordResult::Record, "{line}");
        let starts = [0].iter().chain(&ends);
        let plain = starts.zip(&ends[..count]).map(|(start, end)| str::from_utf8(&text[*start..*end]).unwrap());
        for (cell, plain) in cells.values().zip(plain) {
            assert!(cell.raw == plain || cell.raw == Value::typed(plain).raw, "{line}");
        }
        assert_eq!(cells.values().count(), count + usize::from(result != csv_core::ReadRecordResult::Record));
    }
}

#[test]
fn a_plain_list_is_split_like_any_other() {
    let items = |text: &str| Value::quoted(text).list(|item| Ok(format!("{item:?}"))).unwrap();
    for byte in b' '..=b'~' {
        let text = "_A  1_5 _x_ _".replace('_', &char::from(byte).to_string());
        assert_eq!(items(&text), items(&format!("{text};")), "{text}");
    }
}
