//! The words among a record's values: names and choices. Those of one game alone are in that game's file.

use super::{Lang, Say};

/// A name with its labels and the other ways that people write it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Word {
    /// The name in a clean record.
    pub id: &'static str,
    pub(super) labels: [&'static str; 2],
    pub(super) also: &'static [&'static str],
}

impl Word {
    pub(crate) const fn new(
        id: &'static str,
        en: &'static str,
        ru: &'static str,
        also: &'static [&'static str],
    ) -> Self {
        Self { id, labels: [en, ru], also }
    }

    /// Whether `text` spells this word, whatever its case and punctuation.
    pub(crate) fn is_spelled(&self, text: &str) -> bool {
        [self.id].iter().chain(&self.labels).chain(self.also).any(|name| folded(name).eq(folded(text)))
    }
}

/// The position of the word that `text` spells. A clean record's spelling is tried first, as it is far quicker.
pub(crate) fn position<'w>(words: impl IntoIterator<Item = &'w Word, IntoIter: Clone>, text: &str) -> Option<u32> {
    let words = words.into_iter();
    let spelled = || (0..).zip(words.clone()).find(|(_, word)| word.is_spelled(text)).map(|(position, _)| position);
    plain_position(words.clone(), text).or_else(spelled)
}

/// The same for an id or another spelling that is written just so, but for its ASCII case.
fn plain_position<'w>(words: impl IntoIterator<Item = &'w Word, IntoIter: Clone>, text: &str) -> Option<u32> {
    let (mut words, is_it) = ((0..).zip(words), |name: &&str| name.eq_ignore_ascii_case(text));
    let by_id = words.clone().find(|(_, word)| is_it(&word.id));
    by_id.or_else(|| words.find(|(_, word)| word.also.iter().any(is_it))).map(|(position, _)| position)
}

/// A sentence that belongs to one operator, in English and Russian.
#[derive(Debug, PartialEq, Eq)]
pub struct Text(pub(crate) &'static str, pub(crate) &'static str);

impl Say for &Text {
    fn say(&self, lang: Lang) -> String {
        lang.pick(&[self.0, self.1]).to_owned()
    }
}

impl Say for &Word {
    fn say(&self, lang: Lang) -> String {
        lang.pick(&self.labels).to_owned()
    }
}

impl Say for Vec<&Word> {
    fn say(&self, lang: Lang) -> String {
        self.iter().map(|word| word.say(lang)).collect::<Vec<_>>().join(", ")
    }
}

/// The letters, digits and comparison signs of a name, with Latin and Cyrillic in lower case.
pub(crate) fn folded(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter_map(|c| match c {
        'a'..='z' | '0'..='9' | '<' | '>' | 'а'..='я' => Some(c),
        'A'..='Z' => Some(c.to_ascii_lowercase()),
        'А'..='Я' => char::from_u32(u32::from(c) + 32),
        'ё' | 'Ё' => Some('е'),
        // Full-width forms, as a Chinese or Japanese keyboard types them.
        '！'..='～' => Some(narrowed(c).to_ascii_lowercase()).filter(char::is_ascii_alphanumeric),
        _ => c.is_alphabetic().then_some(c),
    })
}

/// The ASCII character for a full-width one.
pub fn narrowed(c: char) -> char {
    char::from_u32(u32::from(c).wrapping_sub(0xfee0)).filter(char::is_ascii_graphic).unwrap_or(c)
}

pub const LANGUAGES: &[Word] =
    &[Word::new("en", "English", "Английский", &[]), Word::new("ru", "Russian", "Русский", &[])];

pub const NO_YES: &[Word] =
    &[Word::new("false", "No", "Нет", &["0", "n", "ложь"]), Word::new("true", "Yes", "Да", &["1", "y", "истина"])];

pub const DIRECTIONS: &[Word] = &[
    Word::new("under", "Under", "Меньше", &["below", "roll under", "low", "lo", "less", "<", "ниже"]),
    Word::new("over", "Over", "Больше", &["above", "roll over", "high", "hi", "more", ">", "выше"]),
];

pub const ENDINGS: &[Word] = &[
    Word::new("cashout", "Cashed out", "Выигрыш забран", &["capped"]),
    Word::new("bust", "Lost on the last move", "Проигрыш на последнем ходу", &["mine", "trap"]),
    Word::new("both", "Both cashed out and lost", "И выигрыш забран, и проигрыш", &[]),
];

pub const COIN_SIDES: &[Word] = &[Word::new("H", "Heads", "Орёл", &["о"]), Word::new("T", "Tails", "Решка", &["р"])];

pub const TURNS: &[Word] =
    &[Word::new("0", "Left", "Влево", &["l", "л"]), Word::new("1", "Right", "Вправо", &["r", "п"])];

pub const PULLS: &[Word] = &[
    Word::new("click", "Click", "Щелчок", &["клик"]),
    Word::new("pass", "Pass", "Передача", &["пас"]),
    Word::new("bang", "Bang", "Выстрел", &[]),
];

/// What exports write where there is no value.
pub const NOTHING: Word = Word::new("none", "none", "нет", &["null", "n/a", "nan", "undefined", "empty", "пусто"]);
/// What they write in place of a seed that is still secret.
pub const HIDDEN: Word =
    Word::new("hidden", "hidden", "скрыт", &["not revealed", "not revealed yet", "unrevealed", "не раскрыт"]);
/// A column that says only whether the bet won.
pub const WON_OR_LOST: Word = Word::new("win", "won", "выигрыш", &["lose", "loss", "lost", "проигрыш", "победа"]);
pub const LOST: Word = Word::new("lost", "lose", "проигрыш", &["loss", "проиграл", "поражение"]);
/// The first cell of a spreadsheet's closing row.
pub const TOTAL: Word = Word::new("total", "totals", "итого", &["sum", "grand total", "subtotal", "всего"]);
