//! Headlines, and the sentences that sum up a history.

catalogue! {
    /// A conclusion in plain words.
    Summary {
        Verified => "The seed was fixed before you played, and the result follows from it.",
            "Сид был зафиксирован до вашей игры, и результат следует из него.";
        VerifiedOnYourWord => "If you really had this commit before the game, then the seed was fixed in advance. The result follows from it.",
            "Если этот коммит действительно был у вас до игры, сид зафиксирован заранее. Результат следует из него.";
        PayoutRight => "The payout is right.", "Выплата верна.";
        SeatsRight => "The amounts that the record gives as paid are right.", "Указанные в записи выплаты верны.";
        PayoutUnchecked => "The payout was not checked.", "Выплата не проверена.";
        LostSay => "Your client seed did not count, so you lost your say in the result.",
            "Ваш клиентский сид не был учтён, поэтому вы не повлияли на результат.";
        Unproven => "This game is neither proved fair nor shown to be unfair.",
            "Ни честность этой игры, ни обман не доказаны.";
        RevealOpens => "The seed matches this commit. No bet was checked.", "Сид подходит к этому коммиту. Ставки не проверялись.";
        RevealDiffers => "The seed does not match this commit. If they belong to the same pair or game, the seed was changed. (An RHR seed matches only together with its game number.)",
            "Сид не подходит к этому коммиту. Если они относятся к одной паре или игре, сид подменили. (Сид RHR подходит только вместе с номером игры.)";
        RevealUnmatched => "This seed matches none of your saved commits. No bet was checked.",
            "Этот сид не подходит ни к одному из сохранённых коммитов. Ставки не проверялись.";

        HistoryVerified => "Every bet follows from a seed that was fixed in advance, and no nonce is missing between them.",
            "Каждая ставка следует из заранее зафиксированного сида, и пропусков nonce между ними нет.";
        HistoryFailed { rows: u64 } => "Rows that break the operator's own rules: {rows}.", "Строк, нарушающих правила самого оператора: {rows}.";
        HistoryUnproven => "No row is wrong, but this history is not fully proved.", "Неверных строк нет, но история доказана не полностью.";
        RowsUnproven { rows: u64 } => "Rows not proved: {rows}.", "Недоказанных строк: {rows}.";
        RowsUnreadable { rows: u64 } => "Rows that could not be read: {rows}.", "Нечитаемых строк: {rows}.";
        Gaps { gaps: u64 } => "Gaps in the nonces: {gaps}. A gap may be a partial export or a dropped bet.",
            "Пропусков nonce: {gaps}. Причиной может быть и неполная выгрузка, и скрытая ставка.";
        PayoutsUnchecked { rows: u64 } => "Payouts not checked: {rows}.", "Непроверенных выплат: {rows}.";
        NotRevealed => "The server seed is not revealed yet. Rotate the pair, then add the seed.",
            "Серверный сид ещё не раскрыт. Смените пару и добавьте сид.";
        InPlay => "The round is still in play.", "Раунд ещё не окончен.";
        NoOwnCommit => "You have no commit saved for this seed.", "У вас нет сохранённого коммита для этого сида.";
        ReceiptTooLate => "Your saved commit does not cover this bet: it came too late, or names another game.",
            "Ваш коммит не относится к этой ставке: он сохранён слишком поздно или для другой игры.";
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
