// The few conversions that are quicker or only possible on the JavaScript side of the boundary.

const encoder = new TextEncoder();

/**
 * A number that has lost digits is marked with ≈, which the engine refuses if it is one that it reads.
 * @param {string} _key
 * @param {unknown} value
 */
function exactly(_key, value) {
  if (typeof value === "bigint") return String(value);
  return typeof value === "number" && !(Math.abs(value) <= Number.MAX_SAFE_INTEGER) ? `≈${value}` : value;
}

/**
 * @param {unknown} value
 * @returns {Uint8Array | undefined} In UTF-8, since text crosses into wasm one character at a time.
 */
export function toJson(value) {
  return typeof value === "object" && value !== null ? encoder.encode(JSON.stringify(value, exactly)) : undefined;
}

/**
 * The value if it is a safe integer, else −1.
 * @param {unknown} value
 */
export function safeWhole(value) {
  return Number.isSafeInteger(value) ? value : -1;
}

/** @param {unknown} value */
export function digitsOf(value) {
  if (typeof value === "number") return `≈${value}`;
  return typeof value === "string" || typeof value === "bigint" ? String(value) : typeof value;
}

/**
 * @param {Uint32Array} numbers
 * @param {number} divisor
 */
export function numbersOf(numbers, divisor) {
  const list = new Array(numbers.length);
  for (let i = 0; i < list.length; i++) list[i] = numbers[i] / divisor;
  return list;
}

/**
 * @param {Uint32Array} numbers
 * @param {string[]} names
 */
export function namesOf(numbers, names) {
  const list = new Array(numbers.length);
  for (let i = 0; i < list.length; i++) list[i] = names[numbers[i]];
  return list;
}

/** Hands one file over as UTF-8, in pieces, so that a large input is never copied whole. */
class Feed {
  /** @type {TextDecoder | null | undefined} For UTF-16. Null for UTF-8, and undefined until the first two bytes are in. */
  decoder;
  start = new Uint8Array();
  /** The first half of a character that the last piece of text was cut in. */
  half = "";

  /** @param {string} piece */
  *text(piece) {
    const text = this.half + piece;
    this.half = /[\ud800-\udbff]/.test(text.slice(-1)) ? text.slice(-1) : "";
    yield* encoded(this.half ? text.slice(0, -1) : text);
  }

  /** @param {Uint8Array} piece */
  *bytes(piece) {
    let bytes = piece;
    if (this.decoder === undefined) {
      if (this.start.length > 0) bytes = Uint8Array.from([...this.start, ...piece]);
      this.start = bytes.length < 2 ? bytes.slice() : new Uint8Array();
      if (bytes.length < 2) return;
      const encoding = { fffe: "utf-16le", feff: "utf-16be" }[((bytes[0] << 8) | bytes[1]).toString(16)];
      this.decoder = encoding ? new TextDecoder(encoding) : null;
    }
    for (const slice of sliced(bytes))
      if (this.decoder) yield* encoded(this.decoder.decode(slice, { stream: true }));
      else yield slice;
  }

  *end() {
    yield this.start;
    yield* encoded(this.half + (this.decoder?.decode() ?? ""));
  }
}

export function newFeed() {
  return new Feed();
}

/**
 * @param {Feed} feed
 * @param {unknown} input
 * @returns {Generator<Uint8Array> | undefined}
 */
export function piecesOf(feed, input) {
  if (typeof input === "string") return feed.text(input);
  if (ArrayBuffer.isView(input)) return feed.bytes(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  if (input instanceof ArrayBuffer) return feed.bytes(new Uint8Array(input));
  return Array.isArray(input) ? feed.text(JSON.stringify(input, exactly)) : undefined;
}

/** @param {Feed} feed */
export function lastPieces(feed) {
  return feed.end();
}

const PIECE = 1 << 16;

/** @param {Uint8Array} bytes */
function* sliced(bytes) {
  for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
}

/** @param {string} text */
function* encoded(text) {
  const piece = new Uint8Array(PIECE);
  for (let at = 0; at < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(at, at + PIECE + 1), piece);
    at += read;
    yield piece.subarray(0, written);
  }
}
