// The seeds that the player has seen revealed.
import { type Reveal, reveals } from "./shelves.ts";

/** Reveals that are not stored: those in someone else's bet or a half-filled form, or seen while storage was full. */
const glimpsed = new Map<string, Reveal>();

export const revealOf = (commit: string) => reveals.withId(commit) ?? glimpsed.get(commit);

/** Notes the first time that a seed was seen, for as long as the page is open. */
export function glimpse(commit: string, serverSeed: string): Reveal {
  const reveal = revealOf(commit) ?? { commit, serverSeed, revealedAt: new Date().toISOString() };
  glimpsed.set(commit, reveal);
  return reveal;
}

export const rememberReveal = (commit: string, serverSeed: string) => reveals.add(glimpse(commit, serverSeed));
