import type { ComponentChildren } from "preact";
import { classes, range } from "../lib/format";
import { common } from "../texts/texts";
import { Named } from "../ui/Figure";
import { Headings } from "../ui/Headings";

const PODIUM = 3;

type Column = [heading: string, cell: (seat: number) => ComponentChildren];

interface StandingsTableProps {
  names: string[];
  /** The last one is the outcome. */
  columns: (Column | false)[];
  /** Lower comes first; without it the rows are in seat order. */
  rank?(seat: number): number;
  winners?: number[];
  /** Of a longer list than a table of four, shows only the first three and these seats. */
  onlyOwn?: number[];
}

export function StandingsTable({
  names,
  columns,
  rank = (seat) => seat,
  winners = [],
  onlyOwn,
}: StandingsTableProps) {
  const shown = columns.filter((column) => column !== false);
  const seats = range(names.length)
    .sort((a, b) => rank(a) - rank(b))
    .filter(
      (seat, index) => !onlyOwn || names.length <= PODIUM + 1 || index < PODIUM || onlyOwn.includes(seat),
    );
  return (
    <table class="standings">
      <Headings of={[common("player"), ...shown.map(([heading]) => heading)]} />
      <tbody>
        {seats.map((seat) => (
          <tr key={seat} class={classes(winners.includes(seat) && "winner")}>
            <th scope="row">
              <Named name={names[seat] ?? ""} />
            </th>
            {shown.map(([heading, cell]) => (
              <td key={heading}>{cell(seat)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
