import type { ColorView } from "../../api/types";
import { duration } from "../../lib/format";
import { Piece } from "../../sudoku/board/Piece";
import type { Game } from "../../table/game";
import { lazy } from "../../ui/lazy";
import { Pending, Spinner } from "../../ui/Page";

const Art = () => (
  <span class="art art-box bamboo">
    {[1, 5, 3, 4, 8, 6, 2, 9, 7].map((digit) => (
      <Piece key={digit} digit={digit} side="colours" />
    ))}
  </span>
);

export const color: Game<ColorView> = {
  id: "color",
  name: "Sudoku Color",
  blurb: [
    "Race to finish the same sudoku. The quicker you are, the harder your final.",
    "Wie heeft dezelfde sudoku het eerst af? Hoe sneller je bent, hoe moeilijker je finale.",
  ],
  companionBlurb: [
    "Layouts, the order of finishing, and everyone's final.",
    "Puzzels, wie het eerst klaar is, en ieders finale.",
  ],
  help: ["hints, and marks on pieces that clash.", "hints, en een teken bij stenen die botsen."],
  seats: [1, 35],
  takesTurns: false,
  hasSizes: true,
  hostCanTimeOut: true,
  gentle: { level: 1, round_seconds: 0, hints: true, aids: true },
  byTheBox: { level: 2, round_seconds: 0, hints: false, aids: false },
  guide: async () => (await import("./guide")).guide,
  quickGame: { hints: true },
  secretOptions: ["layout", "final_card"],
  Art,
  Play: lazy(async () => (await import("./Play")).Play, Pending),
  Standings: lazy(async () => (await import("./Ending")).Standings, Spinner),
  Ending: lazy(async () => (await import("./Ending")).Ending, Spinner),
  soloPath: "practice",
  outcomeOf: ({ racers }, seat) =>
    racers[seat]?.status === "solved" ? duration(racers[seat].ms ?? 0) : undefined,
  async playAlone({ state }, seat) {
    const { layout, board } = state.racers[seat] ?? {};
    if (layout && board) await (await import("../../practice/attempts")).openSolo(layout, { board });
  },
  Options: lazy(async () => (await import("./Options")).Options, Spinner),
  Rules: lazy(async () => (await import("./Rules")).Rules, Spinner),
  Replay: lazy(async () => (await import("./Replay")).Replay, Spinner),
  Companion: lazy(async () => (await import("./companion/Companion")).Companion, Pending),
};
