import type { SandokanView } from "../../api/types";
import { BoardPicture } from "../../sudoku/Board";
import { t as sudoku } from "../../sudoku/texts";
import type { Table } from "../../table/table";
import { Pad } from "./Pad";

export const Standings = ({ table: { view, state, names } }: { table: Table }) => (
  <Pad names={names} state={state as SandokanView} winners={view.winners} />
);

export function Ending({ table }: { table: Table }) {
  const { board, layout } = table.state as SandokanView;
  return (
    <div class="large-picture">
      <BoardPicture label={sudoku("board")} board={board} givens={layout} />
    </div>
  );
}
