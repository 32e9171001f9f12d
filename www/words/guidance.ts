// Where a casino shows its hash, and what a verdict leaves open. A line break separates list items.
// A key ends in a casino's id, or in `of.` and a protocol for every casino that has no words of its own.
export const GUIDANCE_WORDS = {
  guideTitle: ["Where to find the hash", "Где найти хеш"],
  "guide.of.pair": [
    "Open the casino's Fairness window, and its seeds.\nCopy the hash of the active server seed, and paste it here before you bet. You can paste the whole window.\nPlay.\nTap Rotate on the pair's card. It walks you to the revealed seed and the pair's rounds.",
    "Откройте в казино окно честности и его раздел с сидами.\nСкопируйте хеш действующего серверного сида и вставьте его сюда до ставок. Можно вставить всё окно.\nИграйте.\nНажмите «Сменить» на карточке пары: так вы получите раскрытый сид и список раундов.",
  ],
  "guide.house": [
    "Open the game's Provably fair window. Each game has a seed pair of its own.\nCopy the hash of the active server seed, or the whole window, and paste it here before you bet.\nFor the strongest proof, tap Rotate on the pair's card: it saves the next hash before you choose a client seed.\nPlay, then Rotate again to reveal the seed and see the pair's rounds.",
    "Откройте в игре окно Provably fair. У каждой игры своя пара сидов.\nСкопируйте хеш действующего серверного сида или всё окно и вставьте сюда до ставок.\nНадёжнее всего нажать «Сменить» на карточке пары: следующий хеш сохранится до выбора клиентского сида.\nИграйте, затем снова нажмите «Сменить», чтобы раскрыть сид и увидеть раунды.",
  ],
  "guide.dice512": [
    "In the mini-app, open Fairness (Честность), then the Seeds tab (Сиды).\nCopy the hash of the active server seed, and paste it here before you bet.\nPlay.\nTap Rotate on the pair's card. After the change, the old server seed is under Revealed (Раскрытые).",
    "В мини-приложении откройте «Честность», вкладку «Сиды».\nСкопируйте хеш действующего серверного сида и вставьте его сюда до ставок.\nИграйте.\nНажмите «Сменить» на карточке пары. После смены прежний серверный сид будет на вкладке «Раскрытые».",
  ],
  "guide.stake": [
    "Open Fairness, then the Seeds tab. One pair serves every game.\nCopy the whole tab, or just Active Server Seed (Hashed), and paste it here before you bet.\nPlay.\nTap Rotate on the pair's card to reveal the seed. To check every bet, drop your bet archive's daily files on Check.",
    "Откройте окно честности и вкладку с сидами. Одна пара служит для всех игр.\nСкопируйте всю вкладку или только «Действующий серверный сид (хешированный)» и вставьте сюда до ставок.\nИграйте.\nНажмите «Сменить» на карточке пары, чтобы раскрыть сид. Для проверки всех ставок загрузите дневные файлы архива ставок.",
  ],
  "keepPrivate.stake": [
    "Stake's bet archive holds your IP address and account ids, so do not post those files. Faircheck's reports, links and downloads hold none of that.",
    "В архиве ставок Stake есть ваш IP-адрес и идентификаторы аккаунта, поэтому не публикуйте эти файлы. В отчёты, ссылки и выгрузки Faircheck они не попадают.",
  ],
  "guide.rhr": [
    "The table shows its commit when the countdown starts. Copy it before the last five seconds, when the players' seeds are sent, and paste it here.\nRHR's own page makes your client seed. If it shows the seed, add it under Details with your seat and the game number.\nAfter the game, open it in your profile's history, which has all the seeds, and check it here.",
    "Стол показывает коммит в начале обратного отсчёта. Скопируйте его до последних пяти секунд, когда отправляются сиды игроков, и вставьте сюда.\nКлиентский сид создаёт сама страница RHR. Если она его показывает, добавьте его в «Подробностях» вместе с местом и номером игры.\nПосле игры откройте её в истории профиля, где есть все сиды, и проверьте здесь.",
  ],

  limitsTitle: ["What this does not prove", "Чего это не доказывает"],
  limits: [
    "That the seed was locked in before your bet, unless you kept its hash beforehand or the game is on a published chain.\nThat the casino will let you withdraw, or is honest in anything else.\nThat playing pays. A fair game still keeps its house edge.",
    "Что сид был зафиксирован до ставки, если вы не сохранили его хеш заранее и игра не входит в опубликованную цепочку.\nЧто казино позволит вывести деньги или честно в остальном.\nЧто играть выгодно. Даже в честной игре преимущество у казино.",
  ],
  "limits.of.pair": [
    "That the record is the bet you really placed. Only you can tell.\nThat other bets on this pair were honest, or that no nonce was skipped. Check the whole history for that.\nThat the casino will let you withdraw.\nThat playing pays. A fair game still keeps its house edge.",
    "Что в записи именно та ставка, которую вы сделали. Это знаете только вы.\nЧто другие ставки этой пары честны и ни один nonce не пропущен. Для этого проверьте всю историю.\nЧто казино позволит вывести деньги.\nЧто играть выгодно. Даже в честной игре преимущество у казино.",
  ],
  "limits.of.table": [
    "That no game was aborted to cancel a result the server disliked.\nThat the server did not tell another player where the bullet was. It knows before the first click.\nThat the other seats' seeds are the ones those players sent.\nThat anyone else saw the same hash. It is not anchored on any chain, so your copy is the only evidence.\nThat playing pays. Fair is not the same as profitable.",
    "Что сервер не прерывал игры с неудобным для него исходом.\nЧто сервер не подсказал другому игроку, где патрон. Сервер знает это до первого щелчка.\nЧто сиды других мест — те самые, что отправили эти игроки.\nЧто другие видели тот же хеш. Он не записан в блокчейн, и ваша копия — единственное свидетельство.\nЧто играть выгодно. Честно не значит прибыльно.",
  ],
  "limits.of.chain": [
    "That the casino published the start of its chain when it says it did.\nThat your cash-out reached the casino in time.\nThat nobody was told the crash points. The casino knows them all beforehand.\nThat playing pays. A fair game still keeps its house edge.",
    "Что казино опубликовало начало цепочки именно тогда, когда утверждает.\nЧто ваш запрос на вывод ставки дошёл до казино вовремя.\nЧто точки краша никому не сообщили. Казино знает их все заранее.\nЧто играть выгодно. Даже в честной игре преимущество у казино.",
  ],
  "limits.other": [
    "That the result is right: this casino's rules are not known. Stake Slide, stake.us Crash, and the crash games of BC.Game, Gamdom, Roobet and Aviator are left out for want of public evidence.",
    "Что результат верен: правила этого казино неизвестны. Stake Slide, Crash на stake.us и краш-игры BC.Game, Gamdom, Roobet и Aviator не проверяются: о них мало открытых данных.",
  ],
  "limits.dice512": [
    "That the casino did not know your client seed when it chose its own. It does know it if you kept the same one when you changed the pair.",
    "Что казино не знало ваш клиентский сид, выбирая свой. Оно его знает, если при смене пары вы оставили прежний.",
  ],
} as const;
