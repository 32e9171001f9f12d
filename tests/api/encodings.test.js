// Text and bytes as they cross from JavaScript, whole and in pieces.
import assert from "node:assert/strict";
import { test } from "node:test";
import { HistoryVerifier, readText, verifyGame, verifyHistory } from "faircheck";
import { asCsv, newPair, playBet, receiptFor } from "../support/operator.js";
import { seeded } from "../support/random.js";

const random = seeded(5);
const pair = { ...newPair(random), clientSeed: "удача🍀" };
const records = [1, 2, 3].map((nonce) => playBet(random, "limbo", pair, nonce));
const options = { receipts: [receiptFor(records[0])] };
const text = asCsv(records, "\t");
const utf16 = Buffer.from(`\ufeff${text}`, "utf16le");
const encodings = [Buffer.from(text), utf16, Buffer.from(utf16).swap16()];

test("UTF-16 with its mark reads as UTF-8 does, wherever it is cut", () => {
  const whole = verifyHistory(text, options);
  assert.equal(whole.counts.verified, 3);
  for (const input of [text, ...encodings]) {
    assert.equal(readText(input), text);
    const verifier = new HistoryVerifier(options);
    for (let at = 0; at < input.length; at++) verifier.push(input.slice(at, at + 1));
    assert.deepEqual(verifier.finish(), whole);
  }
});

test("each file of a history has an encoding of its own", () => {
  const verifier = new HistoryVerifier(options);
  for (const bytes of encodings) {
    verifier.push(bytes);
    verifier.nextFile();
  }
  assert.equal(verifier.finish().counts.duplicate, 6);
});

test("other bytes are refused by name", () => {
  const windows1251 = Buffer.concat([Buffer.from([0xd1, 0xf2, 0xe0, 0x0a]), encodings[0]]);
  for (const read of [readText, verifyHistory]) {
    assert.throws(() => read(windows1251), { code: "NotUtf8", field: "input", message: /Windows-1251/ });
    assert.throws(() => read(Buffer.from("PK\x03\x04"), { lang: "ru" }), { code: "Workbook", message: /книга Excel/ });
  }
});

test("a number too large for JavaScript is not hashed as a client seed", () => {
  assert.throws(() => verifyGame({ ...records[0], clientSeed: 2 ** 60 }), { code: "LostDigits", field: "clientSeed" });
  assert.throws(() => verifyGame({ ...records[0], clientSeed: 1e30 }), { code: "LostDigits", field: "clientSeed" });
});
