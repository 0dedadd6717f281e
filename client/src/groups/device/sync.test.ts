import fc from "fast-check";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { openBrowser, PUZZLE, SOLUTION } from "../../../tests/browsers";
import { mergeSolo, resetServer, rows, server } from "../../../tests/groupServer";

vi.mock("../../lib/router", () => ({ go: vi.fn() }));
vi.mock("../../api/groups", () => ({ groupApi: () => server }));

const { layout } = PUZZLE;
const YEAR = 365 * 864e5;

beforeEach(resetServer);
afterEach(() => vi.useRealTimers());

async function deviceOf(name: string, kind: "family" | "class" = "family") {
  const browser = await openBrowser();
  const token = browser.comesIn(name, "home", kind);
  const boards = () => browser.attempts.value.map(({ board }) => board.slice(0, 3)).sort();
  return { ...browser, boards, syncs: () => browser.use().sync(token) };
}

const idsIn = (lists: object) =>
  Object.values(lists).flatMap((list) => (Array.isArray(list) ? list.map(({ id }) => id) : []));

test("a sync sends and fetches only what changed", async () => {
  const [tablet, phone] = [await deviceOf("Sem"), await deviceOf("Sem")];
  for (let n = 0; n < 250; n++) tablet.use().solves(`old ${n}`);
  for (const device of [tablet, phone]) await device.syncs();
  server.mergeSolo.mockClear();
  tablet.use().solves("new");
  for (const device of [tablet, phone]) await device.syncs();
  expect(server.mergeSolo.mock.calls.map(([, sent]) => idsIn(sent))).toEqual([["new"]]);
  expect(idsIn(await server.solo.mock.results.at(-1)?.value)).toEqual(["new"]);
  expect(phone.solved()).toHaveLength(251);
});

test("a half-solved puzzle follows with its notes, and a piece that is taken back there stays off", async () => {
  const [tablet, phone] = [await deviceOf("Sem"), await deviceOf("Sem")];
  tablet.use().begin(PUZZLE);
  tablet.setPiece(layout, 0, 9, 1000);
  tablet.notesOn(layout).change({ marks: { 1: [2, 3] } });
  for (const device of [tablet, phone]) await device.syncs();
  expect(phone.attemptOn(layout)).toMatchObject({
    board: `9${layout.slice(1)}`,
    marks: { 1: [2, 3] },
    ms: 1000,
  });
  phone.setPiece(layout, 0, 0, 2000);
  for (const device of [phone, tablet]) await device.syncs();
  expect(tablet.boards()).toEqual(["..."]);
});

test("devices that play on apart lose no right piece or time, and agree once they have synced", async () => {
  const step = fc.record({ device: fc.nat(1), does: fc.constantFrom("syncs", "solves", 0, 1) });
  const property = fc.asyncProperty(fc.array(step, { maxLength: 14 }), async (steps) => {
    resetServer();
    const devices = [await deviceOf("Sem"), await deviceOf("Sem")] as const;
    const [laid, timed] = [new Set<number>(), [] as string[]];
    for (const [index, { device, does }] of steps.entries()) {
      const here = devices[device as 0 | 1];
      here.use();
      if (does === "syncs") await here.syncs();
      else if (does === "solves") here.solves(`${timed.push(`${index}`) && index}`);
      else {
        if (!here.attemptOn(layout)) here.begin(PUZZLE);
        here.setPiece(layout, does, does + 1, index);
        laid.add(does);
      }
    }
    for (const device of [...devices, ...devices]) await device.syncs();
    const [one, other] = devices;
    expect(one.boards()).toEqual(other.boards());
    expect([one.solved(), other.solved()]).toEqual([timed.sort(), timed]);
    for (const cell of laid) expect(one.boards().some((board) => board[cell] === SOLUTION[cell])).toBe(true);
  });
  await fc.assert(property, { seed: 28, numRuns: 40 });
}, 60_000);

test.each([
  ["family", ["learning", "puzzles", "puzzles", "rivals", "settings", "times"]],
  ["class", ["learning", "puzzles", "times"]],
] as const)("a %s gets no key, and only what is for it", async (kind, expected) => {
  const tablet = await deviceOf("Sem", kind);
  tablet.solves("a");
  tablet.noteFact("x-wing", "drill");
  tablet.setRival("trio", 3);
  tablet.setting("face", "both").value = "colours";
  tablet.saveTable("t", { tokens: ["secret"], hostToken: "secret" });
  tablet.begin({ ...PUZZLE, layout: `.${SOLUTION.slice(1)}` });
  tablet.tasksNow.value = [`puzzle/${layout.replaceAll(".", "0")}`];
  tablet.begin(PUZZLE);
  await tablet.syncs();
  expect([...rows.values()].map((row) => row.kind).sort()).toEqual(expected);
  expect(JSON.stringify([...rows.values()])).not.toContain("secret");
});

test("a server that was put back from a backup gets again what it lost", async () => {
  const tablet = await deviceOf("Sem");
  tablet.solves("lost");
  await tablet.syncs();
  rows.clear();
  for (const _ of [1, 2]) await tablet.syncs();
  expect([...rows.values()].map(({ item }) => item.id)).toEqual(["lost"]);
});

test("a device whose clock is ahead takes the server's date, and then another device's later level", async () => {
  const [tablet, phone, now] = [await deviceOf("Sem"), await deviceOf("Sem"), Date.now()];
  vi.setSystemTime(now + YEAR);
  tablet.use().setRival("trio", 8);
  server.mergeSolo.mockImplementationOnce((member, { rivals }) =>
    mergeSolo(member, { rivals: rivals.map((rival) => ({ ...rival, at: now - 1000 })) }),
  );
  await tablet.syncs();
  vi.setSystemTime(now);
  phone.use().setRival("trio", 3);
  for (const device of [phone, tablet]) await device.syncs();
  expect(tablet.rivalIn("trio")).toBe(3);
});

test("what a wrong clock dated next year makes way for what is done now", async () => {
  const [tablet, now] = [await deviceOf("Sem"), Date.now()];
  vi.setSystemTime(now + YEAR);
  tablet.noteFact("x-wing", "hint");
  tablet.setRival("trio", 8);
  const wrong = tablet.own("rivals").entries();
  vi.setSystemTime(now);
  expect(tablet.dueForPractice()).toEqual(["x-wing"]);
  for (const _ of [1, 2]) tablet.noteFact("x-wing", "clean-drill");
  tablet.setRival("trio", 3);
  tablet.own("rivals").merge(wrong);
  expect([tablet.dueForPractice(), tablet.rivalIn("trio")]).toEqual([[], 3]);

  const week = (at: number, ms: number) =>
    Array.from({ length: 7 }, (_, n) => ({
      id: `${at - n}`,
      at: at - n,
      ms,
      effort: 100,
      level: 2,
      hints: 0,
    }));
  expect(tablet.effortFor(10, [...week(now, 200_000), ...week(now + YEAR, 100_000)])).toBe(300);
});

test("an item that the server refuses holds up no other, and is not sent for ever", async () => {
  const tablet = await deviceOf("Sem");
  const { ApiError } = await import("../../api/errors");
  for (const id of ["a", "b", "refused", "c", "d"]) tablet.solves(id);
  server.mergeSolo.mockImplementation(async (member, sent) => {
    if (idsIn(sent).includes("refused")) throw new ApiError("bad_request", 422);
    await mergeSolo(member, sent);
  });
  await tablet.syncs();
  expect([...rows.values()].map(({ item }) => item.id).sort()).toEqual(["a", "b", "c", "d"]);
  expect(tablet.unsent(tablet.memberOf("home"))).toEqual([]);
});
