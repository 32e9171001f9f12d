// What is typed or tapped in a form, kept for this tab so that it survives a reload.
// Pasted text is never kept: it may hold a user id or a balance.

const KEY = "faircheck:1:drafts";

function load(): Record<string, unknown> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

const drafts = load();
/** The forms whose drafts last only as long as the page. */
const unkept = new Set<string>();

const formOf = (id: string) => id.split(".")[0];

function write(id: string) {
  if (unkept.has(formOf(id))) return;
  const kept = Object.entries(drafts).filter(([other]) => !unkept.has(formOf(other)));
  try {
    sessionStorage.setItem(KEY, JSON.stringify(Object.fromEntries(kept)));
  } catch {}
}

export const draft = <T>(id: string, otherwise: T) => (drafts[id] ?? otherwise) as T;

/** `undefined` clears one. Where storage is blocked, a draft lasts as long as the page. */
export function setDraft(id: string, value: unknown) {
  if (value === undefined) delete drafts[id];
  else drafts[id] = value;
  write(id);
}

export const draftsUnder = (prefix: string) => Object.entries(drafts).filter(([id]) => id.startsWith(prefix));

export function clearDrafts(prefix: string) {
  for (const [id] of draftsUnder(prefix)) delete drafts[id];
  write(prefix);
}

export const keepDrafts = (form: string, keep: boolean) => (keep ? unkept.delete(form) : unkept.add(form));
