import { useState } from "preact/hooks";
import { freshCard } from "../../../api/puzzles";
import type { Options, SudokuCard } from "../../../api/types";
import { CompanionFrame, type NotesProps } from "../../../companion/CompanionFrame";
import { winnersWords } from "../../../companion/parts";
import { fetchPuzzle, LayoutToCopy, SolutionButton, type Solved } from "../../../companion/puzzles";
import { isolated } from "../../../lib/format";
import { useChange } from "../../../lib/hooks";
import { countFilled, shapeOf } from "../../../sudoku/grid";
import { LayoutOptions } from "../../../sudoku/layouts/LayoutOptions";
import { levelName } from "../../../sudoku/texts";
import type { OptionsProps } from "../../../table/game";
import type { GameFacts } from "../../../table/gameFacts";
import { Button } from "../../../ui/Button";
import { Choice } from "../../../ui/fields";
import { Panel } from "../../../ui/Panel";
import { t as game } from "../texts";
import { Alone, type Stopwatch } from "./Alone";
import { t } from "./texts";

interface Notes {
  puzzle: Solved;
  final: SudokuCard;
  inFinal: boolean;
  /** Seats in the order of finishing. */
  firstOrder: number[];
  finalOrder: number[];
  /** The clock of one who plays alone, once it has been started. */
  clock?: Stopwatch;
}

const HARDEST = 4;

async function begin(_players: number, options: Options): Promise<Notes> {
  const puzzle = await fetchPuzzle(options);
  const final = await freshCard(shapeOf(puzzle.layout).size);
  return { puzzle, final, inFinal: false, firstOrder: [], finalOrder: [] };
}

function FinishOrder({
  names,
  order,
  onChange,
}: {
  names: string[];
  order: number[];
  onChange(order: number[]): void;
}) {
  const toggle = (seat: number) =>
    onChange(order.includes(seat) ? order.filter((other) => other !== seat) : [...order, seat]);
  return (
    <Panel title={t("whoIsDone")}>
      <p class="help">{t("orderHelp")}</p>
      <div class="row even finish-order">
        {names.map((name, seat) => (
          <Button key={seat} pressed={order.includes(seat)} onClick={() => toggle(seat)}>
            {order.includes(seat) && <b>{`${order.indexOf(seat) + 1}. `}</b>}
            <bdi class="name">{name}</bdi>
          </Button>
        ))}
      </div>
    </Panel>
  );
}

function FirstRound({ names, notes: { puzzle, firstOrder }, update }: NotesProps<Notes>) {
  return (
    <>
      <h2>{game("first")}</h2>
      <p>{t("copy")}</p>
      <LayoutToCopy layout={puzzle.layout} />
      <SolutionButton {...puzzle} />
      <FinishOrder names={names} order={firstOrder} onChange={(order) => update({ firstOrder: order })} />
      <Button
        kind="primary"
        class="large"
        disabled={firstOrder.length < names.length - 1}
        onClick={() => update({ inFinal: true })}
      >
        {t("toFinal")}
      </Button>
    </>
  );
}

function Final({ names, notes: { final, firstOrder, finalOrder }, update }: NotesProps<Notes>) {
  const [seat, setSeat] = useState<number | null>(null);
  // The last to finish need not be tapped.
  const rank = seat !== null && firstOrder.includes(seat) ? firstOrder.indexOf(seat) : firstOrder.length;
  const level = HARDEST - rank;
  const layout = final.layouts[level - 1] ?? "";
  return (
    <>
      <h2>{game("final")}</h2>
      <div class="panel">
        <Choice
          label={t("layoutFor")}
          value={seat}
          options={[...names.map((name, other) => [other, name] as const), [null, t("nobody")]]}
          help={t("secret")}
          onChange={setSeat}
        />
      </div>
      {seat !== null && (
        <>
          <h3>
            {t("finalOf", {
              name: isolated(names[seat] ?? ""),
              level: levelName(level),
              n: countFilled(layout),
            })}
          </h3>
          <LayoutToCopy layout={layout} />
        </>
      )}
      <SolutionButton layout={final.layouts[HARDEST - 1] ?? ""} solution={final.solution} />
      <FinishOrder names={names} order={finalOrder} onChange={(order) => update({ finalOrder: order })} />
      <div role="status">
        {finalOrder.length > 0 && (
          <h2 class="panel centred">{winnersWords(names, finalOrder.slice(0, 1))}</h2>
        )}
      </div>
      <Button onClick={() => update({ inFinal: false })}>{t("toFirst")}</Button>
    </>
  );
}

function Rounds(props: NotesProps<Notes>) {
  useChange(props.notes.inFinal, () => scrollTo(0, 0));
  const { names, notes, update } = props;
  if (names.length === 1)
    return <Alone puzzle={notes.puzzle} clock={notes.clock} onChange={(clock) => update({ clock })} />;
  return notes.inFinal ? <Final {...props} /> : <FirstRound {...props} />;
}

const Setup = (props: OptionsProps) => <LayoutOptions {...props} fromTheBox />;

export const Companion = ({ game }: { game: GameFacts }) => (
  <CompanionFrame game={game} defaults={{ level: 2 }} Setup={Setup} begin={begin}>
    {(props) => <Rounds {...props} />}
  </CompanionFrame>
);
