// Set-up, against a stand-in for apt-get.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT } from "../../scripts/setup.js";

/** Runs `apt-get update` through set-up. The first call fails with this complaint, and any later one succeeds. */
function update(complaint) {
  const PATH = mkdtempSync(join(tmpdir(), "faircheck-apt-"));
  const script = `#!/bin/sh
    if [ -e "$0.calls" ]; then echo "$@" >> "$0.calls"; exit 0; fi
    echo "$@" > "$0.calls"; echo "${complaint}" >&2; exit 100`;
  writeFileSync(join(PATH, "apt-get"), script, { mode: 0o755 });
  const code = 'import("./scripts/setup.js").then((setup) => setup.aptGet("update"))';
  const { status, stderr } = spawnSync(process.execPath, ["-e", code], { cwd: ROOT, env: { PATH }, encoding: "utf8" });
  const calls = readFileSync(join(PATH, "apt-get.calls"), "utf8");
  rmSync(PATH, { recursive: true });
  return { status, stderr, calls };
}

test("set-up waits for apt's lock, and stops at any other fault", { skip: process.platform === "win32" }, () => {
  const locked = update("E: Could not get lock /var/lib/apt/lists/lock. It is held by process 7 (apt-get)");
  assert.deepEqual([locked.status, locked.calls], [0, "update\nupdate\n"]);
  const broken = update("E: The list of sources could not be read.");
  assert.deepEqual([broken.status, broken.calls], [1, "update\n"]);
  assert.match(broken.stderr, /list of sources/);
});
