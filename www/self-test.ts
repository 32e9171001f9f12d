// Known answers for each hash that the engine uses. Safari 16.4 miscompiled vector instructions,
// and a browser that hashes wrongly would fail honest games.
import { diceRoll, mines, seedHash } from "faircheck";

const PRIMEDICE_SEED = "293d5d2ddd365f54759283a8097ab2640cbe6f8864adc2b1b31e65c14c999f04";
const HOUSE_SEED = "d2b5b3f6b4a7d4e8c95c1a4f0e3b2a19c8d7e6f5a4b3c2d1e0f9a8b7c6d5e4f3";

const KNOWN_ANSWERS: [() => unknown, string][] = [
  // SHA-256 of one block and of two, from FIPS 180-2.
  [() => seedHash("abc"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad"],
  [
    () => seedHash("abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"),
    "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1",
  ],
  // HMAC-SHA256, from Housebets' worked example.
  [() => mines(HOUSE_SEED, "housebets", 1, 25, 3), "23,13,19"],
  // HMAC-SHA512, from a published Primedice roll.
  [() => diceRoll(PRIMEDICE_SEED, "ClientSeedForDiceSites.com", 0), "7969"],
];

export const hashesAreRight = () => KNOWN_ANSWERS.every(([compute, answer]) => String(compute()) === answer);
