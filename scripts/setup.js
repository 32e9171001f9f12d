// Finds the tools that a step needs, and installs what is missing into a cache outside the checkout.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const WASM = "wasm32-unknown-unknown";

const CACHE = process.env.FAIRCHECK_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "faircheck");
const RUST = "1.96.0";
const WINDOWS = process.platform === "win32";
const APT_PATIENCE_MS = 10 * 60 * 1000;

/**
 * Runs a command in the checkout, and stops the script if it fails. Its output goes to standard error
 * when `quiet` is set, which keeps `npm pack --json` readable.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, cwd?: string, quiet?: boolean }} [how]
 */
export function run(command, args, { env = {}, cwd = ROOT, quiet = false } = {}) {
  const { status, error } = spawnSync(command, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: ["ignore", quiet ? 2 : 1, 2],
    shell: WINDOWS && command.startsWith("np"),
  });
  if (status !== 0) stop(`${command} ${args.join(" ")} failed${error ? `: ${error.message}` : "."}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
function stop(message) {
  console.error(`faircheck: ${message}`);
  process.exit(1);
}

/** @type {(what: string, command: string, args: string[]) => void} */
function install(what, command, args) {
  console.error(`faircheck: installing ${what}`);
  run(command, args, { quiet: true });
}

/** @type {(command: string, ...args: string[]) => string} */
export const output = (command, ...args) =>
  spawnSync(command, args, { cwd: ROOT, encoding: "utf8" }).stdout?.trim() ?? "";

/** The first of these programs on the PATH. @param {string[]} names */
function which(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, WINDOWS ? `${name}.exe` : name)))
    .find(existsSync);
}

/** @param {string} prefix */
function addToPath(prefix) {
  process.env.PATH = join(prefix, "bin") + delimiter + process.env.PATH;
}

/**
 * Builds a Rust tool from its crate, unless the right version is at hand.
 * @type {(crate: string, program: string, version: string) => void}
 */
function cargoTool(crate, program, version) {
  const prefix = join(CACHE, `${program}-${version}`);
  addToPath(prefix);
  if (output(program, "--version").split(" ")[1] === version) return;
  const args = ["install", crate, "--locked", "--version", version, "--root", prefix];
  install(`${program} ${version} into ${prefix} (a few minutes, once)`, "cargo", args);
}

function rustWithWasm() {
  if (existsSync(output("rustc", "--print", "target-libdir", "--target", WASM))) return;
  const prefix = join(CACHE, `rust-${RUST}`);
  if (existsSync(join(prefix, "lib", "rustlib", WASM))) return addToPath(prefix);
  if (which("micromamba")) {
    const packages = [`rust=${RUST}`, `rust-std-${WASM}=${RUST}`, "wasm-pack", "geckodriver"];
    install(`Rust ${RUST} for wasm into ${prefix}`, "micromamba", [
      "create",
      "-qy",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      ...packages,
    ]);
    return addToPath(prefix);
  }
  if (!which("rustup")) stop(`Rust with the ${WASM} target is needed. Install it from https://rustup.rs.`);
  install("Rust's wasm target", "rustup", ["target", "add", WASM]);
}

/** Everything that a build needs. */
export function buildTools() {
  const changed = (/** @type {string} */ file) => statSync(join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") + 5000 < changed("package-lock.json")) {
    install("npm packages", "npm", ["ci", "--ignore-scripts", "--include=dev"]);
  }
  rustWithWasm();
  const locked = /name = "wasm-bindgen"\r?\nversion = "(.+)"/.exec(readFileSync(join(ROOT, "Cargo.lock"), "utf8"));
  cargoTool("wasm-bindgen-cli", "wasm-bindgen", locked?.[1] ?? stop("Cargo.lock lacks wasm-bindgen."));
}

const canInstall = () => which("apt-get") !== undefined && process.getuid?.() === 0;

/**
 * Runs apt-get, and waits while another program holds one of its locks, as often happens on a machine just started.
 * apt's own DPkg::Lock::Timeout would not do: `update` ignores it.
 * @param {string[]} args
 */
export function aptGet(...args) {
  const deadline = Date.now() + APT_PATIENCE_MS;
  const env = { ...process.env, LC_ALL: "C" };
  for (let tries = 0; ; tries++) {
    const { status, stderr } = spawnSync("apt-get", args, { env, encoding: "utf8", stdio: ["ignore", 2, "pipe"] });
    if (status === 0) return;
    if (!stderr?.includes("Could not get lock") || Date.now() > deadline) {
      stop(`apt-get ${args.join(" ")} failed.\n${stderr ?? ""}`);
    }
    if (tries === 0) console.error("faircheck: waiting for another program to finish with apt");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000);
  }
}

/** @type {(what: string, packages: string[]) => void} */
function aptInstall(what, packages) {
  console.error(`faircheck: installing ${what}`);
  aptGet("install", "-yqq", ...packages);
}

/** The browsers that tests drive. The variables CHROMIUM, CHROMEDRIVER and FIREFOX name ones that are not on the PATH. */
export function browsers() {
  const find = () => ({
    CHROMIUM: process.env.CHROMIUM ?? which("google-chrome", "chromium", "chromium-browser") ?? "",
    CHROMEDRIVER: process.env.CHROMEDRIVER ?? which("chromedriver") ?? "",
    FIREFOX: process.env.FIREFOX ?? which("firefox", "firefox-esr") ?? "",
  });
  if (Object.values(find()).every(Boolean)) return find();
  const packages = ["chromium", "chromium-driver", "firefox-esr"];
  if (!canInstall()) {
    stop(
      `the browser tests need Chromium, ChromeDriver and Firefox. On Debian: sudo apt-get install ${packages.join(" ")}\n` +
        "Elsewhere, install them and set CHROMIUM, CHROMEDRIVER and FIREFOX to their paths.",
    );
  }
  aptGet("update", "-qq");
  aptInstall("Chromium and Firefox", packages);
  return find();
}

/** What drives WebKit, the engine of every iPhone, or nothing where it is not to be had. */
export function webkitTools() {
  const find = () => {
    const [driver, display] = [which("WebKitWebDriver"), which("xvfb-run")];
    return driver && display && which("xauth") ? { driver, display } : undefined;
  };
  if (find() || !canInstall()) return find();
  aptGet("update", "-qq");
  if (!output("apt-cache", "search", "--names-only", "^webkit2gtk-driver$")) return undefined;
  aptInstall("WebKit's driver", ["webkit2gtk-driver", "xvfb", "xauth"]);
  return find();
}

/** What `wasm-pack test` needs besides the browsers. */
export function wasmTestTools() {
  if (!which("wasm-pack")) cargoTool("wasm-pack", "wasm-pack", "0.14.0");
  if (!which("geckodriver")) cargoTool("geckodriver", "geckodriver", "0.37.1");
}
