//! Headlines, and the sentences that sum up a history.

use crate::money::Amount;

catalogue! {
    /// A conclusion in plain words.
    Summary {
        Verified => "The seed was locked in before you played, and the result follows from it.",
            "Сид был зафиксирован до вашей игры, и результат следует из него.";
        VerifiedOnYourWord => "If you really had this hash before the game, then the seed was locked in beforehand. The result follows from it.",
            "Если этот хеш действительно был у вас до игры, сид зафиксирован заранее. Результат следует из него.";
        VerifiedByChain => "This game was locked in when the casino published its chain, and the result follows from its hash.",
            "Эта игра была зафиксирована, когда казино опубликовало свою цепочку, и результат следует из её хеша.";
        PayoutRight => "The payout is right.", "Выплата верна.";
        SeatsRight => "The amounts that the record gives as paid are right.", "Указанные в записи выплаты верны.";
        PayoutUnchecked => "The payout was not checked.", "Выплата не проверена.";
        VerifiedIfAfter { saved: String } => "The result follows from a seed that was locked in before this bet, if you placed it after {saved}, when you saved the hash.",
            "Результат следует из сида, зафиксированного до этой ставки, если вы сделали её после {saved}, когда сохранили хеш.";
        CostOfCut { decimals: u32, exact: Amount, cost: Amount, percent: Amount } =>
            "The exact amount was {exact}, so rounding down to {decimals} decimal places cost you {cost}, or {percent}%.",
            "Точная сумма равна {exact}, так что округление вниз (знаков после запятой: {decimals}) отняло у вас {cost}, или {percent}%.";
        Mismatch => "The cause may lie in what was entered, so this accuses nobody.",
            "Причина может быть во введённых данных, поэтому это никого не обвиняет.";
        RestsOnConfirmation => "This rests on your word that every value is as your casino shows it.",
            "Это опирается на ваши слова о том, что все значения совпадают с экраном вашего казино.";
        Unproven => "Neither proved fair nor shown to be unfair.",
            "Ни честность, ни обман не доказаны.";
        RevealOpens => "The seed matches this hash. No bet was checked.", "Сид подходит к этому хешу. Ставки не проверялись.";
        RevealDiffers => "The seed does not match this hash. If they belong to the same pair or game, the seed was changed. (An RHR seed matches only together with its game number.)",
            "Сид не подходит к этому хешу. Если они относятся к одной паре или игре, сид подменили. (Сид RHR подходит только вместе с номером игры.)";
        RevealUnmatched => "This seed matches none of your saved hashes. No bet was checked.",
            "Этот сид не подходит ни к одному из сохранённых хешей. Ставки не проверялись.";

        MinesOn { tiles: String } => "mines on {tiles}", "мины в клетках {tiles}";
        TrapsIn { lanes: String } => "traps in lanes {lanes}", "ловушки на полосах {lanes}";
        GivesAsShown { shown: String } => "The seeds give {shown}, as shown.", "Сиды дают {shown}, как и показано.";
        GivesOther { shown: String, recorded: String } => "The seeds give {shown}, not {recorded}.", "Сиды дают {shown}, а не {recorded}.";
        GivesUncompared { shown: String } => "The seeds give {shown}. No result was entered to compare.",
            "Сиды дают {shown}. Результат для сравнения не указан.";
        OwnHashMatches => "Your hash matches.", "Ваш хеш подходит.";
        OnChain => "Hash is on the casino's published chain.", "Хеш есть в опубликованной цепочке казино.";
        OnNoChain => "Hash is on no chain that we know. Is it copied exactly?", "Хеша нет в известных нам цепочках. Точно ли он скопирован?";
        CrashesAt { shown: String } => "The hash gives {shown}, which agrees with the win or loss.", "Хеш даёт {shown}, что согласуется с выигрышем или проигрышем.";
        FormulaGives { shown: String, why: super::Skipped } => "The formula gives {shown}. {why}", "Формула даёт {shown}. {why}";
        HashMatches => "Hash matches.", "Хеш подходит.";
        NoHashGiven => "No hash was given.", "Хеш не указан.";
        PayoutRightFact => "Payout right.", "Выплата верна.";
        PayoutUncheckedFact => "Payout not checked.", "Выплата не проверена.";
        OrderUnproved => "Not proved: that the hash came before your bet.", "Не доказано: что хеш был показан до вашей ставки.";

        HistoryMismatch { rows: u64 } => "Rows that do not match, for a cause that may lie in the file: {rows}.",
            "Строк, которые не сходятся, возможно из-за самого файла: {rows}.";
        InRows { sentence: String, rows: u64 } => "{sentence} (Rows: {rows}.)", "{sentence} (Строк: {rows}.)";
        OneOfSeveral { sentence: String } => "{sentence} That is one row's; the others differ.", "{sentence} Это для одной строки; у других иначе.";
        SeedsUnused { seeds: u64 } => "Revealed seeds that fit no row: {seeds}.", "Раскрытых сидов, не подошедших ни к одной строке: {seeds}.";
        SeedUnused { seed: String } => "The seed {seed} fits no row here, and no hash that you saved. Check that you copied all of it.",
            "Сид {seed} не подходит ни к одной строке и ни к одному сохранённому хешу. Проверьте, целиком ли он скопирован.";
        SeedOfAnotherPair { seed: String } => "The seed {seed} matches a hash that you saved, but no row here.",
            "Сид {seed} подходит к сохранённому вами хешу, но не к строкам здесь.";
        SeedFailsCommit { seed: String, hash: String } =>
            "The seed {seed} fits no row, and does not match your saved hash {hash}…, which still awaits its seed. If the casino revealed it for that pair, check one of its bets with this seed.",
            "Сид {seed} не подходит ни к одной строке, как и к вашему хешу {hash}…, который ещё ждёт свой сид. Если казино раскрыло его для этой пары, проверьте с ним одну из её ставок.";
        HistoryVerified => "Every bet follows from a seed that was locked in beforehand, and no nonce is missing between them.",
            "Каждая ставка следует из заранее зафиксированного сида, и пропусков nonce между ними нет.";
        HistoryFailed { rows: u64 } => "Rows that break the casino's own rules: {rows}.", "Строк, нарушающих правила самого казино: {rows}.";
        OnlyOverpaid => "Every difference found in the payouts is in your favour.",
            "Все найденные расхождения в выплатах — в вашу пользу.";
        HistoryUnproven => "Neither proved fair nor shown to be unfair.", "Ни честность, ни обман не доказаны.";
        NothingCompared => "No result could be checked yet.", "Пока не удалось проверить ни одного результата.";
        AllMatch { rows: u64 } => "Every result matches its seeds ({rows}).", "Все результаты сходятся с сидами ({rows}).";
        SomeMatch { rows: u64 } => "Every result that could be checked matches its seeds ({rows}).",
            "Все результаты, которые удалось проверить, сходятся с сидами ({rows}).";
        RowsUnproven { rows: u64 } => "Rows not proved: {rows}.", "Недоказанных строк: {rows}.";
        RowsUnreadable { rows: u64 } => "Rows that could not be read: {rows}.", "Нечитаемых строк: {rows}.";
        Gaps { gaps: u64 } => "Gaps in the nonces: {gaps}. A gap may be a partial export or a dropped bet.",
            "Пропусков nonce: {gaps}. Причиной может быть и неполная выгрузка, и скрытая ставка.";
        PayoutsUnchecked { rows: u64 } => "Payouts not checked: {rows}.", "Непроверенных выплат: {rows}.";
        NotRevealed => "The server seed is not revealed yet. Rotate the pair, then add the seed.",
            "Серверный сид ещё не раскрыт. Смените пару и добавьте сид.";
        NoLaterHash => "These crash games are later than any hash that we have. Add the hash of any later game, as you would a revealed seed.",
            "Эти краш-игры позже всех известных нам хешей. Добавьте хеш любой более поздней игры так же, как раскрытый сид.";
        OtherSalt => "These crash games have another salt than the chain that we know, as on a sister site.",
            "У этих краш-игр не та соль, что у известной нам цепочки: так бывает на родственном сайте.";
        OffChain { reason: super::Skipped } => "No chain proves these crash games. {reason}", "Эти краш-игры не доказаны цепочкой. {reason}";
        InPlay => "The round is still in play.", "Раунд ещё не окончен.";
        NoOwnCommit => "You have no hash saved for this seed.", "У вас нет сохранённого хеша для этого сида.";
        ReceiptTooLate => "Your saved hash does not cover this bet: it came too late, or names another game.",
            "Ваш хеш не относится к этой ставке: он сохранён слишком поздно или для другой игры.";
        NoFullResult => "The row has no complete result to compare.", "В строке нет полного результата для сравнения.";

        LuckTooFew => "There are too few bets with known odds to say anything about luck.",
            "Ставок с известными шансами слишком мало, чтобы судить о везении.";
        LuckLongOdds => "The odds are too long, or the stakes too uneven, for this many bets to say anything about luck.",
            "Шансы слишком неравны или ставки слишком разные, чтобы по такому числу ставок судить о везении.";
        LuckUsual => "Your luck was ordinary: within the range that 19 in 20 honest histories fall in.",
            "Везение было обычным: в такие пределы попадают 19 из 20 честных историй.";
        LuckLow => "You were unlucky: about 1 in 40 honest histories ends below this range. That alone is no sign of cheating.",
            "Вам не везло: ниже этих пределов оказывается примерно 1 из 40 честных историй. Само по себе это не признак обмана.";
        LuckHigh => "You were lucky: about 1 in 40 honest histories ends above this range. That says nothing about future bets.",
            "Вам везло: выше этих пределов оказывается примерно 1 из 40 честных историй. О будущих ставках это ничего не говорит.";
    }
}
