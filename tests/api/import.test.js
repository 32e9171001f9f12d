import assert from "node:assert/strict";
import { test } from "node:test";
import { fuzzImport } from "../fuzz/import.js";

test("a damaged import changes nothing, and a sound one displaces nothing", () => {
  const { accepted, refused } = fuzzImport(6, (runs) => runs < 600);
  assert.ok(accepted > 50 && refused > 50);
});
