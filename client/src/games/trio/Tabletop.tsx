import type { TrioBand, TrioCard } from "../../api/types";
import { classes, range } from "../../lib/format";
import { useChange, useSize } from "../../lib/hooks";
import { Button } from "../../ui/Button";
import { RUNS, stripOf, tableAngle } from "./band";
import { type Camera, clamp, fitting, following, inView, onScreen, READABLE_ZOOM, type Size } from "./camera";
import { boxAround, cornersOf, middleOf, type Point, polygon, rotated } from "./geometry";
import { CornerPoints, LaidCard, type Laying, type Place, PlaceMark } from "./Marks";
import { cardWords, cellWords, t } from "./texts";
import { useCamera } from "./useCamera";
import "./trio.css";

const FAR = 6000;
const EDGE_INSET = 30;

interface TabletopProps {
  cards: TrioCard[];
  band: TrioBand[];
  /** Cells to keep in view besides the cards, so that the view need not jump when they light up. */
  room?: string[];
  /** The card laid last, with what each corner gave. */
  last?: Laying;
  /** A card that is not laid (yet), held over its place. */
  preview?: Laying;
  places?: Place[];
  onPlace?(cell: string): void;
  /** Keep the whole table in view, however small that makes it. */
  whole?: boolean;
}

interface OutOfSight {
  spots: Point[];
  camera: Camera;
  size: Size;
  goTo(spot: Point): void;
}

/** A button at each end of the view beyond which lit places lie. */
function MorePlaces({ spots, camera, size, goTo }: OutOfSight) {
  const hidden = spots.filter((spot) => !inView(spot, camera, size, 8));
  const side = (spot: Point) => {
    const { x, y } = onScreen(spot, camera);
    return Math.abs(x) / size.width > Math.abs(y) / size.height ? (x > 0 ? 0 : 2) : y > 0 ? 1 : 3;
  };
  const distance = ({ x, y }: Point) => Math.hypot(x - camera.x, y - camera.y);
  return range(4).map((quarter) => {
    const beyond = hidden.filter((spot) => side(spot) === quarter).sort((a, b) => distance(a) - distance(b));
    const [nearest] = beyond;
    if (!nearest) return null;
    const { x, y } = rotated({ x: FAR, y: 0 }, quarter * 90);
    const inset = (at: number, length: number) =>
      `${clamp(at + length / 2, EDGE_INSET, length - EDGE_INSET)}px`;
    return (
      <span
        key={quarter}
        class="more-places"
        style={{ left: inset(x, size.width), top: inset(y, size.height), "--points": `${quarter * 90}deg` }}
      >
        <Button icon="next" label={t("morePlaces", { n: beyond.length })} onClick={() => goTo(nearest)} />
      </span>
    );
  });
}

/** An arrow for each way that the band can still run. */
const Compass = ({ band, angle }: { band: TrioBand[]; angle: number }) => (
  <svg class="compass" viewBox="-24 -24 48 48" role="img" aria-label={t("directions", { n: band.length })}>
    {band.map(({ direction }) => (
      <path
        key={direction}
        d="M-18 0h36M-14-4l-4 4 4 4M14-4l4 4-4 4"
        transform={`rotate(${RUNS[direction] + angle})`}
      />
    ))}
  </svg>
);

function View({ size, ...props }: TabletopProps & { size: Size }) {
  const { cards, band, room = [], last, preview, places = [], onPlace, whole } = props;
  const angle = tableAngle(band, innerWidth < innerHeight && size.height > size.width * 0.7);
  const seen = (cell: string) => rotated(middleOf(cell), angle);
  const cells = [...cards.map(({ cell }) => cell), ...room, ...(preview ? [preview.cell] : [])];
  const bounds = boxAround(cells.flatMap((cell) => cornersOf(cell)).map((point) => rotated(point, angle)));
  const newest = seen(cards.at(-1)?.cell ?? "0,0");
  const spots = places.map(({ cell }) => seen(cell));
  const gap = ({ x, y }: Point) => Math.hypot(x - newest.x, y - newest.y);
  const focus = preview ? seen(preview.cell) : ([...spots].sort((a, b) => gap(a) - gap(b))[0] ?? newest);

  const view = useCamera(whole ? fitting(bounds, size) : following(bounds, focus, size), bounds);
  const { camera } = view;
  useChange(`${cards.length}:${angle}`, view.follow);
  useChange(places.map(({ cell }) => cell).join(" "), () => {
    if (camera.zoom < READABLE_ZOOM || !spots.some((spot) => inView(spot, camera, size))) view.follow();
  });
  const goTo = (spot: Point) => view.glideTo(following(bounds, spot, size));

  const transform = `translate(${size.width / 2}px, ${size.height / 2}px) scale(${camera.zoom}) translate(${-camera.x}px, ${-camera.y}px) rotate(${angle}deg)`;
  return (
    <>
      <svg class="felt" role="presentation" {...view.handlers}>
        <g class={classes(view.gliding && "gliding")} style={{ transform }}>
          {band.map((strip) => (
            <polygon key={strip.direction} class="band" points={polygon(stripOf(strip, FAR))} />
          ))}
          {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: cards take no focus; a list reads them out */}
          <g aria-hidden="true">
            {cards.map(({ card, cell }, index) => (
              <LaidCard
                key={cell}
                card={card}
                cell={cell}
                tableAngle={angle}
                newest={index > 0 && index === cards.length - 1}
              />
            ))}
          </g>
          {places.map((place) => (
            <PlaceMark
              key={place.cell}
              {...place}
              tableAngle={angle}
              onChoose={() => onPlace?.(place.cell)}
              onReached={() => !inView(seen(place.cell), camera, size) && goTo(seen(place.cell))}
            />
          ))}
          {preview && <LaidCard key={preview.cell} {...preview} tableAngle={angle} held />}
          {preview && <CornerPoints key="preview" {...preview} tableAngle={angle} />}
          {last && !preview && !places.length && (
            <CornerPoints key={last.cell} {...last} tableAngle={angle} />
          )}
        </g>
      </svg>
      <Compass band={band} angle={angle} />
      <MorePlaces spots={spots} camera={camera} size={size} goTo={goTo} />
      <div class="zoom">
        <Button repeats icon="plus" label={t("zoomIn")} onClick={() => view.nudge({ x: 0, y: 0 }, 1.4)} />
        <Button
          repeats
          icon="minus"
          label={t("zoomOut")}
          onClick={() => view.nudge({ x: 0, y: 0 }, 1 / 1.4)}
        />
        <Button icon="fit" label={t("showAll")} onClick={() => view.glideTo(fitting(bounds, size))} />
      </div>
    </>
  );
}

/** The table with its cards. The view follows the play, and can be dragged and pinched. */
export function Tabletop(props: TabletopProps) {
  const [element, size] = useSize();
  return (
    <section class="tabletop bamboo" aria-label={t("table")}>
      <div ref={element}>{size && <View size={size} {...props} />}</div>
      <ol class="unseen" aria-label={t("laidCards")}>
        {props.cards.map(({ card, cell }) => (
          <li key={cell}>{`${cellWords(cell)}: ${cardWords(card)}`}</li>
        ))}
      </ol>
    </section>
  );
}
