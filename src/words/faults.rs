//! Why input could not be read. Each sentence follows the name of the field and says what to do next.

use super::Key;
use crate::money::Amount;

catalogue! {
    /// What was wrong with the input.
    Fault {
        Missing => "this is missing. Add it and try again.", "значение не указано. Добавьте его и повторите.";
        Conflict => "this is given twice, with different values. Keep the right one, or give several games as CSV or JSON.",
            "указано дважды, и значения различаются. Оставьте верное, а несколько игр передайте как CSV или JSON.";
        Disagrees { other: Key } => "this does not agree with “{other}”. Correct one of them, or leave one out.",
            "не согласуется с полем «{other}». Исправьте или уберите одно из них.";
        NotText => "expected text.", "ожидался текст.";
        NotAnObject => "expected a JSON object, with its keys in double quotes.", "ожидался объект JSON с ключами в двойных кавычках.";
        NotAList => "expected a list.", "ожидался список.";
        NotYesOrNo { got: String } => "expected true or false, but got “{got}”.",
            "ожидалось true или false, а получено «{got}».";
        NotANumber { got: String } => "expected a number, zero or more, but got “{got}”.",
            "ожидалось число не меньше нуля, а получено «{got}».";
        TurnedIntoDate { got: String } => "a spreadsheet has turned this number into the date “{got}”. Use the file as it was before the spreadsheet opened it.",
            "таблица превратила это число в дату «{got}». Возьмите файл таким, каким он был до открытия в таблице.";
        BetsByName => "this JSON keeps several bets under names of their own. Put them in a list, or check each alone.",
            "в этом JSON несколько ставок записаны под собственными именами. Поместите их в список или проверьте по отдельности.";
        NumberTooLong => "this number has more digits than any amount needs.", "в этом числе слишком много цифр.";
        AmbiguousComma { got: String } =>
            "the comma in “{got}” could mark thousands or decimals. Write it with a point, or with no comma.",
            "запятая в «{got}» может отделять и тысячи, и дробную часть. Напишите число с точкой или без запятой.";
        NotWhole { min: u64, max: u64, got: String } => "expected a whole number from {min} to {max}, but got “{got}”.",
            "ожидалось целое число от {min} до {max}, а получено «{got}».";
        NotACount { got: String } => "expected a small whole number, but got “{got}”.", "ожидалось небольшое целое число, а получено «{got}».";
        NotHundredths { min: Amount, max: Amount, got: String } =>
            "expected a number from {min} to {max} with at most two decimals, as the game shows it, but got “{got}”.",
            "ожидалось число от {min} до {max}, не более двух знаков после запятой, как в игре, а получено «{got}».";
        NotADecimal { places: u32, min: u32, max: u64, got: String } =>
            "expected a number from {min} and below {max}, with at most {places} decimal places, but got “{got}”.",
            "ожидалось число от {min} и меньше {max} (знаков после запятой — до {places}), а получено «{got}».";
        LostDigits { got: String } =>
            "“{got}” has been altered, as numbers are in a spreadsheet or in JavaScript. Give it as text, in full.",
            "«{got}» искажено: так бывает с числами в таблицах и JavaScript. Укажите его полностью, как текст.";
        MultiplierAsAmount { got: String } => "“{got}” is a multiplier. Give the amount of money.",
            "«{got}» — это множитель. Укажите сумму денег.";
        TooCoarse { places: u32 } => "the stake itself has {places} decimal places, so the currency has at least as many.",
            "у самой ставки знаков после запятой: {places}, значит, у валюты их не меньше.";
        NotOneOf { choices: String, got: String } => "expected one of {choices}, but got “{got}”.",
            "ожидалось одно из значений {choices}, а получено «{got}».";
        NotACard { got: String } => "expected a card such as AH, 9D or TS, but got “{got}”.",
            "ожидалась карта, например AH, 9D или TS, а получено «{got}».";
        NotATime { got: String } => "expected a time such as 2026-12-01T10:00:00Z, but got “{got}”.",
            "ожидалось время вида 2026-12-01T10:00:00Z, а получено «{got}».";
        NotAHash { length: usize } =>
            "expected exactly 64 characters, all 0–9 or a–f, but got {length} characters that are not. Copy the whole value again.",
            "нужно ровно 64 символа из 0–9 и a–f, а это значение не подходит (длина: {length}). Скопируйте его целиком ещё раз.";
        NotASeatSeed => "an RHR client seed is empty, or 32 to 64 hex digits (16 to 32 bytes). Copy the whole seed again.",
            "клиентский сид RHR либо пуст, либо состоит из 32–64 hex-цифр (16–32 байта). Скопируйте его целиком ещё раз.";
        SeatSeedMissing { seat: u8 } => "seat {seat} has no seed. Add it, or write an empty one if that seat sent none.",
            "у места {seat} нет сида. Добавьте его или укажите пустой, если сид не был отправлен.";
        Garbled => "some of its characters were lost on the way. Copy the value again from the game.",
            "часть символов потерялась по дороге. Скопируйте значение из игры заново.";
        WrongCount { min: usize, max: usize, got: usize } => "expected from {min} to {max} entries, but got {got}.",
            "ожидалось от {min} до {max} элементов, а получено {got}.";
        Repeated { item: String } => "{item} appears twice. List it once.", "{item} встречается дважды. Оставьте один раз.";
        BadZone => "each range needs a start and a higher end, such as 40-60.5.",
            "у каждого диапазона должны быть начало и конец больше начала, например 40-60.5.";
        CannotWin => "no roll can win this bet. Check the direction and the target.",
            "такая ставка не выигрывает ни при каком броске. Проверьте направление и цель.";
        StakeNotSum { sum: Amount } => "the bets add up to {sum}. Correct the bets, or leave the stake out.",
            "сумма ставок равна {sum}. Исправьте ставки или не указывайте общую сумму.";
        StartCardInResult => "this begins with the start card. List only the cards that came after it.",
            "список начинается с начальной карты. Укажите только карты, открытые после неё.";
        RoundUnfinished => "the actions stop before the bang. Add the rest, or mark the game as aborted.",
            "действия обрываются до выстрела. Добавьте остальные или отметьте игру как прерванную.";
        SchemeUnclear => "the bet does not say where it was played. Choose the casino, or add a line such as “Casino: its name”.",
            "в ставке не сказано, где она сыграна. Выберите казино или добавьте строку вида «Казино: название».";
        UnknownCasino { got: String } => "Faircheck does not know the rules of “{got}”. Check how the name is spelled.",
            "правила казино «{got}» Faircheck не знает. Проверьте, как написано название.";
        UnknownGame { got: String } => "Faircheck knows no game called “{got}”. Write its name as the casino does.",
            "игры «{got}» Faircheck не знает. Напишите название так же, как в казино.";
        SeedOrHash => "nothing here shows whether the long value is the revealed seed or its hash. Put “Server seed:” or “Server seed hash:” before it.",
            "неясно, что означает длинное значение: раскрытый сид или его хеш. Напишите перед ним «Серверный сид:» или «Хеш серверного сида:».";
        NotTheSeed { got: String } => "“{got}” is what a screen or a spreadsheet shows in place of a seed. Copy the whole seed from the game.",
            "«{got}» — это то, что экран или таблица показывают вместо сида. Скопируйте сид из игры целиком.";
        OnlySeeds => "this holds seeds, but no bet. Copy the bet itself.", "здесь есть сиды, но нет ставки. Скопируйте саму ставку.";
        UnclearOrder => "it is not clear which value goes with which label. Put each after its label, as in “Nonce: 5”.",
            "неясно, какое значение к какому названию относится. Поставьте каждое после названия, например «Nonce: 5».";
        MultiplierAsBucket { got: String } => "“{got}” is a multiplier, which several buckets may share. Give the bucket's place from the left, counted from 0.",
            "«{got}» — это множитель, а он бывает у нескольких лунок. Укажите номер лунки слева, считая с 0.";

        NotRevealed => "the seed of this game is not revealed here. Rotate your seed pair in the game, then add the old server seed that it shows.",
            "сид этой игры здесь не раскрыт. Смените пару сидов в игре и добавьте прежний серверный сид, который она покажет.";
        NoLaterHash => "this game is later than any hash that we have. Add the hash of this game, or of any later one.",
            "эта игра позже всех известных нам хешей. Добавьте хеш этой игры или любой более поздней.";
        OtherSalt => "this is not the salt of a chain that we know, so the game cannot be checked here. A sister site has a chain of its own.",
            "это не соль известной нам цепочки, поэтому проверить игру здесь нельзя. У родственного сайта своя цепочка.";
        NoChainKnown => "Faircheck knows no published chain for this casino's crash game, so it cannot be checked here. That says nothing against the casino.",
            "опубликованная цепочка краш-игры этого казино нам неизвестна, поэтому проверить её здесь нельзя. Против казино это ничего не говорит.";
        IsAnchor => "this is the anchor that the chain ends in, not a game. Copy the hash from the game's own window.",
            "это якорь, которым заканчивается цепочка, а не игра. Скопируйте хеш из окна самой игры.";
        OtherGameOnChain { number: u64 } => "this hash is that of game {number}. Correct the number or the hash, or leave the number out.",
            "это хеш игры {number}. Исправьте номер или хеш либо не указывайте номер.";
        NoChain => "this game is on no chain that we know, so the games before it cannot be listed.",
            "этой игры нет в известных нам цепочках, поэтому перечислить игры до неё нельзя.";
        LongWalk => "this needs a long walk down its chain. Check it again without the option quick.",
            "для этого нужен долгий проход по цепочке. Повторите проверку без параметра quick.";
        SeedIsCommit => "this is the hash, not the seed. The seed is shown after the game ends or you rotate the pair: copy that one.",
            "это хеш, а не сид. Сид показывают после конца игры или смены пары: скопируйте именно его.";
        SeedAndHashSwapped => "the server seed and its hash are in each other's place. Swap them.", "серверный сид и его хеш перепутаны местами. Поменяйте их.";
        SeedsSwapped => "the server seed and the client seed are in each other's place. Swap them.",
            "серверный и клиентский сиды перепутаны местами. Поменяйте их.";
        SeedInCapitals => "this seed fits its hash only in lower case. Copy it again without changing any letter.",
            "этот сид подходит к хешу только в нижнем регистре. Скопируйте его заново, не меняя букв.";
        SeedClipped => "this seed seems cut short or altered in copying. Copy all of it with the game's copy button.",
            "похоже, сид обрезан или искажён при копировании. Скопируйте его целиком кнопкой в игре.";
        OtherCommit => "this record names another casino than the one whose hash you gave. Check both.",
            "в записи названо не то казино, чей хеш вы указали. Проверьте оба.";
        NoSeedsDecide => "no seed decides this kind of bet, so there is nothing to check.",
            "исход такой ставки не зависит от сидов, поэтому проверять нечего.";
        NoNonces => "this game has no nonces or no known recipe, so its rounds cannot be listed.", "в этой игре нет nonce или её алгоритм неизвестен, поэтому список раундов не построить.";
        NotRepeatable => "its moves depend on the cards, so no one bet can be repeated on every round.",
            "ходы в ней зависят от карт, поэтому повторить одну ставку в каждом раунде нельзя.";
        Unsettled { why: super::Skipped } => "it cannot be worked out. {why}", "её нельзя рассчитать. {why}";
        StillInPlay => "this round is still in play. Finish it, then copy the last answer.",
            "раунд ещё не окончен. Доиграйте его и скопируйте последний ответ.";
        UnknownEngine { got: String } => "this bet ran on engine “{got}”, whose rules Faircheck does not know. It cannot be checked here.",
            "ставка сыграна на движке «{got}», правила которого Faircheck не знает. Проверить её здесь нельзя.";
        UnknownAnswer => "the layout of this answer is not known. Enter the bet's values in the form or as labelled lines.",
            "формат этого ответа неизвестен. Введите данные ставки в форме или строками «название: значение».";
        AccountRow => "this row of the account history has none, so it cannot be verified. Copy the bet from the game itself.",
            "в этой строке истории счёта его нет, поэтому проверить её нельзя. Скопируйте ставку из самой игры.";

        BrokenJson { line: u64, column: usize } =>
            "the JSON breaks off or has a stray character near line {line}, column {column}. Copy all of it again, from the first bracket to the last.",
            "JSON обрывается или содержит лишний символ около строки {line}, позиции {column}. Скопируйте его целиком, от первой скобки до последней.";
        NotANumberInJson => "NaN is not JSON. Export empty values as null.", "NaN — это не JSON. Выгрузите пустые значения как null.";
        ByColumns => "this JSON lists columns, not games. Export it with one object for each game.",
            "в этом JSON перечислены столбцы, а не игры. Выгрузите его так, чтобы каждая игра была отдельным объектом.";
        MixedFormats => "a history is JSON or a table, one to a file, and labelled lines hold just one game. Check this part alone.",
            "история — это JSON или таблица, по одной в файле, а строки «название: значение» описывают лишь одну игру. Проверьте эту часть отдельно.";
        AboveHeader => "this bet stands above the header row. Move it below.", "эта ставка стоит выше строки заголовков. Перенесите её ниже.";
        CutShort => "the file ends in the middle of its list. Export it again.",
            "файл обрывается посреди списка. Выгрузите его заново.";
        UnclosedQuote => "a quotation mark on this line is never closed.", "кавычка в этой строке не закрыта.";
        WrongCells { cells: usize, columns: usize } =>
            "this row has {cells} cells, but the header has {columns}. A value is missing, or holds an unquoted separator.",
            "ячеек в строке: {cells}, а в заголовке: {columns}. Значение пропущено или содержит разделитель без кавычек.";
        NoRecord => "no bet was found. Copy the bet's window with its labels, write lines such as “Nonce: 5”, or give JSON or a table with a header row and commas, semicolons or tabs between its cells.",
            "ставка не найдена. Скопируйте окно ставки вместе с названиями полей, напишите строки вида «Nonce: 5» или дайте JSON либо таблицу с заголовком, где ячейки разделены запятыми, точками с запятой или табуляцией.";
        NotUtf8 => "this file is not in UTF-8 or Unicode, but in another encoding, such as Windows-1251. Save it as “CSV UTF-8”.",
            "файл не в UTF-8 и не в Юникоде, а в другой кодировке, например Windows-1251. Сохраните его как «CSV UTF-8».";
        Workbook => "this is an Excel workbook (.xlsx, .xls) or a ZIP archive. Save the sheet as “CSV UTF-8”, or unpack the archive.",
            "это книга Excel (.xlsx, .xls) или архив ZIP. Сохраните лист как «CSV UTF-8» или распакуйте архив.";
        Archive => "this is an archive. Unpack it, and check the files inside.", "это архив. Распакуйте его и проверьте файлы из него.";
        Document => "this is a PDF or RTF document. Copy the text out of it, and paste that.",
            "это документ PDF или RTF. Скопируйте из него текст и вставьте его.";
        Picture => "this is an image, and Faircheck reads only text. Copy the values from the game, or type them.",
            "это изображение, а Faircheck читает только текст. Скопируйте значения из игры или введите их.";
        NoReadableRow { line: u64, cause: crate::Error } => "no row could be read. Line {line}: {cause}",
            "не удалось прочитать ни одной строки. Строка {line}: {cause}";
        SeveralRecords => "this holds several games. Check it as a history.", "здесь несколько игр. Проверьте их как историю.";
        SeveralPairs => "this can speak for only one seed pair or RHR game, and the history has more. Save each pair's hash, and check without this.",
            "это значение относится только к одной паре сидов или игре RHR, а в истории их больше. Сохраните хеш каждой пары и проверьте без него.";
        TooLong { limit: usize } => "one record is longer than the limit of {limit} bytes.",
            "одна запись длиннее предела в {limit} байт.";
        TooDeep { limit: usize } => "the rows are nested more than {limit} levels deep.",
            "глубина вложенности строк больше {limit}.";
        TooManyRows { limit: u64 } => "this has more than the limit of {limit} rows. Split it.",
            "строк больше предела в {limit}. Разделите на части.";
        SeedsOutOfOrder => "too many seeds had to be tried on too many games. Put each seed in its game's row, or list them in the games' order.",
            "пришлось перебирать слишком много сидов для слишком многих игр. Укажите каждый сид в строке его игры или перечислите их в порядке игр.";
        TooManyPairs { limit: usize } => "this has more than the limit of {limit} seed pairs. Split it.",
            "пар сидов больше предела в {limit}. Разделите на части.";
        TooDamaged => "too much of this file is broken to find its rows. Export it again.",
            "файл повреждён так сильно, что строки не найти. Выгрузите его заново.";
        AlreadyFinished => "this history is already finished. Start a new one.", "эта история уже завершена. Начните новую.";
    }
}
