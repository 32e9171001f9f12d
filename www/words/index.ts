// The page's language, its words, and its dates and numbers. The engine has a catalogue of its own.
import { prefer, preference } from "../storage/store.ts";
import { CHECK_WORDS } from "./check.ts";
import { FORM_WORDS } from "./forms.ts";
import { FRAME_WORDS } from "./frame.ts";
import { GUIDANCE_WORDS } from "./guidance.ts";
import { HISTORY_WORDS } from "./history.ts";
import { PICTURE_WORDS } from "./pictures.ts";
import { REPORT_WORDS } from "./report.ts";
import { ROTATE_WORDS } from "./rotate.ts";
import { ROUNDS_WORDS } from "./rounds.ts";
import { SEEDS_WORDS } from "./seeds.ts";

type Lang = "en" | "ru";

/** Each entry is English, then Russian. No key may be in two tables. */
export const WORDS = {
  ...CHECK_WORDS,
  ...FORM_WORDS,
  ...FRAME_WORDS,
  ...GUIDANCE_WORDS,
  ...HISTORY_WORDS,
  ...PICTURE_WORDS,
  ...REPORT_WORDS,
  ...ROTATE_WORDS,
  ...ROUNDS_WORDS,
  ...SEEDS_WORDS,
} satisfies Record<string, readonly [string, string]>;
export type WordKey = keyof typeof WORDS;

export let lang: Lang = "en";

export function syncLanguage() {
  const wanted = [preference("lang"), ...(globalThis.navigator?.languages ?? [])].map((tag) => tag?.slice(0, 2));
  lang = wanted.find((tag) => tag === "en" || tag === "ru") ?? "en";
}
syncLanguage();

export function switchLanguage(to: Lang) {
  lang = to;
  prefer("lang", to);
}

export function t(key: WordKey, values: Record<string, string | number> = {}): string {
  return WORDS[key][lang === "en" ? 0 : 1].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** The words under the first of these keys that has any. */
export function firstOf(...keys: string[]): string | undefined {
  const key = keys.find((key) => key in WORDS);
  return key && t(key as WordKey);
}

export const when = (iso: string) => new Date(iso).toLocaleString(lang, { dateStyle: "medium", timeStyle: "short" });

/** A record's time. A vague one is a span, written as its start and its end. */
export const timeSpan = (iso: string) => iso.split("/").map(when).join(" – ");

export const day = (iso: string) => new Date(iso).toLocaleDateString(lang, { day: "numeric", month: "short" });

export const figure = (value: number) =>
  value.toLocaleString(lang, Math.abs(value) < 1000 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 });

export const count = (value: number | bigint) => value.toLocaleString(lang);

/** An amount cut to eight places, unless that would hide all of it. */
export function shortAmount(amount: string) {
  const cut = amount.replace(/(\.\d{8})\d+$/, "$1…");
  return /[1-9]/.test(cut) ? cut : amount;
}

export const percent = (share: number) => `${Number((share * 100).toPrecision(4))}%`;

/** Something that the page will not do. Its message follows the page's language. */
export class Refusal extends Error {
  constructor(say: () => string) {
    super();
    Object.defineProperty(this, "message", { get: say });
  }
}
