/**
 * All that can be a person's own, by kind. The store takes its types from here, and whatever comes from a file or a
 * server is checked against it. A change that old items do not fit needs a step in `migrations.ts`.
 */
import * as v from "valibot";

const LATEST_DATE = 8.64e15;

const number = v.pipe(v.number(), v.finite());
const positive = v.pipe(number, v.gtValue(0));
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const texts = v.array(v.string());
const board = v.pipe(v.string(), v.regex(/^([1-4.]{16}|[1-6.]{36}|[1-9.]{81})$/));

/** Every item has an id, and the date of its last change in milliseconds since 1970. */
const dated = { id: v.string(), at: v.pipe(positive, v.ltValue(LATEST_DATE)) };

const layer = v.record(v.string(), v.array(number));
export type Layer = v.InferOutput<typeof layer>;

const layers = {
  /** By square, the digits that it can hold. */
  marks: v.optional(layer),
  /** By square, the digits that can go there and in few other squares of its block. */
  corners: v.optional(layer),
  /** By square, its colour. */
  colours: v.optional(layer),
  /** By `square.digit`, that note's colour. */
  tints: v.optional(layer),
  /** By two such notes with `-` between them, 1 for a full line and 2 for a dashed one. */
  lines: v.optional(layer),
};
export type LayerName = keyof typeof layers;

/** A pair is a square and its piece, with 0 for none. */
const piece = v.tuple([number, number]);
const changes = v.array(v.union([piece, v.object({ ...layers, pieces: v.optional(v.array(piece)) })]));
const notes = {
  ...layers,
  bookmark: v.optional(v.object({ ...layers, board })),
  undo: v.optional(changes),
  redo: v.optional(changes),
};

const solve = {
  ms: positive,
  hints: count,
  /** "practice", or the date of a daily puzzle. */
  occasion: v.optional(v.string()),
  /** It began with pieces laid, or was tried before; so it says nothing about speed. */
  headStart: v.optional(v.boolean()),
  /** How many squares were filled in for the solver at the end. */
  finished: v.optional(count),
  /** Its collection's id and its number there, with `:` between them. */
  from: v.optional(v.string()),
};

/** `effort` is the seconds that a typical person takes for that puzzle. */
const difficulty = { level: v.pipe(count, v.minValue(1), v.maxValue(5)), effort: positive };

/** A setting that is kept for each game has the id `name:game`. */
export const SETTINGS = {
  language: v.string(),
  theme: v.picklist(["auto", "light", "dark"]),
  face: v.picklist(["digits", "colours", "both"]),
  shapes: v.boolean(),
  sound: v.boolean(),
  "read-aloud": v.boolean(),
  plain: v.boolean(),
  clock: v.boolean(),
  "solver-tools": v.boolean(),
  "show-places": v.boolean(),
  "show-pairs": v.boolean(),
  "practice-size": v.picklist([4, 6, 9]),
  reactions: v.boolean(),
  "tidy-notes": v.boolean(),
  "mark-clashes": v.boolean(),
  "mark-wrong": v.boolean(),
  "keep-piece": v.boolean(),
  "practice-by": v.picklist(["minutes", "level", "technique"]),
  "practice-minutes": number,
  "practice-level": number,
  "practice-technique": v.string(),
  learnt: v.boolean(),
  options: v.record(v.string(), v.unknown()),
  "no-hurry": v.boolean(),
  /** A teacher keeps it for each child, as `helped:member`. */
  helped: v.boolean(),
};

export type SettingName = keyof typeof SETTINGS;
export type Setting<Name extends SettingName> = v.InferOutput<(typeof SETTINGS)[Name]>;

/** A setting of a later release is kept as it is. */
const shapeOfSetting = (id: string) => SETTINGS[id.split(":")[0] as SettingName] ?? v.unknown();

export const SHAPES = {
  /** The id is that of the attempt, or of the table that it was played at. */
  times: v.object({
    ...dated,
    ...solve,
    ...difficulty,
    /** It is left out for 9×9. */
    size: v.optional(count),
    /** For a daily puzzle, the minutes that the solver's clock was ahead of UTC. It fixes the day of the solve. */
    zone: v.optional(v.pipe(v.number(), v.integer())),
  }),
  /** Solves at a table for one, which wait here until the server has rated their puzzle. */
  unrated: v.object({ ...dated, ...solve, layout: board }),
  learning: v.object({
    ...dated,
    technique: v.string(),
    /** A drill done with or without a slip, a puzzle for the technique solved, or a hint taken. */
    kind: v.picklist(["drill", "clean-drill", "puzzle", "hint"]),
  }),
  /** For the game that is its id, the level of the bot to play next. */
  rivals: v.object({ ...dated, level: v.pipe(count, v.minValue(1), v.maxValue(8)) }),
  /** A teacher's tasks that are done, each with the path of its page as id. */
  tasks: v.object(dated),
  /** Attempts on a puzzle alone. */
  puzzles: v.object({
    ...dated,
    ...solve,
    ...difficulty,
    ...notes,
    /** The time played so far. */
    ms: v.pipe(number, v.minValue(0)),
    layout: board,
    solution: board,
    board,
    /** The board of the last hint, which is free to read again. */
    hinted: v.optional(board),
    /** The millisecond at which each square first got its right piece, and that square. */
    found: v.array(v.tuple([number, number])),
    /** What the solver calls it. */
    name: v.optional(v.string()),
    /** The technique or the step of the course that it was chosen for. */
    technique: v.optional(v.string()),
    /** It belongs to a teacher's task. */
    task: v.optional(v.boolean()),
  }),
  /** The puzzles of a file, to work through. */
  collections: v.object({ ...dated, name: v.string(), layouts: v.array(board) }),
  /** The tables at which the person has a seat or is the host. `at` is when one was last opened. */
  seats: v.object({
    ...dated,
    game: v.string(),
    /** There are several when people share this device. */
    tokens: texts,
    hostToken: v.optional(v.string()),
    summary: v.optional(v.object({ status: v.string(), names: texts, winners: texts })),
  }),
  /** The notes on every board that is no attempt. Those at a table have an id that starts with `table:{id}:`. */
  boards: v.object({ ...dated, ...notes }),
  /** A puzzle that is being typed in, and the score pads. */
  drafts: v.object({ ...dated, value: v.union([v.string(), v.looseObject({ typed: texts })]) }),
  settings: v.pipe(
    v.object({ ...dated, value: v.unknown() }),
    v.check(({ id, value }) => v.is(shapeOfSetting(id), value)),
  ),
};

/** What stays of a removed item that other devices may hold, so that they remove it too. */
const GONE = v.object({ ...dated, gone: v.literal(true), task: v.optional(v.boolean()) });

export type Kind = keyof typeof SHAPES;
export type Item<K extends Kind> = v.InferOutput<(typeof SHAPES)[K]>;
export type Gone = v.InferOutput<typeof GONE>;
export type Entry<K extends Kind = Kind> = Item<K> | Gone;

/** All or some of one person's store. */
export type Holdings = { [K in Kind]?: Entry<K>[] };

export const KINDS = Object.keys(SHAPES) as Kind[];

export const fits = <K extends Kind>(kind: K, offered: unknown): offered is Entry<K> =>
  v.is(SHAPES[kind], offered) || v.is(GONE, offered);
