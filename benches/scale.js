// Time and wasm memory for a very long pair. Each run is a process of its own, since wasm memory never shrinks.
import { HistoryVerifier, init } from "faircheck";
import { SEEDS } from "./measure.js";

const [rows, order] = [Number(process.argv[2]), process.argv[3]];
// The step shares no factor with a power of ten, so every nonce comes once.
const nonce = (row) => (order === "sorted" ? row : (row * 7654321) % rows);
const verifier = new HistoryVerifier();
let spent = 0;

function timed(work) {
  const start = performance.now();
  const result = work();
  spent += performance.now() - start;
  return result;
}

verifier.push("game,serverSeed,clientSeed,nonce\n");
for (let from = 0; from < rows; from += 1e5) {
  const piece = Buffer.from(Array.from({ length: 1e5 }, (_, row) => `limbo,${SEEDS},${nonce(from + row)}\n`).join(""));
  timed(() => verifier.push(piece));
}
const { counts, gapCount } = timed(() => verifier.finish());
if (counts.unproven !== rows || gapCount !== 0) throw new Error("the audit miscounted");
const bytes = (await init()).memory.buffer.byteLength;
console.log(
  `${rows} bare rows, ${order}: ${((spent * 1e6) / rows).toFixed(0)} ns and ${(bytes / rows).toFixed(0)} bytes a row`,
);
