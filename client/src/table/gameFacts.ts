import type { FunctionComponent } from "preact";
import type { Options } from "../api/types";
import type { Entry } from "../texts/catalogue";
import type { Lazy } from "../ui/lazy";

/** What any screen may know of a game. */
export interface GameFacts {
  id: string;
  name: string;
  blurb: Entry;
  companionBlurb: Entry;
  seats: [least: number, most: number];
  /** One seat moves at a time: a turn is announced, and people can pass one device around. */
  takesTurns: boolean;
  /** The host may stop waiting for someone. */
  hostCanTimeOut: boolean;
  /** The options of a game that teaches. */
  firstGame: Options;
  /** The options of any later game that starts without a lobby. */
  quickGame: Options;
  /** The options that leave all the time to think; without them a game has no clock. */
  withoutClock?: Options;
  /** The options whose value no view tells before the end. */
  secretOptions: string[];
  Art: FunctionComponent;
  Rules: Lazy<object>;
}
