// Narrows a list of rounds to certain results.
import type { GameInfo } from "faircheck";
import { type Child, h } from "../dom.ts";
import { keyedInput } from "../forms/common.ts";
import { typed } from "../forms/inputs.ts";
import { Refusal, t } from "../words/index.ts";
import type { Filter } from "./jobs.ts";
import type { Screen } from "./screen.ts";

const isOneNumber = ({ result }: GameInfo) => ["whole", "hundredths", "decimal", "path"].includes(result.kind);

export const filterInputs = ({ form }: Screen, game: GameInfo): Child =>
  isOneNumber(game)
    ? h("div", { class: "columns" }, keyedInput(form, "atLeast", "decimal"), keyedInput(form, "atMost", "decimal"))
    : keyedInput(form, "holding", "words");

function bound(text: string | undefined, otherwise: number) {
  const number = text ? Number(text.replace(",", ".").replace(/[\s×xх]/gi, "")) : otherwise;
  if (Number.isNaN(number)) throw new Refusal(() => t("boundInDigits"));
  return number;
}

export function readFilter({ id }: Screen, game: GameInfo): Filter | undefined {
  if (isOneNumber(game)) {
    const [least, most] = [typed(id("atLeast")), typed(id("atMost"))];
    return least || most ? { least: bound(least, 0), most: bound(most, Number.MAX_VALUE) } : undefined;
  }
  const text = typed(id("holding"))?.toUpperCase();
  const parts = (game.result.kind === "cards" ? text?.replaceAll("10", "T") : text)?.match(/[^\s,;]+/g);
  return parts ? { parts: [...parts] } : undefined;
}
