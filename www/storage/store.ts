// localStorage, one versioned key for each entry, so that two tabs never write over each other's.

const PREFIX = "faircheck:";
const VERSION = 1;

/** Storage is blocked or full. */
export class StorageFailure extends Error {}

/** A stored value that this version cannot read. It is never changed, and it goes into exports as it is. */
export interface Unreadable {
  key: string;
  value: string;
}

export const isOwnKey = (key: string) => key.startsWith(PREFIX);

export function ownKeys(): string[] {
  try {
    return Object.keys(localStorage).filter(isOwnKey);
  } catch {
    return [];
  }
}

export function readText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Writes, and reads back: some browsers accept a write and drop it. */
export function writeText(key: string, text: string) {
  try {
    localStorage.setItem(key, text);
  } catch {
    throw new StorageFailure();
  }
  if (readText(key) !== text) throw new StorageFailure();
}

/** Whether something saved now would be kept. */
export function storageWorks(): boolean {
  const key = "faircheck-probe";
  try {
    writeText(key, key.repeat(32));
    localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

/** Runs several writes, and puts everything back as it was if one of them fails. */
export function allOrNothing<T>(writes: () => T): T {
  const before = new Map(ownKeys().map((key) => [key, readText(key) ?? ""]));
  try {
    return writes();
  } catch (error) {
    const changed = (key: string) => readText(key) !== before.get(key);
    for (const key of ownKeys().filter(changed)) localStorage.removeItem(key);
    for (const [key, text] of before) if (changed(key)) localStorage.setItem(key, text);
    throw error;
  }
}

/** One kind of entry. `clean` returns a valid entry with nothing unknown in it, or throws. */
export class Shelf<T> {
  readonly prefix: string;
  /** Cleaning calls the engine, so each text is cleaned once. */
  private parsed = new Map<string, T | undefined>();

  constructor(
    kind: string,
    private idOf: (entry: T) => string,
    readonly clean: (value: unknown) => T,
  ) {
    this.prefix = `${PREFIX}${VERSION}:${kind}:`;
  }

  keyOf(entry: T) {
    return this.prefix + this.idOf(entry);
  }

  /** The entry under a key, if there is one and it can be read. */
  at(key: string): T | undefined {
    const text = readText(key);
    if (text === null) return undefined;
    if (!this.parsed.has(text)) this.parsed.set(text, this.parse(text));
    const entry = this.parsed.get(text);
    return entry && this.keyOf(entry) === key ? entry : undefined;
  }

  withId(id: string) {
    return this.at(this.prefix + id);
  }

  private parse(text: string) {
    try {
      return this.clean(JSON.parse(text));
    } catch {
      return undefined;
    }
  }

  keys() {
    return ownKeys().filter((key) => key.startsWith(this.prefix));
  }

  all(): T[] {
    return this.keys().flatMap((key) => this.at(key) ?? []);
  }

  /** Stores an entry. An unreadable value under its key is moved aside, not lost. */
  put(entry: T) {
    const key = this.keyOf(entry);
    const old = readText(key);
    if (old !== null && !this.at(key)) {
      const earlier = ownKeys().filter((other) => other.startsWith(`${key}:unreadable:`));
      writeText(`${key}:unreadable:${earlier.length + 1}`, old);
    }
    writeText(key, JSON.stringify(entry));
  }

  /** Stores an entry unless its key is taken, and says whether it did. */
  add(entry: T): boolean {
    if (this.at(this.keyOf(entry))) return false;
    this.put(entry);
    return true;
  }

  remove(entry: T) {
    localStorage.removeItem(this.keyOf(entry));
  }
}

const preferenceKey = (name: string) => `${PREFIX}${VERSION}:preference:${name}`;

export const isPreference = (key: string) => key.startsWith(preferenceKey(""));

export const preference = (name: string) => readText(preferenceKey(name));

/** A preference that cannot be stored is only a convenience lost. */
export function prefer(name: string, value: string) {
  try {
    writeText(preferenceKey(name), value);
  } catch {}
}
