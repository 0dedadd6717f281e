import { GAMES } from "../games";
import { useLoaded } from "../lib/hooks";
import { go } from "../lib/router";
import { countFilled } from "../sudoku/grid";
import { checkPuzzle } from "../sudoku/OwnLayout";
import { levelName } from "../sudoku/texts";
import { openTable } from "../table/create";
import { Problem } from "../texts/errors";
import { Button } from "../ui/Button";
import { Page, Pending } from "../ui/Page";
import { LayoutToCopy, SolutionButton } from "./puzzles";
import { handedOptions } from "./Sitting";
import { t } from "./texts";

const WITH_LAYOUTS = GAMES.filter((game) => game.secretOptions.includes("layout"));

/** Where the QR code on a printed card leads. */
export function CardPage({ digits }: { digits: string }) {
  const { value: puzzle, error } = useLoaded(digits, async () => {
    if (!/^\d{81}$/.test(digits)) throw new Problem(t("notACard"));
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
          <section class="panel stack tight">
            <h2>{t("onScreen")}</h2>
            <Button
              kind="primary"
              class="large"
              onClick={() => openTable("color", { options, against: "nobody" })}
            >
              {t("alone")}
            </Button>
            {WITH_LAYOUTS.map((game) => (
              <Button key={game.id} onClick={() => openTable(game.id, { options })}>
                {t("withOthers", { game: game.name })}
              </Button>
            ))}
          </section>
          <section class="panel stack tight">
            <h2>{t("withPieces")}</h2>
            {WITH_LAYOUTS.map((game) => (
              <Button key={game.id} onClick={() => toCompanion(game.id)}>
                {game.name}
              </Button>
            ))}
          </section>
          <SolutionButton {...puzzle} />
        </div>
      </div>
    </Page>
  );
}
