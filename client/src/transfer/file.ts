/** The file that holds everything of one browser: its people with their stores, and the logs of their tables. */
import * as v from "valibot";
import type { Log } from "../api/transfer";
import { upgradedFile } from "../store/migrations";
import type { Introduction } from "../store/people";
import { fits, type Holdings, KINDS } from "../store/shapes";
import { Problem } from "../texts/errors";
import { t } from "./texts";

export const FORMAT = "speeltafel-everything/2";

export interface Everything {
  format: typeof FORMAT;
  /** The person who was using the device comes first. */
  people: (Introduction & { store: Holdings })[];
  /** By the id of its table. */
  logs: Record<string, Log>;
}

const anyObject = v.pipe(
  v.unknown(),
  v.check((value) => !Array.isArray(value)),
  v.looseObject({}),
);
const tableId = v.pipe(v.string(), v.regex(/^[0-9a-f]{24}$/));
const logs = v.record(tableId, v.array(anyObject));
const people = v.array(
  v.object({
    name: v.string(),
    picture: v.optional(v.string()),
    store: v.record(v.picklist(KINDS), v.array(v.unknown())),
  }),
);

const ours = v.looseObject({ format: v.pipe(v.string(), v.regex(/^speeltafel-(everything|times)\//)) });

function parsed(text: string): Record<string, unknown> {
  const json = v.safeParse(v.pipe(v.string(), v.parseJson()), text);
  if (!json.success)
    throw new Problem(t(/speeltafel-(everything|times)\//.test(text) ? "cutShort" : "notOurs"));
  if (!v.is(ours, json.output)) throw new Problem(t("notOurs"));
  try {
    return upgradedFile(json.output);
  } catch {
    throw new Problem(t("cutShort"));
  }
}

function check(part: string, shape: v.GenericSchema, value: unknown): void {
  if (!v.is(shape, value)) throw new Problem(t("damaged", { part }));
}

/** Checks the whole file before anything is taken from it. */
export function readEverything(text: string): Everything {
  const file = parsed(text);
  if (file.format !== FORMAT) throw new Problem(t("tooNew"));
  check("logs", logs, file.logs);
  check("people", people, file.people);
  const everything = file as unknown as Everything;
  for (const { store } of everything.people)
    for (const kind of KINDS) check(kind, v.array(v.custom((entry) => fits(kind, entry))), store[kind] ?? []);
  return everything;
}
