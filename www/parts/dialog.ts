// Questions that stop the page. In-app browsers often suppress `window.confirm`.
import { h } from "../dom.ts";
import { t } from "../words/index.ts";
import { button, row } from "./index.ts";

/** Asks a question, and gives the place of the answer, or -1. */
export function ask(question: string, ...answers: string[]): Promise<number> {
  return new Promise((resolve) => {
    const onclose = () => {
      dialog.remove();
      resolve(Number(dialog.returnValue || -1));
    };
    const choices = answers.map((answer, place) =>
      button(answer, () => dialog.close(String(place)), { class: place === 0 && "primary" }),
    );
    const dialog: HTMLDialogElement = h(
      "dialog",
      { "aria-labelledby": "question", onclose },
      h("p", { id: "question" }, question),
      row(
        button(t("cancel"), () => dialog.close()),
        choices,
      ),
    );
    document.body.append(dialog);
    dialog.showModal();
  });
}

export const confirmed = async (question: string, yes: string) => (await ask(question, yes)) === 0;
