// What is typed or tapped in a form, kept for this tab so that it survives a reload.
// Pasted records are never kept: they may hold a user id or a balance.

const KEY = "faircheck:1:drafts";

function load(): Record<string, unknown> {
  try {
    return { ...JSON.parse(sessionStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

const drafts = load();

export const draft = <T>(id: string, otherwise: T) => (drafts[id] ?? otherwise) as T;

/** `undefined` clears one. Where storage is blocked, a draft lasts as long as the page. */
export function setDraft(id: string, value: unknown) {
  drafts[id] = value;
  try {
    sessionStorage.setItem(KEY, JSON.stringify(drafts));
  } catch {}
}

export function clearDrafts(prefix: string) {
  for (const id of Object.keys(drafts)) if (id.startsWith(prefix)) setDraft(id, undefined);
}
