import type { ComponentChildren } from "preact";
import type { Rated, TournamentView } from "../api/groups";
import { classes, number, tenths } from "../lib/format";
import { Named } from "../ui/Figure";
import { Headings } from "../ui/Headings";
import { gameName } from "./parts";
import { t } from "./texts";

interface RankingProps<Row> {
  title: string;
  heading: string;
  rows: Row[];
  own?: string | null;
  cell(row: Row): ComponentChildren;
}

function Ranking<Row extends { member: string; name: string; picture: string | null; place: number | null }>({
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
                <span class="rank">{row.place}</span>
                <Named name={row.name} picture={row.picture} />
              </span>
            </th>
            <td>{cell(row)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

type Shown = { own?: string | null; most?: number };

export const RatingRanking = ({ game, rated, own, most }: Shown & { game: string; rated: Rated[] }) => (
  <Ranking
    title={gameName(game)}
    heading={t("rating")}
    rows={rated.slice(0, most)}
    own={own}
    cell={({ rating }) => tenths(rating)}
  />
);

export function TournamentRanking({ tournament, own, most }: Shown & { tournament: TournamentView }) {
  // Whoever has no points yet does not lead, and would only be shown up in a list of the first few.
  const rows = tournament.standings.filter(({ points }) => !most || points).slice(0, most);
  if (!rows.length) return null;
  const isTieBroken = ({ points, place }: (typeof rows)[number]) =>
    tournament.standings.some((other) => other.points === points && other.place !== place);
  const cell = (row: (typeof rows)[number]) => (
    <>
      {number(row.points)}
      {isTieBroken(row) && row.rivals_points !== null && (
        <small class="tie-break">{t("rivalsHad", { n: number(row.rivals_points) })}</small>
      )}
    </>
  );
  return (
    <>
      <Ranking title={t("standings")} heading={t("points")} rows={rows} own={own} cell={cell} />
      {rows.some(isTieBroken) && <p class="help">{t("tieBreak")}</p>}
    </>
  );
}
