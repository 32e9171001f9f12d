// Builds the engine into pkg/ and the whole page into dist/faircheck.html.
import { rmSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { buildTools, output, ROOT, run, WASM } from "./setup.js";

buildTools();

// Panic messages carry source paths. Renaming them makes the build the same on any machine.
const folders = {
  cargo: process.env.CARGO_HOME ?? join(homedir(), ".cargo"),
  rust: output("rustc", "--print", "sysroot"),
};
const flags = Object.entries(folders).map(([name, path]) => `--remap-path-prefix=${path}=/${name}`);
const config = `target.${WASM}.rustflags=${JSON.stringify(flags)}`;
const cargo = ["build", "--lib", "--release", "--locked", "--no-default-features", "--target-dir", "target"];
run("cargo", [...cargo, "--target", WASM, "--config", config], { quiet: true });

rmSync(join(ROOT, "pkg"), { recursive: true, force: true });
const bindgen = ["--target", "web", "--out-dir", "pkg", "--remove-name-section", "--remove-producers-section"];
run("wasm-bindgen", [...bindgen, `target/${WASM}/release/faircheck.wasm`], { quiet: true });

// Imported only now: one needs the engine, and set-up may just have installed what the other needs.
await import("./types.js");
await (await import("./page.js")).buildPage();
