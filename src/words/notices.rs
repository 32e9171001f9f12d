//! Things worth knowing that do not change a verdict.

use super::Word;
use crate::money::Amount;

catalogue! {
    /// A remark beside the checks.
    Notice {
        ClientSeedUnproved => "Nothing shows that the client seed was yours. The operator may have chosen it, or known it in advance.",
            "Ничто не показывает, что клиентский сид был вашим. Оператор мог выбрать его сам или знать заранее.";
        SeveralReceipts => "You saved more than one hash for this game number. The earliest counts.",
            "Для этого номера игры сохранено несколько хешей. Учитывается самый ранний.";
        EmptySeats { seats: String } => "These seats played with an empty seed and added no randomness: {seats}.",
            "Эти места играли с пустым сидом и не добавили случайности: {seats}.";
        NonceZero { operator: &'static Word } => "{operator} counts nonces from 1, and this one is 0. Check it.",
            "В {operator} nonce считается с 1, а здесь 0. Проверьте его.";
        OddClientSeed { operator: &'static Word } => "A {operator} client seed has 1 to 64 visible characters, and this one does not. Check it.",
            "Клиентский сид {operator} состоит из 1–64 видимых символов, а этот — нет. Проверьте его.";
        StartCardUncommitted => "The start card is picked in your browser. The seeds do not commit it.",
            "Начальную карту выбирает ваш браузер. Сиды её не фиксируют.";
        PaytableReturn { percent: Amount } => "This paytable returns {percent}%, not the advertised 99%. Check that you copied it exactly.",
            "Эта таблица возвращает {percent}%, а не заявленные 99%. Проверьте, точно ли вы её переписали.";
        KnownRecipeFits { operators: Vec<&'static Word> } =>
            "These seeds give this result by the recipe of: {operators}. Your casino may use the same one. If it is named here, choose it to have the result checked.",
            "Эти сиды дают такой результат по алгоритму: {operators}. Возможно, ваше казино использует тот же. Если оно здесь названо, выберите его, чтобы проверить результат.";
        Overruled { reading: super::Doubt } => "Before you complain: {reading}", "Прежде чем жаловаться: {reading}";
        OddServerSeed { length: usize } => "A server seed here is usually 64 hex digits, and this one has {length} characters. Copy all of it again.",
            "Серверный сид здесь обычно состоит из 64 hex-цифр, а в этом символов: {length}. Скопируйте его заново целиком.";
        PartOfResult => "All that the record lists was really drawn, but it is not the whole result.",
            "Всё указанное в записи действительно выпало, но это не весь результат.";
        OtherOrder => "These are the right cards, but not in the order dealt.", "Карты те же, но указаны не в порядке сдачи.";
        Unread { error: crate::Error } => "Part of the record could not be read, and was left out. {error}",
            "Часть записи прочитать не удалось, она не учтена. {error}";

        OnYourWord => "That you had the hash before you played rests on your word.",
            "То, что хеш был у вас до игры, известно только с ваших слов.";
        Undated => "Nothing dates the bet, so it is proved only if you placed it after you saved the hash.",
            "Время ставки неизвестно, поэтому она доказана, только если вы сделали её после сохранения хеша.";
        LostSay => "Your client seed did not count, so you lost your say in the result.",
            "Ваш клиентский сид не был учтён, поэтому вы не повлияли на результат.";
        CutByGuess { decimals: u32 } => "The payout was rounded down to {decimals} decimal places, which is our guess at the currency's precision.",
            "Выплата округлена вниз; число знаков после запятой у валюты ({decimals}) — наша догадка.";
        CostlyCut { decimals: u32 } => "Rounding down to {decimals} decimal places cost you over 1% of the payout.",
            "Округление вниз (знаков после запятой: {decimals}) отняло у вас больше 1% выплаты.";
        PayoutSkipped { reason: super::Skipped } => "Payout not checked. {reason}", "Выплата не проверена. {reason}";

        SeveralClientSeeds { hash: String, count: u32 } =>
            "The server seed {hash}… was played under {count} client seeds. If you did not set each one, the casino could have picked them to suit itself.",
            "Серверный сид {hash}… сыгран с разными клиентскими сидами ({count}). Если задавали их не вы, казино могло подобрать их в свою пользу.";
        LateStart { hash: String, first: u64, expected: u64 } =>
            "Pair {hash}… starts here at nonce {first}, but your saved hash covers bets from {expected}. Those between are missing.",
            "Пара {hash}… начинается здесь с nonce {first}, а ваш хеш относится к ставкам начиная с {expected}. Ставок между ними здесь нет.";
    }
}

impl Notice {
    /// Whether it may explain a failure, and so belongs in that headline.
    pub(crate) fn is_hint(&self) -> bool {
        matches!(self, Self::Overruled { .. } | Self::OddServerSeed { .. })
    }

    /// Whether it limits a verdict, and so belongs in the headline.
    pub fn is_caveat(&self) -> bool {
        use Notice::{
            CostlyCut, CutByGuess, LateStart, LostSay, OnYourWord, PaytableReturn, SeveralClientSeeds, Undated,
        };
        matches!(self, OnYourWord | Undated | LostSay | CutByGuess { .. } | CostlyCut { .. } | PaytableReturn { .. })
            || matches!(self, SeveralClientSeeds { .. } | LateStart { .. })
    }
}
