//! Numbers as people and spreadsheets write them, read exactly from their digits.

use super::{currency, plain, written_time::is_month};
use crate::money::{Amount, Natural, Rounding};
use crate::syntax::Value;
use crate::{
    Result,
    words::{Fault, terms},
};

/// The best Hi-Lo run pays 57 digits times its stake; no real amount needs more than this.
const MOST_DIGITS: usize = 120;
/// Twice the 18 places of the finest currencies.
pub(super) const MOST_PLACES: u32 = 36;

pub(super) const MINUS: [char; 3] = ['-', '−', '–'];

pub(super) fn unsigned(text: &str) -> &str {
    text.trim_start_matches(MINUS).trim_start_matches(['+', ' '])
}

const TIMES: [char; 5] = ['×', 'x', 'X', 'х', 'Х'];

fn is_times(unit: &str) -> bool {
    unit.strip_prefix(TIMES) == Some("")
}

/// The number in a text, and the currency, `×` or other unit that stands on either side of it.
fn without_unit(text: &str) -> (&str, &str) {
    let Some(first) = text.find(|c: char| c.is_ascii_digit()) else { return (text, "") };
    let is_point =
        |before: &str| before.strip_suffix(['.', ',']).is_some_and(|rest| !rest.ends_with(char::is_alphabetic));
    let start = first - usize::from(is_point(&text[..first]));
    let last = text.rfind(|c: char| c.is_ascii_digit()).unwrap_or(first) + 1;
    let end = last + usize::from(text[last..].starts_with('.'));
    let (before, after) = (text[..start].trim().trim_start_matches('\''), text[end..].trim());
    let is_unit = |unit: &str| unit.is_empty() || is_times(unit) || currency::is_currency(unit);
    let is_spaced = text[end..].starts_with(char::is_whitespace);
    if (is_unit(before) || matches!(before, "+" | "#" | "№"))
        && (is_unit(after) || is_spaced && currency::is_unit_word(after))
    {
        (
            &text[start..end],
            if after.is_empty() || is_times(before) || before.starts_with(['+', '#', '№']) { before } else { after },
        )
    } else {
        (text, "")
    }
}

/// The digits of a whole part, if any marks in it stand between thousands.
fn ungrouped(whole: &str) -> Option<String> {
    let groups: Vec<_> = whole.split([',', '.', ' ', '\'', '’', '\u{a0}', '\u{2009}', '\u{202f}']).collect();
    let grouped = (1..=3).contains(&groups[0].len())
        && !whole.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    (groups.len() == 1 || grouped).then(|| groups.concat())
}

/// Any spelling: long, grouped, with an exponent or a unit.
#[inline(never)]
pub(super) fn long(value: Value) -> Result<Amount> {
    let text: String = value.text()?.chars().map(terms::narrowed).collect();
    let not_a_number = || Fault::NotANumber { got: value.shown() };
    if let Some(rounded) = text.strip_prefix('≈') {
        return Err(Fault::LostDigits { got: Value::quoted(rounded).shown() }.into());
    }
    if text.split_once(['.', '-']).is_some_and(|(a, b)| b.len() <= 3 && is_month(a) || a.len() <= 2 && is_month(b)) {
        return Err(Fault::TurnedIntoDate { got: value.shown() }.into());
    }
    if text.len() > 2 * MOST_DIGITS {
        return Err(Fault::NumberTooLong.into());
    }
    let (number, _) = without_unit(&text);
    let (mantissa, exponent) = number.split_once(['e', 'E']).unwrap_or((number, "0"));
    let exponent: i64 = exponent.parse().map_err(|_| not_a_number())?;
    // The last point or comma marks the decimals, unless that same mark also comes earlier.
    let mark = mantissa.rfind(['.', ',']).filter(|at| !mantissa[..*at].contains(&mantissa[*at..=*at]));
    let (whole, fraction) = mark.map_or((mantissa, ""), |at| (&mantissa[..at], &mantissa[at + 1..]));
    let digits = ungrouped(whole).ok_or_else(not_a_number)? + fraction;
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(not_a_number().into());
    }
    if number == mantissa
        && number.contains(',')
        && fraction.len() == 3
        && whole.len() <= 3
        && ungrouped(number).is_some()
    {
        return Err(Fault::AmbiguousComma { got: value.shown() }.into());
    }
    scaled(&digits, i64::try_from(fraction.len()).unwrap_or(0).saturating_sub(exponent))
        .ok_or_else(|| Fault::NumberTooLong.into())
}

/// `digits ÷ 10^places`, within the limits.
fn scaled(digits: &str, places: i64) -> Option<Amount> {
    let zeros = usize::try_from(places.min(0).unsigned_abs()).ok()?;
    let length = digits.len().checked_add(zeros).filter(|length| *length <= MOST_DIGITS)?;
    let places = u32::try_from(places.max(0)).ok().filter(|places| *places <= MOST_PLACES)?;
    let digits = digits.bytes().map(|digit| digit - b'0').chain(std::iter::repeat(0)).take(length);
    Some(Amount::of(Natural::from_digits(digits), places))
}

impl<'a> Value<'a> {
    #[inline(always)]
    fn short(self) -> Option<Amount> {
        plain::amount(self.bytes()).map(|(units, places)| Amount::new(units, places))
    }

    pub fn number(self) -> Result<Amount> {
        self.short().map_or_else(|| long(self), Ok)
    }

    /// An amount of money. Sites show a multiplier under "Payout" too, and that must not pass for one.
    pub fn money(self) -> Result<Amount> {
        self.short().map_or_else(|| self.unusual_money(), Ok)
    }

    fn unusual_money(self) -> Result<Amount> {
        let amount = long(self)?;
        match &*self.unit() {
            unit if is_times(unit) => Err(Fault::MultiplierAsAmount { got: self.shown() }.into()),
            // A signed amount is a profit, and a numbered one is the bet's number.
            unit if unit.starts_with(['+', '#', '№']) => Err(Fault::NotANumber { got: self.shown() }.into()),
            _ => Ok(amount),
        }
    }

    /// The currency written beside an amount.
    #[inline(always)]
    pub(super) fn currency(self) -> Option<&'a str> {
        if matches!(self.bytes(), [b'0'..=b'9'] | [b'0'..=b'9', .., b'0'..=b'9']) {
            return None;
        }
        self.written_currency()
    }

    #[inline(never)]
    fn written_currency(self) -> Option<&'a str> {
        let unit = self.unit();
        let written = || self.raw.find(&unit).map(|at| &self.raw[at..at + unit.len()]);
        currency::code(&unit).or_else(written).filter(|_| currency::is_currency(&unit) || currency::is_unit_word(&unit))
    }

    /// Whatever stands around the digits.
    fn unit(self) -> String {
        without_unit(&self.text().unwrap_or_default()).1.to_owned()
    }

    pub(super) fn is_zero(self) -> bool {
        self.number().is_ok_and(|number| number == Amount::ZERO)
    }

    pub(super) fn is_multiplier(self) -> bool {
        let may_be_times = |byte| matches!(byte, b'x' | b'X' | b'\\' | 0x80..);
        self.raw.bytes().any(may_be_times) && is_times(&self.unit())
    }

    /// Whether its one mark stands before three digits, and could set off thousands as well as decimals.
    pub(super) fn has_unsure_mark(self) -> bool {
        let text = self.text().unwrap_or_default();
        let digits = without_unit(unsigned(&text)).0.as_bytes();
        let is_marked = matches!(digits, [b'1'..=b'9', .., b'.' | b',', _, _, _]) && digits.len() <= 7;
        is_marked && digits.iter().filter(|byte| !byte.is_ascii_digit()).count() == 1
    }

    /// The mark before its decimals, if it shows which that is.
    pub(super) fn decimal_mark(self) -> Option<char> {
        let text = self.text().ok().filter(|_| !self.has_unsure_mark())?;
        let number = Value::quoted(unsigned(text.trim_end_matches('%')));
        number.number().ok().filter(|number| number.places() > 0)?;
        without_unit(number.raw).0.chars().rfind(|c| matches!(c, '.' | ','))
    }

    /// A nonce or game number.
    pub fn serial(self) -> Result<u64> {
        let short = self.short().filter(|number| number.places() != 3).and_then(|number| number.units(0));
        short.map_or_else(|| self.unusual_whole(0, u64::MAX), Ok)
    }

    /// How many bets were made.
    pub fn count(self) -> Result<u32> {
        Ok(u32::try_from(self.unusual_whole(0, u32::MAX.into())?).expect("that is its limit"))
    }

    pub fn whole(self, min: u32, max: u32) -> Result<u32> {
        let number = match self.short().and_then(|number| number.units(0)) {
            Some(number) if (min.into()..=max.into()).contains(&number) => number,
            _ => self.unusual_whole(min.into(), max.into())?,
        };
        Ok(u32::try_from(number).expect("it is at most `max`"))
    }

    pub fn byte(self) -> Result<u8> {
        let number = plain::whole(self.bytes()).filter(|number| *number <= 255).map_or_else(|| self.whole(0, 255), Ok);
        Ok(u8::try_from(number?).expect("it is at most 255"))
    }

    fn unusual_whole(self, min: u64, max: u64) -> Result<u64> {
        let text = self.text()?;
        // Nobody gives a whole number three decimals.
        let read = if self.has_unsure_mark() { long(Value::quoted(&text.replace(['.', ','], ""))) } else { long(self) };
        let number = match read {
            Err(error) if matches!(error.fault(), Fault::LostDigits { .. }) => return Err(error),
            other => other.ok(),
        };
        match number.and_then(|number| number.units(0)).filter(|number| (min..=max).contains(number)) {
            // A spreadsheet shows twelve digits or more as 1.23457E+11.
            Some(100_000_000_000..) if text.contains(['e', 'E']) => Err(Fault::LostDigits { got: self.shown() }.into()),
            Some(number) => Ok(number),
            None => Err(Fault::NotWhole { min, max, got: self.shown() }.into()),
        }
    }

    /// A roll, multiplier or target. Float noise, up to half a millionth, is dropped.
    pub(super) fn hundredths(self, min: u32, max: u32) -> Result<u32> {
        let units = self.number()?.ratio().round(6, Rounding::Nearest).units(2);
        units.and_then(|units| u32::try_from(units).ok()).filter(|units| (min..=max).contains(units)).ok_or_else(|| {
            Fault::NotHundredths { min: Amount::hundredths(min), max: Amount::hundredths(max), got: self.shown() }
                .into()
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        Value::typed(text).number().map_or_else(|error| error.code().to_owned(), |number| number.to_string())
    }

    #[test]
    fn usual_spellings_keep_their_value_and_written_places() {
        let same_value = [
            "1234.50",
            "1234,50",
            "1,234.50",
            "1.234,50",
            "1 234,50",
            "1'234.50",
            "$1,234.50",
            "1234.50 USDT",
            "1.23450e3",
            "1 234,50 руб.",
            "1234.50⭐️",
            "R$ 1.234,50",
            "1234.50 chips",
        ];
        same_value.into_iter().for_each(|text| assert_eq!(read(text), "1234.50", "{text}"));
        let others = [
            ("2×", "2"),
            ("１．５", "1.5"),
            ("x1.5", "1.5"),
            (".5", "0.5"),
            ("0,125", "0.125"),
            ("1234,125", "1234.125"),
            ("1E-08", "0.00000001"),
        ];
        for (text, value) in
            others.into_iter().chain([("1,000,000", "1000000"), ("1.5e3", "1500"), ("1,234E-05", "0.00001234")])
        {
            assert_eq!(read(text), value);
        }
        assert_eq!(read("18446744073709551616"), "18446744073709551616");
    }

    #[test]
    fn doubtful_and_endless_numbers_are_refused() {
        ["1,000", "12,345x"].into_iter().for_each(|text| assert_eq!(read(text), "AmbiguousComma"));
        ["-1", "", ".", "1.2.3", "1 2", "1k", "5 тыс.", "5%", "0x10", "e5", "NaN"]
            .into_iter()
            .for_each(|text| assert_eq!(read(text), "NotANumber", "{text}"));
        ["1e999999999", "1e-999999999", "1e-9223372036854775808", &"9".repeat(121)]
            .into_iter()
            .for_each(|text| assert_eq!(read(text), "NumberTooLong"));
    }

    #[test]
    fn whole_numbers_lose_no_digit() {
        let serial = |text| Value::typed(text).serial().map_err(|error| error.code());
        assert_eq!(
            ["18446744073709551615", "#7", "7.0", "1,234", "1e3", "1,000", "2.000"].map(serial),
            [Ok(u64::MAX), Ok(7), Ok(7), Ok(1234), Ok(1000), Ok(1000), Ok(2000)]
        );
        assert_eq!(["1.23457E+11", "1.5"].map(serial), [Err("LostDigits"), Err("NotWhole")]);
    }

    #[test]
    fn a_multiplier_is_not_money() {
        let money = |text| Value::typed(text).money().map(|amount| amount.to_string()).map_err(|error| error.code());
        assert_eq!(["2.00×", "2.00 TRX"].map(money), [Err("MultiplierAsAmount"), Ok("2.00".into())]);
        assert_eq!(["+0.69", "#48213", "1e+2"].map(money), [Err("NotANumber"), Err("NotANumber"), Ok("100".into())]);
    }
}
