import { expect, test, vi } from "vitest";
import { rivalIn, setRival } from "../table/rivals";
import { keep } from "./keys";

vi.mock("../lib/router", () => ({ go: vi.fn() }));

function comesIn(name: string, group: string): void {
  const member = `${name} in ${group}`;
  keep({ group, groupName: group, role: "member", member, name, token: member });
}

test("on a shared device, someone in two groups finds their things by either", () => {
  comesIn("Anna", "family");
  comesIn("Anna", "class");
  setRival("trio", 5);
  comesIn("Bram", "family");
  expect(rivalIn("trio")).toBe(1);
  comesIn("Anna", "family");
  expect(rivalIn("trio")).toBe(5);
  setRival("trio", 6);
  comesIn("Bram", "family");
  comesIn("Anna", "class");
  expect(rivalIn("trio")).toBe(6);
});
