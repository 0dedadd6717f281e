import { useState } from "preact/hooks";
import { checkPuzzle } from "../../api/puzzles";
import type { CheckedPuzzle } from "../../api/types";
import { draft, notePad } from "../../store/own";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, FileButton, TextArea } from "../../ui/fields";
import { notify } from "../../ui/notices";
import { Board, BoardPicture } from "../board/Board";
import { EraserButton, Tray } from "../board/Tray";
import { useBoardInput } from "../board/useBoardInput";
import { countFilled, SHAPES, shapeOf, withDigit } from "../grid";
import { t } from "../texts";
import { clashOf, puzzleErrorText } from "./fileFaults";
import { t as faults } from "./fileFaults.texts";
import { SizeChoice } from "./SizeChoice";

/** Copying a layout takes minutes, which a stray tap beside the dialog must not undo. */
const typedIn = draft("typed-in", SHAPES[9].empty);
const pasted = draft("pasted", "");

interface TypedBoardProps {
  board: string;
  wrong?: number[];
  onChange(board: string): void;
}

function TypedBoard({ board, wrong, onChange }: TypedBoardProps) {
  const input = useBoardInput({
    board,
    pad: notePad(`typed-in:${board.length < 81 ? board.length : ""}`),
    isOpen: () => true,
    place: (cell, digit) => onChange(withDigit(board, cell, digit)),
    setPieces: (pieces) => onChange(pieces.reduce((now, piece) => withDigit(now, ...piece), board)),
  });
  return (
    <>
      {!countFilled(board) && (
        <SizeChoice value={input.size} onChange={(size) => onChange(SHAPES[size].empty)} />
      )}
      <Board key={input.size} board={board} givens={board} input={input} accents={{ wrong }} typesOn />
      <Tray input={input}>
        <EraserButton input={input} />
      </Tray>
    </>
  );
}

interface OwnLayoutProps {
  /** Open on the board rather than on the text field. */
  fromTheBox?: boolean;
  /** The draft stays if this fails or gives false. */
  onChosen(puzzle: CheckedPuzzle, fileName?: string): unknown;
  /** Whether `onChosen` takes all the puzzles of a file, and not just the first. */
  takesAll?: boolean;
  onClose(): void;
}

/** Asks for a puzzle by paste, file or copying, and says why if it will not do. */
export function OwnLayout({ fromTheBox = false, takesAll, onChosen, onClose }: OwnLayoutProps) {
  const [typing, setTyping] = useState(fromTheBox);
  const [error, setError] = useState<unknown>(null);
  const clash = clashOf(error);
  const edit = (draft: typeof pasted, value: string) => {
    draft.value = value;
    setError(null);
  };
  const use = async (file: Blob | string) => {
    try {
      const puzzle = await checkPuzzle(file);
      if (
        (await onChosen(puzzle, file instanceof File ? file.name.replace(/\.\w+$/, "") : undefined)) === false
      )
        return;
      if (puzzle.puzzles > 1 && !takesAll) notify(t("firstOfMany", { n: puzzle.puzzles }));
      if (typing) typedIn.value = shapeOf(typedIn.value).empty;
      if (file === pasted.value) pasted.value = "";
      onClose();
    } catch (failure) {
      setError(failure);
    }
  };

  return (
    <Dialog title={t("ownLayout")} onClose={onClose}>
      <Choice
        label={t("how")}
        value={typing}
        options={[
          [false, t("pasteTab")],
          [true, t("typeIn")],
        ]}
        onChange={(chosen) => {
          setTyping(chosen);
          setError(null);
        }}
      />
      {typing ? (
        <TypedBoard board={typedIn.value} wrong={clash?.cells} onChange={(board) => edit(typedIn, board)} />
      ) : (
        <TextArea
          label={t("paste")}
          value={pasted.value}
          rows={clash ? 2 : undefined}
          help={clash ? undefined : t("pasteHelp")}
          onChange={(text) => edit(pasted, text)}
        />
      )}
      {error !== null && (
        <p class="bad" role="alert">
          {puzzleErrorText(error)}
        </p>
      )}
      {clash && !typing && (
        <BoardPicture
          label={faults("asRead")}
          board={clash.layout}
          givens={clash.layout}
          accents={{ wrong: clash.cells }}
        />
      )}
      <div class="row even">
        {!typing && <FileButton label={t("chooseFile")} onFile={use} />}
        <Button kind="primary" onClick={() => use(typing ? typedIn.value : pasted.value)}>
          {t("usePuzzle")}
        </Button>
      </div>
    </Dialog>
  );
}
