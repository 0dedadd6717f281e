import { useEffect, useState } from "preact/hooks";
import { isRefusal } from "../../api/errors";
import { scanPhoto } from "../../api/puzzles";
import { errorText } from "../../texts/errors";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { confirmed } from "../../ui/Dialog";
import { shapeOf } from "../grid";
import { clashOf, puzzleErrorText } from "../layouts/fileFaults";
import { TypedBoard } from "../layouts/TypedBoard";
import { t as sudoku } from "../texts";
import { Corners, withinPhoto } from "./Corners";
import { opened, type Photo, type Spot, straightened } from "./pictures";
import { t } from "./texts";

const FIRST_CORNERS: Spot[] = [
  [0.15, 0.15],
  [0.85, 0.15],
  [0.85, 0.85],
  [0.15, 0.85],
];

interface Reading {
  layout: string;
  unsure: number[];
  /** The address of the straightened photo. */
  picture: string;
}

const Fault = ({ children }: { children: string }) => (
  <p class="bad" role="alert">
    {children}
  </p>
);

const isNotFound = (error: unknown) => isRefusal(error, "no_grid") || isRefusal(error, "no_puzzle_in_grid");

function outerCorners(crossings: Spot[][]): Spot[] {
  const [top = [], bottom = []] = [crossings[0], crossings.at(-1)];
  return ([top[0], top.at(-1), bottom.at(-1), bottom[0]] as Spot[]).map(withinPhoto);
}

interface FromPhotoProps {
  file: Blob;
  /** It fails if the puzzle will not do. */
  onUse(layout: string): Promise<unknown>;
  onBack(): void;
}

/** Reads a photo, and lets a person mend the reading or point out the grid. The photo is kept nowhere. */
export function FromPhoto({ file, onUse, onBack }: FromPhotoProps) {
  const [photo, setPhoto] = useState<Photo>();
  const [reading, setReading] = useState<Reading>();
  const [corners, setCorners] = useState(FIRST_CORNERS);
  const [pointing, setPointing] = useState(false);
  const [hasPointed, setHasPointed] = useState(false);
  const [error, setError] = useState<unknown>(null);

  const read = async ({ toSend, pixels }: Photo, within?: Spot[]) => {
    const { layout, unsure, crossings } = await scanPhoto(toSend, within);
    const picture = straightened(pixels, crossings as Spot[][]);
    setReading({ layout, unsure: unsure.map(shapeOf(layout).cellFromName), picture });
    setCorners(outerCorners(crossings as Spot[][]));
    point(false);
  };
  const point = (on: boolean) => {
    setPointing(on);
    setError(null);
  };
  const readWithinDots = (shown: Photo) =>
    read(shown, corners).catch((failure) => {
      setHasPointed(true);
      setError(failure);
    });
  const start = async () => {
    setError(null);
    try {
      const decoded = await opened(file);
      setPhoto(decoded);
      await read(decoded);
    } catch (failure) {
      setPointing(isNotFound(failure));
      setError(failure);
    }
  };
  useEffect(() => void start(), []);

  const back = (
    <Button icon="camera" onClick={onBack}>
      {t("otherPhoto")}
    </Button>
  );

  if (photo && pointing)
    return (
      <>
        {error !== null && (
          <Fault>{hasPointed && isNotFound(error) ? t("notWithinDots") : errorText(error)}</Fault>
        )}
        <p>{t("dragCorners")}</p>
        <Corners photo={photo} corners={corners} onChange={setCorners} />
        <div class="row even">
          {reading ? <Button onClick={() => point(false)}>{common("cancel")}</Button> : back}
          <Button kind="primary" onClick={() => readWithinDots(photo)}>
            {t("read")}
          </Button>
        </div>
      </>
    );

  if (!reading)
    return error === null ? (
      <p class="loading" role="status">
        {t("reading")}
      </p>
    ) : (
      <>
        <Fault>{errorText(error)}</Fault>
        <div class="row even">
          {back}
          {photo && <Button onClick={start}>{common("retry")}</Button>}
        </div>
      </>
    );

  const mend = (layout: string) => {
    const unsure = reading.unsure.filter((cell) => layout[cell] === reading.layout[cell]);
    setReading({ ...reading, layout, unsure });
    setError(null);
  };
  // A misread puzzle can have one solution too, which then is not that of the puzzle on paper.
  const use = async () => {
    const n = reading.unsure.length;
    if (!n || (await confirmed(t("uncheckedSure", { n }), t("isTheSame")))) await onUse(reading.layout);
  };
  return (
    <>
      {error === null ? (
        <p role="status">{t(reading.unsure.length ? "checkMarked" : "compare")}</p>
      ) : (
        <Fault>{puzzleErrorText(error)}</Fault>
      )}
      <div class="stack over-photo" style={{ "--photo": `url(${reading.picture})` }}>
        <TypedBoard
          board={reading.layout}
          accents={{ unsure: reading.unsure, wrong: clashOf(error)?.cells }}
          onChange={mend}
        />
      </div>
      <Button kind="primary" onClick={() => use().catch(setError)}>
        {sudoku("usePuzzle")}
      </Button>
      <div class="row even">
        {back}
        <Button onClick={() => point(true)}>{t("moveCorners")}</Button>
      </div>
    </>
  );
}
