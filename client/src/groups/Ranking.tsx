import type { ComponentChildren } from "preact";
import { classes } from "../lib/format";
import { Named } from "../ui/Figure";
import { Headings } from "../ui/Headings";

interface RankingProps<Row> {
  title: string;
  heading: string;
  rows: Row[];
  own?: string | null;
  cell(row: Row): ComponentChildren;
}

export function Ranking<Row extends { member: string; name: string; place: number }>({
  title,
  heading,
  rows,
  own,
  cell,
}: RankingProps<Row>) {
  return (
    <table class="standings ranking">
      <Headings of={[title, heading]} />
      <tbody>
        {rows.map((row) => (
          <tr key={row.member} class={classes(row.member === own && "winner")}>
            <th scope="row">
              <span class="row">
                <span class="place">{row.place}</span>
                <Named name={row.name} />
              </span>
            </th>
            <td>{cell(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
