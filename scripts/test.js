// Runs every test: Rust, the JavaScript API, the wasm in two browsers, and the built page.
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { browsers, buildTools, ROOT, run, wasmTestTools } from "./setup.js";

buildTools();
run("cargo", ["test", "--locked", "--quiet", "--target-dir", "target"]);
run(process.execPath, [
  "--test",
  "--test-reporter=spec",
  ...readdirSync(join(ROOT, "tests/api")).map((name) => `tests/api/${name}`),
]);

const conformance = join(ROOT, "../shared/conformance/run.mjs");
if (existsSync(conformance)) run(process.execPath, [conformance, ROOT]);

const { CHROMIUM, CHROMEDRIVER, FIREFOX } = browsers();
wasmTestTools();
const capabilities = join(ROOT, "target/tmp/webdriver.json");
mkdirSync(join(ROOT, "target/tmp"), { recursive: true });
const quiet = ["--disable-background-networking", "--disable-component-update"];
writeFileSync(
  capabilities,
  JSON.stringify({
    "goog:chromeOptions": { binary: CHROMIUM, args: quiet },
    "moz:firefoxOptions": { binary: FIREFOX },
  }),
);
const browserFlags = ["--headless", "--chrome", "--chromedriver", CHROMEDRIVER, "--firefox", "--mode", "no-install"];
const env = { WASM_BINDGEN_TEST_WEBDRIVER_JSON: capabilities, WASM_BINDGEN_TEST_TIMEOUT: "120" };
run("wasm-pack", ["test", ...browserFlags, "--no-default-features", "--test", "web"], { env });

run("npx", ["playwright", "test", "--config", "tests/page"]);
run(process.execPath, ["--test", "--test-reporter=spec", "tests/page/walk.test.js"]);
