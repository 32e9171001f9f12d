// A pair's rounds.
export const ROUNDS_WORDS = {
  roundsAreNoVerdict: [
    "This is what the seeds give, not a verdict. Tap a round to check your bet on it.",
    "Это лишь то, что дают сиды, а не вывод. Нажмите на раунд, чтобы проверить свою ставку.",
  ],
  seedsAndGame: ["Seeds and game", "Сиды и игра"],
  roundsNeed: [
    "The rounds appear once the game, the revealed server seed and the client seed are filled in.",
    "Раунды появятся, когда будут указаны игра, раскрытый серверный сид и клиентский сид.",
  ],
  roundsOtherSeed: [
    "This server seed does not fit the hash, so these may not be your rounds. Copy both again.",
    "Серверный сид не подходит к хешу, поэтому это могут быть не ваши раунды. Скопируйте оба заново.",
  ],
  from: ["From nonce", "С nonce"],
  to: ["To nonce", "По nonce"],
  nonceInDigits: ["Write each nonce as a whole number.", "Запишите каждый nonce целым числом."],
  tooManyRounds: [
    "Filters, sums and CSV take a million rounds at most. Narrow the range.",
    "Фильтр, подсчёт и CSV охватывают не больше миллиона раундов. Сузьте диапазон.",
  ],
  jumpTo: ["Jump to nonce", "Найти nonce"],
  go: ["Go", "Найти"],
  oldestFirst: ["Oldest first", "Сначала старые"],
  newestFirst: ["Newest first", "Сначала новые"],
  won: ["win", "выигрыш"],
  roundsCsv: ["Download these rounds as CSV", "Скачать эти раунды в CSV"],

  filterTitle: ["Filter by result", "Фильтр по результату"],
  atLeast: ["At least", "Не меньше"],
  atMost: ["At most", "Не больше"],
  holding: ["The result includes", "Результат содержит"],
  "hint.holding": [
    "Numbers such as 7 12, cards such as A or KH, or the first flips, such as HHT.",
    "Числа (7 12), карты (A или KH) или первые броски монеты (HHT: H — орёл, T — решка).",
  ],
  boundInDigits: ["Write the filter's limits as numbers.", "Запишите границы фильтра числами."],
  foundOf: ["Rounds that pass the filter: {count} of {all}", "Подходит раундов: {count} из {all}"],
  noRoundPasses: ["Widen the filter or the range.", "Расширьте фильтр или диапазон."],

  sameBetTitle: ["I bet the same throughout", "Ставка всё время одна и та же"],
  addUp: ["Add it up", "Подсчитать"],
  winsOf: ["{wins} of {bets}", "{wins} из {bets}"],
  profit: ["Profit", "Прибыль"],
  losingRun: ["Longest losing run", "Самая долгая серия проигрышей"],
  runOdds: [
    "In {bets} honest bets like this, the chance of {length} or more losses in a row is {chance}.",
    "Шанс серии проигрышей длиной {length} или больше при честной игре и таком числе ставок ({bets}): {chance}.",
  ],
  runOddsUnknown: [
    "This bet's chance changes from round to round, or is too small to find, so the run has no odds.",
    "Шанс этой ставки меняется от раунда к раунду или слишком мал, поэтому шанс серии не рассчитан.",
  ],
  oneIn: ["1 in {count}", "1 из {count}"],
  showRun: ["Show it: #{from}–{to}", "Показать: #{from}–{to}"],
  sameBetRests: [
    "This holds only if you placed this bet on every nonce in the range. It says nothing about future bets.",
    "Это верно, только если такая ставка была на каждом nonce диапазона. О будущих ставках это ничего не говорит.",
  ],

  columnTitle: ["Match my results", "Сверить мои результаты"],
  resultsColumn: ["Results from the casino's list", "Результаты из списка казино"],
  "hint.resultsColumn": [
    "One to a line, newest or oldest first. No nonces are needed.",
    "По одному в строке, от новых к старым или наоборот. Nonce указывать не нужно.",
  ],
  columnFound: [
    "{same} of {all} results match, from #{first} to #{last}.",
    "Совпало результатов: {same} из {all}, с #{first} по #{last}.",
  ],
  columnReversed: ["Your list is newest first.", "В вашем списке сначала новые."],
  columnByChance: [
    "So few results could fit by chance. Paste more, or narrow the range.",
    "Так мало результатов могло совпасть случайно. Вставьте больше или сузьте диапазон.",
  ],
  columnDiffers: [
    "A line that differs may be a slip in copying, or a bet with another nonce. Tap it to check that bet.",
    "Несовпавшая строка может быть ошибкой копирования или ставкой с другим nonce. Нажмите на неё, чтобы проверить эту ставку.",
  ],
  columnNotFound: [
    "These results were not found in this range, which accuses nobody. Widen the range, and check the game, its settings and the client seed.",
    "В этом диапазоне такие результаты не найдены, и это никого не обвиняет. Расширьте диапазон, проверьте игру, её настройки и клиентский сид.",
  ],
  pastedAgainst: ["You pasted {pasted}; the seeds give {shown}", "У вас {pasted}, а сиды дают {shown}"],
  columnSkipped: ["Rounds that your list skips", "Раундов пропущено в списке"],
  columnOutside: ["Results beyond the range", "Результатов вне диапазона"],
  columnUnread: ["Lines that are no result", "Строк без результата"],
  columnIsNoVerdict: [
    "A match is not a verdict: it does not show that the hash came before your bets.",
    "Совпадение — ещё не вывод: оно не доказывает, что хеш был известен до ставок.",
  ],

  earlierGames: ["Earlier games", "Прошлые игры"],
  earlierTitle: ["{game}: games before #{number}", "{game}: игры до #{number}"],
  onlyEarlier: [
    "A game's hash leads only backwards, so no later game can be listed or predicted. Tap a game to check your bet on it.",
    "Хеш игры ведёт только назад, поэтому более поздние игры нельзя ни показать, ни предсказать. Нажмите на игру, чтобы проверить свою ставку.",
  ],
  moreGames: ["More", "Ещё"],
  chainStarts: ["The chain has no earlier game.", "Более ранних игр в этой цепочке нет."],
} as const;
