import type { FunctionComponent } from "preact";
import type { Options } from "../api/types";
import type { Entry } from "../texts/catalogue";
import type { Lazy } from "../ui/lazy";
import type { Script } from "./guide/script";

/** What any screen may know of a game. */
export interface GameFacts {
  id: string;
  name: string;
  blurb: Entry;
  companionBlurb: Entry;
  /** What a little help is in this game, to follow a colon. */
  help: Entry;
  seats: [least: number, most: number];
  /** One seat moves at a time: a turn is announced, and people can pass one device around. */
  takesTurns: boolean;
  /** It has the option `size`. */
  hasSizes?: true;
  /** The host may stop waiting for someone. */
  hostCanTimeOut: boolean;
  /** The lobby's two presets. An option that they leave out is neither set nor compared. */
  gentle: Options;
  byTheBox: Options;
  guide(): Promise<Script>;
  /** The options of a game against a stronger bot, which starts without a lobby. */
  quickGame: Options;
  /** The options that leave all the time to think; without them a game has no clock. */
  withoutClock?: Options;
  /** The options whose value no view tells before the end. */
  secretOptions: string[];
  Art: FunctionComponent;
  Rules: Lazy<object>;
}

export const STYLES = ["gentle", "byTheBox"] as const;

/** The preset that these options are. They are neither once one of its options has been changed. */
export const styleOf = (game: GameFacts, options: Options) =>
  STYLES.find((style) => Object.entries(game[style]).every(([name, value]) => options[name] === value));
