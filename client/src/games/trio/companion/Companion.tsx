import { useState } from "preact/hooks";
import { CompanionFrame, type NotesProps } from "../../../companion/CompanionFrame";
import { Counter, leaders, winnersWords, withValue } from "../../../companion/parts";
import { t as companion } from "../../../companion/texts";
import { isolated, number, range, sum } from "../../../lib/format";
import { play } from "../../../lib/sound";
import { StandingsTable } from "../../../table/ending/StandingsTable";
import type { GameFacts } from "../../../table/gameFacts";
import { common } from "../../../texts/texts";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Choice } from "../../../ui/fields";
import { announce } from "../../../ui/notices";
import { Panel } from "../../../ui/Panel";
import { sumWords } from "../news";
import { t as game } from "../texts";
import { t } from "./texts";

interface Entry {
  seat: number;
  corners: { value: number; doubled: boolean }[];
}

interface Notes {
  entries: Entry[];
  /** Whose card comes next, and those of its corners that have been tapped. */
  draft: Entry;
  over: boolean;
  ones: number[];
  twos: number[];
}

type Props = NotesProps<Notes>;

const CORNERS = [0, 1, 2]
  .map((value) => ({ value, doubled: false }))
  .concat([1, 2].map((value) => ({ value, doubled: true })));
/** No three corners make 11. */
const TOTALS = [...range(11), 12];

const blank = (seat: number): Entry => ({ seat, corners: [] });
const withTotal = (seat: number, value: number): Entry => ({ seat, corners: [{ value, doubled: false }] });
const cornerPoints = ({ corners }: Entry): number[] =>
  corners.map(({ value, doubled }) => value * (doubled ? 2 : 1));
const laidBy = ({ entries }: Notes, seat: number): number =>
  sum(entries.filter((entry) => entry.seat === seat).flatMap(cornerPoints));

function begin(players: number): Notes {
  const none = range(players).map(() => 0);
  return { entries: [], draft: blank(0), over: false, ones: none, twos: none };
}

function Totals({ onChoose }: { onChoose(points: number): void }) {
  return (
    <fieldset class="field">
      <legend>{t("total")}</legend>
      <div class="points-pad">
        {TOTALS.map((n) => (
          <Button key={n} label={common("points", { n })} onClick={() => onChoose(n)}>
            {`${n}`}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

function Corners({ draft, onChange }: { draft: Entry; onChange(entry: Entry): void }) {
  const { corners } = draft;
  return (
    <fieldset class="field">
      <legend>{t("corner", { n: Math.min(3, corners.length + 1) })}</legend>
      <div class="points-pad corner-pad">
        {CORNERS.map((corner, index) => (
          <Button
            key={index}
            repeats={corners.length < 2}
            kind="tool"
            onClick={() => onChange({ ...draft, corners: [...corners.slice(0, 2), corner] })}
          >
            <b>{corner.value}</b> {corner.doubled && t("sameColour")}
          </Button>
        ))}
      </div>
      <p class="help">{t("cornerHelp")}</p>
    </fieldset>
  );
}

function Entries({ names, notes: { entries }, update }: Props) {
  const [editing, setEditing] = useState<{ index: number; entry: Entry } | null>(null);
  const finish = (corrected: Entry[]) => {
    update({ entries: corrected });
    setEditing(null);
  };
  if (!entries.length) return null;
  const rows = entries.map((entry, index) => (
    <li key={index} class="row">
      <bdi class="name">{names[entry.seat]}</bdi>
      <span class="grow">{sumWords(cornerPoints(entry))}</span>
      <Button
        kind="quiet"
        icon="pencil"
        label={t("correctEntry", { n: index + 1 })}
        onClick={() => setEditing({ index, entry })}
      />
    </li>
  ));
  return (
    <Panel title={t("entries")}>
      <ul class="plain entries">{rows.reverse()}</ul>
      {editing && (
        <Dialog title={t("correct")} onClose={() => setEditing(null)}>
          {names.length > 1 && (
            <Choice
              label={t("who")}
              value={editing.entry.seat}
              options={names.map((name, seat) => [seat, name])}
              onChange={(seat) => finish(withValue(entries, editing.index, { ...editing.entry, seat }))}
            />
          )}
          <Totals
            onChoose={(points) =>
              finish(withValue(entries, editing.index, withTotal(editing.entry.seat, points)))
            }
          />
          <Button kind="danger" onClick={() => finish(entries.filter((_, index) => index !== editing.index))}>
            {t("strike")}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}

function Playing(props: Props) {
  const { names, notes, update } = props;
  const { draft } = notes;
  const next = blank((draft.seat + 1) % names.length);
  const note = (entry: Entry) => {
    update({ entries: [...notes.entries, entry], draft: next });
    announce(game("laid", { name: isolated(names[entry.seat] ?? ""), sum: sumWords(cornerPoints(entry)) }));
    play("score");
  };
  return (
    <>
      <ul class="plain totals side-by-side" aria-label={common("score")}>
        {names.map((name, seat) => (
          <li key={seat} class="panel">
            <bdi class="name">{name}</bdi>
            <b>{laidBy(notes, seat)}</b>
          </li>
        ))}
      </ul>
      <section class="panel stack tight">
        {names.length > 1 && (
          <Choice
            label={t("who")}
            value={draft.seat}
            options={names.map((name, seat) => [seat, name])}
            onChange={(seat) => update({ draft: { ...draft, seat } })}
          />
        )}
        <Totals onChoose={(points) => note(withTotal(draft.seat, points))} />
        <Corners
          draft={draft}
          onChange={(entry) => (entry.corners.length < 3 ? update({ draft: entry }) : note(entry))}
        />
        {draft.corners.length > 0 ? (
          <div class="row even">
            <Button onClick={() => update({ draft: blank(draft.seat) })}>{common("cancel")}</Button>
            <Button kind="primary" onClick={() => note(draft)}>
              {t("note", { points: common("points", { n: sum(cornerPoints(draft)) }) })}
            </Button>
          </div>
        ) : (
          names.length > 1 && <Button onClick={() => update({ draft: next })}>{t("skip")}</Button>
        )}
      </section>
      <Button icon="flag" onClick={() => update({ over: true })}>
        {companion("finish")}
      </Button>
      <Entries {...props} />
    </>
  );
}

function Over({ names, notes, update }: Props) {
  const left = (seat: number) => (notes.ones[seat] ?? 0) + 2 * (notes.twos[seat] ?? 0);
  const scores = names.map((_, seat) => laidBy(notes, seat) - left(seat));
  const winners = leaders(scores);
  return (
    <>
      <Panel title={t("racks")}>
        <p class="help">{t("racksHelp")}</p>
        {names.map((name, seat) => (
          <div key={seat} class="pad-row">
            <bdi class="name">{name}</bdi>
            <b>{number(-left(seat) || 0)}</b>
            {(["ones", "twos"] as const).map((kind) => (
              <Counter
                key={kind}
                what={t("leftOf", { what: t(kind), name: isolated(name) })}
                caption={t(kind)}
                value={notes[kind][seat] ?? 0}
                onChange={(value) => update({ [kind]: withValue(notes[kind], seat, value) })}
              />
            ))}
          </div>
        ))}
      </Panel>
      <section class="panel stack">
        <h2 class="centred">{winnersWords(names, winners)}</h2>
        <StandingsTable
          names={names}
          winners={winners}
          columns={[
            [game("pad"), (seat) => laidBy(notes, seat)],
            [game("leftOver"), (seat) => number(-left(seat) || 0)],
            [common("score"), (seat) => number(scores[seat] ?? 0)],
          ]}
        />
      </section>
      <Button onClick={() => update({ over: false })}>{companion("backToGame")}</Button>
    </>
  );
}

export const Companion = ({ game }: { game: GameFacts }) => (
  <CompanionFrame game={game} begin={begin}>
    {(props) => (props.notes.over ? <Over {...props} /> : <Playing {...props} />)}
  </CompanionFrame>
);
