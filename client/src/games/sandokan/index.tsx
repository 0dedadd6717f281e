import type { SandokanView } from "../../api/types";
import { Piece } from "../../sudoku/board/Piece";
import type { Game } from "../../table/game";
import { lazy } from "../../ui/lazy";
import { Pending, Spinner } from "../../ui/Page";

const Art = () => (
  <span class="art art-box art-call bamboo">
    {[8, 1, 6, 3, 5, 7, 4, 9, 2].map((digit) => (
      <Piece key={digit} digit={digit} side="digits" given={digit !== 5} />
    ))}
  </span>
);

export const sandokan: Game<SandokanView> = {
  id: "sandokan",
  name: "Sudoku Sandokan",
  blurb: [
    "One board, taking turns. Fill a row, a column or a block, and call SUKU!",
    "Om de beurt op één bord. Maak een rij, kolom of blok vol en roep SUKU!",
  ],
  companionBlurb: [
    "A layout, the 30-second timer, the pad and a referee.",
    "Een puzzel, de klok van 30 seconden, het scoreblok en een scheidsrechter.",
  ],
  help: ["hints, no clock, and SUKU! counts by itself.", "wel hints, geen klok, en SUKU! telt vanzelf."],
  seats: [2, 4],
  takesTurns: true,
  hasSizes: true,
  hostCanTimeOut: false,
  gentle: { level: 1, turn_seconds: 0, calls: "auto", hints: true, aids: true },
  byTheBox: { level: 2, turn_seconds: 30, calls: "manual", hints: false, aids: false },
  guide: async () => (await import("./guide")).guide,
  quickGame: { hints: true },
  withoutClock: { turn_seconds: 0 },
  secretOptions: ["layout"],
  Art,
  Play: lazy(async () => (await import("./Play")).Play, Pending),
  Standings: lazy(async () => (await import("./Ending")).Standings, Spinner),
  Ending: lazy(async () => (await import("./Ending")).Ending, Spinner),
  Options: lazy(async () => (await import("./Options")).Options, Spinner),
  Rules: lazy(async () => (await import("./Rules")).Rules, Spinner),
  Replay: lazy(async () => (await import("./Replay")).Replay, Spinner),
  Companion: lazy(async () => (await import("./companion/Companion")).Companion, Pending),
};
