/** Short names for the server's types; `npm run types` makes `schema.d.ts` from its OpenAPI document. */
import type { components } from "./schema";

type Schemas = components["schemas"];

export type View = Schemas["TableView"];
export type Pulse = Schemas["Pulse"];
export type PulseMessage = Schemas["PulseMessage"];
export type ErrorBody = Schemas["ErrorBody"];
export type ServerInfo = Schemas["ServerInfo"];
export type TableCreated = Schemas["TableCreated"];
export type TableId = Schemas["TableId"];
export type Seated = Schemas["Seated"];
export type Ticket = Schemas["Ticket"];
export type Hint = Schemas["StagedHint"];
export type CheckedPuzzle = Schemas["CheckedPuzzle"];
export type Puzzle = Schemas["Puzzle"];
export type PrintOrder = Schemas["PrintOrder"];
export type SudokuCard = Schemas["CardBody"];
export type Review = Schemas["Review"];
export type Frame = Schemas["Frame"];
export type Moment = Schemas["Moment"];
export type ColorView = Schemas["ColorView"];
export type ColorRacer = Schemas["ColorRacer"];
export type SandokanView = Schemas["SandokanView"];
export type SandokanHappening = Schemas["SandokanHappening"];
export type TrioView = Schemas["TrioView"];
export type TrioBand = Schemas["TrioBand"];
export type TrioCard = Schemas["TrioCard"];
export type TrioHappening = Schemas["TrioHappening"];
export type TrioLay = Schemas["TrioLay"];
