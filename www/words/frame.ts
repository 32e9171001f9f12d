// The frame, About, and the words that every view shares.
export const FRAME_WORDS = {
  sections: ["Sections", "Разделы"],
  "tab.check": ["Check", "Проверка"],
  "tab.seeds": ["My seeds", "Мои сиды"],
  footer: [
    "Faircheck is independent of every casino. It sends nothing anywhere, and it cannot predict a game.",
    "Faircheck не связан ни с одним казино. Он ничего никуда не отправляет и не может предсказать игру.",
  ],
  about: ["About Faircheck {version}", "О программе Faircheck {version}"],
  oneFile: [
    "The whole checker is one file, which works with no connection. Keep a copy, or add this page to your home screen.",
    "Вся программа — один файл, который работает без интернета. Скачайте копию или добавьте страницу на главный экран.",
  ],
  thisIsTheFile: [
    "This is the one-file copy. It works with no connection, and you can pass it on as it is.",
    "Это копия в одном файле. Она работает без интернета, и её можно переслать как есть.",
  ],
  download: ["Download faircheck.html", "Скачать faircheck.html"],
  supported: ["What it checks", "Что проверяется"],
  secondHand: [
    "By rules known only second hand, which can confirm a result but never accuse: {names}.",
    "По правилам из вторых рук, которыми можно подтвердить результат, но нельзя обвинить: {names}.",
  ],
  wrongHashes: [
    "This browser gets a known hash wrong, so Faircheck will give no verdict here. Update the browser, or use another. Nothing that you saved has been touched.",
    "Этот браузер неверно считает заведомо известный хеш, поэтому Faircheck не будет здесь ничего проверять. Обновите браузер или откройте другой. Сохранённые данные не затронуты.",
  ],
  storageBlocked: [
    "This browser's storage is blocked or full, so nothing can be saved. Checking still works.",
    "Хранилище браузера заблокировано или заполнено, поэтому ничего не сохранится. Проверка работает.",
  ],
  storageFailed: [
    "Not saved: this browser's storage is blocked or full. Keep your own copy, such as a screenshot.",
    "Не сохранено: хранилище браузера заблокировано или заполнено. Сделайте свою копию, например скриншот.",
  ],
  cannotCheck: [
    "This could not be checked yet. That says nothing against the game.",
    "Пока проверить не удалось. Об игре это ничего не говорит.",
  ],
  check: ["Check", "Проверить"],
  back: ["Back", "Назад"],
  cancel: ["Cancel", "Отмена"],
  copy: ["Copy", "Копировать"],
  copied: ["Copied", "Скопировано"],
  copyByHand: [
    "This browser keeps its clipboard closed. Select the text below and copy it.",
    "Браузер не даёт доступа к буферу обмена. Выделите текст ниже и скопируйте его.",
  ],
  delete: ["Delete", "Удалить"],
  previous: ["Previous", "Ранее"],
  next: ["Next", "Далее"],
  pageOf: ["{from}–{to} of {all}", "{from}–{to} из {all}"],
} as const;
