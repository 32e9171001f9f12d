// Where each operator shows its values, and what a verdict leaves open. A line break separates list items.
export const GUIDANCE_WORDS = {
  guideTitle: ["Where to find it, step by step", "Где его найти: по шагам"],
  "guide.house": [
    "Open the game's Provably fair window. Each game has a seed pair of its own.\nCopy the hash of the next server seed, and paste it here.\nOnly then set a fresh client seed. That rotates the pair, and the hash you saved becomes the active one.\nPlay.\nRotate again to reveal the server seed, and check your bets under After.",
    "Откройте в игре окно Provably fair. У каждой игры своя пара сидов.\nСкопируйте хеш следующего серверного сида и вставьте его сюда.\nТолько после этого задайте новый клиентский сид. Пара сменится, и сохранённый хеш станет действующим.\nИграйте.\nСнова смените пару, чтобы раскрыть серверный сид, и проверьте ставки в разделе «После».",
  ],
  "guide.dice512": [
    "In the mini-app, open Fairness (Честность), then the Seeds tab (Сиды).\nCopy the hash of the active server seed, and paste it here before you bet.\nPlay.\nChange the seed pair. The old server seed appears under Revealed (Раскрытые).\nCheck your bets under After.",
    "В мини-приложении откройте «Честность», вкладку «Сиды».\nСкопируйте хеш действующего серверного сида и вставьте его сюда до ставок.\nИграйте.\nСмените пару сидов. Прежний серверный сид появится на вкладке «Раскрытые».\nПроверьте ставки в разделе «После».",
  ],
  "guide.rhr": [
    "The table publishes the commit when the countdown starts. Copy it and paste it here before the first click.\nRHR's own page makes your client seed. If it shows the seed, add it here with your seat and the game number.\nAfter the game, the players get all the seeds: open the game in your profile's history, and check it under After.",
    "Стол публикует коммит в начале обратного отсчёта. Скопируйте его и вставьте сюда до первого щелчка.\nКлиентский сид создаёт сама страница RHR. Если она его показывает, добавьте его здесь вместе с местом и номером игры.\nПосле игры участники получают все сиды: откройте игру в истории профиля и проверьте её в разделе «После».",
  ],

  limitsTitle: ["What this does not prove", "Чего это не доказывает"],
  "limits.house": [
    "That the record is the bet you really placed. Only you can tell.\nThat other bets on this pair were honest, or that no nonce was skipped. Check the whole history for that.\nThat the casino will let you withdraw.\nThat playing pays. A fair game still keeps its house edge.",
    "Что в записи именно та ставка, которую вы сделали. Это знаете только вы.\nЧто другие ставки этой пары честны и ни один nonce не пропущен. Для этого проверьте всю историю.\nЧто казино позволит вывести деньги.\nЧто играть выгодно. Даже в честной игре преимущество у казино.",
  ],
  "limits.dice512": [
    "That the casino did not know your client seed when it chose its own. It does know it if you kept the same one when you changed the pair.",
    "Что казино не знало ваш клиентский сид, выбирая свой. Оно его знает, если при смене пары вы оставили прежний.",
  ],
  "limits.rhr": [
    "That no game was aborted to cancel a result the server disliked.\nThat the server did not tell another player where the bullet was. It knows before the first click.\nThat the other seats' seeds are the ones those players sent.\nThat anyone else saw the same commit. It is not anchored on any chain, so your copy is the only evidence.\nThat playing pays. Fair is not the same as profitable.",
    "Что сервер не прерывал игры с неудобным для него исходом.\nЧто сервер не подсказал другому игроку, где патрон. Сервер знает это до первого щелчка.\nЧто сиды других мест — те самые, что отправили эти игроки.\nЧто другие видели тот же коммит. Он не записан в блокчейн, и ваша копия — единственное свидетельство.\nЧто играть выгодно. Честно не значит прибыльно.",
  ],
} as const;
