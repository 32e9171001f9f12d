//! Things worth knowing that do not change a verdict.

catalogue! {
    /// A remark beside the checks.
    Notice {
        ClientSeedUnproved => "Nothing shows that the client seed was yours. The operator may have chosen it, or known it in advance.",
            "Ничто не показывает, что клиентский сид был вашим. Оператор мог выбрать его сам или знать заранее.";
        SeveralReceipts => "You saved more than one commit for this game number. The earliest counts.",
            "Для этого номера игры сохранено несколько коммитов. Учитывается самый ранний.";
        EmptySeats { seats: String } => "These seats played with an empty seed and added no randomness: {seats}.",
            "Эти места играли с пустым сидом и не добавили случайности: {seats}.";
        TimeWithoutZone => "The time of play has no time zone, so it was not compared with when you saved the commit.",
            "У времени игры нет часового пояса, поэтому оно не сравнивалось со временем сохранения коммита.";
        NonceZero => "Housebets counts nonces from 1, and this one is 0. Check it.", "В Housebets nonce считается с 1, а здесь 0. Проверьте его.";
        OddClientSeed => "A Housebets client seed has 1 to 64 visible characters, and this one does not. Check it.",
            "Клиентский сид Housebets состоит из 1–64 видимых символов, а этот — нет. Проверьте его.";
        StartCardUncommitted => "The start card is picked in your browser. The seeds do not commit it.",
            "Начальную карту выбирает ваш браузер. Сиды её не фиксируют.";
        PaytableReturn { percent: String } => "This paytable returns {percent}%, not the advertised 99%. Check that you copied it exactly.",
            "Эта таблица возвращает {percent}%, а не заявленные 99%. Проверьте, точно ли вы её переписали.";
        OtherNonce { nonce: u64 } =>
            "The result would match at nonce {nonce}. Check the nonce. This may be chance, and an operator who skipped a nonce would look the same.",
            "Результат совпал бы при nonce {nonce}. Проверьте nonce. Это может быть случайностью; так же выглядел бы и пропуск nonce оператором.";
        OtherScheme { scheme: &'static str } => "The result would match under the other dice scheme, {scheme}. Check the scheme. This may be chance.",
            "Результат совпал бы по другой схеме костей, {scheme}. Проверьте схему. Это может быть случайностью.";
        TrimmedClientSeed => "The result would match without the space around the client seed. Check that seed. This may be chance.",
            "Результат совпал бы без пробелов по краям клиентского сида. Проверьте этот сид. Это может быть случайностью.";
        LowerCase => "The result would match with a seed in lower case. Check the capital letters. This may be chance.",
            "Результат совпал бы, будь сид в нижнем регистре. Проверьте заглавные буквы. Это может быть случайностью.";
        PartOfResult => "All that the record lists was really drawn, but it is not the whole result.",
            "Всё указанное в записи действительно выпало, но это не весь результат.";
        OtherOrder => "These are the right cards, but not in the order dealt.", "Карты те же, но указаны не в порядке сдачи.";
        ProfitAsPayout => "The payout given is exactly the profit. If you copied the profit, add the stake to it.",
            "Указанная выплата в точности равна прибыли. Если вы переписали прибыль, прибавьте к ней ставку.";
        CoarserCurrency { decimals: u32 } => "The payout would be right for a currency with {decimals} decimal places. If yours is one, state that.",
            "Выплата была бы верна для валюты с числом знаков после запятой {decimals}. Если у вас такая, укажите это.";
        CountedFromOne => "The result would match if these were counted from 1. Here they count from 0, so check the numbering.",
            "Результат совпал бы при счёте с 1. Здесь счёт идёт с 0, проверьте нумерацию.";
    }
}
