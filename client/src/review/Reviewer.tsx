import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Frame, Moment, Review } from "../api/types";
import { duration, isolated, number } from "../lib/format";
import { useKeys } from "../lib/hooks";
import { reducedMotion } from "../lib/settings";
import type { Game } from "../table/game";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Chart, ticksFor } from "../ui/Chart";
import { t } from "./texts";

const percent = (share: number): string => `${Math.round(share * 100)}%`;

interface ChartsProps {
  review: Review;
  index: number;
  goTo(index: number): void;
}

function Charts({ review: { frames, players }, index, goTo }: ChartsProps) {
  const isRace = frames.some((frame) => frame.progress);
  const byTime = isRace && !!frames.at(-1)?.ms;
  let lastMs = 0;
  const xs = frames.map((frame) => {
    lastMs = frame.ms ?? lastMs;
    return byTime ? lastMs : frame.number;
  });
  const pick = (x: number) => goTo(Math.max(0, xs.filter((at) => at <= x).length - 1));
  const measures: [title: string, valuesOf: (frame: Frame) => number[] | null, isShare: boolean][] = [
    [t("progress"), (frame) => frame.progress, true],
    [t("chances"), (frame) => (players.length > 1 ? frame.chances : null), true],
    [common("score"), (frame) => (isRace ? null : frame.scores), false],
  ];

  return measures.map(([title, valuesOf, isShare]) => {
    const rows = frames.map(valuesOf);
    if (!rows.some(Boolean)) return null;
    const yLabel = isShare ? percent : number;
    const now = players.map((name, seat) => `${isolated(name)} ${yLabel(rows[index]?.[seat] ?? 0)}`);
    return (
      <section key={title} class="panel stack tight">
        <h2>{title}</h2>
        <Chart
          label={t("chartOf", { title, values: now.join(", ") })}
          series={players.map((name, seat) => ({
            name: now[seat] ?? name,
            points: rows.flatMap((row, at): [number, number][] =>
              row ? [[xs[at] ?? 0, row[seat] ?? 0]] : [],
            ),
          }))}
          yTicks={isShare ? [0, 0.5, 1] : ticksFor(rows.flatMap((row) => row ?? []))}
          yLabel={yLabel}
          xLabel={byTime ? duration : (n) => (n ? t("moveN", { n }) : t("start"))}
          cursor={xs[index]}
          onPick={pick}
        />
      </section>
    );
  });
}

interface MomentsProps {
  review: Review;
  shown: Moment | undefined;
  show(moment: Moment): void;
}

function Moments({ review: { players, moments }, shown, show }: MomentsProps) {
  return (
    <section class="panel stack tight">
      <h2>{t("moments")}</h2>
      {players.map((name, seat) => {
        const own = moments.filter((moment) => moment.seat === seat).sort((a, b) => a.number - b.number);
        return (
          <div key={seat} class="stack tight">
            <h3>
              <bdi class="name">{name}</bdi>
            </h3>
            {own.length === 0 && <p class="help">{t("flawless")}</p>}
            {own.map((moment) => (
              <Button
                key={`${moment.number}${moment.kind}`}
                class="moment"
                pressed={moment === shown}
                onClick={() => show(moment)}
              >
                <small>{t("moveN", { n: moment.number })}</small>
                {t(moment.kind, {
                  n: Math.max(1, Math.round(moment.cost * (moment.kind === "costly" ? 100 : 1))),
                })}
              </Button>
            ))}
          </div>
        );
      })}
    </section>
  );
}

export function Reviewer({
  game,
  review,
  children,
}: {
  game: Game;
  review: Review;
  children: ComponentChildren;
}) {
  const { frames } = review;
  const end = frames.length - 1;
  const [{ index, moment }, setPlace] = useState<{ index: number; moment?: Moment }>({ index: 0 });
  const board = useRef<HTMLDivElement>(null);
  const goTo = (wanted: number) => setPlace({ index: Math.max(0, Math.min(end, wanted)) });
  const show = (chosen: Moment) => {
    setPlace({
      index: Math.max(0, frames.filter((frame) => frame.number < chosen.number).length - 1),
      moment: chosen,
    });
    board.current?.scrollIntoView({ block: "start", behavior: reducedMotion() ? "auto" : "smooth" });
  };
  useKeys(({ key }) => {
    const wanted = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: end }[key];
    if (wanted !== undefined) goTo(wanted);
    return wanted !== undefined;
  });
  const frame = frames[index];
  if (!frame) return null;

  const steps = (
    <div class="row steps">
      <Button icon="first" label={t("first")} disabled={index === 0} onClick={() => goTo(0)} />
      <Button
        repeats
        icon="back"
        label={t("previous")}
        disabled={index === 0}
        onClick={() => goTo(index - 1)}
      />
      <input
        class="grow"
        type="range"
        max={end}
        value={index}
        aria-label={t("move")}
        aria-valuetext={t("moveN", { n: frame.number })}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <Button
        kind="primary"
        repeats
        icon="next"
        label={t("next")}
        disabled={index === end}
        onClick={() => goTo(index + 1)}
      />
      <Button icon="last" label={t("last")} disabled={index === end} onClick={() => goTo(end)} />
    </div>
  );
  return (
    <div class="columns">
      <div ref={board} class="stack tight replay">
        <game.Replay frame={frame as Frame<never>} names={review.players} moment={moment} steps={steps} />
      </div>
      <div class="stack">
        <Charts review={review} index={index} goTo={goTo} />
        <Moments review={review} shown={moment} show={show} />
        {children}
      </div>
    </div>
  );
}
