// The Check tab. A line break separates list items.
export const CHECK_WORDS = {
  checkTitle: ["Was your bet fair?", "Ставка была честной?"],
  checkLead: [
    "Check it on your own device. Nothing is sent anywhere.",
    "Проверьте на своём устройстве. Данные никуда не уходят.",
  ],
  box: ["Paste a bet, its seeds or a link", "Вставьте ставку, её сиды или ссылку"],
  boxEmpty: ["Copy the casino's fairness window as it is", "Скопируйте окно честности казино как есть"],
  whereSeeds: [
    "The seeds are under Fairness in the casino. Rotate the pair there to reveal the server seed.",
    "Сиды — в окне честности казино. Смените там пару, чтобы раскрыть серверный сид.",
  ],
  chooseFiles: ["Or choose history files", "Или выберите файлы"],
  clear: ["Clear", "Очистить"],
  "needs.casino": ["Whose game is this? Choose the casino.", "Чья это игра? Выберите казино."],
  "needs.game": ["Which game is this? Choose it below.", "Что это за игра? Выберите её ниже."],
  strangers: ["Someone else's bet", "Чужая ставка"],
  strangersHint: ["Save nothing, and ignore my hashes.", "Не сохранять и не брать мои хеши."],
  howTitle: ["How it works", "Как это работает"],
  how: [
    "Rotate your seed pair in the casino. That reveals the server seed behind your past bets.\nPaste the bet here. Faircheck works out the result and the payout by the casino's own rules.\nFor full proof, save the hash under My seeds before you play. It shows that the seed was not swapped.",
    "Смените пару сидов в казино. Так раскроется серверный сид ваших прошлых ставок.\nВставьте ставку сюда. Faircheck рассчитает результат и выплату по правилам самого казино.\nДля полного доказательства сохраните хеш в «Моих сидах» до игры. Он покажет, что сид не подменили.",
  ],
  trySample: ["No bet at hand? Try a sample.", "Нет ставки под рукой? Откройте пример."],
  "add.result": ["Enter the result that you saw", "Ввести свой результат"],
  "add.payout": ["Enter the amount and payout", "Ввести сумму и выплату"],
  another: ["Check another bet", "Проверить другую ставку"],
  "source.sample": [
    "A sample, checked against its own hash. Nothing is saved. Change a number to see a mismatch.",
    "Это пример, он проверен по собственному хешу. Ничего не сохраняется. Измените число, чтобы увидеть расхождение.",
  ],
  "source.link": [
    "This bet came from a link, and anyone can write one.",
    "Эта ставка пришла по ссылке, а составить её может кто угодно.",
  ],
  "source.imported": [
    "This bet, and any hash given for it, came from an imported file.",
    "Эта ставка и указанный для неё хеш взяты из импортированного файла.",
  ],
  failedBefore: [
    "An earlier check of this bet failed. It is kept under My seeds.",
    "Прежняя проверка этой ставки выявила нарушение. Она хранится в «Моих сидах».",
  ],
  seedWasSaved: [
    "You once saved this server seed as a hash. If it really is the hash, the seed is not revealed yet: rotate the pair, and enter the seed that the casino then shows.",
    "Этот серверный сид вы раньше сохранили как хеш. Если это действительно хеш, сид ещё не раскрыт: смените пару и введите сид, который покажет казино.",
  ],
  walking: [
    "Following the hash back along the chain. With the game's number, a wrong hash shows much sooner.",
    "Идём от хеша назад по цепочке. С номером игры неверный хеш обнаружится намного быстрее.",
  ],
  pairsRounds: ["All rounds", "Все раунды"],

  hashAlone: ["A hash, with no bet", "Хеш без ставки"],
  hashAloneWhy: [
    "Save it, and it proves the bets that you make on this pair from now on. To check a past bet, add the revealed seed, the client seed and the nonce. For a crash game, choose its casino and game.",
    "Сохраните его, и он докажет ставки, сделанные с этой парой с этого момента. Чтобы проверить прошлую ставку, добавьте раскрытый сид, клиентский сид и nonce. Для краша выберите казино и игру.",
  ],
  saveThisHash: ["Save this hash", "Сохранить хеш"],
  itIsASeed: ["It is a revealed seed", "Это раскрытый сид"],
  hashIsSaved: ["This hash is saved under My seeds.", "Этот хеш сохранён в «Моих сидах»."],
  announced: [
    "The paste also has the hash of your new pair. Saved now, it proves your next bets.",
    "В тексте есть и хеш вашей новой пары. Если сохранить его сейчас, он докажет следующие ставки.",
  ],
  saveAnnounced: ["Save it", "Сохранить"],

  "reveal.pass": ["The seed fits the hash", "Сид подходит к хешу"],
  "reveal.fail": ["The seed does not fit", "Сид не подходит"],
  "reveal.skipped": ["A revealed seed", "Раскрытый сид"],
  itsHash: ["Its hash", "Его хеш"],
  pastedHash: [
    "The hash came with the seed, so this does not show when it was locked in.",
    "Хеш пришёл вместе с сидом, поэтому не видно, когда он был зафиксирован.",
  ],
  revealNext: [
    "Fill in the rest of the form to check a bet on this seed.",
    "Заполните остальные поля, чтобы проверить ставку с этим сидом.",
  ],
  revealDiffers: [
    "Make sure that both come from the same pair. For a verdict, fill in a bet that was played on it.",
    "Убедитесь, что оба значения от одной пары. Чтобы получить вывод, введите ставку, сыгранную с ней.",
  ],

  mayBeSwapped: [
    "You have a saved hash that this seed does not fit. If it was for this bet, say so below.",
    "У вас есть сохранённый хеш, к которому этот сид не подходит. Если он относится к этой ставке, укажите это ниже.",
  ],
  whichHash: ["Did you keep the hash before you bet?", "Вы сохраняли хеш до ставки?"],
  whichHashWhy: [
    "Either you did not save this pair's hash, or the casino swapped the seed. Was one of these for this bet?",
    "Либо вы не сохранили хеш этой пары, либо казино подменило сид. Относится ли к ставке один из этих?",
  ],
  notSure: ["Not sure, or none of these", "Не знаю или ни один"],
  useChosen: ["Check against the chosen one", "Проверить по выбранному"],
  keptElsewhere: ["A hash that I kept elsewhere", "Хеш, сохранённый в другом месте"],
  keptElsewhereHint: [
    "For example in a screenshot from before the bet. One copied from the finished game proves nothing.",
    "Например, на скриншоте, сделанном до ставки. Хеш из завершённой игры ничего не доказывает.",
  ],
  useTyped: ["Check against it", "Проверить по нему"],
  confirmHash: [
    "This seed does not fit that hash, which would mean that the casino swapped the seed. Are you sure that the hash was for this very bet?",
    "Этот сид не подходит к выбранному хешу, а это означало бы, что казино подменило сид. Вы уверены, что хеш относится именно к этой ставке?",
  ],
  yesSure: ["Yes, I am sure", "Да, точно"],
  takeBack: ["Check again without the hash that I gave", "Проверить без указанного мной хеша"],
  savedElsewhere: [
    "You saved this very hash on {when}, but for {casino}, so it was not used.",
    "Вы сохранили именно этот хеш {when}, но для другого казино ({casino}), поэтому он не использован.",
  ],
  useItAnyway: ["I saved it here, before this bet", "Он отсюда и сохранён до ставки"],
  hashUnsettled: [
    "This hash is saved, but your backups disagree about it. Settle that under My seeds, and it will be used.",
    "Этот хеш сохранён, но резервные копии расходятся в сведениях о нём. Выберите верные в «Моих сидах», и он будет учтён.",
  ],
} as const;
