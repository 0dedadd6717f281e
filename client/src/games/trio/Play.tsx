import type { TrioView } from "../../api/types";
import { flyToScore } from "../../lib/fly";
import { range, signed, sum } from "../../lib/format";
import { PlayLayout, Score, Seat, turnWords } from "../../table/playing/PlayLayout";
import { Prompt } from "../../table/playing/Prompt";
import { useRecentMoves } from "../../table/playing/useRecentMoves";
import { savedTable, saveTable } from "../../table/saved";
import type { Table } from "../../table/table";
import { Button } from "../../ui/Button";
import { LooseCard } from "./Card";
import { fromRed, layingIn } from "./geometry";
import { lastLaying, newsOf, spokenNewsOf } from "./news";
import { Rack } from "./Rack";
import { Tabletop } from "./tabletop/Tabletop";
import { t } from "./texts";
import { racksLieOpen, useCurtain } from "./useCurtain";
import { useGoodMove } from "./useGoodMove";
import { pointsOf, useLaying } from "./useLaying";

type TrioTable = Table<TrioView>;
type Laying = ReturnType<typeof useLaying>;

function Seats({ table }: { table: TrioTable }) {
  return table.state.rack_sizes.map((size, seat) => (
    <Seat key={seat} table={table} seat={seat}>
      <Score points={table.view.scores[seat] ?? 0} />
      <span class="card-count" role="img" aria-label={t("held", { n: size })}>
        <LooseCard />
        {size}
      </span>
    </Seat>
  ));
}

function LastMoves({ table }: { table: TrioTable }) {
  const moves = table.state.recent.slice(-4);
  if (!moves.length) return table.seat === null ? null : <p class="help keys-help">{t("keys")}</p>;
  return (
    <ol class="plain panel move-list">
      {moves.map((move) => (
        <li key={move.number}>
          <LooseCard card={move.card ?? undefined} />
          {newsOf(move, table.nameOf(move.seat))}
        </li>
      ))}
    </ol>
  );
}

function promptOf(table: TrioTable, { picked, preview, places }: Laying): string {
  const { actions } = table.state;
  if (table.view.status === "finished") return t("over");
  if (!table.myTurn || table.pending.length) return turnWords(table);
  if (actions.includes("stop")) return t("lastCard");
  if (!actions.includes("lay")) return t(actions.includes("draw") ? "mustDraw" : "mustPass");
  if (preview) return t("chooseTurn");
  if (picked) return t(places.length ? "pickPlace" : "noPlace");
  return `${turnWords(table)}. ${t("pickCard")}`;
}

interface ActionsProps {
  table: TrioTable;
  laying: Laying;
  /** Only a helped player can ask for a hint. */
  onHint?(): Promise<void>;
}

function Actions({ table, laying: { preview, picked, choose, lay }, onHint }: ActionsProps) {
  const { actions, stock } = table.state;
  const may = (action: TrioView["actions"][number]) =>
    table.myTurn && !table.pending.length && actions.includes(action);
  if (preview) {
    const points = pointsOf(preview);
    return (
      <div class="actions">
        <Button repeats key="turn" icon="turn" onClick={() => choose(picked, preview.cell)}>
          {t("turn")}
        </Button>
        <Button key="lay" kind="primary" class="lay-button" icon="check" onClick={() => lay(preview)}>
          {points === null ? t("lay") : `${t("lay")} (${signed(points)})`}
        </Button>
      </div>
    );
  }
  const move = stock ? "draw" : "pass";
  return (
    <div class="actions">
      <Button
        key="draw"
        kind={may(move) && !may("lay") ? "primary" : undefined}
        class="draw-button"
        disabled={!may(move)}
        onClick={() => table.move(move)}
      >
        {stock > 0 && <LooseCard />}
        {stock ? `${t("draw")} (${stock})` : t("pass")}
      </Button>
      {may("stop") && (
        <Button kind="accent" icon="flag" onClick={() => table.move("stop")}>
          {t("stop")}
        </Button>
      )}
      {onHint && (
        <Button icon="hint" disabled={!table.myTurn || !!table.pending.length} onClick={onHint}>
          {t("hint")}
        </Button>
      )}
      {racksLieOpen(table) && (
        <Button icon="close" label={t("closeRacks")} onClick={() => saveTable(table.id, { openRacks: [] })} />
      )}
    </div>
  );
}

/** At a flat tablet: this seat's yes to playing with all racks open. */
function OpenRacks({ table: { id, edge, seat } }: { table: TrioTable }) {
  if (!edge || seat === null) return null;
  const agreed = savedTable(id)?.openRacks ?? [];
  const agrees = agreed.includes(seat);
  const openRacks = agrees ? agreed.filter((other) => other !== seat) : [...agreed, seat];
  return (
    <div class="actions">
      <Button
        icon={agrees ? "check" : undefined}
        pressed={agrees}
        onClick={() => saveTable(id, { openRacks })}
      >
        {t(agrees ? "openIfAll" : "playOpen")}
      </Button>
    </div>
  );
}

/** Hangs before the rack when a device is passed around, until the one in turn asks for their cards. */
function Curtain({ name, onOpen }: { name: string | null; onOpen(): void }) {
  return (
    <div class="curtain">
      <span class="row">
        {range(5).map((index) => (
          <LooseCard key={index} />
        ))}
      </span>
      {name === null ? (
        <p>{t("hidden")}</p>
      ) : (
        <Button kind="primary" class="large" onClick={onOpen}>
          <span class="name">{t("showCards", { name })}</span>
        </Button>
      )}
    </div>
  );
}

/** A card's corners, added up one after another. */
function Count({ corners }: { corners: number[] }) {
  const scoring = corners.filter(Boolean);
  const steps = scoring.map((points) => signed(points));
  if (scoring.length > 1) steps.push(`= ${sum(scoring)}`);
  return (
    <p class="corner-count" aria-hidden="true">
      {steps.map((step, index) => (
        <b key={index} style={{ animationDelay: `${500 + index * 300}ms` }}>
          {step}
        </b>
      ))}
    </p>
  );
}

export function Play({ table }: { table: Table<TrioView> }) {
  const { state, seat } = table;
  const laying = useLaying(table);
  const hint = useGoodMove(table, laying);
  const { isDown: curtained, mayOpen, open } = useCurtain(table);

  const unconfirmed = table.pending.flatMap((move) => layingIn(move) ?? []);
  const rack = state.rack.filter((card) => !unconfirmed.some((laid) => fromRed(laid.card) === card));

  const last = state.recent.at(-1);
  useRecentMoves(
    table,
    state.recent,
    (move) => spokenNewsOf(move, table.nameOf(move.seat)),
    ({ corners }) => (sum(corners) > 0 ? "score" : "place"),
    (move) => {
      if (move.kind !== "lay" || move !== last) return;
      const corners = [...document.querySelectorAll(".corner-points")];
      flyToScore(
        move.seat,
        corners.map((corner) => [corner, corner.textContent ?? ""]),
      );
    },
  );
  const preview = curtained ? undefined : laying.preview;
  const name = seat !== null && mayOpen ? table.nameOf(seat) : null;

  const stage = (
    <Tabletop
      cards={[...state.cards, ...unconfirmed]}
      band={state.band}
      room={state.places}
      untouched={table.bigScreen}
      last={unconfirmed.length ? undefined : lastLaying(state)}
      preview={preview && { card: preview.turned, cell: preview.cell, corners: preview.corners }}
      places={curtained ? [] : laying.places}
      onPlace={(cell) => laying.choose(laying.picked, cell)}
    />
  );
  return (
    <PlayLayout
      table={table}
      seats={<Seats table={table} />}
      stage={
        <>
          {stage}
          {table.bigScreen && last?.kind === "lay" && <Count key={last.number} corners={last.corners} />}
        </>
      }
      aside={!table.bigScreen && <LastMoves table={table} />}
    >
      <Prompt
        table={table}
        text={
          curtained && name
            ? table.edge
              ? turnWords(table)
              : t("handTo", { name })
            : (hint.words ?? promptOf(table, laying))
        }
        news={hint.words ? undefined : last && newsOf(last, table.nameOf(last.seat))}
      />
      {seat === null && <p class="help centred">{t("stock", { n: state.stock })}</p>}
      {seat !== null && curtained && <Curtain name={name} onOpen={open} />}
      {curtained && <OpenRacks table={table} />}
      {seat !== null && !curtained && (
        <>
          <Rack
            key={seat}
            cards={rack}
            picked={laying.picked}
            playable={laying.playable}
            onPick={laying.pick}
            onDrop={laying.choose}
          />
          <Actions table={table} laying={laying} onHint={hint.ask} />
        </>
      )}
    </PlayLayout>
  );
}
