// A job in the worker as a view sees it: progress with Cancel, then its answer or why there is none.
import type { Task } from "./background.ts";
import { type Child, h } from "./dom.ts";
import { button, hint, note, row } from "./parts/index.ts";
import { failure } from "./parts/said.ts";
import { t } from "./words/index.ts";
import type { Fault, OnProgress } from "./worker.ts";

type Progress = Parameters<OnProgress>;

type State<T> =
  | { is: "idle" }
  | { is: "running"; task: Task<T>; progress?: Progress }
  | { is: "done"; value: T }
  | { is: "refused"; fault: Fault };

export class Work<T> {
  private state: State<T> = { is: "idle" };
  private key?: string;
  private start?: (onProgress: OnProgress) => Task<T>;

  /** `changed` draws the view again. `caption` goes under the progress bar. */
  constructor(
    private id: string,
    private changed: () => void,
    private caption: (progress?: Progress) => string = () => t("calculating"),
  ) {}

  get value(): T | undefined {
    return this.state.is === "done" ? this.state.value : undefined;
  }

  get fault(): Fault | undefined {
    return this.state.is === "refused" ? this.state.fault : undefined;
  }

  /** Starts the job, unless the last one had the same `inputs`. A view calls it each time that it draws. */
  follow(inputs: unknown, start: (onProgress: OnProgress) => Task<T>) {
    const key = JSON.stringify(inputs);
    if (key === this.key) return;
    this.stop();
    [this.key, this.start] = [key, start];
    this.run();
  }

  stop() {
    if (this.state.is === "running") this.state.task.cancel();
    [this.state, this.key] = [{ is: "idle" }, undefined];
  }

  private run() {
    if (!this.start) return;
    const running: State<T> = {
      is: "running",
      task: this.start((...progress) => {
        Object.assign(running, { progress });
        document.getElementById(`${this.id}-progress`)?.replaceWith(this.meter(progress));
      }),
    };
    const end = (state: State<T>) => {
      if (this.state !== running) return;
      this.state = state;
      this.changed();
    };
    this.state = running;
    running.task.then(
      (value) => end({ is: "done", value }),
      (fault) => end({ is: "refused", fault }),
    );
  }

  private meter(progress?: Progress) {
    const bar = h("progress", { value: progress?.[0], max: progress?.[1], "aria-label": t("progress") });
    return h("div", { id: `${this.id}-progress` }, bar, hint(this.caption(progress)));
  }

  view(draw: (value: T) => Child, refusal: (fault: Fault) => Child = failure): Child {
    const { state } = this;
    switch (state.is) {
      case "idle":
        return null;
      case "running": {
        const cancel = button(t("cancel"), state.task.cancel, { id: `${this.id}-cancel` });
        return h("div", { class: "card working" }, this.meter(state.progress), cancel);
      }
      case "done":
        return draw(state.value);
      case "refused":
        return state.fault.code === "Cancelled" ? this.cancelled() : refusal(state.fault);
    }
  }

  private cancelled() {
    const again = () => {
      this.run();
      this.changed();
    };
    return note("info", t("cancelled"), row(button(t("startAgain"), again, { id: `${this.id}-cancel` })));
  }
}
