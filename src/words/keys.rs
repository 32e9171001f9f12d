//! The keys of records, options and the operator's answers, with the labels that players see.

use super::{Lang, Say, Word, terms::folded};
use crate::Map;
use std::sync::LazyLock;

/// Declares the keys: the name in JSON, the two labels, and other spellings.
macro_rules! keys {
    ($($key:ident $id:literal $($en:literal $ru:literal)? $([$($also:literal),+])?;)+) => {
        /// A key that the engine reads. Any other is ignored.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Key {
            $(#[doc = concat!("`", $id, "`")] $key),+
        }

        static WORDS: &[(Key, Word)] = &[$(
            (Key::$key, Word { id: $id, labels: [$([$en, $ru],)? [$id, $id]][0], also: &[$($($also),+)?] })
        ),+];

        impl Key {
            pub(crate) const COUNT: usize = [$($id),+].len();

            /// The key with exactly this name.
            pub(crate) fn exact(name: &str) -> Option<Self> {
                match name {
                    $($id => Some(Self::$key),)+
                    _ => None,
                }
            }
        }
    };
}

keys! {
    Scheme "scheme" "Casino" "Казино" ["схема"];
    Game "game" "Game" "Игра";
    ServerSeed "serverSeed" "Server seed" "Серверный сид";
    ServerSeedHash "serverSeedHash" "Server seed hash" "Хеш серверного сида";
    Hash "hash" "Hash" "Хеш";
    Commit "commit" "Commit" "Коммит";
    ClientSeed "clientSeed" "Client seed" "Клиентский сид";
    Nonce "nonce" "Nonce" "Nonce (номер ставки)" ["номер ставки", "одноразовый номер", "одноразовый код"];
    PlayedAt "playedAt" "Time of play" "Время игры";
    CreatedAt "createdAt";
    PlacedAt "placedAt";
    Time "time";
    Stake "stake" "Stake" "Ставка";
    Bet "bet" "Bet" "Бет";
    Win "win" "Win" "Выигрыш" ["return"];
    Amount "amount" "Amount" "Сумма";
    Payout "payout" "Payout" "Выплата";
    Paid "paid" "Paid" "Выплачено";
    Decimals "decimals" "Currency's decimal places" "Знаков после запятой у валюты";
    Currency "currency" "Currency" "Валюта";
    FinestDecimals "finestDecimals";
    RoundPayout "roundPayout";
    SecondHand "secondHand";
    MaxWin "maxWin" "Maximum win" "Максимальный выигрыш";
    Result "result" "Result" "Результат" ["crash point", "crashed at", "busted at", "точка краша", "path", "путь", "cards", "карты",
        "mine positions", "mine locations"];

    Direction "direction" "Direction" "Направление";
    Target "target" "Target" "Цель" ["cashout at", "auto cashout", "автовывод"];
    Zones "zones" "Winning range" "Выигрышный диапазон" ["зоны"];
    Tiles "tiles" "Tiles" "Клеток" ["клетки", "grid", "grid size", "board size", "размер поля"];
    Mines "mines" "Mines" "Мин" ["mines count", "мины"];
    Opened "opened" "Tiles opened" "Открытые клетки" ["opened tiles"];
    Difficulty "difficulty" "Difficulty" "Сложность";
    Traps "traps" "Traps" "Ловушек" ["ловушки"];
    Steps "steps" "Steps taken" "Сделано шагов" ["lanes entered", "пройдено полос", "шаги"];
    Risk "risk" "Risk" "Риск";
    Picks "picks" "Your numbers" "Ваши числа" ["числа", "selected numbers", "выбранные числа"];
    Rows "rows" "Rows" "Рядов" ["ряды"];
    Segments "segments" "Segments" "Сегментов" ["сегменты"];
    LandedOn "landedOn" "Multiplier landed on" "Выпавший множитель";
    Paytable "paytable" "Paytable" "Таблица выплат";
    Bets "bets" "Bets" "Ставки";
    Pockets "pockets" "Pockets" "Номера";
    Spot "spot" "Spot" "Поле";
    Calls "calls" "Your calls" "Ваши прогнозы" ["прогнозы"];
    Coins "coins" "Coins" "Монет" ["монеты"];
    StartCard "startCard" "Start card" "Начальная карта";
    Actions "actions" "Actions" "Действия" ["guesses"];
    Seats "seats" "Seats" "Места";
    SideBets "sideBets" "Side bets or insurance" "Доп. ставки или страховка" ["side bet"];
    Insurance "insurance" ["страховка"];
    Hands "hands" "Hands" "Руки";
    PlayerTotal "playerTotal" "Player's total" "Очки игрока";
    BankerTotal "bankerTotal" "Banker's total" "Очки банкира";
    Winner "winner" "Winner" "Победитель";
    Ending "ending" "Ending" "Окончание";

    GameHash "gameHash" "Game hash" "Хеш игры" ["round hash", "хэш игры", "хеш раунда"];
    Salt "salt" "Salt" "Соль";
    SeedNumber "seedNumber";
    StoppedAt "stoppedAt" "Cashed out by hand at" "Забрано вручную на";
    GameNo "gameNo" "Game number" "Номер игры";
    FeeBps "feeBps" "Fee (basis points)" "Комиссия (в базисных пунктах)";
    Split "split" "Split" "Делёж";
    Rounds "rounds" "Rounds" "Раунды";
    Aborted "aborted" "Aborted" "Прервана";
    Seat "seat" "Seat" "Место";
    Seed "seed" "Seed" "Сид";
    Name "name" "Name" "Имя";
    StartSeat "startSeat";
    Bullet "bullet";
    Out "out";
    Action "action";

    Record "record" "Record" "Запись";
    Input "input" "History" "История" ;
    Options "options";
    Receipts "receipts" "Saved hashes" "Сохранённые хеши";
    ServerSeeds "serverSeeds";
    RememberedSeeds "rememberedSeeds";
    SenderCommit "senderCommit";
    Typed "typed";
    Confirmed "confirmed";
    AskScheme "askScheme";
    Quick "quick";
    Fresh "fresh";
    HadBets "hadBets";
    Follows "follows";
    Lang "lang";
    SavedAt "savedAt";
    LastNonce "lastNonce" "Last nonce already played" "Последний сыгранный nonce";
    RevealedAt "revealedAt";
    From "from" "From nonce" "С nonce";
    To "to" "To nonce" "По nonce";
    Count "count";

    History "history" ["data", "items", "records", "results", "games"];
    Fairness "fairness";
    Active "active";
    Flips "flips";

    // Other ways to state a bet, and the other pairs of a fairness window.
    Chance "chance" "Win chance" "Шанс выигрыша";
    Profit "profit" "Profit" "Прибыль";
    Multiplier "multiplier";
    Unpaid "zeroMultiplier";
    Status "status" ["статус"];
    Over "rollOver";
    Under "rollUnder";
    High "high";
    Server "server";
    Client "client";
    NoncedSeed "clientSeedNonced";
    OldServerSeed "oldServerSeed" "Previous server seed" "Прежний серверный сид";
    OldHash "oldServerSeedHash";
    OldClientSeed "oldClientSeed";
    OldNonce "oldNonce";
    ActiveServerSeed "activeServerSeed";
    ActiveHash "activeServerSeedHash" "Active server seed hash" "Хеш действующего серверного сида";
    ActiveClientSeed "activeClientSeed" "Active client seed" "Действующий клиентский сид";
    ActiveNonce "activeNonce";
    BetsMade "betsMade" "Bets made" "Сделано ставок";
    NextHash "hashedNextServerSeed" "Next server seed hash" "Хеш следующего серверного сида";
}

/// Every spelling, folded. A key's own name is inserted last, so it wins over another key's label.
static SPELLINGS: LazyLock<Map<String, Key>> = LazyLock::new(|| {
    let labels =
        WORDS.iter().flat_map(|(key, word)| word.labels.iter().chain(word.also).map(move |name| (*name, *key)));
    let names = WORDS.iter().map(|(key, word)| (word.id, *key));
    labels.chain(names).map(|(name, key)| (folded(name).collect(), key)).collect()
});

impl Key {
    /// The key's name in JSON.
    pub fn id(self) -> &'static str {
        WORDS[self.index()].1.id
    }

    #[expect(clippy::as_conversions, reason = "a fieldless enum's position")]
    pub(crate) fn index(self) -> usize {
        self as usize
    }

    #[expect(clippy::as_conversions, reason = "a fieldless enum's position")]
    pub(crate) fn number(self) -> u8 {
        self as u8
    }

    pub(crate) fn numbered(number: u8) -> Self {
        WORDS[usize::from(number)].0
    }

    /// The key that `name` spells, whatever its case and punctuation.
    pub(crate) fn spelled(name: &str) -> Option<Self> {
        SPELLINGS.get(&folded(name).collect::<String>()).copied()
    }
}

/// A set of keys.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Keys([u64; Key::COUNT.div_ceil(64)]);

impl Keys {
    #[inline(always)]
    pub fn of(keys: &[Key]) -> Self {
        let mut set = Self::default();
        for key in keys {
            set.insert(*key);
        }
        set
    }

    #[inline(always)]
    pub fn insert(&mut self, key: Key) {
        self.0[key.index() / 64] |= 1 << (key.index() % 64);
    }

    pub fn remove(&mut self, key: Key) {
        self.0[key.index() / 64] &= !(1 << (key.index() % 64));
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        (0..self.0.len()).any(|word| self.0[word] & other.0[word] != 0)
    }
}

impl Say for Key {
    fn say(&self, lang: Lang) -> String {
        lang.pick(&WORDS[self.index()].1.labels).to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_label_and_spelling_reads_back_as_its_key() {
        for (key, word) in WORDS.iter().filter(|(key, _)| *key != Key::Input) {
            for name in word.labels.iter().chain(word.also).chain([&word.id]) {
                assert_eq!(Key::spelled(name), Some(*key), "{name}");
            }
        }
    }
}
