// Starts the engine from the copy inside this page, and looks things up in its description of the casinos.
import {
  type CheckId,
  type FaircheckError,
  type GameInfo,
  init,
  type OperatorInfo,
  operators,
  type Report,
} from "faircheck";
import { lang } from "./words/index.ts";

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

/** The answer of an engine call made with `quick`, or nothing if it needs a walk that belongs in the worker. */
export function unlessLong<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (error) {
    if ((error as FaircheckError).code === "LongWalk") return undefined;
    throw error;
  }
}

/** Whether any of these checks passed. */
export const passes = ({ checks }: Report, ...ids: CheckId[]) =>
  checks.some(({ id, status }) => ids.includes(id) && status === "pass");

const described: Record<string, OperatorInfo[]> = {};

/** Every operator, in the page's language. */
export function casinos(): OperatorInfo[] {
  described[lang] ??= operators({ lang });
  return described[lang];
}

/** The other protocol is a hash chain, which has no seed to keep a hash of. */
export const hasSeeds = ({ protocol }: OperatorInfo | GameInfo) => protocol === "pair" || protocol === "table";

export const casinoOf = (scheme: unknown) => casinos().find((casino) => casino.id === scheme);

/** A casino with one game needs no choice of game. */
export function gameOf(scheme: unknown, id: unknown): GameInfo | undefined {
  const games = casinoOf(scheme)?.games ?? [];
  return games.length === 1 ? games[0] : games.find((game) => game.id === id);
}

/** A casino's name, and the game's where it has several. */
export function titleOf(scheme: string, id?: string): string {
  const casino = casinoOf(scheme);
  const game = casino && casino.games.length > 1 && gameOf(scheme, id);
  return game ? `${casino.name} · ${game.name}` : (casino?.name ?? scheme);
}
