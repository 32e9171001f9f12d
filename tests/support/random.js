/** A seeded source of test data (mulberry32), so that every run is the same. */
export function seeded(seed) {
  let state = seed;
  const next = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  const int = (min, max) => min + Math.floor(next() * (max - min + 1));
  const pick = (items) => items[int(0, items.length - 1)];
  const many = (count, make) => Array.from({ length: count }, (_, i) => make(i));
  const shuffled = (items) => {
    const list = [...items];
    for (let i = list.length - 1; i > 0; i--) {
      const j = int(0, i);
      [list[i], list[j]] = [list[j], list[i]];
    }
    return list;
  };
  return {
    int,
    pick,
    many,
    shuffled,
    hex: (bytes) => Buffer.from(many(bytes, () => int(0, 255))).toString("hex"),
    distinct: (count, min, max) => shuffled(many(max - min + 1, (i) => min + i)).slice(0, count),
  };
}
