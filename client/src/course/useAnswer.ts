/** An answer to a drill, in two parts: the cells of the pattern, and then what follows from it. */
import { useRef, useState } from "preact/hooks";
import { judgeAnswer } from "../api/puzzles";
import type { Candidate, Drill, HintPage, Technique } from "../api/types";
import { play } from "../lib/sound";
import { noteFact } from "../sudoku/stars/learning";
import { complain, notify } from "../ui/notices";
import { t } from "./texts";

interface Told {
  kind: "notYet" | "right" | "answer";
  pages: HintPage[];
}

export function useAnswer(technique: Technique, { board, notes, pages }: Drill, seed: number) {
  const isSingle = !notes.length;
  const [cells, setCells] = useState<number[]>([]);
  const [cellsAreRight, setCellsAreRight] = useState(false);
  const [target, setTarget] = useState<number | null>(null);
  const [lit, setLit] = useState<number | null>(null);
  const [look, setLook] = useState<number[]>([]);
  const [told, setTold] = useState<Told | null>(null);
  const slipped = useRef(false);
  const waiting = useRef(false);

  const send = async (chosen: number[], follows?: Candidate) => {
    if (waiting.current) return;
    waiting.current = true;
    const verdict = await judgeAnswer({
      technique,
      board,
      notes: isSingle ? null : notes,
      cells: chosen,
      follows,
    })
      .catch(complain)
      .finally(() => (waiting.current = false));
    if (!verdict) return;
    play(!verdict.right ? "wrong" : follows ? "score" : "place");
    if (!verdict.right) {
      slipped.current = true;
      if (isSingle && !follows) setCells([]);
      return setTold({ kind: "notYet", pages: verdict.pages });
    }
    setCells(chosen);
    setCellsAreRight(true);
    setLit(null);
    if (!follows) return;
    // An exercise that someone goes back to counts once.
    noteFact(
      technique,
      slipped.current || look.length ? "drill" : "clean-drill",
      `drill:${technique}:${seed}`,
    );
    setTold({ kind: "right", pages: verdict.pages });
  };

  const tapCell = (cell: number) => {
    if (waiting.current) return;
    if (cellsAreRight) return setTarget(isSingle || cell === target ? null : cell);
    if (!isSingle)
      return setCells(cells.includes(cell) ? cells.filter((other) => other !== cell) : [...cells, cell]);
    setCells([cell]);
    void send([cell]);
  };

  const tapPiece = (digit: number, cell = isSingle ? cells[0] : (target ?? undefined)) => {
    if (!cellsAreRight) setLit(digit === lit ? null : digit);
    else if (cell === undefined) notify(t("cellFirst"));
    else void send(cells, { digit, cell });
  };

  return {
    isSingle,
    isClean: !slipped.current && !look.length,
    cells,
    cellsAreRight,
    target,
    lit,
    look,
    told,
    tapCell,
    tapPiece,
    check: () => send(cells),
    showWhere: () => setLook(pages[0]?.area ?? []),
    showAnswer: () => setTold({ kind: "answer", pages: pages.filter(({ stage }) => stage === 3) }),
    tryAgain: () => setTold(null),
  };
}
