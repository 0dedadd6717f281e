import { useState } from "preact/hooks";
import type { ColorView } from "../../api/types";
import { isolated } from "../../lib/format";
import { useChange } from "../../lib/hooks";
import { Board } from "../../sudoku/Board";
import { cellFromName } from "../../sudoku/grid";
import { cellsIn, piecesIn } from "../../sudoku/moves";
import { inOwnWords } from "../../sudoku/Pager";
import type { ReplayProps } from "../../table/game";
import { Select } from "../../ui/fields";
import { t } from "./texts";

export function Replay({ frame, names, moment, steps }: ReplayProps<ColorView>) {
  const { racers, phase, first_round } = frame.state;
  const [seat, setSeat] = useState(0);
  useChange(moment, () => moment && setSeat(moment.seat));
  const { board, layout } = racers[seat] ?? {};
  const stuck = moment?.seat === seat ? moment : undefined;
  const ghosts = piecesIn(stuck?.better ?? []);
  const round = t(first_round && phase !== "between" ? "final" : "first");
  return (
    <>
      <Board
        board={board ?? ""}
        givens={layout ?? ""}
        ghosts={ghosts}
        accents={{
          look: stuck?.cells.map(cellFromName),
          target: cellsIn(stuck?.better ?? []),
          last: frame.seat === seat && frame.move && !stuck ? cellsIn([frame.move]) : [],
        }}
      />
      {steps}
      <p class="caption" role="status">
        {stuck?.text
          ? inOwnWords(stuck.text)
          : `${t("boardOf", { name: isolated(names[seat] ?? "") })} · ${round}`}
      </p>
      {names.length > 1 && (
        <Select
          label={t("whoseBoard")}
          value={seat}
          options={names.map((name, other) => [other, name])}
          onChange={setSeat}
        />
      )}
    </>
  );
}
