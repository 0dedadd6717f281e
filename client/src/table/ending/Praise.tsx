/** One true, good thing about the game of each person on this device. */
import { useEffect } from "preact/hooks";
import { tableApi } from "../../api/tables";
import { duration } from "../../lib/format";
import { useLoaded } from "../../lib/hooks";
import { catalogue } from "../../texts/catalogue";
import { Icon } from "../../ui/Icon";
import { chosen, memberOf } from "../membership";
import { playedAt, type SavedTable, savedTable, savedTables, saveTable } from "../saved";
import { isTogether, type Table } from "../table";

const t = catalogue({
  triple: [
    "A Triple SUKU!: three streaks with one piece.",
    "Een Tripel SUKU!: drie streepjes met één steen.",
  ],
  double: ["A Double SUKU!: two streaks with one piece.", "Een Dubbel SUKU!: twee streepjes met één steen."],
  firstDouble: ["Your first Double SUKU! on this device.", "Je eerste Dubbel SUKU! op dit apparaat."],
  no_minus: [
    "{n} {n|piece|pieces} laid, and not one minus point.",
    "{n} {n|steen|stenen} gelegd, en geen enkel minpunt.",
  ],
  streaks: ["{n} {n|streak|streaks} won.", "{n} {n|streepje|streepjes} verdiend."],
  laid: ["{n} {n|piece|pieces} laid on the board.", "{n} {n|steen|stenen} op het bord gelegd."],
  best_card: [
    "Best move: {n} {n|point|points} with one card.",
    "Beste zet: {n} {n|punt|punten} met één driehoek.",
  ],
  flawless: ["Solved without one wrong piece.", "Opgelost zonder één foute steen."],
  solved: ["Every mistake found, and the puzzle solved.", "Elke fout gevonden, en de puzzel opgelost."],
  quicker: [
    "{time} quicker than last time at this level.",
    "{time} sneller dan de vorige keer op dit niveau.",
  ],
  found: ["{n} {n|piece|pieces} in the right place.", "{n} {n|steen|stenen} op de goede plek."],
  played: ["Thank you for playing along.", "Fijn dat je meedeed."],
});

type Highlight = NonNullable<SavedTable["highlight"]>;

const isSolve = ({ kind }: Highlight): boolean => kind === "flawless" || kind === "solved";

/** `earlier` has one item for each earlier game of this kind, the latest first; it is undefined where nothing was noted. */
function words(now: Highlight, earlier?: (Highlight | undefined)[]): string {
  const last = earlier?.find((one) => !one || one.puzzle === now.puzzle);
  if (now.puzzle && last && isSolve(now) && isSolve(last) && now.amount < last.amount)
    return t("quicker", { time: duration(1000 * (last.amount - now.amount)) });
  const isFirst =
    now.kind === "double" && earlier?.every((one) => one && !["double", "triple"].includes(one.kind ?? ""));
  return t(isFirst ? "firstDouble" : (now.kind as "played"), { n: now.amount });
}

/** Times compare only between races of one round, on a new puzzle of the same size and level. */
const puzzleOf = ({ view: { options } }: Table): string =>
  options.rounds === 1 && !options.layout && !options.card ? `${options.size}:${options.level}` : "";

function earlierGames({ id, game }: Table): (Highlight | undefined)[] {
  const own = savedTable(id);
  return savedTables.value
    .filter((one) => one.game === game.id && one.tokens.length && own && playedAt(one) < playedAt(own))
    .sort((a, b) => playedAt(b) - playedAt(a))
    .map(({ highlight }) => highlight);
}

function Line({ table, seat }: { table: Table; seat: number }) {
  const { id, shared } = table;
  const { value } = useLoaded(id, () => tableApi(id, table.tokenOf(seat)).highlight());
  const now = value?.kind ? { ...value, puzzle: puzzleOf(table) } : undefined;
  useEffect(
    () => void (now && !shared && !savedTable(id)?.highlight && saveTable(id, { highlight: now })),
    [value],
  );
  // A member's last game may have been on another device.
  const knowsEarlier = !shared && !memberOf(chosen.value?.group);
  return (
    <p class="row praise">
      {now && <Icon name="star" />}
      {now &&
        (shared ? `${table.nameOf(seat)}: ` : "") +
          words(now, knowsEarlier ? earlierGames(table) : undefined)}
    </p>
  );
}

export function Praise({ table }: { table: Table }) {
  const { view, id, ownSeats } = table;
  // In a game that was taken up halfway, the earlier moves were someone else's.
  if (view.abandoned || isTogether(view) || savedTable(id)?.challenge || !ownSeats.length) return null;
  return (
    <div>
      {ownSeats.map((seat) => (
        <Line key={seat} table={table} seat={seat} />
      ))}
    </div>
  );
}
