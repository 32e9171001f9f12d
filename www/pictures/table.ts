// RHR: for each round, the cylinder inside the ring of seats.
import type { RoundOutcome, RoundRecord, TableOutcome, TableRecord } from "faircheck";
import { classes, h, svg } from "../dom.ts";
import { fold, list } from "../parts/index.ts";
import { t } from "../words/index.ts";
import { canvas, label, onCircle, type Picture } from "./frame.ts";

export const actionTag = ({ seat, action }: NonNullable<RoundRecord["actions"]>[number]) =>
  h("span", { class: classes({ tag: true, strong: action === "bang" }) }, `${seat}: ${t(`pull.${action}`)}`);

function cylinder(alive: number[], { startSeat, bullet, out }: RoundOutcome, recorded: RoundRecord = {}) {
  const firstActor = recorded.actions?.[0]?.seat;
  const pulls = recorded.actions?.filter(({ action }) => action !== "pass") ?? [];
  const bangAt = pulls.findIndex(({ action }) => action === "bang");
  const ring = (radius: number, largest: number, place: number, text: number, flags: Record<string, unknown>) => {
    const [[cx, cy], r] = [
      onCircle(70, radius, place / alive.length),
      Math.min(largest, (2.7 * radius) / alive.length),
    ];
    const name = classes({ plain: true, ...flags, differs: false });
    return [
      svg("circle", { cx, cy, r, class: name }),
      flags.differs === true && svg("circle", { cx, cy, r: r + 3, class: "differs" }),
      r > 6 && label(cx, cy, text, `small ${name}`),
    ];
  };
  const chambers = alive.map((_, chamber) =>
    ring(20, 9, chamber, chamber, {
      bullet: chamber === bullet,
      differs: chamber !== bullet && [recorded.bullet, bangAt].includes(chamber),
    }),
  );
  const seats = alive.map((seat, place) =>
    ring(53, 12, place, seat, {
      starts: seat === startSeat,
      out: seat === out,
      differs: seat !== startSeat && [recorded.startSeat, firstActor].includes(seat),
    }),
  );
  return canvas(140, 140, svg("circle", { cx: 70, cy: 70, r: 33, class: "cylinder" }), chambers, seats);
}

/** Shows the first round that differs, or else the first. The others are folded. */
export function table({ rounds }: TableOutcome, record: TableRecord): Picture {
  const nameOf = (seat: number) =>
    [seat, record.seats.find((player) => player.seat === seat)?.name].filter((part) => part !== undefined).join(" · ");
  const drawn = rounds.map((round, index) => {
    const gone = rounds.slice(0, index).map(({ out }) => out);
    const alive = record.seats.map(({ seat }) => seat).filter((seat) => !gone.includes(seat));
    const recorded = record.rounds?.[index];
    const spin = t("spin", { seat: nameOf(round.startSeat), bullet: round.bullet, pull: round.bullet + 1 });
    const actions = recorded?.actions?.map(actionTag);
    return h(
      "div",
      { class: "round" },
      cylinder(alive, round, recorded),
      h("p", {}, h("strong", {}, t("round", { round: index + 1 })), h("br"), spin),
      actions && list("trail", actions, "ol"),
    );
  });
  const shown = drawn.find((round) => round.querySelector(".differs")) ?? drawn[0];
  const others = drawn.filter((round) => round !== shown);
  return {
    drawing: shown,
    marks: shown ? ["bullet", "starts", rounds.some(({ out }) => out !== null) && "out"] : [],
    more: others.length > 0 && fold("other-rounds", t("otherRounds", { count: others.length }), others),
  };
}
