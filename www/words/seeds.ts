// The My seeds tab: saving a hash, the pairs' cards, the checked games and the backup.
export const SEEDS_WORDS = {
  saveTitle: ["Save the hash before you play", "Сохраните хеш до игры"],
  saveWhy: [
    "Your own copy of the server seed's hash is what proves that the seed was not swapped later.",
    "Именно ваша копия хеша серверного сида доказывает, что сид потом не подменили.",
  ],
  hashBox: ["Server seed hash", "Хеш серверного сида"],
  hashBoxEmpty: ["Paste it: it is saved at once", "Вставьте: он сразу сохранится"],
  saveHash: ["Save", "Сохранить"],
  savedTable: ["Saved for {casino}. You can play now.", "Сохранено: {casino}. Можно играть."],
  savedPair: [
    "Saved for {casino}. It proves bets made on this pair from now on.",
    "Сохранено: {casino}. Хеш доказывает ставки, сделанные с этой парой с этого момента.",
  ],
  savedNext: [
    "Saved the next hash. It is not active until you rotate the pair.",
    "Следующий хеш сохранён. Он начнёт действовать только после смены пары.",
  ],
  savedBefore: [
    "You already saved this hash on {when}. That first save stands.",
    "Этот хеш уже сохранён {when}. В силе остаётся первая запись.",
  ],
  chooseCasinoFirst: ["Not saved yet: choose the casino.", "Пока не сохранено: выберите казино."],
  pasteHashFirst: ["Paste the hash into the box first.", "Сначала вставьте хеш в поле."],
  noHashFound: ["Not saved: there is no hash in this text.", "Не сохранено: в этом тексте нет хеша."],
  nothingToSave: [
    "Nothing needs saving for this casino: its games lead back to a hash that it published long ago.",
    "Для этого казино ничего сохранять не нужно: его игры восходят к давно опубликованному хешу.",
  ],
  alreadyRevealed: [
    "Not saved: you saw this hash's seed revealed on {when}. A known seed proves nothing, so save the casino's new hash.",
    "Не сохранено: вы уже видели раскрытый сид этого хеша {when}. Известный сид ничего не доказывает — сохраните новый хеш из казино.",
  ],
  isASeed: [
    "Not saved: this is a revealed seed, not a hash. Paste it under Check.",
    "Не сохранено: это раскрытый сид, а не хеш. Вставьте его в разделе «Проверка».",
  ],
  alreadyPlayed: [
    "Not saved: this bet was already played, so the hash inside it came too late. Paste it under Check.",
    "Не сохранено: эта ставка уже сыграна, и хеш из неё получен слишком поздно. Вставьте её в разделе «Проверка».",
  ],
  receiptGone: ["This hash was deleted in another tab.", "Этот хеш удалён в другой вкладке."],
  savedThereToo: ["This hash is already saved for that casino.", "Для того казино этот хеш уже сохранён."],

  inUse: ["Pairs in use: {count}", "Действующие пары: {count}"],
  inUseWhy: [
    "Each stays here until its seed is revealed. Never revealing is the easiest way to cheat.",
    "Каждая остаётся здесь, пока не раскрыт её сид. Не раскрыть сид — самый простой способ обмануть.",
  ],
  revealedPairs: ["Revealed pairs: {count}", "Раскрытые пары: {count}"],
  savedOn: ["saved {when}", "сохранён {when}"],
  revealedOn: ["Revealed", "Раскрыт"],
  imported: ["from a file", "из файла"],
  rotate: ["Rotate", "Сменить"],
  rounds: ["Rounds", "Раунды"],
  details: ["Details", "Подробности"],
  nextHash: ["Next hash", "Следующий хеш"],
  fresh: ["No bets before saving", "Ставок до сохранения не было"],
  hadBets: ["Bets before saving", "Были ставки до сохранения"],
  follows: ["Previous hash", "Предыдущий хеш"],
  none: ["none", "нет"],
  notAsAnnounced: [
    "This is not the hash that the casino announced as next. If you mistyped one of them, delete it. The one announced:",
    "Это не тот хеш, который казино объявило следующим. Если в одном из них опечатка, удалите его. Был объявлен:",
  ],
  betsQuestion: [
    "When you saved this hash, had you already bet on this pair?",
    "Вы уже ставили с этой парой, когда сохраняли хеш?",
  ],
  noBets: ["No bets yet", "Ставок не было"],
  someBets: ["Yes, I had", "Да, были"],
  howManyBets: ["How many bets?", "Сколько ставок?"],
  howManyBetsHint: [
    "The casino shows the count beside the pair. Those bets cannot be proved; later ones can.",
    "Казино показывает их число рядом с парой. Те ставки доказать нельзя, а последующие можно.",
  ],
  betsInDigits: ["Write the number of bets in digits only.", "Запишите число ставок только цифрами."],
  detailsOnce: [
    "All are optional. Each can be added once, until the seed is revealed.",
    "Всё необязательно. Каждое значение добавляется один раз и только до раскрытия сида.",
  ],
  add: ["Add", "Добавить"],
  confirmSeed: [
    "Does the casino now show the client seed “{seed}” together with the active hash {hash}…? If it shows another hash, this seed belongs to that one.",
    "Показывает ли казино сейчас клиентский сид «{seed}» вместе с действующим хешем {hash}…? Если хеш другой, сид относится к нему.",
  ],
  yesItDoes: ["Yes, it does", "Да, показывает"],
  confirmDeleteHash: [
    "Delete this hash for good? Bets played on it can then no longer be proved.",
    "Удалить этот хеш насовсем? Сыгранные с ним ставки больше нельзя будет доказать.",
  ],
  conflictWithFile: [
    "{detail}: an imported file disagrees. Yours, {value}, is used until you pick the right one.",
    "{detail}: в импортированном файле иначе. Пока вы не выберете верное, действует ваше значение: {value}.",
  ],
  conflictOfFiles: [
    "{detail}: imported files disagree. This hash is not used until you pick the right one.",
    "{detail}: импортированные файлы расходятся. Пока вы не выберете верное, этот хеш не используется.",
  ],

  checkedTitle: ["Checked bets", "Проверенные ставки"],
  noneChecked: ["None yet. Bets that you check are listed here.", "Пока нет. Здесь появятся проверенные ставки."],
  noneFound: ["No checked bet fits.", "Подходящих ставок нет."],
  checksKept: [
    "The last 500 are kept, and every failed one.",
    "Хранятся последние 500 и все, в которых найдено нарушение.",
  ],
  find: ["Find", "Поиск"],
  findEmpty: ["Game or seed", "Игра, nonce, сид"],
  anyVerdict: ["Any", "Любой"],
  confirmDeleteCheck: [
    "Delete this checked bet? Its saved hash stays.",
    "Удалить эту проверенную ставку? Её сохранённый хеш останется.",
  ],
  badgeProgress: ["Badge: {count} of {all} bets verified", "Значок: подтверждено {count} из {all}"],
  badgeEarned: ["Badge earned: {count} bets verified", "Значок ваш: {count} подтверждений"],

  notBackedUp: ["Hashes not backed up yet: {count}.", "Хешей без резервной копии: {count}."],
  backUpNow: ["Back up now", "Сделать копию"],
  backupTitle: ["Backup", "Резервная копия"],
  backupWhy: [
    "All this lives only in this browser. A private window, a messenger's browser or clearing site data can lose it.",
    "Всё это хранится только в этом браузере. В приватном окне, в браузере мессенджера или при очистке данных оно может пропасть.",
  ],
  export: ["Export", "Экспорт"],
  import: ["Import", "Импорт"],
  asText: ["As text, where files do not work", "Текстом, если файлы недоступны"],
  copyBackup: ["Copy the backup", "Скопировать всё"],
  backupCopied: [
    "The backup is copied. Paste it into a note to yourself.",
    "Резервная копия в буфере обмена. Вставьте её в свои заметки.",
  ],
  pasteBackup: ["Paste a backup", "Вставьте резервную копию"],
  importText: ["Import the text", "Импортировать текст"],
  importDone: ["Imported. New or fuller entries: {count}.", "Импорт завершён. Новых или дополненных записей: {count}."],
  importConflicts: [
    "Saved hashes whose details conflict: {count}. Both values are kept: pick the right one on each card.",
    "Хешей с противоречивыми сведениями: {count}. Оба значения сохранены: выберите верное на карточке.",
  ],
  wouldDrop: [
    "Only 500 checked bets are kept, and this file's would push out some that are here: {count}. Hashes and failed bets are never dropped.",
    "Хранится только 500 проверенных ставок, и ставки из файла вытеснят часть здешних: {count}. Хеши и нарушения не удаляются никогда.",
  ],
  importWithoutGames: ["Import only the seeds", "Импортировать только сиды"],
  importAndDrop: ["Import and drop them", "Импортировать и вытеснить"],
  importDamaged: [
    "This is not a Faircheck backup, or it is damaged. Nothing was changed.",
    "Это не резервная копия Faircheck, или она повреждена. Ничего не изменилось.",
  ],
  importNewer: [
    "This backup is from a newer Faircheck. Open it there. Nothing was changed.",
    "Эта копия создана более новой версией Faircheck. Откройте её там. Ничего не изменилось.",
  ],
  unreadableEntries: [
    "Stored entries that could not be read: {count}. They are kept as they are, and go into your backup.",
    "Записей, которые не удалось прочитать: {count}. Они хранятся без изменений и попадут в резервную копию.",
  ],
} as const;
