/** The file that holds everything of one browser: what it remembers, and the logs of its tables. */
import type { Log } from "../api/transfer";
import { checkedTime } from "../practice/times";
import type { SavedTable } from "../table/saved";
import { Problem } from "../texts/errors";
import { t } from "./texts";

export const FORMAT = "speeltafel-everything/1";

export interface Everything {
  format: typeof FORMAT;
  /** By the keys of `lib/storage`. */
  remembered: Record<string, unknown>;
  tables: { saved: SavedTable; log: Log }[];
}

type Check = (value: unknown) => boolean;

const isText: Check = (value) => typeof value === "string";
const isNumber: Check = Number.isFinite;
const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const like =
  (pattern: RegExp): Check =>
  (value) =>
    typeof value === "string" && pattern.test(value);
const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every(check);
const mapOf =
  (check: Check): Check =>
  (value) =>
    isObject(value) && Object.values(value).every(check);
const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
const having =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const isBoard = like(/^[1-9.]{81}$/);
const dated = { id: isText, at: isNumber };

/** What goes along, with its shape. `keys.test.ts` lists what stays, and why. */
const CARRIED: [key: RegExp, check: Check][] = [
  [/^(name|typed-in|pasted|practice-by|practice-technique)$/, isText],
  [/^language$/, like(/^(en|nl)$/)],
  [/^theme$/, like(/^(auto|light|dark)$/)],
  [/^face$/, like(/^(digits|colours|both)$/)],
  [/^(practice-minutes|practice-level|attempt:.*:ms)$/, isNumber],
  [/^bot$/, like(/^(easy|medium|hard|expert)$/)],
  [/^tips:/, listOf(isText)],
  [/^rivals$/, mapOf(having({ level: isNumber, at: isNumber }))],
  [/^learning$/, listOf(having({ ...dated, technique: isText, kind: isText }))],
  [/^times$/, (value) => Array.isArray(value) && !!value.map(checkedTime)],
  [/^unrated-times$/, listOf(having({ ...dated, layout: isBoard, ms: isNumber }))],
  [
    /^attempts$/,
    listOf(having({ ...dated, layout: isBoard, board: isBoard, solution: isBoard, found: Array.isArray })),
  ],
  [/^(attempt|table):.*marks$/, mapOf(listOf(isNumber))],
  [/^(attempt|table):.*(undo|redo)$/, Array.isArray],
  [/^companion:/, isObject],
];

const checkOf = (key: string) => CARRIED.find(([pattern]) => pattern.test(key))?.[1];

/** Every switch goes along too, so a new one needs no line above. */
export const isCarried = ([key, value]: [string, unknown]): boolean =>
  !!checkOf(key) || typeof value === "boolean";

const isTable = having({
  log: listOf(isObject),
  saved: having({
    ...dated,
    id: like(/^[0-9a-f]{24}$/),
    game: isText,
    tokens: listOf(isText),
    hostToken: maybe(isText),
    summary: maybe(having({ status: isText, names: listOf(isText), winners: listOf(isText) })),
  }),
});

/** Checks the whole file before anything is taken from it. */
export function readEverything(text: string): Everything {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    throw new Problem(t(text.includes(FORMAT) ? "cutShort" : "notOurs"));
  }
  if (!isObject(file) || !like(/^speeltafel-everything\//)(file.format)) throw new Problem(t("notOurs"));
  if (file.format !== FORMAT) throw new Problem(t("tooNew"));
  const { remembered, tables } = file;
  if (!listOf(isTable)(tables)) throw new Problem(t("damaged", { part: "tables" }));
  if (!isObject(remembered)) throw new Problem(t("damaged", { part: "remembered" }));
  const carried = Object.entries(remembered).filter(isCarried);
  const [part] = carried.find(([key, value]) => checkOf(key)?.(value) === false) ?? [];
  if (part) throw new Problem(t("damaged", { part }));
  return { format: FORMAT, remembered: Object.fromEntries(carried), tables: tables as Everything["tables"] };
}
