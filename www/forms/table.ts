// The inputs for a game at a table: the seats, and then the clicks and passes as the player saw them.
import { type RoundRecord, rhrMix, rhrRound, type SeatRecord } from "faircheck";
import { type Child, h, live, range } from "../dom.ts";
import { button, hint, row } from "../parts/index.ts";
import { actionTag } from "../pictures/table.ts";
import { draft, setDraft } from "../storage/drafts.ts";
import { t } from "../words/index.ts";
import { type Fields, keyedInput, readKeys, writeKeys } from "./common.ts";
import { checkbox, group, tapped, textInput, typed } from "./inputs.ts";
import { toggled, trail } from "./taps.ts";

const SEAT_KEYS = ["seat", "seed", "paid"];

type Action = NonNullable<RoundRecord["actions"]>[number];

function seatInputs(id: string) {
  return tapped(id, [1, 2], (rows, set) => [
    rows.map((key, index) =>
      h(
        "div",
        { class: "seat", role: "group", "aria-label": `${index + 1}` },
        textInput(`${id}.${key}.seat`, { label: t("seatNumber") }, "numeric"),
        textInput(`${id}.${key}.paid`, { label: t("paid") }, "decimal"),
        rows.length > 2 && button(t("remove"), () => set(toggled(rows, key)), { class: "quiet" }),
        textInput(`${id}.${key}.seed`, { label: t("clientSeed") }),
      ),
    ),
    row(button(t("addSeat"), () => set([...rows, Math.max(...rows) + 1]), { id: `${id}-add` })),
  ]);
}

function seats(form: string) {
  const rows = draft(`${form}.seats`, [1, 2]).map((key) => readKeys(`${form}.seats.${key}`, SEAT_KEYS));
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

function pullButtons(id: string, alive: number[], tap: (action: Action) => void) {
  const pulls = ["click", "pass", "bang"] as const;
  return alive.map((seat) =>
    h(
      "div",
      { class: "pulls", role: "group", "aria-label": t("seatNamed", { seat }) },
      h("span", {}, t("seatNamed", { seat })),
      pulls.map((action) =>
        button(t(`pull.${action}`), () => tap({ seat, action }), { id: `${id}-${seat}-${action}` }),
      ),
    ),
  );
}

function replay(form: string): Child {
  const id = `${form}.actions`;
  let mix: string;
  try {
    mix = rhrMix(typed(`${form}.serverSeed`) ?? "", typed(`${form}.gameNo`) ?? "", seats(form));
  } catch {
    return hint(t("replayNeeds"));
  }
  return tapped<Action[]>(id, [], (actions, set) => {
    let alive = seats(form).map(({ seat }) => Number(seat));
    const spins = inRounds(actions).map((played, index, all) => {
      if (alive.length < 2) return null;
      const { startSeat, bullet } = rhrRound(mix, index, alive);
      const spin = h(
        "p",
        {},
        h("strong", {}, t("round", { round: index + 1 }), ". "),
        t("spin", { seat: startSeat, bullet, pull: bullet + 1 }),
      );
      if (index === all.length - 1)
        return [
          spin,
          index > 0 && hint(t("roundIfPlayed")),
          pullButtons(id, alive, (action) => set([...actions, action])),
        ];
      alive = alive.filter((seat) => seat !== played[played.length - 1].seat);
      return spin;
    });
    return [spins, trail(id, actions.map(actionTag), () => set(actions.slice(0, -1)))];
  });
}

export const tableInputs = (form: string) => ({
  seats: group({ label: t("seats"), help: t("seatsHint") }, seatInputs(`${form}.seats`)),
  replay: live(() => group({ label: t("replay"), help: t("replayHint") }, replay(form))),
});

export const tableTerms = (form: string) => [
  checkbox(`${form}.aborted`, t("aborted")),
  keyedInput(form, "stake", "decimal"),
  keyedInput(form, "feeBps", "numeric"),
  checkbox(`${form}.split`, t("splitEqually")),
];

/** What a pasted round claims stays with it, whatever is tapped in for it. */
function rounds(form: string): RoundRecord[] {
  const claimed = draft<RoundRecord[]>(`${form}.rounds`, []);
  const played = inRounds(draft<Action[]>(`${form}.actions`, [])).filter((actions) => actions.length > 0);
  const places = range(0, Math.max(claimed.length, played.length) - 1);
  const all = places.map((place) => ({ ...claimed[place], actions: played[place] }));
  return all.filter((round) => Object.values(round).some((value) => value !== undefined));
}

export function readTable(form: string): Fields {
  return {
    ...readKeys(form, ["feeBps"]),
    seats: seats(form),
    rounds: rounds(form),
    aborted: draft(`${form}.aborted`, false),
    split: draft(`${form}.split`, false) ? "equal" : undefined,
  };
}

export function writeTable(form: string, record: Fields) {
  const listOf = (value: unknown) => (Array.isArray(value) ? value : []);
  const [players, pasted] = [listOf(record.seats), listOf(record.rounds)];
  setDraft(`${form}.seats`, range(1, Math.max(players.length, 2)));
  for (const [index, seat] of players.entries()) writeKeys(`${form}.seats.${index + 1}`, SEAT_KEYS, seat);
  const actions = pasted.flatMap((round: RoundRecord) => listOf(round.actions));
  setDraft(`${form}.actions`, actions);
  setDraft(`${form}.rounds`, pasted);
  writeKeys(form, ["feeBps"], record);
  setDraft(`${form}.aborted`, record.aborted === true);
  setDraft(`${form}.split`, record.split === "equal");
}
