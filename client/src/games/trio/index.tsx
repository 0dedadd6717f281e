import type { TrioView } from "../../api/types";
import type { Game } from "../../table/game";
import { lazy } from "../../ui/lazy";
import { Pending, Spinner } from "../../ui/Page";
import { Card } from "./Card";
import { angleOf, middleOf, polygon } from "./geometry";

const LAID = { "0,0": "R2G1B0", "1,0": "G2B0R1", "1,1": "R1G0B2", "1,-1": "B0R2G1" };

const Art = () => (
  <svg class="art art-felt bamboo" viewBox="-110 -20 220 220" aria-hidden="true">
    {Object.entries(LAID).map(([cell, card]) => (
      <g key={cell} transform={`translate(${polygon([middleOf(cell)])})`}>
        <Card card={card} angle={angleOf(cell)} />
      </g>
    ))}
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
  seats: [1, 4],
  takesTurns: true,
  hostCanTimeOut: false,
  firstGame: {},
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
