//! The words among a record's values: schemes, games and choices.

use super::{Lang, Say};

/// A name with its labels and the other ways that people write it.
#[derive(Debug, PartialEq, Eq)]
pub struct Word {
    /// The name in a clean record.
    pub id: &'static str,
    pub(super) labels: [&'static str; 2],
    pub(super) also: &'static [&'static str],
}

const fn word(id: &'static str, en: &'static str, ru: &'static str, also: &'static [&'static str]) -> Word {
    Word { id, labels: [en, ru], also }
}

impl Word {
    /// Whether `text` spells this word, whatever its case and punctuation.
    pub(crate) fn is_spelled(&self, text: &str) -> bool {
        [self.id].iter().chain(&self.labels).chain(self.also).any(|name| folded(name).eq(folded(text)))
    }
}

impl Say for &Word {
    fn say(&self, lang: Lang) -> String {
        lang.pick(&self.labels).to_owned()
    }
}

/// The letters, digits and comparison signs of a name, with Latin and Cyrillic in lower case.
pub(super) fn folded(text: &str) -> impl Iterator<Item = char> {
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

pub const RHR: Word = word("rhr", "RHR table roulette", "Рулетка RHR", &[]);
pub const DICE512: Word = word("dice512", "HMAC-SHA512 dice", "Кости HMAC-SHA512", &["primedice"]);
pub const HOUSE: Word = word("house", "Housebets House Games", "Игры Housebets", &["housebets", "house games"]);

pub const DICE: Word = word("dice", "Dice", "Кости", &["дайс"]);
pub const LIMBO: Word = word("limbo", "Limbo", "Лимбо", &[]);
pub const MINES: Word = word("mines", "Mines", "Мины", &[]);
pub const BLACKJACK: Word = word("blackjack", "Blackjack", "Блэкджек", &["блекджек"]);
pub const PLINKO: Word = word("plinko", "Plinko", "Плинко", &[]);
pub const KENO: Word = word("keno", "Keno", "Кено", &[]);
pub const ROULETTE: Word = word("roulette", "Roulette", "Рулетка", &[]);
pub const COINFLIP: Word = word("coinflip", "Coin Flip", "Монетка", &[]);
pub const BACCARAT: Word = word("baccarat", "Baccarat", "Баккара", &[]);
pub const HILO: Word = word("hilo", "Hi-Lo", "Хай-лоу", &["хайло"]);
pub const ROAD: Word = word("road", "Hubie's Road", "Дорога Хьюби", &["дорога"]);

pub const LANGUAGES: &[Word] = &[word("en", "English", "Английский", &[]), word("ru", "Russian", "Русский", &[])];

pub const NO_YES: &[Word] =
    &[word("false", "No", "Нет", &["0", "n", "ложь"]), word("true", "Yes", "Да", &["1", "y", "истина"])];

pub const DIRECTIONS: &[Word] = &[
    word("under", "Under", "Меньше", &["below", "roll under", "low", "lo", "less", "<", "ниже"]),
    word("over", "Over", "Больше", &["above", "roll over", "high", "hi", "more", ">", "выше"]),
];

pub const DIFFICULTIES: &[Word] = &[
    word("easy", "Easy", "Лёгкая", &["легко"]),
    word("medium", "Medium", "Средняя", &["средне"]),
    word("hard", "Hard", "Трудная", &["сложная", "сложно"]),
    word("daredevil", "Daredevil", "Сорвиголова", &[]),
];

pub const RISKS: &[Word] = &[
    word("classic", "Classic", "Классический", &["классика"]),
    word("low", "Low", "Низкий", &[]),
    word("medium", "Medium", "Средний", &[]),
    word("high", "High", "Высокий", &[]),
];

pub const ENDINGS: &[Word] = &[
    word("cashout", "Cashed out", "Выигрыш забран", &[]),
    word("bust", "Lost on the last move", "Проигрыш на последнем ходу", &["mine", "trap"]),
    word("both", "Both cashed out and lost", "И выигрыш забран, и проигрыш", &[]),
];

pub const COIN_SIDES: &[Word] = &[word("H", "Heads", "Орёл", &["о"]), word("T", "Tails", "Решка", &["р"])];

pub const TURNS: &[Word] = &[word("0", "Left", "Влево", &["l", "л"]), word("1", "Right", "Вправо", &["r", "п"])];

pub const GUESSES: &[Word] = &[
    word("hi", "Higher", "Выше", &["high", "higher or same", "больше"]),
    word("lo", "Lower", "Ниже", &["low", "lower or same", "меньше"]),
    word("skip", "Skip", "Пропуск", &["пропустить"]),
];

pub const PLAYS: &[Word] = &[
    word("hit", "Hit", "Ещё", &["h", "взять"]),
    word("stand", "Stand", "Хватит", &["s", "stay", "стоп"]),
    word("double", "Double", "Удвоить", &["d", "double down", "дабл"]),
    word("noInsurance", "No insurance", "Без страховки", &["decline insurance", "decline"]),
    word("skip", "Skip", "Пропуск", &["пропустить"]),
    word("split", "Split", "Сплит", &["разделить"]),
    word("insurance", "Insurance", "Страховка", &["insure"]),
    word("cashout", "Cash out", "Забрать", &[]),
    word("other", "Another action", "Другое действие", &[]),
];

pub const SIDE_BETS: Word = word("sideBets", "side bets and insurance", "дополнительные ставки и страховка", &[]);
pub const DOUBLE_AGAINST_NATURAL: Word =
    word("double", "a double against the dealer's blackjack", "удвоение против блэкджека дилера", &[]);

pub const SPOTS: &[Word] = &[
    word("player", "Player", "Игрок", &[]),
    word("banker", "Banker", "Банкир", &[]),
    word("tie", "Tie", "Ничья", &[]),
    word("playerPair", "Player pair", "Пара игрока", &[]),
    word("bankerPair", "Banker pair", "Пара банкира", &[]),
    word("eitherPair", "Either pair", "Любая пара", &[]),
    word("perfectPair", "Perfect pair", "Идеальная пара", &[]),
    word("playerBonus", "Player bonus", "Бонус игрока", &[]),
    word("bankerBonus", "Banker bonus", "Бонус банкира", &[]),
];

pub const PULLS: &[Word] = &[
    word("click", "Click", "Щелчок", &["клик"]),
    word("pass", "Pass", "Передача", &["пас"]),
    word("bang", "Bang", "Выстрел", &[]),
];

pub const EQUAL: Word = word("equal", "Equally", "Поровну", &[]);

/// What exports write where there is no value.
pub const NOTHING: Word = word("none", "none", "нет", &["null", "n/a", "nan", "undefined"]);
/// What they write in place of a seed that is still secret.
pub const HIDDEN: Word =
    word("hidden", "hidden", "скрыт", &["not revealed", "not revealed yet", "unrevealed", "не раскрыт"]);
/// A column that says only whether the bet won.
pub const WON_OR_LOST: Word = word("win", "won", "выигрыш", &["lose", "loss", "lost", "проигрыш", "победа"]);
/// The first cell of a spreadsheet's closing row.
pub const TOTAL: Word = word("total", "totals", "итого", &["sum", "grand total", "subtotal", "всего"]);
