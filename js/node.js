// In Node the engine loads on import, so `init` has nothing left to do.
import { readFileSync } from "node:fs";
import { initSync } from "../pkg/faircheck.js";

initSync({ module: readFileSync(new URL("../pkg/faircheck_bg.wasm", import.meta.url)) });

export * from "./browser.js";
export { default } from "./browser.js";
