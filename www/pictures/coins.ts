// Coin Flip: one row of flips for each coin.
import { classes, h, range } from "../dom.ts";
import type { Picture, Round } from "./frame.ts";

export function coins({ game, outcome, record: { calls = "", coins = 1 }, scene, wrong }: Round<string>): Picture {
  const width = (coins > 1 && calls.length) || outcome.length;
  const initial = (side: string) => game.result.choices.find((choice) => choice.id === side)?.label[0];
  const coin = (flip: number) =>
    h(
      "span",
      {
        class: classes({
          coin: true,
          called: calls[flip % width] === outcome[flip],
          fatal: flip === scene.fatal,
          differs: wrong?.[flip] && wrong[flip] !== outcome[flip],
        }),
      },
      initial(outcome[flip]),
    );
  const rows = range(0, Math.ceil(outcome.length / width) - 1).map((row) =>
    h("div", { class: "hand" }, range(row * width, Math.min((row + 1) * width, outcome.length) - 1).map(coin)),
  );
  const drawing = h("div", { class: classes({ coins: true, crowded: outcome.length > 40 }) }, rows);
  return { drawing, marks: [calls !== "" && "called"] };
}
