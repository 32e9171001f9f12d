// Runs the engine's long jobs in one worker, one at a time. The worker keeps its engine from job to job.
import { engineBytes } from "./engine.ts";
import type { Wanted } from "./pieces.ts";
import { Refusal, t } from "./words/index.ts";
import type { Jobs, News, OnProgress, Order } from "./worker.ts";

declare const WORKER_SOURCE: string;

/** It rejects with the engine's error, or with the code `Cancelled` or `WorkerStopped`. */
export type Task<T> = Promise<T> & { cancel(): void };

type ArgumentsOf<Job> = Job extends (onProgress: OnProgress, ...args: infer Args) => unknown ? Args : never;

interface Call {
  order: Extract<Order, { args: unknown[] }>;
  onProgress?: OnProgress;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

let worker: Worker | undefined;
/** The first is running, and the others wait. */
const calls: Call[] = [];

const stopped = () => Object.assign(new Refusal(() => t("workerFailed")), { code: "WorkerStopped" });

function startWorker() {
  const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  const started = new Worker(source);
  URL.revokeObjectURL(source);
  started.onmessage = ({ data }: MessageEvent<News>) => started === worker && hear(data);
  started.onerror = () => started === worker && abandon(calls[0], stopped());
  started.postMessage({ engine: engineBytes } satisfies Order);
  return started;
}

function runFirst() {
  if (calls.length === 0) return;
  try {
    worker ??= startWorker();
    worker.postMessage(calls[0].order);
  } catch {
    abandon(calls[0], stopped());
  }
}

async function sendPiece(call: Call, { file, from, to }: Wanted) {
  const [files] = call.order.args as [File[]];
  const piece = await files[file]
    .slice(from, to)
    .arrayBuffer()
    .catch(() => null);
  if (call === calls[0]) worker?.postMessage({ piece } satisfies Order, piece ? [piece] : []);
}

function hear(news: News) {
  const [call] = calls;
  if ("progress" in news) return call.onProgress?.(...news.progress);
  if ("wanted" in news) return void sendPiece(call, news.wanted);
  // An error with no field is not the engine's refusal but a crash, after which the engine cannot be trusted.
  if ("fault" in news && news.fault.field === undefined) return abandon(call, stopped());
  calls.shift();
  if ("fault" in news) call.reject(Object.assign(new Error(), news.fault));
  else call.resolve(news.value);
  runFirst();
}

/** The engine cannot be interrupted, so the only way to end a running job is to end its worker. */
function abandon(call: Call, error: Error) {
  const place = calls.indexOf(call);
  if (place < 0) return;
  calls.splice(place, 1);
  call.reject(error);
  if (place > 0) return;
  worker?.terminate();
  worker = undefined;
  runFirst();
}

/** The same task, with something done to its answer. */
export const mapped = <T, U>(task: Task<T>, map: (value: T) => U): Task<U> =>
  Object.assign(task.then(map), { cancel: task.cancel });

export function inWorker<Name extends keyof Jobs>(name: Name, args: ArgumentsOf<Jobs[Name]>, onProgress?: OnProgress) {
  let call: Call;
  const promise = new Promise((resolve, reject) => {
    call = { order: { name, args }, onProgress, resolve, reject };
    if (calls.push(call) === 1) runFirst();
  });
  const cancel = () => abandon(call, Object.assign(new Refusal(() => t("cancelled")), { code: "Cancelled" }));
  return Object.assign(promise, { cancel }) as Task<Awaited<ReturnType<Jobs[Name]>>>;
}
