import { useEffect, useRef, useState } from "preact/hooks";
import type { ColorView } from "../../api/types";
import { classes, duration, range, tenths } from "../../lib/format";
import { shapeOf } from "../../sudoku/grid";
import { levelName } from "../../sudoku/texts";
import { PlayLayout } from "../../table/playing/PlayLayout";
import { Prompt } from "../../table/playing/Prompt";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { Named } from "../../ui/Figure";
import { seesPaces, shownPlace } from "./places";
import { CloseRoundButton } from "./Racers";
import { Tip } from "./Tip";
import { t } from "./texts";
import { ranOutOfTime } from "./timeLimit";

const CLOSE_PACE = 1.05;

/** Why a player got the final that they got. Of a rival whose results are their own, nothing is said. */
export function whyWords(table: Table<ColorView>, seat: number): string {
  const { handicaps, first_round } = table.state;
  if (!handicaps) return t("cutting");
  const handicap = handicaps[seat];
  if (!handicap) return "";
  const { basis, pieces, level, pace } = handicap;
  if (basis === "rank") {
    const place = shownPlace(table, first_round?.[seat]);
    return t(place ? "whyRank" : "whyLevel", { place, level: levelName(level ?? 0), pieces });
  }
  if (!seesPaces(table)) return t(table.isYou(seat) ? "whyYours" : "whyTheirs", { pieces });
  if (pace === null) return t("whyUnmeasured", { pieces });
  if (pace < CLOSE_PACE) return t(pace === 1 ? "whyQuickest" : "whyClose", { pieces });
  return t("whyPace", { pace: tenths(pace), pieces });
}

function FirstRound({ table, seat }: { table: Table<ColorView>; seat: number }) {
  const { state, view } = table;
  const [result, ready] = [state.first_round?.[seat], state.racers[seat]?.ready];
  return (
    <li class={classes(table.isYou(seat) && "own")}>
      <b class={classes("medal", ready && "ready")}>
        {shownPlace(table, result) ?? (result?.solved ? "★" : "–")}
        {ready && <span class="unseen">{t("isReady")}</span>}
      </b>
      <div class="grow">
        <div class="row">
          <Named name={table.names[seat] ?? ""} />
          <span class="help grow">
            {result?.solved
              ? duration(result.ms ?? 0)
              : t(ranOutOfTime(view, result?.ms) ? "outOfTime" : "gaveUp")}
          </span>
        </div>
        <p class="help">{whyWords(table, seat)}</p>
      </div>
    </li>
  );
}

export function Between({ table }: { table: Table<ColorView> }) {
  const { state, view } = table;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  // Among a few, the last row would be the last place. So a child's own row comes first.
  const order = (seat: number) =>
    !view.sees_all && table.isYou(seat) ? 0 : (state.first_round?.[seat]?.place ?? 0);
  const seats = range(state.racers.length)
    .filter((seat) => state.first_round?.[seat])
    .sort((a, b) => order(a) - order(b));
  const mayGetReady = state.actions.includes("ready") && !table.pending.length;

  const stage = (
    <section
      class="panel stack tight interlude between"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
      tabIndex={0}
      aria-label={t("first")}
    >
      <h2 ref={heading} tabIndex={-1}>
        {t("roundOver")}
      </h2>
      {!view.sees_all && table.seat === null && <p>{t("whyAll")}</p>}
      <ul class="plain">
        {seats.map((seat) => (
          <FirstRound key={seat} table={table} seat={seat} />
        ))}
      </ul>
    </section>
  );
  const [seed] = useState(view.version);
  const withTip = (
    <div class="with-tip">
      {stage}
      <Tip size={shapeOf(state.layout).size} seed={seed} />
    </div>
  );
  return (
    <PlayLayout table={table} seats={null} stage={table.bigScreen ? withTip : stage}>
      <Prompt
        table={table}
        text={t("finalRule")}
        news={mayGetReady ? undefined : t("waitingFor", { n: view.to_move.length })}
      />
      {mayGetReady && (
        <Button kind="primary" class="large" icon="check" onClick={() => table.move("ready")}>
          {t("ready")}
        </Button>
      )}
      <CloseRoundButton table={table} />
    </PlayLayout>
  );
}
