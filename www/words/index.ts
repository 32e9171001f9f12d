// The page's language, its words, and its dates and numbers. The engine has a catalogue of its own.
import { prefer, preference } from "../storage/store.ts";
import { FORM_WORDS } from "./forms.ts";
import { GUIDANCE_WORDS } from "./guidance.ts";
import { REPORT_WORDS } from "./reports.ts";
import { VIEW_WORDS } from "./views.ts";

type Lang = "en" | "ru";

/** Each entry is English, then Russian. */
export const WORDS = { ...VIEW_WORDS, ...GUIDANCE_WORDS, ...FORM_WORDS, ...REPORT_WORDS } satisfies Record<
  string,
  readonly [string, string]
>;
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

export const figure = (value: number) =>
  value.toLocaleString(lang, Math.abs(value) < 1000 ? { maximumSignificantDigits: 4 } : { maximumFractionDigits: 0 });

export const percent = (share: number) => `${Number((share * 100).toPrecision(4))}%`;
