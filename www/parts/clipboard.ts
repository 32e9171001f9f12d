// Copying text.
import { h } from "../dom.ts";
import { t } from "../words/index.ts";
import { button } from "./index.ts";

/** Says whether the text reached the clipboard, which a browser inside a messenger may keep closed. */
export async function toClipboard(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Text in a box, with a button that copies it. Where the clipboard is closed, the text is left selected. */
export function copyable(label: string, text: string) {
  const attributes = { readonly: true, "aria-label": label, class: "mono" };
  const isLong = text.includes("\n");
  const box = isLong ? h("textarea", { ...attributes, rows: 6 }, text) : h("input", { ...attributes, value: text });
  const copy = button(t("copy"), async () => {
    box.select();
    if (await toClipboard(text)) copy.replaceChildren(t("copied"));
  });
  return h("div", { class: isLong ? "stack" : "row joined" }, box, copy);
}
