/**
 * The only place that knows how earlier releases stored things. Add a step at the end, and never change one.
 * Each step must leave newer data as it is: a new browser has no count of steps, and an upgrade can be cut short.
 */
import { intoStores, LONG_AGO, type Remembered } from "./intoStores";

const GAMES = ["color", "sandokan", "trio"];
const NAMED_LEVELS: Record<string, number> = { easy: 2, medium: 4, hard: 6, expert: 8 };

function changeLists<T>(remembered: Remembered, keys: RegExp, change: (list: T[]) => T[]): Remembered {
  return Object.fromEntries(
    Object.entries(remembered).map(([key, value]) => [
      key,
      keys.test(key) && Array.isArray(value) ? change(value) : value,
    ]),
  );
}

export const MIGRATIONS: ((remembered: Remembered) => Remembered)[] = [
  // 1. One named level for all games becomes a level for each game.
  ({ bot, ...rest }) => {
    const level = NAMED_LEVELS[String(bot)];
    if (!level) return rest;
    const levels = Object.fromEntries(GAMES.map((game) => [game, { level, at: LONG_AGO }]));
    return { ...rest, rivals: { ...levels, ...(rest.rivals as object) } };
  },
  // 2. Whoever has had any of the loose tips knows the game, as after its guide.
  (remembered) => changeLists(remembered, /^tips:/, (tips) => (tips.length ? ["guide"] : [])),
  // 3. An unsent move that does not say which turn it was made in may be played in any.
  (remembered) =>
    changeLists<object>(remembered, /:outbox:/, (moves) => moves.map((move) => ({ period: null, ...move }))),
  // 4. A daily card's time gets the zone that the device is in now, where it was most likely made.
  (remembered) =>
    changeLists<{ at: number; occasion?: string }>(remembered, /^times$/, (times) =>
      times.map((time) =>
        /^\d{4}-/.test(time?.occasion ?? "")
          ? { zone: -new Date(time.at).getTimezoneOffset() || 0, ...time }
          : time,
      ),
    ),
  // 5. What lay under many keys becomes people, each with a store.
  intoStores,
  // 6. The card that is being entered on Trio's score pad has only the corners that were tapped.
  (remembered) =>
    Object.fromEntries(
      Object.entries(remembered).map(([key, held]) => {
        if (!key.endsWith(":drafts:companion:trio")) return [key, held];
        const copy = structuredClone(held) as {
          item: { value: { notes?: { draft: { corners: { value: number }[] } } } };
        };
        const draft = copy.item.value.notes?.draft;
        if (draft?.corners.length === 3) draft.corners = draft.corners.filter(({ value }) => value);
        return [key, copy];
      }),
    ),
];

export const migrated = (remembered: Remembered, stepsDone = 0): Remembered =>
  MIGRATIONS.slice(stepsDone).reduce((before, step) => step(before), remembered);

/** Brings a backup file of an earlier format up to date, by the same steps. It throws if the file is damaged. */
export function upgradedFile(file: Remembered): Remembered {
  if (file.format === "speeltafel-times/1")
    return upgradedFile({
      format: "speeltafel-everything/1",
      remembered: { times: file.times ?? 0 },
      tables: [],
    });
  if (file.format !== "speeltafel-everything/1") return file;
  const tables = file.tables as { saved: { id: string }; log: unknown }[];
  if (file.remembered?.constructor !== Object) throw new TypeError("the file has no settings");
  const keys = migrated({ ...file.remembered, tables: tables.map(({ saved }) => saved) });
  const store: Record<string, unknown[]> = {};
  for (const [key, held] of Object.entries(keys)) {
    const kind = /^own:first:(\w+):/.exec(key)?.[1];
    if (!kind) continue;
    store[kind] ??= [];
    store[kind].push((held as { item: unknown }).item);
  }
  return {
    format: "speeltafel-everything/2",
    people: [{ name: (keys.people as { name: string }[])[0]?.name, store }],
    logs: Object.fromEntries(tables.map(({ saved, log }) => [saved.id, log])),
  };
}
