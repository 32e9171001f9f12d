//! The lines of a report as plain text.

catalogue! {
    /// A line of a report as text.
    Line {
        Verified => "VERIFIED.", "ПОДТВЕРЖДЕНО.";
        Unproven => "UNPROVEN.", "НЕ ДОКАЗАНО.";
        Mismatch => "MISMATCH.", "РАСХОЖДЕНИЕ.";
        Failed => "FAILED.", "НАРУШЕНИЕ.";
        Gives { shown: String } => "The seeds give {shown}.", "Сиды дают {shown}.";
        SavedHash => "The player's own hash:", "Собственный хеш игрока:";
        SafeSteps { count: u32 } => "{count} (safe steps)", "{count} (безопасные шаги)";
        Owed { amount: String } => "Owed to the player: {amount}.", "Причитается игроку: {amount}.";
        Repeat { version: &'static str } => "Checked with Faircheck {version}. To repeat the hashing without it:",
            "Проверено в Faircheck {version}. Повторить хеширование без него:";
        Compared { expected: String, recorded: String } => "Expected {expected}; the record gives {recorded}.",
            "Ожидалось {expected}; по записи — {recorded}.";
        Counts { verified: u64, unproven: u64, mismatch: u64, failed: u64, unreadable: u64, duplicate: u64, other: u64 } =>
            "Rows: {verified} verified, {unproven} unproven, {mismatch} mismatch, {failed} failed, {unreadable} unreadable, {duplicate} duplicate, {other} other.",
            "Строки: подтверждено {verified}, не доказано {unproven}, расхождений {mismatch}, нарушений {failed}, не прочитано {unreadable}, повторов {duplicate}, прочих {other}.";
        Totals { staked: String, paid: String, due: String } => "Staked {staked}, paid {paid}, due {due}.",
            "Поставлено {staked}, выплачено {paid}, причиталось {due}.";
        Unknown { stakes: u64, payouts: u64, dues: u64 } => "Not in these sums, as unknown: {stakes} stakes, {payouts} payouts, {dues} amounts due.",
            "Не вошли в суммы как неизвестные: ставок {stakes}, выплат {payouts}, причитающихся сумм {dues}.";
        Problem { line: u64, message: String } => "Line {line}: {message}", "Строка {line}: {message}";
        Gap { hash: String, first: u64, last: u64 } => "Pair {hash}… lacks nonces {first} to {last}.",
            "В паре {hash}… нет nonce с {first} по {last}.";
        AlsoMissing { names: String } => "Also missing: {names}.", "Также не хватает: {names}.";
        Understood { names: String } => "Understood so far: {names}.", "Уже распознано: {names}.";
        NotWritten { cause: String } => "The report could not be written: {cause}", "Не удалось записать отчёт: {cause}";
        NotAnExport { line: usize, column: usize } => "not a Faircheck export (line {line}, column {column}).",
            "это не файл экспорта Faircheck (строка {line}, позиция {column}).";
        NewerExport => "this export is from a newer Faircheck.", "этот файл экспорта создан более новой версией Faircheck.";
        OneInput => "a list is made from one bet. Give one file or link.", "список строится по одной ставке. Укажите один файл или ссылку.";
        UseReveal => "To check a seed with no bet, give it after --reveal.", "Чтобы проверить сид без ставки, укажите его после --reveal.";
        More { more: u64 } => "And {more} more. Add --json for a longer list.", "И ещё {more}. Добавьте --json, чтобы увидеть больше.";
    }
}
