use super::*;
use crate::input::{bet, number};
use crate::syntax::json::value_at;

/// Each text that `length` of the pieces make, in each form that it could have been written in.
fn each_value(pieces: &[&str], length: u32, mut check: impl FnMut(Value)) {
    for choice in 0..pieces.len().pow(length) {
        let text: String = (0..length).map(|at| pieces[choice / pieces.len().pow(at) % pieces.len()]).collect();
        check(Value::quoted(&text));
        for json in [format!("[{text}]"), format!("\"{text}\""), text] {
            check(if value_at(&json).ok() == Some(json.len()) { Value::json(&json) } else { Value::typed(&json) });
        }
    }
}

#[test]
fn amounts_are_read_as_the_long_way_reads_them() {
    let mut read = 0;
    let pieces = ["", "0", "7", "35", "123", "000198000000000002", "99", ".", ",", "e-", "e"];
    each_value(&pieces, 5, |value| {
        if let Some((units, places)) = amount(value.bytes()) {
            assert_eq!(number::long(value).unwrap().to_string(), Amount::new(units, places).to_string(), "{value:?}");
            read += 1;
        }
    });
    assert!(read > 10_000);
    for text in ["2e-05", "1.0917200000000001e-05", "0.0013100639999999999", "1e-36", "1e-7"] {
        assert!(amount(text.as_bytes()).is_some(), "{text}");
    }
}

#[test]
fn settings_and_results_are_read_as_the_long_way_reads_them() {
    let numbers = ["", "0", "1", "40", ".", ",", " ", "\"", "[", "]"];
    let cases: [(Kind, &[&str]); 11] = [
        (Kind::Whole(1, 40), &numbers),
        (Kind::Hundredths(101, 4000), &numbers),
        (Kind::Uncut(100, 4000), &numbers),
        (Kind::Size(&[10, 40]), &numbers),
        (Kind::Numbers(1, 40), &numbers),
        (Kind::Paytable, &numbers),
        (Kind::Actions(terms::PULLS), &["", "click", "pass", ",", " ", "\"", "."]),
        (Kind::Cards, &["", "TH", "2S", "10", "H", ",", " ", "\""]),
        (Kind::Flips, &["", "H", "T", "t", ",", " ", "\""]),
        (Kind::Path, &["", "0", "1", "0,", "1 ", "R ", "\"L\",", "\"R\""]),
        (Kind::Rows(3), &["", "[0", "3", "4", ",", "],[", "]", "["]),
    ];
    for (kind, pieces) in cases {
        let mut read = 0;
        each_value(pieces, 4, |value| {
            let [mut quick, mut long] = [Bet::default(), Bet::default()];
            if setting(&mut quick, Key::Target, &kind, value) {
                bet::setting(&mut long, Key::Target, kind, value).unwrap();
                read += 1;
            }
            if result(&kind, value, &mut quick.result) {
                long.result = bet::list(kind, value).unwrap();
                read += 1;
            }
            assert_eq!(format!("{quick:?}"), format!("{long:?}"), "{value:?}");
        });
        assert!(read > 5, "{pieces:?}");
    }
    each_value(&numbers, 4, |value| {
        if let Some(on) = pockets(value, 40) {
            let list = bet::list(Kind::Numbers(0, 40), value).unwrap();
            assert_eq!((on, on.count_ones()), (crate::rules::mask(&list), crate::rules::length(&list)), "{value:?}");
        }
    });
}
