import { useEffect, useRef } from "preact/hooks";
import type { ColorView } from "../../api/types";
import { classes, duration, number, range } from "../../lib/format";
import { PlayLayout } from "../../table/PlayLayout";
import { Prompt } from "../../table/Prompt";
import { FAMILY_SIZE, type Table } from "../../table/table";
import { Roll } from "../../table/television/Roll";
import { Button } from "../../ui/Button";
import { CloseRoundButton } from "./Racers";
import { t } from "./texts";
import { ranOutOfTime } from "./timeLimit";

const CLOSE_PACE = 1.05;
/** In a larger group, how slow someone was is not spelt out to the others. */
const MOST_EXPLAINED = 8;

/** Why a player got the final that they got. */
export function whyWords({ handicaps, first_round }: ColorView, seat: number): string {
  const handicap = handicaps?.[seat];
  if (!handicap) return t("cutting");
  const { basis, pieces, level, pace } = handicap;
  if (basis === "rank") return t("whyRank", { place: first_round?.[seat]?.place, level, pieces });
  if (pace === null) return t("whyUnmeasured", { pieces });
  if (pace < CLOSE_PACE) return t(pace === 1 ? "whyQuickest" : "whyClose", { pieces });
  return t("whyPace", { pace: number(Math.round(pace * 10) / 10), pieces });
}

export function Between({ table }: { table: Table<ColorView> }) {
  const { state, view } = table;
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  const place = (seat: number) => state.first_round?.[seat]?.place ?? 0;
  const order = (seat: number) => (state.racers.length > FAMILY_SIZE && table.isYou(seat) ? 0 : place(seat));
  const seats = range(state.racers.length).sort((a, b) => order(a) - order(b));
  const crowd = seats.length > MOST_EXPLAINED;
  const mayGetReady = state.actions.includes("ready") && !table.pending.length;

  const noteOf = (seat: number) =>
    state.racers[seat]?.ready ? t("isReady") : t("startsWith", { n: state.handicaps?.[seat]?.pieces ?? "…" });

  const stage = (
    <section
      class={classes("panel stack tight interlude between", crowd && "crowd")}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it
      tabIndex={0}
      aria-label={t("first")}
    >
      <h2 ref={heading} tabIndex={-1}>
        {t("roundOver")}
      </h2>
      {crowd && table.seat === null && <p class="help">{t("whyAll")}</p>}
      {table.bigScreen && crowd && (
        <Roll table={table} seats={range(seats.length)} columns={4} noteOf={noteOf} />
      )}
      <ul class="plain" hidden={table.bigScreen && crowd}>
        {seats.map((seat) => {
          const handicap = state.handicaps?.[seat];
          const result = state.first_round?.[seat];
          return (
            <li key={seat} class={classes(table.isYou(seat) && "own")}>
              <b class={classes("medal", state.racers[seat]?.ready && "ready")}>
                {result?.solved ? place(seat) : "–"}
                {state.racers[seat]?.ready && <span class="unseen">{t("isReady")}</span>}
              </b>
              <div class="grow">
                <div class="row">
                  <bdi class="name">{table.names[seat]}</bdi>
                  <span class="help grow">
                    {result?.solved
                      ? duration(result.ms ?? 0)
                      : !crowd && t(ranOutOfTime(view, result?.ms) ? "outOfTime" : "gaveUp")}
                  </span>
                </div>
                <p class="help">
                  {crowd && handicap && !table.isYou(seat)
                    ? t("startsWith", { n: handicap.pieces })
                    : whyWords(state, seat)}
                </p>
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
  return (
    <PlayLayout table={table} seats={null} stage={stage}>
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
