// npm run test:shipping. Installs the committed project outside the checkout, in each way that users get it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";
import { browsers, ROOT } from "../../scripts/setup.js";

// A roll that Primedice published, from provably-fair/provably-fair-app's README.
const RECORD = {
  scheme: "dice512",
  serverSeed: "293d5d2ddd365f54759283a8097ab2640cbe6f8864adc2b1b31e65c14c999f04",
  clientSeed: "ClientSeedForDiceSites.com",
  nonce: 0,
  result: 79.69,
};
const COMMIT = "5ac59780d512265230d5efb3cc238886dc1b457a80b54fbf1f920b99c6505801";
const VERDICT = `verifyGame(${JSON.stringify(RECORD)}, { commit: "${COMMIT}" }).verdict`;
// Makes a link and reads it back, to print the text report's first word.
const BY_LINK = `textReport(makeLink(${JSON.stringify(RECORD)}, { commit: "${COMMIT}" })).split(".")[0]`;
const REPOSITORY = pathToFileURL(ROOT).href.replace(/\/$/, "");

const outside = mkdtempSync(join(tmpdir(), "faircheck-shipping-"));
after(() => rmSync(outside, { recursive: true }));

/** Makes a folder with these files, and returns a way to run commands in it. */
function project(name, files = {}) {
  const cwd = join(outside, name);
  mkdirSync(cwd, { recursive: true });
  for (const [file, text] of Object.entries(files)) writeFileSync(join(cwd, file), text);
  return Object.assign(
    (command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" }).trim(),
    { cwd },
  );
}

function built(name) {
  const clone = project(name);
  clone("git", "clone", "--quiet", REPOSITORY, ".");
  clone("npm", "run", "build");
  return clone;
}

function npmConsumer(name, source) {
  const files = {
    "package.json": '{"type":"module"}',
    "node.js": `import { makeLink, textReport, verifyGame } from "faircheck"; console.log(${VERDICT}, ${BY_LINK});`,
  };
  const consumer = project(name, files);
  consumer("npm", "install", source);
  assert.equal(consumer("node", "node.js"), "verified UNPROVEN");
  assert.match(
    readFileSync(join(consumer.cwd, "node_modules/faircheck/dist/faircheck.html"), "utf8"),
    /<title>Faircheck/,
  );
  return consumer;
}

let firstClone;
/** Built only for the tests that need it, so that each of the others can be run alone. */
function first() {
  firstClone ??= built("first");
  return firstClone;
}

test("two clones in different folders build the same page, with no local path in it", () => {
  const [page, again] = [first(), built("another/deeper one")].map(({ cwd }) =>
    readFileSync(join(cwd, "dist/faircheck.html"), "latin1"),
  );
  assert.ok(page === again);
  const wasm = gunzipSync(Buffer.from(/id="engine">([^<]+)/.exec(page)[1], "base64")).toString("latin1");
  for (const path of [outside, `${homedir()}/`, ROOT]) assert.ok(!page.includes(path) && !wasm.includes(path), path);
});

test("the packed tarball works in Node, under tsc, and bundled in a browser", async () => {
  const [{ filename }] = JSON.parse(first()("npm", "pack", "--json"));
  const consumer = npmConsumer("tarball", join(first().cwd, filename));
  const page = `import { init, makeLink, mines, readPaste, textReport, type Verdict, verifyGame } from "faircheck";
    import wasm from "faircheck/faircheck.wasm";
    await init({ module_or_path: wasm });
    const verdict: Verdict = ${VERDICT};
    // @ts-expect-error: the number of mines is missing
    void (() => mines("a", "b", 1, 25));
    const pasted = readPaste(makeLink(${JSON.stringify(RECORD)}, { commit: "${COMMIT}" }));
    document.title = [verdict, ${BY_LINK}, pasted.kind === "link" && pasted.commit].join(" ");`;
  project("tarball", {
    "page.ts": page,
    "wasm.d.ts": 'declare module "*.wasm" { const url: string; export default url; }',
  });
  consumer(
    join(ROOT, "node_modules/.bin/tsc"),
    "--noEmit",
    "--strict",
    "--module",
    "preserve",
    "--target",
    "es2022",
    "page.ts",
    "wasm.d.ts",
  );
  const { outputFiles } = buildSync({
    absWorkingDir: consumer.cwd,
    entryPoints: ["page.ts"],
    bundle: true,
    format: "esm",
    loader: { ".wasm": "dataurl" },
    write: false,
  });
  const html = `<script type="module">${outputFiles[0].text}</script>`;
  const server = createServer((_, response) =>
    response.setHeader("content-type", "text/html; charset=utf-8").end(html),
  );
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const browser = await chromium.launch({ executablePath: browsers().CHROMIUM });
  try {
    const tab = await browser.newPage();
    await tab.goto(`http://127.0.0.1:${server.address().port}/`);
    assert.equal(await (await tab.waitForFunction(() => document.title)).jsonValue(), `verified UNPROVEN ${COMMIT}`);
  } finally {
    await browser.close();
    server.close();
  }
});

test("npm installs it from git", () => {
  npmConsumer("from-git", `git+${REPOSITORY}`);
});

test("cargo installs the command from git", () => {
  const user = project("command", { "bet.json": JSON.stringify(RECORD) });
  user("cargo", "install", "--locked", "--git", REPOSITORY, "--root", ".");
  assert.match(user("bin/faircheck", "bet.json", "--commit", COMMIT), /^VERIFIED/);
});

test("the crate works as a dependency", () => {
  const manifest = `[package]\nname = "user"\nedition = "2024"\n[[bin]]\nname = "user"\npath = "main.rs"
    [dependencies]\nfaircheck = { git = "${REPOSITORY}", default-features = false }`;
  const main = `fn main() -> faircheck::Result<()> {
    let options = faircheck::Options::from_json(r#"{"commit": "${COMMIT}"}"#)?;
    let link = faircheck::verify_game(r#"${JSON.stringify(RECORD)}"#, &options)?.link();
    Ok(println!("{}", faircheck::verify_game(&link, &options)?.verdict.name()))
  }`;
  assert.equal(project("crate", { "Cargo.toml": manifest, "main.rs": main })("cargo", "run", "--quiet"), "verified");
});
