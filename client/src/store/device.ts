/**
 * What this browser remembers, whoever uses it. What is a person's goes through `own.ts`. Where localStorage is blocked
 * or full, it lasts as long as the page.
 */
import { type Signal, signal } from "@preact/signals";
import { MIGRATIONS, migrated } from "./migrations";

const PREFIX = "speeltafel:";
const unsaved = new Map<string, string>();
const shared = new Map<string, Signal<unknown>>();

/** False while something is kept only for as long as the page lasts. */
export const remembers = signal(true);

export function load<T>(key: string, fallback: T): T {
  try {
    const text = unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
    return text === null ? fallback : (JSON.parse(text) as T);
  } catch {
    return fallback;
  }
}

let askedToPersist = false;

/** Browsers may clear storage that is not persistent, Safari after a week. Over plain http one cannot ask. */
function askToPersist(): void {
  // Firefox would put the question to the player, and clears nothing until the disk is full.
  if (askedToPersist || globalThis.navigator?.userAgent.includes("Firefox")) return;
  askedToPersist = true;
  void globalThis.navigator?.storage?.persist?.().catch(() => undefined);
}

/** The keys in localStorage, without their prefix. Blocked storage has none. */
function savedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : [],
    );
  } catch {
    return [];
  }
}

export const holdsAnything = (): boolean => savedKeys().length > 0;

export function save(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
    askToPersist();
  } catch {
    unsaved.set(key, text);
  }
  remembers.value = !unsaved.size;
}

export const storedKeys = (): string[] => [...new Set([...unsaved.keys(), ...savedKeys()])];

export function forget(key: string): void {
  // A signal that is still held for this key saves no more.
  shared.delete(key);
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch {
    // Blocked storage has nothing to remove.
  }
}

export function forgetAll(keyStart: string): void {
  for (const key of [...storedKeys(), ...shared.keys()]) if (key.startsWith(keyStart)) forget(key);
}

/** Calls `listener` with each key that another tab changes. */
export function onChangeElsewhere(listener: (key: string) => void): void {
  globalThis.addEventListener?.(
    "storage",
    ({ key }) => key?.startsWith(PREFIX) && listener(key.slice(PREFIX.length)),
  );
}

/** A signal that survives a reload and agrees between tabs. One key is always the same signal. */
export function stored<T>(key: string, fallback: T): Signal<T> {
  const known = shared.get(key);
  if (known) return known as Signal<T>;
  const value = signal(load(key, fallback));
  let last = value.peek();
  value.subscribe((next) => {
    if (next !== last && shared.get(key) === value) save(key, next);
    last = next;
  });
  onChangeElsewhere((changed) => {
    if (changed !== key) return;
    last = load(key, fallback);
    value.value = last;
  });
  shared.set(key, value);
  return value;
}

/** `crypto.randomUUID` is not there over plain http. */
export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("");

/** Tells what this browser writes from what others do. It is no key to anything. */
export function deviceId(): string {
  if (!load("device", "")) save("device", newId().slice(0, 8));
  return load("device", "");
}

/**
 * A tab may close between any two writes. Until the count of steps is stored, all old keys are still there and the
 * steps run again. After that, only the outdated keys are left to remove.
 */
function migrate(): void {
  const stepsDone = load("migrations", 0);
  if (stepsDone < MIGRATIONS.length && holdsAnything()) {
    const before = Object.fromEntries(storedKeys().map((key) => [key, load(key, null)]));
    const after = migrated(before, stepsDone);
    for (const [key, value] of Object.entries(after))
      if (JSON.stringify(value) !== JSON.stringify(before[key])) save(key, value);
    save(
      "outdated",
      Object.keys(before).filter((key) => !(key in after)),
    );
    // A full storage keeps its old keys, so that the next start tries again.
    if (!unsaved.size) save("migrations", MIGRATIONS.length);
    if (unsaved.size) return;
  }
  for (const key of [...load<string[]>("outdated", []), "outdated"]) forget(key);
}

migrate();
