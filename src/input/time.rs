//! Times, which matter only for comparing a game with a receipt.

use crate::syntax::Value;
use crate::{Result, money::Ratio, words::Fault};
use speedate::{DateTime, MicrosecondsPrecisionOverflowBehavior::Truncate, TimeConfig};

/// A time as a record or receipt gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Time {
    /// Milliseconds since 1970, UTC.
    Millis(i64),
    /// A time with no zone, which is never compared.
    Unzoned,
}

impl Time {
    /// Whether this is known to be more than `allowance` milliseconds after `other`.
    pub(crate) fn is_after(self, other: Self, allowance: i64) -> bool {
        matches!((self, other), (Self::Millis(this), Self::Millis(other)) if this.saturating_sub(other) > allowance)
    }

    /// ISO 8601, if the moment is known.
    pub(crate) fn iso(self) -> Option<String> {
        let Self::Millis(millis) = self else { return None };
        let micros = u32::try_from(millis.rem_euclid(1000) * 1000).ok()?;
        DateTime::from_timestamp(millis.div_euclid(1000), micros).ok().map(|time| format!("{time}Z"))
    }
}

impl Value<'_> {
    /// ISO 8601 or Unix time. A date in a local format has no zone, so its order of day and month never matters.
    pub(super) fn time(self) -> Result<Time> {
        let text = self.text()?;
        let utc = text.strip_suffix("UTC").or_else(|| text.strip_suffix("GMT")).map(str::trim_end);
        // Seconds, or thousandths, millionths or billionths of them, for any date from 2001 to 2286.
        let unix =
            |places| self.number().ok()?.times(&Ratio::new(1000, 10u64.pow(places)), 0).units(0)?.try_into().ok();
        let is_numeric = !text.contains([':', '/']);
        if is_numeric
            && let Some(millis) =
                [0, 3, 6, 9].into_iter().filter_map(unix).find(|millis| (10i64.pow(12)..10i64.pow(13)).contains(millis))
        {
            return Ok(Time::Millis(millis));
        }
        let after_clock = text.split_once(':').map_or("", |(_, rest)| rest);
        let zoned = utc.is_some() || after_clock.contains(['+', '-', 'Z', 'z']);
        let parsed = match utc.unwrap_or(&text) {
            _ if !zoned && text.contains(|c: char| c.is_ascii_digit()) => return Ok(Time::Unzoned),
            written => parse(written).or_else(|_| parse(&with_standard_offset(written))),
        };
        let time = parsed.map_err(|_| Fault::NotATime { got: self.shown() })?;
        Ok(Time::Millis(time.timestamp_tz() * 1000 + i64::from(time.time.microsecond / 1000)))
    }
}

/// Housebets writes nanoseconds, which the parser refuses unless it is told to drop them.
fn parse(text: &str) -> std::result::Result<DateTime, speedate::ParseError> {
    let config = TimeConfig { microseconds_precision_overflow_behavior: Truncate, ..TimeConfig::default() };
    DateTime::parse_bytes_rfc3339_with_config(text.as_bytes(), &config)
}

/// `10:00 +03` as `10:00+0300`.
fn with_standard_offset(text: &str) -> String {
    let (time, offset) = text.split_at(text.rfind(['+', '-']).unwrap_or(0));
    format!("{}{offset:0<5}", time.trim_end())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_times_with_a_zone_are_moments() {
        let read = |text| Value::typed(text).time().map(Time::iso).map_err(|error| error.code());
        let zoned =
            ["2026-12-01T10:00:00Z", "2026-12-01T13:00+03:00", "2026-12-01 10:00:00 UTC", "2026-12-01 07:00:00 -03"];
        for text in zoned.into_iter().chain([
            "1796119200",
            "1796119200000",
            "1796119200.0001",
            "1.7961192E+12",
            "1796119200000000000",
            "2026-12-01T10:00:00.000000123Z",
        ]) {
            assert_eq!(read(text), Ok(Some("2026-12-01T10:00:00Z".into())), "{text}");
        }
        assert_eq!(
            ["2026-12-01T10:00:00", "2026-12-01", "01.12.2026 10:00", "46357.4"].map(read),
            [const { Ok(None) }; 4]
        );
        assert_eq!(["yesterday", "2026-13-01T10:00:00Z"].map(read), [const { Err("NotATime") }; 2]);
    }
}
