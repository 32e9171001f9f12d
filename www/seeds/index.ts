// The My seeds tab: saving a hash, the pairs in use, the checked games and the backup.
import { type Child, h } from "../dom.ts";
import { backupCard, backupReminder } from "./backup.ts";
import { checkedGames } from "./checked.ts";
import { pairCards } from "./pairs.ts";
import { saveBox } from "./save-box.ts";

export const seedsView = (): Child =>
  h(
    "div",
    { class: "split" },
    h("div", { class: "stack" }, saveBox(), pairCards()),
    h("div", { class: "stack" }, backupReminder(), checkedGames(), backupCard()),
  );
