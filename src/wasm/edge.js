// The few conversions that are quicker or only possible on the JavaScript side of the boundary.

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
 * @returns {string | undefined}
 */
export function toJson(value) {
  return typeof value === "object" && value !== null ? JSON.stringify(value, exactly) : undefined;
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

/**
 * Hands text or bytes over as UTF-8, in pieces, so that a large input is never copied whole.
 * @param {unknown} input
 * @returns {Generator<Uint8Array> | undefined}
 */
export function piecesOf(input) {
  if (typeof input === "string") return encoded(input);
  if (ArrayBuffer.isView(input)) return sliced(new Uint8Array(input.buffer, input.byteOffset, input.byteLength));
  if (input instanceof ArrayBuffer) return sliced(new Uint8Array(input));
  return Array.isArray(input) ? encoded(JSON.stringify(input, exactly)) : undefined;
}

const PIECE = 1 << 16;

/** @param {Uint8Array} bytes */
function* sliced(bytes) {
  for (let at = 0; at < bytes.length; at += PIECE) yield bytes.subarray(at, at + PIECE);
}

/** @param {string} text */
function* encoded(text) {
  const encoder = new TextEncoder();
  const piece = new Uint8Array(PIECE);
  for (let at = 0; at < text.length; ) {
    const { read, written } = encoder.encodeInto(text.slice(at, at + PIECE + 1), piece);
    at += read;
    yield piece.subarray(0, written);
  }
}
