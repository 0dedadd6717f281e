import { beforeEach, expect, test, vi } from "vitest";
import { openBrowser, PUZZLE } from "../../../tests/browsers";
import { resetServer, rows, server } from "../../../tests/groupServer";

vi.mock("../../lib/router", () => ({ go: vi.fn() }));
vi.mock("../../api/groups", () => ({ groupApi: () => server }));

let tablet: Awaited<ReturnType<typeof openBrowser>>;
const names = () => tablet.people.value.map(({ name }) => name);

beforeEach(async () => {
  resetServer();
  tablet = await openBrowser();
});

test("two children with one name each keep their own work, and only theirs goes to their teacher", async () => {
  tablet.comesIn("Sem", "4a", "class");
  tablet.solves("first");
  const second = tablet.comesIn("Sem", "6b", "class");
  tablet.solves("second");
  await tablet.sync(second);
  expect([[...rows.values()].map(({ item }) => item.id), tablet.solved()]).toEqual([["second"], ["second"]]);
  tablet.keys.become("Sem-4a");
  expect([tablet.solved(), tablet.chosen.value?.group]).toEqual([["first"], "4a"]);
});

test("each person has their own settings, and a new one starts in the device's language", () => {
  tablet.setting("language", "en").value = "nl";
  tablet.setting("face", "both").value = "digits";
  tablet.keys.become(tablet.addPerson({ name: "Noor" }).id);
  expect([tablet.setting("language", "en").value, tablet.setting("face", "both").value]).toEqual([
    "nl",
    "both",
  ]);
});

test("what was done before anyone came in is not the first child's, and is still there", () => {
  tablet.solves("earlier");
  tablet.comesIn("Sem", "4a", "class");
  expect(tablet.solved()).toEqual([]);
  tablet.keys.become(tablet.someoneNameless().id);
  expect([tablet.solved(), tablet.chosen.value]).toEqual([["earlier"], null]);
});

test("a member whose key ends keeps their work on a device of their own, without their name and seats", () => {
  const sem = tablet.comesIn("Sem", "4a", "class");
  tablet.solves("own");
  tablet.saveTable("t", { group: "4a", tokens: ["seat"] });
  tablet.keys.drop(({ token }) => token === sem);
  expect([tablet.solved(), tablet.me.value.name, tablet.savedTables.value]).toEqual([["own"], "", []]);
  expect(JSON.stringify(tablet.disk)).not.toContain("Sem");
});

test("a child who signs out of a shared device is out of sight, and finds their work on coming back", () => {
  tablet.comesIn("Noor", "4a", "class");
  const sem = tablet.comesIn("Sem", "4a", "class");
  tablet.solves("own");
  tablet.keys.drop(({ token }) => token === sem, { handingOn: true });
  expect([tablet.solved(), names()]).toEqual([[], ["Noor"]]);
  tablet.comesIn("Sem", "4a", "class");
  expect([tablet.solved(), tablet.me.value.name]).toEqual([["own"], "Sem"]);
});

test("a deleted member leaves nothing on a shared device, also if someone else is using it", async () => {
  const { ApiError } = await import("../../api/errors");
  tablet.comesIn("Sem", "4a", "class");
  tablet.begin(PUZZLE);
  const noor = tablet.comesIn("Noor", "4a", "class");
  server.view.mockRejectedValue(new ApiError("members_only", 401));
  await tablet.keys.forgetDeleted({ id: "4a", role: "member", members: [{ id: noor, name: "Noor" }] });
  expect(names()).toEqual(["Noor"]);
  expect(JSON.stringify(tablet.disk)).not.toMatch(/Sem|puzzles/);
});

test("a teacher who hands her device to a child is no longer on it, and has her work back with her key", async () => {
  const host = {
    group: "4a",
    groupName: "4a",
    kind: "class",
    role: "host",
    member: null,
    name: "",
    token: "h",
  } as const;
  tablet.introduce({ name: "Juf Anja" });
  tablet.solves("hers");
  tablet.keys.keep(host);
  tablet.comesIn("Sem", "4a", "class");
  await tablet.keys.signHostsOut(tablet.keys.hostKeys());
  expect([names(), tablet.me.value.name, tablet.solved()]).toEqual([["Sem"], "Sem", []]);
  tablet.keys.keep(host);
  expect([tablet.memberOf("4a"), tablet.solved()]).toEqual([undefined, ["hers"]]);
});

test("results are hidden only from pupils who share the device", () => {
  tablet.introduce({ name: "Papa" });
  tablet.comesIn("Sem", "4a", "class");
  expect(tablet.hidesResults()).toBe(false);
  tablet.comesIn("Noor", "4a", "class");
  expect(tablet.hidesResults()).toBe(true);
  tablet.keys.become("first");
  expect(tablet.hidesResults()).toBe(false);
});

test("a task that was done on another device is done here, for that member alone", async () => {
  const sem = tablet.comesIn("Sem", "4a", "class");
  await server.mergeSolo(sem, { tasks: [{ id: "puzzle/1", at: 1e12 }] });
  await tablet.sync(sem);
  expect(tablet.hasDone("puzzle/1")).toBe(true);
  tablet.comesIn("Noor", "4a", "class");
  expect(tablet.hasDone("puzzle/1")).toBe(false);
});
