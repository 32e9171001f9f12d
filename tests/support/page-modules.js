// Loads modules of the page in Node, over a localStorage that is a plain object.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { ROOT } from "../../scripts/setup.js";

const methods = {
  getItem: (key) => (Object.hasOwn(localStorage, key) ? localStorage[key] : null),
  setItem: (key, value) => Object.assign(localStorage, { [key]: String(value) }),
  removeItem: (key) => delete localStorage[key],
};

export function setStorage(entries = {}) {
  Object.defineProperty(globalThis, "localStorage", {
    value: Object.assign(Object.create(methods), entries),
    configurable: true,
  });
}

export async function pageModules(...paths) {
  const outfile = join(ROOT, "target/tmp", `page-modules-${process.pid}.mjs`);
  const contents = paths.map((path) => `export * from "./www/${path}";`).join("\n");
  mkdirSync(join(ROOT, "target/tmp"), { recursive: true });
  await build({ stdin: { contents, resolveDir: ROOT }, bundle: true, format: "esm", external: ["faircheck"], outfile });
  setStorage();
  return import(pathToFileURL(outfile));
}
