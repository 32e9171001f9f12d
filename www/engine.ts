// Starts the engine from the copy inside this page.
import { type GameId, type GameInfo, games, init } from "faircheck";
import { lang, t } from "./words/index.ts";

/** The wasm, kept for the worker. */
export let engineBytes: ArrayBuffer;

export async function startEngine() {
  const text = atob(document.getElementById("engine")?.textContent ?? "");
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) packed[i] = text.charCodeAt(i);
  engineBytes = await new Response(
    new Response(packed).body?.pipeThrough(new DecompressionStream("gzip")),
  ).arrayBuffer();
  await init({ module_or_path: engineBytes });
}

const described: Record<string, GameInfo[]> = {};

/** The games that are played on a seed pair, in the page's language. */
export function pairGames(): GameInfo[] {
  described[lang] ??= games({ lang });
  return described[lang];
}

export const houseGames = () => pairGames().filter((game) => game.scheme === "house");

export const gameInfo = (id: unknown) => pairGames().find((game) => game.id === id);

export const gameName = (id: GameId) => gameInfo(id)?.name ?? t("scheme.rhr");
