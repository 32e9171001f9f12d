// The form for an RHR game: the seeds, and then the clicks and passes as the player saw them.
import { type RoundRecord, rhrMix, rhrRound, type SeatRecord } from "faircheck";
import { type Child, h, live } from "../dom.ts";
import { button, hint, row } from "../parts.ts";
import { actionTag } from "../pictures/table.ts";
import { draft } from "../storage/drafts.ts";
import { t } from "../words/index.ts";
import { keyedInput, moreDetails, readKeys, readMoreDetails } from "./common.ts";
import { checkbox, group, sourceOf, tapped, textInput, typed } from "./inputs.ts";
import { toggled, trail } from "./taps.ts";

export const TABLE_FORM = "table";
const [SEATS, ACTIONS] = [`${TABLE_FORM}.seats`, `${TABLE_FORM}.actions`];

type Action = NonNullable<RoundRecord["actions"]>[number];

function seatInputs() {
  return tapped(SEATS, [1, 2], (rows, set) => [
    rows.map((id, index) =>
      h(
        "div",
        { class: "seat", role: "group", "aria-label": `${index + 1}` },
        textInput(`${SEATS}.${id}.seat`, { label: t("seatNumber") }, "numeric"),
        textInput(`${SEATS}.${id}.paid`, { label: t("paid") }, "decimal"),
        rows.length > 2 && button(t("remove"), () => set(toggled(rows, id)), { class: "quiet" }),
        textInput(`${SEATS}.${id}.seed`, { label: t("clientSeed") }),
      ),
    ),
    row(button(t("addSeat"), () => set([...rows, Math.max(...rows) + 1]), { id: `${SEATS}-add` })),
  ]);
}

function seats() {
  const rows = draft(SEATS, [1, 2]).map((id) => readKeys(`${SEATS}.${id}`, ["seat", "seed", "paid"]));
  return rows
    .filter((seat) => Object.values(seat).some(Boolean))
    .map((seat) => ({ ...seat, seed: seat.seed ?? "" }) as SeatRecord);
}

/** A bang ends a round. The last entry is the round now being tapped, which may be empty. */
function inRounds(actions: Action[]): Action[][] {
  const rounds: Action[][] = [[]];
  for (const action of actions) {
    rounds[rounds.length - 1].push(action);
    if (action.action === "bang") rounds.push([]);
  }
  return rounds;
}

function pullButtons(alive: number[], tap: (action: Action) => void) {
  const pulls = ["click", "pass", "bang"] as const;
  return alive.map((seat) =>
    h(
      "div",
      { class: "pulls", role: "group", "aria-label": t("seatNamed", { seat }) },
      h("span", {}, t("seatNamed", { seat })),
      pulls.map((action) =>
        button(t(`pull.${action}`), () => tap({ seat, action }), { id: `${ACTIONS}-${seat}-${action}` }),
      ),
    ),
  );
}

function replay(): Child {
  let mix: string;
  try {
    mix = rhrMix(typed(`${TABLE_FORM}.serverSeed`) ?? "", typed(`${TABLE_FORM}.gameNo`) ?? "", seats());
  } catch {
    return hint(t("replayNeeds"));
  }
  return tapped<Action[]>(ACTIONS, [], (actions, set) => {
    let alive = seats().map(({ seat }) => Number(seat));
    const rounds = inRounds(actions).map((played, index, all) => {
      if (alive.length < 2) return null;
      const { startSeat, bullet } = rhrRound(mix, index, alive);
      const spin = h(
        "p",
        {},
        h("strong", {}, t("round", { round: index + 1 }), ". "),
        t("spin", { seat: startSeat, bullet, pull: bullet + 1 }),
      );
      if (index === all.length - 1)
        return [spin, index > 0 && hint(t("roundIfPlayed")), pullButtons(alive, (action) => set([...actions, action]))];
      alive = alive.filter((seat) => seat !== played[played.length - 1].seat);
      return spin;
    });
    return [rounds, trail(ACTIONS, actions.map(actionTag), () => set(actions.slice(0, -1)))];
  });
}

export function tableForm() {
  const rounds = live(replay);
  const oninput = (event: Event) => sourceOf(event) !== ACTIONS && rounds.update();
  return h(
    "div",
    { class: "stack", oninput },
    keyedInput(TABLE_FORM, "gameNo", "numeric"),
    keyedInput(TABLE_FORM, "serverSeed"),
    group({ label: t("seats"), help: t("seatsHint") }, seatInputs()),
    group({ label: t("replay") }, rounds),
    checkbox(`${TABLE_FORM}.aborted`, t("aborted")),
    keyedInput(TABLE_FORM, "stake", "decimal"),
    keyedInput(TABLE_FORM, "feeBps", "numeric"),
    checkbox(`${TABLE_FORM}.split`, t("splitEqually")),
    moreDetails(TABLE_FORM),
  );
}

export function tableRecord(): object {
  const rounds = inRounds(draft<Action[]>(ACTIONS, [])).filter((actions) => actions.length > 0);
  return {
    scheme: "rhr",
    ...readKeys(TABLE_FORM, ["gameNo", "serverSeed", "stake", "feeBps"]),
    ...readMoreDetails(TABLE_FORM),
    seats: seats(),
    rounds: rounds.map((actions) => ({ actions })),
    aborted: draft(`${TABLE_FORM}.aborted`, false),
    split: draft(`${TABLE_FORM}.split`, false) ? "equal" : undefined,
  };
}
