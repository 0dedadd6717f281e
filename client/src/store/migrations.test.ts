import { afterEach, expect, test, vi } from "vitest";
import first from "../../../tests/browser/samples/storage-1.json";
import second from "../../../tests/browser/samples/storage-2.json";
import tablet from "../../../tests/browser/samples/storage-3.json";
import withPeople from "../../../tests/browser/samples/storage-4.json";
import { type Disk, diskWith, mount } from "../../tests/browsers";
import { migrated } from "./migrations";
import { fits, type Kind } from "./shapes";

const SAMPLES = [first, second, tablet];

/** Starts the client's storage on this disk, and gives what it then holds. */
async function opened(disk: Disk, beforeWrite?: () => void) {
  mount(disk, beforeWrite);
  vi.resetModules();
  await import("./device");
  return Object.fromEntries(
    Object.entries(disk).map(([key, text]) => [key.replace("speeltafel:", ""), JSON.parse(text)]),
  );
}

const leavesOf = (value: unknown): unknown[] =>
  value && typeof value === "object" ? Object.values(value).flatMap(leavesOf) : [value];

afterEach(vi.unstubAllGlobals);

test.each(SAMPLES)(
  "all that a release stored is still there, in the shapes of today (%#)",
  async (sample) => {
    const now = await opened(diskWith(sample));
    const items = Object.entries(now).filter(([key]) => key.startsWith("own:"));
    expect(items.filter(([key, { item }]) => !fits(key.split(":")[2] as Kind, item))).toEqual([]);
    const kept = new Set(leavesOf(now).map((leaf) => (typeof leaf === "string" ? leaf.split("@")[0] : leaf)));
    const rewritten = /:(bot|tips:.*)$/;
    for (const [key, value] of Object.entries(sample).filter(([key]) => !rewritten.test(key)))
      expect(
        leavesOf(value).filter((leaf) => !kept.has(leaf)),
        key,
      ).toEqual([]);
  },
);

test("a store with people opens as it is", async () => {
  const now = await opened(diskWith(withPeople));
  for (const [key, value] of Object.entries(withPeople)) {
    const [, own, , kind] = key.split(":");
    if (own !== "own") continue;
    expect(now[key.replace("speeltafel:", "")]).toEqual(value);
    expect(fits(kind as Kind, value.item), key).toBe(true);
  }
  expect(now.people).toEqual(withPeople["speeltafel:people"]);
});

test("the first release's one level and its tips become a level for each game and a known game", async () => {
  const now = await opened(diskWith(first));
  expect(now["own:first:rivals:trio"].item.level).toBe(6);
  expect(now["own:first:settings:learnt:color"].item.value).toBe(true);
  expect(now.people).toEqual([{ id: "first", name: "Zoë" }]);
});

test("a shared tablet's members each get their own work", async () => {
  const now = await opened(diskWith({ ...tablet, "speeltafel:bot": "easy" }));
  const [, bram, zoe] = tablet["speeltafel:groups"].map(({ member }) => member);
  expect([bram, zoe].map((id) => now[`own:${id}:rivals:trio`].item.level)).toEqual([3, 5]);
  expect([now.person, now.people.map(({ name }) => name)]).toEqual([zoe, ["", "Bram", "Zoë"]]);
});

test.each(SAMPLES)(
  "a tab that closes after any write of the upgrade ends with the same (%#)",
  async (sample) => {
    const [disk, halfway] = [diskWith(sample), [] as Disk[]];
    const whole = await opened(disk, () => halfway.push({ ...disk }));
    expect(halfway.length).toBeGreaterThan(10);
    for (const left of halfway) expect(await opened(left)).toEqual(whole);
  },
  60_000,
);

test("a full storage keeps the old data, for the next start", async () => {
  const disk = diskWith(tablet);
  let room = 5;
  await opened(disk, () => {
    if (room-- <= 0) throw new Error("full");
  });
  expect(await opened(disk)).toEqual(await opened(diskWith(tablet)));
});

test("the steps leave today's data as it is, and a new browser empty", async () => {
  const now = await opened(diskWith(tablet));
  expect(migrated(now)).toEqual(now);
  expect(await opened({})).toEqual({});
});

test("nothing is stored in another way", () => {
  const sources = import.meta.glob<string>(
    ["/src/**/*.{ts,tsx}", "!**/*.{test,d}.ts", "!**/store/device.ts"],
    {
      eager: true,
      query: "?raw",
      import: "default",
    },
  );
  expect(Object.keys(sources).filter((file) => /(local|session)Storage/.test(sources[file] ?? ""))).toEqual(
    [],
  );
});
