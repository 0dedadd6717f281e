import type { ComponentChildren, FunctionComponent } from "preact";
import type { Frame, Moment } from "../api/types";
import type { Lazy } from "../lib/lazy";
import type { Table } from "../table/table";
import type { Entry } from "../texts/catalogue";

export type Options = Record<string, unknown>;

export interface OptionsProps {
  options: Options;
  names: string[];
  /** `undefined` sets an option back to its default. */
  change(options: Options): void;
}

export interface ReplayProps {
  frame: Frame;
  names: string[];
  /** What is to be drawn on this frame: the better move, or the step that was there. */
  moment?: Moment;
  /** The buttons that step through the game, to go right under the board. */
  steps: ComponentChildren;
}

/** All that the shared screens know of a game. Only this much is part of the first page. */
export interface Game {
  id: string;
  name: string;
  blurb: Entry;
  companionBlurb: Entry;
  seats: [least: number, most: number];
  /** In a race all play at once: no device can be shared, and the host can stop waiting for someone. */
  isRace: boolean;
  /** The options of a game that teaches. */
  firstGame: Options;
  /** The options of any later game that starts without a lobby. */
  quickGame: Options;
  /** The options whose value no view tells before the end. */
  secretOptions: string[];
  Art: FunctionComponent;
  Play: Lazy<{ table: Table }>;
  /** The standings of a finished game, and how the table looks at the end. */
  Standings: Lazy<{ table: Table }>;
  Ending: Lazy<{ table: Table }>;
  Options: Lazy<OptionsProps>;
  Rules: Lazy<object>;
  Replay: Lazy<ReplayProps>;
  Companion: Lazy<object>;
}
