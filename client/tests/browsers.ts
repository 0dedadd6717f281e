/** Several browsers in one test: each has its own localStorage, and its own copy of the client's modules. */
import { vi } from "vitest";

export type Disk = Record<string, string>;

export const diskWith = (sample: object): Disk =>
  Object.fromEntries(Object.entries(sample).map(([key, value]) => [key, JSON.stringify(value)]));

/** `beforeWrite` can throw to refuse a write, or copy the disk as it is at that moment. */
export function mount(disk: Disk, beforeWrite = () => {}): void {
  const methods = {
    getItem: (key: string) => disk[key] ?? null,
    setItem: (key: string, text: string) => {
      beforeWrite();
      disk[key] = text;
    },
    removeItem: (key: string) => {
      beforeWrite();
      delete disk[key];
    },
  };
  vi.stubGlobal("localStorage", Object.setPrototypeOf(disk, methods));
}

/** Opens a page on this disk. `use()` makes it the browser whose storage is in reach, and gives its modules. */
export async function openBrowser(disk: Disk = {}) {
  mount(disk);
  vi.resetModules();
  const modules = {
    ...(await import("../src/store/own")),
    ...(await import("../src/store/people")),
    ...(await import("../src/store/shelf")),
    ...(await import("../src/practice/attempts")),
    ...(await import("../src/practice/times")),
    ...(await import("../src/sudoku/stars/learning")),
    ...(await import("../src/table/membership")),
    ...(await import("../src/table/rivals/rivals")),
    ...(await import("../src/table/saved")),
    ...(await import("../src/groups/device/sync")),
    ...(await import("../src/groups/tasks")),
    ...(await import("../src/transfer/file")),
    ...(await import("../src/transfer/moving")),
    keys: await import("../src/groups/device/keys"),
  };
  const use = () => {
    mount(disk);
    return browser;
  };
  const solves = (id: string, at = Date.now()) =>
    modules.noteTime({ id, at, ms: 1, effort: 1, level: 1, hints: 0 });
  const solved = () => modules.times.value.map(({ id }) => id).sort();
  const comesIn = (name: string, group = "home", kind: "family" | "class" = "family") => {
    const member = `${name}-${group}`;
    modules.keys.keep({ group, groupName: group, kind, role: "member", member, name, token: member });
    return member;
  };
  const browser = { ...modules, disk, use, solves, solved, comesIn };
  return browser;
}

export const SOLUTION = "123456789".repeat(9);
export const PUZZLE = { layout: `...${SOLUTION.slice(3)}`, solution: SOLUTION, level: 1, effort: 140 };
