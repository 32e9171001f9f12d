//! Records on the seeds of the House spec's worked examples, and short ways to state what a check should find.

use faircheck::{HistoryReport, Options, Report, Result};
pub use serde_json::{Value, json};

pub const SEED: &str = "d2b5b3f6b4a7d4e8c95c1a4f0e3b2a19c8d7e6f5a4b3c2d1e0f9a8b7c6d5e4f3";
pub const HASH: &str = "15a0b2e880e3e5ae024075041a30edd962e2ce8be9f8ffbe5d0a52cbb60ecc53";
pub const OTHER: &str = "abababababababababababababababababababababababababababababababab";
pub const SAVED: &str = "2026-12-01T10:00:00Z";

/// `base` with some keys replaced. Null removes one.
pub fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    base
}

/// A bet at nonce 1.
pub fn bet(game: &str, keys: Value) -> Value {
    let scheme = if game == "dice512" { game } else { "house" };
    with(
        json!({"scheme": scheme, "game": game, "serverSeed": SEED, "serverSeedHash": HASH, "clientSeed": "housebets", "nonce": 1}),
        keys,
    )
}

pub fn dice(keys: Value) -> Value {
    with(bet("dice", json!({"result": 95.77})), keys)
}

pub fn receipt(keys: Value) -> Value {
    with(json!({"scheme": "house", "commit": HASH, "savedAt": SAVED}), keys)
}

pub fn options(json: Value) -> Options {
    Options::from_json(&json.to_string()).unwrap()
}

pub fn kept() -> Value {
    json!({"commit": HASH})
}

pub fn confirmed() -> Value {
    json!({"commit": HASH, "confirmed": true})
}

/// The verdict, then each doubt's code.
pub fn doubts(record: &Value, known: Value) -> String {
    let report = verify(record, known).unwrap();
    [report.verdict.name()]
        .into_iter()
        .chain(report.doubts.iter().map(|doubt| doubt.code))
        .collect::<Vec<_>>()
        .join(" ")
}

pub fn verify(record: &Value, known: Value) -> Result<Report> {
    let text = record.as_str().map_or_else(|| record.to_string(), str::to_owned);
    faircheck::verify_game(&text, &Options::from_json(&known.to_string())?)
}

pub fn report(record: &Value, known: Value) -> Value {
    serde_json::to_value(verify(record, known).unwrap()).unwrap()
}

/// The verdict, then one check's status and code; or `error`, the field and the code.
pub fn found(check: &str, record: &Value, known: Value) -> String {
    match verify(record, known).map(|report| serde_json::to_value(report).unwrap()) {
        Err(error) => format!("error {} {}", error.field(), error.code()),
        Ok(report) => {
            let check = report["checks"].as_array().unwrap().iter().find(|found| found["id"] == check).unwrap();
            [&report["verdict"], &check["status"], &check["code"]].map(|word| word.as_str().unwrap()).join(" ")
        }
    }
}

/// The notices' codes, but for those that nearly every test would get.
pub fn notices(record: &Value, known: Value) -> Vec<&'static str> {
    verify(record, known)
        .unwrap()
        .notices
        .iter()
        .map(|notice| notice.code)
        .filter(|code| !["ClientSeedUnproved", "OnYourWord", "Undated"].contains(code))
        .collect()
}

/// An honest Limbo bet on 2×, with a stake of 1.
pub fn limbo(nonce: u64) -> Value {
    use faircheck::scheme::{SeedPair, house};
    let result = house::limbo::multiplier(&mut house::Stream::new(&SeedPair::new(SEED, "housebets"), nonce));
    let payout = if result >= 200 { "2" } else { "0" };
    bet(
        "limbo",
        json!({"nonce": nonce, "target": 2, "result": f64::from(result) / 100.0, "stake": "1", "payout": payout}),
    )
}

pub fn lines(rows: impl IntoIterator<Item = Value>) -> String {
    rows.into_iter().map(|row| format!("{row}\n")).collect()
}

pub fn saved() -> Options {
    options(json!({"receipts": [receipt(json!({}))]}))
}

pub fn audit(text: &str) -> HistoryReport {
    faircheck::verify_history(text.as_bytes(), saved()).unwrap()
}

/// Verified, unproven, failed, unreadable, duplicate.
pub fn counts(report: &HistoryReport) -> [u64; 5] {
    let counts = report.counts;
    [counts.verified, counts.unproven, counts.failed, counts.unreadable, counts.duplicate]
}

pub fn sum(total: &Option<String>) -> &str {
    total.as_deref().unwrap()
}
