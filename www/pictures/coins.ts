// Coin Flip: one row of flips for each coin.
import { classes, h, range } from "../dom.ts";
import { gameOf } from "../engine.ts";
import type { Picture, Round } from "./frame.ts";

export function coins({ outcome, record: { calls = "" }, wrong }: Round<string>): Picture {
  const width = calls.length || outcome.length;
  const initial = (side: string) =>
    gameOf("house", "coinflip")?.result.choices.find((choice) => choice.id === side)?.label[0];
  const coin = (flip: number) =>
    h(
      "span",
      {
        class: classes({
          coin: true,
          called: calls[flip % width] === outcome[flip],
          differs: wrong && wrong[flip] !== outcome[flip],
        }),
      },
      initial(outcome[flip]),
    );
  const rows = range(0, outcome.length / width - 1).map((row) =>
    h("div", { class: "hand" }, range(row * width, (row + 1) * width - 1).map(coin)),
  );
  return { drawing: rows, marks: [calls !== "" && "called"] };
}
