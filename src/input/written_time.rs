//! A date and a clock time as people, spreadsheets and programs write them, taken apart but not yet placed in time.

use speedate::Date;

pub(super) const SECOND: i64 = 1000;
pub(super) const HOUR: i64 = 3600 * SECOND;
pub(super) const DAY: i64 = 24 * HOUR;

/// How each month's name begins.
const MONTHS: [&str; 12] = [
    "jan янв",
    "feb фев",
    "mar мар",
    "apr апр",
    "may май мая",
    "jun июн",
    "jul июл",
    "aug авг",
    "sep сен",
    "oct окт",
    "nov ноя",
    "dec дек",
];

/// All in milliseconds.
#[derive(Clone, Copy, Default)]
pub(super) struct Written {
    /// The midnights that begin the earliest and the latest day that the date can mean.
    pub days: Option<(i64, i64)>,
    /// The time since midnight, and the size of its last digit.
    pub clock: Option<(i64, i64)>,
    /// How far the zone is ahead of UTC.
    pub offset: Option<i64>,
}

/// A run of digits or of letters, with the marks that stand before it.
struct Token<'a> {
    marks: &'a str,
    text: &'a str,
}

impl Token<'_> {
    fn number(&self) -> Option<i64> {
        self.text.parse::<u32>().ok().map(i64::from)
    }
}

fn tokens(mut text: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    while let Some(start) = text.find(char::is_alphanumeric) {
        let (marks, rest) = text.split_at(start);
        let digits = rest.starts_with(|c: char| c.is_ascii_digit());
        let end = rest.find(|c: char| !c.is_alphanumeric() || c.is_ascii_digit() != digits).unwrap_or(rest.len());
        tokens.push(Token { marks, text: &rest[..end] });
        text = &rest[end..];
    }
    tokens
}

impl Written {
    /// Takes apart text in lower case. Words that say nothing, such as a weekday, are passed over.
    pub fn read(text: &str) -> Option<Self> {
        let tokens = tokens(text);
        let (mut rest, mut written) = (&tokens[..], Self::default());
        let (mut numbers, mut month) = (Vec::new(), None);
        // A dash inside a date that follows the clock time is no sign.
        let mut is_in_date = false;
        while let [token, after @ ..] = rest {
            let signed = token.marks.ends_with(['+', '-', '−']) && token.number().is_some();
            let before_colon = token.number().is_some() && after.first().is_some_and(|next| next.marks == ":");
            rest = after;
            match (token.text, &mut written.clock) {
                (_, Some(_)) if signed && !is_in_date => {
                    written.offset = Some(offset(token, &mut rest)?);
                }
                (_, None) if before_colon => written.clock = Some(clock(token, &mut rest)?),
                ("am" | "a", Some((time, _))) if *time < 13 * HOUR => *time %= 12 * HOUR,
                ("pm" | "p", Some((time, _))) => *time = *time % (12 * HOUR) + 12 * HOUR,
                ("z" | "utc" | "gmt", _) => written.offset = written.offset.or(Some(0)),
                ("msk" | "мск", _) => written.offset = Some(3 * HOUR),
                (_, clock) if token.number().is_some() => {
                    is_in_date = clock.is_some() && numbers.len() + usize::from(month.is_some()) < 2;
                    numbers.push(token);
                }
                (word, _) => month = month.or_else(|| month_named(word)),
            }
        }
        if !numbers.is_empty() {
            written.days = Some(days(&numbers, month)?);
        }
        Some(written)
    }
}

/// Whether a word is a month as a spreadsheet abbreviates it.
pub(super) fn is_month(word: &str) -> bool {
    word.chars().count() == 3 && month_named(&word.to_ascii_lowercase()).is_some()
}

fn month_named(word: &str) -> Option<i64> {
    (1..).zip(MONTHS).find(|(_, names)| names.split(' ').any(|name| word.starts_with(name))).map(|(month, _)| month)
}

/// Takes the next token if it is a number that follows one of these marks.
fn take<'a>(rest: &mut &[Token<'a>], marks: &[&str]) -> Option<&'a str> {
    let (next, after) = rest.split_first()?;
    let fits = marks.contains(&next.marks) && next.text.starts_with(|c: char| c.is_ascii_digit());
    fits.then(|| *rest = after).map(|()| next.text)
}

fn clock(hours: &Token, rest: &mut &[Token]) -> Option<(i64, i64)> {
    let below = |text: &str, limit: i64| text.parse::<i64>().ok().filter(|number| *number < limit);
    let minutes = below(hours.text, 24)? * HOUR + below(take(rest, &[":"])?, 60)? * 60 * SECOND;
    let Some(seconds) = take(rest, &[":"]) else { return Some((minutes, 60 * SECOND)) };
    let (mut time, mut size) = (minutes + below(seconds, 61)? * SECOND, SECOND);
    for digit in take(rest, &[".", ","]).unwrap_or_default().bytes().take(3) {
        size /= 10;
        time += size * i64::from(digit - b'0');
    }
    Some((time, size))
}

/// `+3`, `-03`, `+0330` or `+03:30`.
fn offset(token: &Token, rest: &mut &[Token]) -> Option<i64> {
    let number = token.number()?;
    let (hours, minutes) = match take(rest, &[":"]) {
        Some(minutes) => (number, minutes.parse().ok()?),
        None if token.text.len() > 2 => (number / 100, number % 100),
        None => (number, 0),
    };
    let sign = if token.marks.ends_with('+') { 1 } else { -1 };
    (hours < 24 && minutes < 60).then(|| sign * (hours * HOUR + minutes * 60 * SECOND))
}

/// Tries each order of year, month and day that is in use.
fn days(tokens: &[&Token], month: Option<i64>) -> Option<(i64, i64)> {
    let numbers: Vec<i64> = tokens.iter().filter_map(|token| token.number()).collect();
    let readings = match (&numbers[..], month) {
        (&[year @ (1000..), day], Some(month)) | (&[day, year], Some(month)) => vec![[year, month, day]],
        (&[year @ (1000..), month, day], None) => vec![[year, month, day]],
        (&[a, b, c @ 0..100], None) if tokens[1].marks == "-" => vec![[c, a, b], [c, b, a], [a, b, c]],
        (&[a, b, year], None) => vec![[year, a, b], [year, b, a]],
        (&[all @ (10_000_000..)], None) => vec![[all / 10_000, all / 100 % 100, all % 100]],
        _ => return None,
    };
    let midnights = readings.iter().filter_map(|&[year, month, day]| {
        let year = if year < 100 { 2000 + year } else { year };
        let date = Date::parse_str_rfc3339(&format!("{year}-{month:02}-{day:02}")).ok()?;
        Some(date.timestamp() * SECOND)
    });
    midnights.clone().min().zip(midnights.max())
}
