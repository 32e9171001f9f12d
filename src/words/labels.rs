//! The words that labels are made of, in English and Russian.

use crate::Map;
use std::sync::LazyLock;

/// What one word adds to a label.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Part {
    Server,
    Client,
    Player,
    Casino,
    Seed,
    Pair,
    Hash,
    Commit,
    Revealed,
    Not,
    Previous,
    Active,
    Next,
    Rotate,
    Nonce,
    Number,
    Count,
    Total,
    Made,
    Bet,
    Bets,
    Game,
    Name,
    Mode,
    Stake,
    Amount,
    Payout,
    Profit,
    Win,
    Loss,
    Roll,
    Result,
    Lucky,
    Target,
    Condition,
    Over,
    Under,
    High,
    Chance,
    Multiplier,
    Time,
    Details,
    Yours,
    /// A word that changes nothing.
    Filler,
}

/// English words are whole, and may be run together. Russian ones are stems, which take any of the [`ENDINGS`].
const WORDS: &[(Part, &str)] = &[
    (Part::Server, "server secret сервер серверн секрет секретн"),
    (Part::Client, "client browser клиент клиентск браузер"),
    (Part::Player, "player user игрок пользовател пользовательск"),
    (Part::Casino, "casino казино"),
    (Part::Seed, "seed сид зерн семя семен ключ"),
    (Part::Pair, "pair pairs seeds пар сиды сидов"),
    (
        Part::Hash,
        "hash hashed sha sha256 256 digest encrypted хеш хэш хешированн хэшированн захешированн захэшированн хеширован хэширован зашифрованн зашифрован",
    ),
    (Part::Commit, "commit commitment committed коммит обязательств"),
    (
        Part::Revealed,
        "revealed reveal plain plaintext raw decrypted original раскрыт открыт расшифрованн исходн нехешированн нехэшированн незашифрованн",
    ),
    (Part::Not, "not non un не без"),
    (Part::Previous, "previous prev old last past former prior expired прежн предыдущ прошл стар"),
    (Part::Active, "active current действующ текущ активн нынешн"),
    (Part::Next, "next new upcoming future следующ нов будущ"),
    (Part::Rotate, "rotate change сменить смен изменить поменять обновить"),
    (Part::Nonce, "nonce nonced нонс"),
    (Part::Number, "number numbers num no nr номер числ"),
    (Part::Count, "count counter количеств кол счетчик"),
    (Part::Total, "total всего общ итого"),
    (Part::Made, "made played placed сделанн сделан сыгранн сыгран"),
    (Part::Bet, "bet ставк"),
    (Part::Bets, "bets games rolls plays wagers rounds ставок игр бросков"),
    (Part::Game, "game игра игры"),
    (Part::Name, "name type названи тип"),
    (Part::Mode, "mode side режим"),
    (Part::Stake, "stake staked wager wagered поставлен"),
    (Part::Amount, "amount size sum сумм размер"),
    (Part::Payout, "payout выплат"),
    (Part::Profit, "profit pnl net прибыл профит доход чист"),
    (Part::Win, "win won received получил получен winning winnings выигрыш выигрышн побед"),
    (Part::Loss, "loss убыток"),
    (Part::Roll, "roll rolled drawn бросок броск выпал выпавш ролл"),
    (Part::Result, "result outcome bust busted crashed крашнулось итог итогов результат исход"),
    (Part::Lucky, "lucky счастлив"),
    (Part::Target, "target prediction цел целев"),
    (Part::Condition, "condition direction услови направлени"),
    (Part::Over, "over above больше выше"),
    (Part::Under, "under below меньше ниже"),
    (Part::High, "high"),
    (Part::Chance, "chance probability шанс вероятност"),
    (Part::Multiplier, "multiplier mult multi x coefficient множител коэффициент коэф кэф"),
    (Part::Time, "time date timestamp created дат врем времен"),
    (Part::Details, "details info information summary детал информаци подробност"),
    (Part::Yours, "your you my ваш тво мо"),
    (
        Part::Filler,
        "of the this that with for on in at by to and is final data state was const s so far used using hex level dice utc с со был для на по в во и эт данн этой уровень использованн",
    ),
];

const ENDINGS: &str = "а я у ю е и ы о ь й ом ем ой ей ов ев ам ям ах ях ами ями ый ий ая яя ое ее ые ие ого его ому \
    ему ым им ых их ую юю ью ыми ими";

static PARTS: LazyLock<Map<&str, Part>> = LazyLock::new(|| {
    let mut parts = Map::default();
    for (part, words) in WORDS {
        for word in words.split(' ') {
            parts.insert(word, *part);
        }
    }
    parts
});

/// No label runs more words together than `hashednextserverseedsha256`.
const MOST_JOINED: usize = 6;

/// Adds what a folded word says to `parts`, and returns whether it is known.
pub(crate) fn read_word(word: &str, parts: &mut Vec<Part>) -> bool {
    read_joined(word, parts, MOST_JOINED)
}

fn read_joined(word: &str, parts: &mut Vec<Part>, most: usize) -> bool {
    for end in (1..=word.len().min(32)).rev() {
        let Some((start, rest)) = word.split_at_checked(end) else { continue };
        let Some(&part) = PARTS.get(start) else { continue };
        let is_short = start.chars().count() < 3;
        parts.push(part);
        let is_known = match rest.is_ascii() {
            true => rest.is_empty() || most > 1 && start.len() > 1 && read_joined(rest, parts, most - 1),
            false => (part == Part::Yours || !is_short) && ENDINGS.split(' ').any(|ending| ending == rest),
        };
        if is_known {
            return true;
        }
        parts.pop();
    }
    false
}

/// What a screen shows beside a value, to be clicked.
pub(crate) const BUTTONS: &str = "copy copied copytoclipboard contentcopy change edit save verify randomize show unhash \
    копировать скопировать скопировано изменить сменить сохранить проверить показать";

/// Signs and names of currencies, each after the code that stands for it.
pub(crate) const CURRENCIES: &[&str] = &[
    "USD $ US$ usd",
    "EUR € eur",
    "GBP £ gbp",
    "RUB ₽ rub р руб рубль рубля рублей",
    "BTC ₿ ฿ btc",
    "USDT ₮ usdt",
    "ETH Ξ eth",
    "XTR ⭐ ★ star stars звезда звезды звезд звёзд",
    "COINS coin coins монета монеты монет",
    "USDC usdc",
    "LTC Ł ltc",
    "DOGE Ð doge",
    "TRX trx",
    "TON ton",
];
