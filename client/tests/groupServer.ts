/** What a group's server does with a member's items, as `tests/groups/test_solo.py` holds the real one to. */
import { vi } from "vitest";

type Item = { id: string; at: number };
const KINDS = ["times", "learning", "rivals", "tasks", "puzzles", "settings"];

export const rows = new Map<string, { member: string; kind: string; item: Item; revision: number }>();
let revision = 0;

export async function mergeSolo(member: string, sent: Record<string, Item[]>): Promise<void> {
  revision++;
  for (const [kind, items] of Object.entries(JSON.parse(JSON.stringify(sent)) as typeof sent))
    for (const item of items) {
      const key = [member, kind, item.id].join();
      if (item.at > (rows.get(key)?.item.at ?? 0)) rows.set(key, { member, kind, item, revision });
    }
}

async function solo(member: string, since: number) {
  const own = [...rows.values()].filter((row) => row.member === member);
  const news = (kind: string) =>
    own.filter((row) => row.kind === kind && row.revision > since).map(({ item }) => item);
  return { ...Object.fromEntries(KINDS.map((kind) => [kind, news(kind)])), revision, count: own.length };
}

export const server = {
  solo: vi.fn(solo),
  mergeSolo: vi.fn(mergeSolo),
  view: vi.fn(),
  signOut: vi.fn(async () => {}),
};

export function resetServer(): void {
  rows.clear();
  for (const call of Object.values(server)) call.mockReset();
}
