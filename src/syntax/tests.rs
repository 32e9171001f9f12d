//! Holds each shortcut to the plain way, on every short text that a few awkward pieces can make.

use super::{Object, Value, csv::Cells, json, layout::Layout, same};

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
        let members = Value::typed(&object).members().unwrap();
        let named: serde_json::Value =
            members.members().map(|(name, value)| (name.text().unwrap(), parsed(value.raw))).collect();
        assert_eq!(named, parsed(&object));
    }
}

/// Every name and value, and those of the objects among them.
fn shown(object: &Object) -> String {
    let inner = |place| object.object_at(place).map(|inner| shown(&inner));
    format!("{:?}", Vec::from_iter(object.members().enumerate().map(|(place, member)| (member, inner(place)))))
}

/// Reads the rows in turn, each as it would be read alone. Gives how many were followed without a new name.
fn follow(rows: impl Iterator<Item = String>) -> usize {
    let (mut layout, mut names, mut followed) = (Layout::new(2), String::new(), 0);
    for row in rows {
        let (length, alone) = (layout.read(&row).ok(), Value::typed(&row).members());
        assert_eq!(length, alone.as_ref().map(|_| row.len()), "{row}");
        let Some(alone) = alone else { continue };
        assert_eq!(shown(&Object::laid_out(&layout, &row)), shown(&alone));
        assert!(layout.may_have_line_breaks || !row.contains('\n'), "{row}");
        let before = std::mem::replace(&mut names, alone.members().map(|(name, _)| name.raw).collect());
        assert!(layout.is_renamed || before == names, "{row}");
        followed += usize::from(!layout.is_renamed);
    }
    followed
}

/// Each object, and after it some that differ in a value, in a name, or in being valid.
fn variations() -> Vec<String> {
    let (objects, mut rows) = (objects(), Vec::new());
    let changes =
        [("1", "1 1"), ("1", "01"), ("k,2", "k,3"), ("k,1", "k"), ("k,1", "k\\n"), ("k,1", "k\""), ("\n", "")];
    for (place, object) in objects.iter().enumerate() {
        rows.push(objects[place * 31 % objects.len()].clone());
        rows.extend(changes.iter().flat_map(|(old, new)| [object.clone(), object.replacen(old, new, 1)]));
    }
    rows
}

#[test]
fn a_row_reads_the_same_after_any_other() {
    assert!(follow(variations().into_iter()) > 100);
}

#[test]
fn so_do_the_objects_inside_it() {
    let inner = variations();
    let row = |(at, object): (usize, &String)| {
        let data = if at % 11 == 0 { "1" } else { &inner[at - at % 3] };
        format!(r#"{{"id": {}, "data" : {data}, "more":{{"state":{object}}}}}"#, at / 2)
    };
    assert!(follow(inner.iter().enumerate().map(row)) > 1000);
    let on_one_line = [r#"{"a":{"b":1}}"#, r#"{"a":{"b":2}}"#, "{\"a\":{\"b\":[1,\n2]}}"];
    assert_eq!(follow(on_one_line.map(String::from).into_iter()), 2);
}

#[test]
fn a_plain_value_ends_where_serde_json_ends_it() {
    let mut plain = 0;
    for text in sequences(&["0", "12", ".", "e", "\"", "\"abcdefgh", "\\", "\t", "[", "]", ","], 5, "") {
        if let Some(end) = json::end_of_plain(text.as_bytes(), 0) {
            assert_eq!(json::value_at(&text).ok(), Some(end), "{text}");
            plain += 1;
        }
    }
    assert!(plain > 10_000);
}

#[test]
fn a_line_without_quotes_is_cut_where_csv_core_cuts_it() {
    let mut cells = Cells::new(b';');
    for line in sequences(&["a", ";", " ", "я", ",", "\\"], 5, "").iter().filter(|line| !line.trim().is_empty()) {
        cells.unquote(line);
        assert!(cells.cut_any(line.as_bytes()));
        assert_eq!(
            format!("{:?}", Vec::from_iter(cells.split(line))),
            format!("{:?}", Vec::from_iter(cells.values(line)))
        );
    }
}

#[test]
fn texts_are_the_same_only_if_every_byte_is() {
    for length in 0..40 {
        let text = "a".repeat(length);
        let is_same = |other: String| same(text.as_bytes(), other.as_bytes());
        assert!(is_same(text.clone()) && !is_same(format!("{text}a")));
        assert!((0..length).all(|at| !is_same(format!("{}b{}", &text[..at], &text[at + 1..]))));
    }
}

#[test]
fn quoted_cells_are_read_as_csv_core_reads_them() {
    let mut cells = Cells::new(b';');
    for line in sequences(&["a", ";", "\"", "\"\"", "\";\"", " ", "\n"], 6, "") {
        let shown = |is_closed, cells: &Cells| format!("{is_closed} {:?}", Vec::from_iter(cells.values(&line)));
        if !line.trim().is_empty() {
            assert_eq!(shown(cells.unquote(&line), &cells), shown(cells.cut_any(line.as_bytes()), &cells), "{line}");
        }
    }
}
