import type { SandokanView } from "../../api/types";
import { number, range } from "../../lib/format";
import { Piece } from "../../sudoku/board/Piece";
import { countOf, shapeOf } from "../../sudoku/grid";
import { pieceName } from "../../sudoku/texts";
import { StandingsTable } from "../../table/ending/StandingsTable";
import { common } from "../../texts/texts";
import { t } from "./texts";

/** Streaks as they go on paper, in bundles of five. */
export function Streaks({ count }: { count: number }) {
  if (!count) return <>0</>;
  const bundle = (strokes: number) =>
    range(Math.min(strokes, 4))
      .map((index) => `M${3 + index * 4.5} 2v14`)
      .join("") + (strokes >= 5 ? "M1 13l18-8" : "");
  return (
    <span class="streaks" role="img" aria-label={String(count)}>
      {range(Math.ceil(count / 5)).map((index) => (
        <svg key={index} viewBox="0 0 20 18" aria-hidden="true">
          <path d={bundle(count - index * 5)} />
        </svg>
      ))}
    </span>
  );
}

interface PadProps {
  names: string[];
  state: Pick<SandokanView, "streaks" | "minus" | "hints">;
  /** Given at the end, when the rows are also put in order. */
  winners?: number[];
}

export function Pad({ names, state: { streaks, minus, hints }, winners }: PadProps) {
  const score = (seat: number) => (streaks[seat] ?? 0) - (minus[seat] ?? 0);
  return (
    <StandingsTable
      names={names}
      winners={winners}
      rank={winners && ((seat) => -score(seat))}
      columns={[
        hints.some(Boolean) && [common("hints"), (seat) => hints[seat]],
        [t("streaks"), (seat) => <Streaks count={streaks[seat] ?? 0} />],
        [t("minus"), (seat) => number(-(minus[seat] ?? 0) || 0)],
        [common("score"), (seat) => number(score(seat))],
      ]}
    />
  );
}

function Hand({
  name,
  pieces,
  isBox,
  digits,
}: {
  digits: number[];
  name: string;
  pieces: string;
  isBox?: boolean;
}) {
  const held = digits.filter((digit) => pieces.includes(String(digit)));
  const words = held.map((digit) => `${countOf(pieces, digit)} × ${pieceName(digit)}`).join(", ");
  return (
    <li>
      {isBox ? <b>{name}</b> : <bdi class="name">{name}</bdi>}
      <span class="hand" role="img" aria-label={words || t("nothing")}>
        {digits.map((digit) => (
          <span
            key={digit}
            class={held.includes(digit) ? undefined : "none"}
            data-count={countOf(pieces, digit)}
          >
            <Piece digit={digit} />
          </span>
        ))}
      </span>
    </li>
  );
}

/** Every hand, and the box: a piece has two faces, so none can be hidden. */
export function Hands({
  names,
  state,
  except,
}: {
  names: string[];
  state: SandokanView;
  except?: number | null;
}) {
  return (
    <ul class="plain hands" aria-label={t("hands")}>
      {state.hands.map(
        (pieces, seat) =>
          seat !== except && (
            <Hand digits={shapeOf(state.board).digits} key={seat} name={names[seat] ?? ""} pieces={pieces} />
          ),
      )}
      {state.box && <Hand digits={shapeOf(state.board).digits} name={t("box")} pieces={state.box} isBox />}
    </ul>
  );
}
