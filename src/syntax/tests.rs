//! Holds each shortcut to the plain way, on every short text that a few awkward pieces can make.

use super::{Value, csv::Cells, layout::Layout};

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
