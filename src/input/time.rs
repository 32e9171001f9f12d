//! Times, as the spans that their spelling allows. They matter only for comparing a game with a receipt.

use super::fields::{Fields, is_placeholder};
use super::plain;
use super::written_time::{DAY, HOUR, SECOND, Written};
use crate::words::{Fault, Key};
use crate::{Result, money::Ratio, syntax::Value};
use speedate::{DateTime, MicrosecondsPrecisionOverflowBehavior::Truncate, TimeConfig};

/// The world's zones run from 12 hours behind UTC to 14 ahead.
const BEHIND: i64 = 12 * HOUR;
const AHEAD: i64 = 14 * HOUR;
/// Spreadsheets count days from the end of 1899.
const DAYS_TO_1970: i64 = 25_569;
/// No time is written longer.
const LONGEST: usize = 120;

/// The moments that a written time can mean, in milliseconds since 1970, UTC.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Time {
    /// The first.
    pub earliest: i64,
    /// The last.
    pub latest: i64,
}

impl Time {
    /// A time of which nothing is known. It is far from the ends of `i64`, so allowances can be added to it.
    pub const ANY: Self = Self { earliest: -(1 << 60), latest: 1 << 60 };

    fn lasting(earliest: i64, length: i64) -> Self {
        Self { earliest, latest: earliest + length - 1 }
    }

    fn in_any_zone(self) -> Self {
        Self { earliest: self.earliest - AHEAD, latest: self.latest + BEHIND }
    }

    /// Whether it is narrower than a time with no zone can be.
    pub fn is_zoned(self) -> bool {
        self.latest.saturating_sub(self.earliest) < AHEAD + BEHIND
    }

    /// Whether this is known to be more than `allowance` milliseconds after `other`.
    pub(crate) fn is_after(self, other: Self, allowance: i64) -> bool {
        self.earliest.saturating_sub(other.latest) > allowance
    }

    /// ISO 8601: one time, or `start/end` for more than a second. None for [`Self::ANY`].
    pub(crate) fn iso(self) -> Option<String> {
        let iso = |millis: i64| {
            let micros = u32::try_from(millis.rem_euclid(SECOND) * 1000).ok()?;
            // The library takes a large number for milliseconds.
            let seconds = Some(millis.div_euclid(SECOND)).filter(|seconds| seconds.abs() < 20_000_000_000)?;
            DateTime::from_timestamp(seconds, micros).ok().map(|time| format!("{time}Z"))
        };
        if self.latest.saturating_sub(self.earliest) < SECOND {
            return iso(self.earliest);
        }
        Some(format!("{}/{}", iso(self.earliest)?, iso(self.latest)?))
    }
}

/// When the bet was placed, by every time that the record gives. Only `playedAt` is ours to insist on.
#[inline(always)]
pub(crate) fn played_at(fields: &Fields) -> Result<Option<Time>> {
    match fields.times[..] {
        [] => Ok(None),
        // Milliseconds stand on every row of an archive.
        [only] if only.bytes().len() == 13 => match plain::short(only.bytes()) {
            Some((millis @ 1_000_000_000_000.., 0)) => Ok(Some(Time::lasting(millis.cast_signed(), 1))),
            _ => narrowed(fields),
        },
        _ => narrowed(fields),
    }
}

#[inline(never)]
fn narrowed(fields: &Fields) -> Result<Option<Time>> {
    if let [only] = fields.times[..]
        && let Some(time) = only.text().ok().and_then(|text| standard(&text).or_else(|| counted(&text)))
    {
        return Ok(Some(time));
    }
    if let Some(stated) = fields.only(Key::PlayedAt).filter(|stated| !is_placeholder(*stated)) {
        stated.time().map_err(|error| error.at(Key::PlayedAt))?;
    }
    let texts = || fields.times.iter().filter_map(|time| time.text().ok());
    let clock_alone =
        texts().filter_map(|text| written(&text)).find(|time| time.days.is_none() && time.clock.is_some());
    let mut spans: Vec<Time> = texts().filter_map(|text| span(&text, clock_alone)).collect();
    // Times that overlap narrow each other down. Of those that do not, the earliest counts.
    let Some(mut time) = spans.iter().copied().min_by_key(|span| span.latest) else { return Ok(None) };
    spans.retain(|span| span.earliest <= time.latest);
    time.earliest = spans.iter().map(|span| span.earliest).max().unwrap_or(time.earliest);
    Ok(Some(time))
}

impl Value<'_> {
    /// A time too vague to place, such as `19:10` or `5 minutes ago`, is any time.
    fn time(self) -> Result<Time> {
        let text = self.text()?;
        let is_vague = text.contains(|c: char| c.is_ascii_digit()) && !(text.contains('-') && text.ends_with('Z'));
        span(&text, None).or(is_vague.then_some(Time::ANY)).ok_or_else(|| Fault::NotATime { got: self.shown() }.into())
    }

    /// A time that a program noted, such as that of a receipt. With a zone, it is one moment.
    pub(crate) fn moment(self) -> Result<Time> {
        let time = self.time()?;
        Ok(if time.is_zoned() { Time::lasting(time.earliest, 1) } else { time })
    }
}

/// A date with no clock time takes `clock_alone`, which stood in a column of its own.
fn span(text: &str, clock_alone: Option<Written>) -> Option<Time> {
    if let Some(time) = standard(text).or_else(|| counted(text)) {
        return Some(time);
    }
    if let Some((start, end)) = text.split_once('/').and_then(|(start, end)| standard(start).zip(standard(end))) {
        return (start <= end).then_some(Time { earliest: start.earliest, latest: end.latest });
    }
    let date = written(text)?;
    let timed = clock_alone.filter(|_| date.clock.is_none()).unwrap_or(date);
    let ((first, last), (clock, size)) = (date.days?, timed.clock.unwrap_or((0, DAY)));
    let local = Time::lasting(first + clock, last - first + size);
    Some(match timed.offset.or(date.offset) {
        Some(offset) => Time { earliest: local.earliest - offset, latest: local.latest - offset },
        None => local.in_any_zone(),
    })
}

fn written(text: &str) -> Option<Written> {
    let lower = |c: char| {
        if ('А'..='Я').contains(&c) { char::from_u32(u32::from(c) + 32) } else { Some(c.to_ascii_lowercase()) }
    };
    Written::read(&Some(text).filter(|text| text.len() <= LONGEST)?.chars().filter_map(lower).collect::<String>())
}

/// RFC 3339 with seconds and a zone, as programs write it on every row.
fn standard(text: &str) -> Option<Time> {
    // Housebets writes nanoseconds, which the parser refuses unless it is told to drop them.
    let config = TimeConfig { microseconds_precision_overflow_behavior: Truncate, ..TimeConfig::default() };
    let parsed = DateTime::parse_bytes_rfc3339_with_config(text.as_bytes(), &config).ok()?;
    parsed.time.tz_offset.filter(|_| text.as_bytes().get(16) == Some(&b':'))?;
    let millis = parsed.timestamp_tz() * SECOND + i64::from(parsed.time.microsecond / 1000);
    Some(Time::lasting(millis, if matches!(text.as_bytes().get(19), Some(b'.' | b',')) { 1 } else { SECOND }))
}

/// Unix time in seconds or their thousandths, millionths or billionths, or a spreadsheet's count of days: from 2001 on.
fn counted(text: &str) -> Option<Time> {
    if !text.bytes().all(|byte| byte.is_ascii_digit() || b".,eE+".contains(&byte)) {
        return None;
    }
    let number = Value::quoted(text).number().ok()?;
    let millis =
        |over: i64, under| i64::try_from(number.times(&Ratio::new(over.unsigned_abs(), under), 0).units(0)?).ok();
    if let Some(since_1899) = millis(DAY, 1).filter(|millis| (36_892 * DAY..73_051 * DAY).contains(millis)) {
        // A fraction may have been rounded either way.
        let size = (DAY / 10i64.pow(number.places().min(9))).max(1);
        let before = if size == DAY { 0 } else { size };
        return Some(Time::lasting(since_1899 - DAYS_TO_1970 * DAY - before, before + size).in_any_zone());
    }
    let in_range =
        |under| Some((millis(SECOND, under).filter(|millis| (10i64.pow(12)..10i64.pow(13)).contains(millis))?, under));
    let (millis, under) = [1, 1000, 1_000_000, 1_000_000_000].into_iter().find_map(in_range)?;
    Some(match text.split_once(['e', 'E']) {
        // A spreadsheet rounds 1796119200000 to 1.79612E+12.
        Some((mantissa, _)) => {
            let size = mantissa.bytes().filter(u8::is_ascii_digit).fold(10i64.pow(13), |size, _| size / 10);
            Time::lasting(millis - size / 2, size.max(1))
        }
        None => Time::lasting(millis, if under == 1 && number.places() == 0 { SECOND } else { 1 }),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(times: &[&str]) -> Option<String> {
        let mut fields = Fields::new();
        times.iter().for_each(|time| fields.put(Key::CreatedAt, Value::typed(time)));
        let iso = played_at(&fields).unwrap()?.iso().unwrap();
        assert_eq!(Value::typed(&iso).time().unwrap().iso().as_ref(), Some(&iso));
        Some(iso.replace(".999000", "").replace("2026-", ""))
    }

    #[test]
    fn a_time_is_the_span_that_its_spelling_allows() {
        let cases: [(&str, &[&str]); 9] = [
            (
                "12-02T19:10:05Z",
                &[
                    "2026-12-02T19:10:05Z",
                    "2026-12-02T19:10:05.000000123Z",
                    "2026-12-02 16:10:05 -03",
                    "2026-12-02 19:10:05 UTC",
                    "Wed, 02 Dec 2026 19:10:05 GMT",
                    "Wed Dec 02 2026 22:10:05 GMT+0300 (Moscow Standard Time)",
                    "Wed Dec 02 19:10:05 +0000 2026",
                    "2 декабря 2026 г., 22:10:05 МСК",
                    "1796238605",
                    "1796238605000",
                    "1796238605000000000",
                ],
            ),
            ("12-02T19:10:00Z/12-02T19:10:59Z", &["2026-12-02T22:40+03:30"]),
            (
                "12-02T05:10:05Z/12-03T07:10:05Z",
                &["Dec 2nd 2026, 7:10:05 pm", "2026/12/02 19:10:05", "19:10:05 2-Dec-26", "2026-12-02 - 19:10:05 EST"],
            ),
            ("12-01T10:10:00Z/12-02T12:10:59Z", &["December 2, 2026 at 12:10 a.m."]),
            ("12-01T10:00:00Z/12-03T11:59:59Z", &["2026-12-02", "2 Дек. 2026", "46358", "20261202"]),
            ("02-11T10:00:00Z/12-03T11:59:59Z", &["02.12.2026", "12/2/26"]),
            ("12-12T10:00:00Z/12-14T11:59:59Z", &["13.12.2026", "12/13/2026"]),
            ("12-01T19:36:00Z/12-03T02:23:59Z", &["46358,5"]),
            ("12-02T18:10:00Z/12-02T20:56:39Z", &["1.79624E+12"]),
        ];
        for (span, texts) in cases {
            texts.iter().for_each(|text| assert_eq!(read(&[text]).as_deref(), Some(span), "{text}"));
        }
        ["19:10:05", "5 minutes ago", "Dec 2", "12", "31.02.2026"]
            .iter()
            .for_each(|text| assert_eq!(read(&[text]), None, "{text}"));
    }

    #[test]
    fn several_times_narrow_each_other_or_the_earliest_counts() {
        assert_eq!(read(&["19:10:05 UTC", "2026-12-02"]).unwrap(), "12-02T19:10:05Z");
        assert_eq!(read(&["2026-12-02", "1796238605"]).unwrap(), "12-02T19:10:05Z");
        assert_eq!(read(&["2026-12-09", "soon", "2026-12-02T19:10:05Z"]).unwrap(), "12-02T19:10:05Z");
    }

    #[test]
    fn a_receipt_keeps_its_moment() {
        let moment = |text| Value::typed(text).moment().map(|time| time.iso().unwrap()).map_err(|error| error.code());
        assert_eq!(moment("2026-12-01T13:00+03:00").unwrap(), "2026-12-01T10:00:00Z");
        assert_eq!(moment("2026-12-01T10:00:00.120Z").unwrap(), "2026-12-01T10:00:00.120000Z");
        assert_eq!(["yesterday", "2026-13-01T10:00:00Z"].map(moment), [const { Err("NotATime") }; 2]);
    }
}
