//! The native command's own lines.

catalogue! {
    /// A line of a report as text.
    Line {
        Verified => "VERIFIED.", "ПОДТВЕРЖДЕНО.";
        Unproven => "UNPROVEN.", "НЕ ДОКАЗАНО.";
        Failed => "FAILED.", "НЕ СОШЛОСЬ.";
        Compared { expected: String, recorded: String } => "Expected {expected}; the record gives {recorded}.",
            "Ожидалось {expected}; по записи — {recorded}.";
        Counts { verified: u64, unproven: u64, failed: u64, unreadable: u64, duplicate: u64 } =>
            "Rows: {verified} verified, {unproven} unproven, {failed} failed, {unreadable} unreadable, {duplicate} duplicate.",
            "Строки: подтверждено {verified}, не доказано {unproven}, не сошлось {failed}, не прочитано {unreadable}, повторов {duplicate}.";
        Totals { staked: String, paid: String, due: String } => "Staked {staked}, paid {paid}, due {due}.",
            "Поставлено {staked}, выплачено {paid}, причиталось {due}.";
        Problem { line: u64, message: String } => "Line {line}: {message}", "Строка {line}: {message}";
        Gap { hash: String, first: u64, last: u64 } => "Pair {hash}… lacks nonces {first} to {last}.",
            "В паре {hash}… нет nonce с {first} по {last}.";
        More { more: u64 } => "And {more} more. Add --json for a longer list.", "И ещё {more}. Добавьте --json, чтобы увидеть больше.";
    }
}
