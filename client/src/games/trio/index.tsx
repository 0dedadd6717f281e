import type { TrioView } from "../../api/types";
import type { Game } from "../../table/game";
import { lazy } from "../../ui/lazy";
import { Pending, Spinner } from "../../ui/Page";
import { Laid } from "./tabletop/Laid";

const LAID = { "0,0": "R2G1B0", "0,1": "G1R2B0", "1,0": "R2B0G1", "1,1": "G1B1R2" };

const Art = () => (
  <svg class="art art-felt bamboo" viewBox="-87 -25 224 224" aria-hidden="true">
    <Laid cards={Object.entries(LAID).map(([cell, card]) => ({ cell, card }))} />
  </svg>
);

export const trio: Game<TrioView> = {
  id: "trio",
  name: "Trio Domino",
  blurb: [
    "Dominoes with triangles. Match the numbers, and the colours for double points.",
    "Domino met driehoeken. Laat de cijfers passen, en de kleuren voor dubbele punten.",
  ],
  companionBlurb: ["A score pad that does the sums.", "Een scoreblok dat zelf rekent."],
  help: ["the points are shown, and there are hints.", "de punten staan erbij, en er zijn hints."],
  seats: [1, 4],
  takesTurns: true,
  hostCanTimeOut: false,
  gentle: { show_points: true },
  byTheBox: { show_points: false },
  guide: async () => (await import("./guide")).guide,
  quickGame: {},
  secretOptions: [],
  Art,
  Play: lazy(async () => (await import("./Play")).Play, Pending),
  Standings: lazy(async () => (await import("./Ending")).Standings, Spinner),
  Ending: lazy(async () => (await import("./Ending")).Ending, Spinner),
  Options: lazy(async () => (await import("./Options")).Options, Spinner),
  Rules: lazy(async () => (await import("./Rules")).Rules, Spinner),
  Replay: lazy(async () => (await import("./Replay")).Replay, Spinner),
  Companion: lazy(async () => (await import("./companion/Companion")).Companion, Pending),
};
