// A record in a link's fragment, which browsers never send to a server. It carries no receipt and no option.
import type { CleanRecord } from "faircheck";

const MARK = "#record=";

export function linkTo(record: CleanRecord): string {
  const shared =
    record.scheme === "rhr" ? { ...record, seats: record.seats.map(({ name: _, ...seat }) => seat) } : record;
  // A file's address would give away the player's folders, and means nothing to anyone else.
  const page = location.protocol.startsWith("http") ? location.origin + location.pathname : "faircheck.html";
  return page + MARK + encodeURIComponent(JSON.stringify(shared));
}

/** The record in a link, if `text` is one. One that was cut short is left for the engine to refuse. */
export function recordInLink(text: string): string | undefined {
  return /^[^\s{]*#record=/.test(text.trim())
    ? (new URLSearchParams(text.slice(text.indexOf(MARK) + 1).trim()).get("record") ?? "")
    : undefined;
}
