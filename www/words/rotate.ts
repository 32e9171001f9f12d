// Rotating a pair.
export const ROTATE_WORDS = {
  rotateTitle: ["Rotate this pair", "Смена пары"],
  nextStepHow: [
    "Before you change anything, open the casino's seeds and copy the hash of the next server seed. The active hash there should be",
    "Ничего не меняя, откройте сиды в казино и скопируйте хеш следующего серверного сида. Действующий хеш там должен быть",
  ],
  nextHashBox: ["Paste the next hash", "Вставьте следующий хеш"],
  noNextHash: ["The casino shows none, or I already rotated", "Его нет, или пара уже сменена"],
  notActiveYet: ["is saved, and not active yet.", "сохранён, но ещё не действует."],
  notTheNext: [
    "Not saved: this has no next hash. It must differ from the active one.",
    "Не сохранено: здесь нет следующего хеша. Он должен отличаться от действующего.",
  ],
  anotherPair: [
    "Not saved: this belongs to another pair, or you already rotated this one.",
    "Не сохранено: это относится к другой паре, или эта пара уже сменена.",
  ],
  onlyTheValue: [
    "Paste only the value that this step asks for, or the casino's seeds window.",
    "Вставьте только значение, нужное на этом шаге, или окно сидов казино.",
  ],
  freshSeed: ["Fresh client seed", "Новый клиентский сид"],
  clientSeedHow: [
    "Set this as your new client seed in the casino. That rotates the pair.",
    "Задайте в казино этот клиентский сид. При этом пара сменится.",
  ],
  shouldShow: ["The active hash should then be", "После этого действующим должен стать хеш"],
  gameShowsBoth: ["The casino shows this seed and hash", "Казино показывает этот сид и хеш"],
  usedAnother: ["I used another seed, or the hash differs", "У меня другой сид или другой хеш"],
  newHashBox: ["Then paste the new active hash", "Затем вставьте новый действующий хеш"],
  stillTheOld: [
    "This is still the old hash. Rotate the pair in the casino first.",
    "Это всё ещё прежний хеш. Сначала смените пару в казино.",
  ],
  skipStep: ["Skip this step", "Пропустить шаг"],
  revealedSeed: ["Revealed seed", "Раскрытый сид"],
  revealHow: [
    "The casino now shows the old pair's server seed, often beside any past bet.",
    "Теперь казино показывает серверный сид прежней пары, часто рядом с любой прошлой ставкой.",
  ],
  revealedBox: ["Paste the revealed server seed", "Вставьте раскрытый серверный сид"],
  noSeedFound: ["There is no revealed seed in this text.", "В этом тексте нет раскрытого сида."],
  doesNotOpen: [
    "This seed does not fit the hash that you saved. It may be another pair's, or miscopied. If it is this pair's, check one of its bets for a verdict.",
    "Этот сид не подходит к сохранённому хешу. Возможно, он от другой пары или скопирован с ошибкой. Если он от этой пары, проверьте одну из её ставок, чтобы получить вывод.",
  ],
  checkAgainstIt: ["Check a bet against my hash", "Проверить ставку по моему хешу"],
  rotated: ["The revealed seed fits the hash that you saved.", "Раскрытый сид подходит к сохранённому вами хешу."],
  nextIsActive: ["The new pair is saved: you can play now.", "Новая пара сохранена: можно играть."],
} as const;
