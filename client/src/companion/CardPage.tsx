import { checkPuzzle } from "../api/puzzles";
import { useLoaded } from "../lib/hooks";
import { go, Link } from "../lib/router";
import { countFilled, layoutIn, puzzlePath, shapeOf } from "../sudoku/grid";
import { levelName } from "../sudoku/texts";
import { openTable } from "../table/create";
import type { GameFacts } from "../table/gameFacts";
import { Problem } from "../texts/errors";
import { Button } from "../ui/Button";
import { Page, Pending } from "../ui/Page";
import { Panel } from "../ui/Panel";
import { handedOptions } from "./CompanionFrame";
import { LayoutToCopy, SolutionButton } from "./puzzles";
import { t } from "./texts";

/** Where the QR code on a printed card leads. */
export function CardPage({ games, digits }: { games: GameFacts[]; digits: string }) {
  const withLayouts = games.filter((game) => game.secretOptions.includes("layout"));
  const { value: puzzle, error } = useLoaded(digits, async () => {
    if (!layoutIn(digits)) throw new Problem(t("notACard"));
    return checkPuzzle(digits);
  });
  if (!puzzle) return <Pending error={error} />;
  const options = { layout: puzzle.layout };
  const toCompanion = (game: string) => {
    handedOptions.value = { ...options, card: null };
    go(`companion/${game}`);
  };
  return (
    <Page wide title={t("card")}>
      <div class="columns">
        <div class="stack">
          <LayoutToCopy layout={puzzle.layout} />
          <p class="centred">
            {t("cardFacts", { level: levelName(puzzle.level), n: countFilled(puzzle.layout) })}
          </p>
        </div>
        <div class="stack">
          <Panel title={t("onScreen")}>
            <Link to={puzzlePath(puzzle.layout)} class="button primary large">
              {t("alone")}
            </Link>
            {withLayouts.map((game) => (
              <Button
                key={game.id}
                onClick={() =>
                  openTable(game.id, { options: { ...options, size: shapeOf(puzzle.layout).size } })
                }
              >
                {t("withOthers", { game: game.name })}
              </Button>
            ))}
          </Panel>
          <Panel title={t("withPieces")}>
            {withLayouts.map((game) => (
              <Button key={game.id} onClick={() => toCompanion(game.id)}>
                {game.name}
              </Button>
            ))}
          </Panel>
          <SolutionButton {...puzzle} />
        </div>
      </div>
    </Page>
  );
}
