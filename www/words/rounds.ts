// A pair's rounds.
export const ROUNDS_WORDS = {
  roundsTitle: ["No file? List a pair's rounds", "Нет файла? Откройте список раундов пары"],
  roundsIntro: [
    "Compare the list with the bets on your screen, and tap a round to check it in full.",
    "Сравните список со ставками на экране и нажмите на раунд, чтобы проверить его полностью.",
  ],
  from: ["From nonce", "С nonce"],
  to: ["To nonce", "По nonce"],
  fromInDigits: ["Write the first nonce in digits only.", "Запишите первый nonce только цифрами."],
  listRounds: ["List the rounds", "Показать раунды"],
  roundsAreNoVerdict: [
    "This is only what the seeds give. It is not a verdict.",
    "Это лишь то, что дают сиды, а не вывод о честности.",
  ],
  countedFromZero: ["Positions count from 0.", "Позиции считаются с 0."],
} as const;
