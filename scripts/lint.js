// Formatting, lints and types. Any warning fails.
import { buildTools, run, WASM } from "./setup.js";

buildTools();
run("cargo", ["fmt", "--check"]);
const clippy = ["clippy", "--locked", "--quiet", "--all-targets"];
run("cargo", [...clippy, "--all-features", "--", "-Dwarnings"]);
run("cargo", [...clippy, "--no-default-features", "--target", WASM, "--", "-Dwarnings"]);
run("cargo", ["doc", "--locked", "--quiet", "--no-deps"], { env: { RUSTDOCFLAGS: "-Dwarnings" } });
run("npx", ["biome", "ci", "--error-on-warnings"]);
run("npx", ["tsc"]);
