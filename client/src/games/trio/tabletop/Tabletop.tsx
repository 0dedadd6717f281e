import type { TrioBand, TrioCard } from "../../../api/types";
import { classes, signed } from "../../../lib/format";
import { useSize } from "../../../lib/hooks";
import { Button } from "../../../ui/Button";
import { boxAround, cornersOf, middleOf, type Point, polygon, rotated } from "../geometry";
import { cardWords, cellWords, t } from "../texts";
import { stripOf, tableAngle } from "./band";
import { centredOn, frameFor, inSight, legibleZoom, type Size, withMargin } from "./framing";
import { Laid } from "./Laid";
import { CornerPoints, HeldCard, type Laying, type Place, PlaceMark } from "./Marks";
import { Overview } from "./Overview";
import { usePanning } from "./usePanning";

const FAR = 6000;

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
  /** It is only a picture, so the whole band stays in sight however small it gets. */
  untouched?: boolean;
}

function OnTheFelt({
  angle,
  onReach,
  ...props
}: TabletopProps & { angle: number; onReach(cell: string): void }) {
  const { cards, band, last, preview, places = [], onPlace } = props;
  const scoring = preview ?? (places.length ? undefined : last);
  const seatsAt = rotated({ x: 900, y: 0 }, -angle);
  return (
    <>
      {band.map((strip) => (
        <polygon key={strip.direction} class="band" points={polygon(stripOf(strip, FAR))} />
      ))}
      {places.map((place) => (
        <PlaceMark
          key={place.cell}
          {...place}
          tableAngle={angle}
          onFocus={() => onReach(place.cell)}
          onChoose={() => onPlace?.(place.cell)}
        />
      ))}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: cards take no focus; a list reads them out */}
      <g class="laid" aria-hidden="true" style={{ "--seats-at": `${seatsAt.x}px ${seatsAt.y}px` }}>
        <Laid cards={cards} tableAngle={angle} arriving={cards.slice(1).at(-1)?.cell} />
      </g>
      {preview && <HeldCard key={preview.cell} {...preview} tableAngle={angle} />}
      {scoring && <CornerPoints key={`+${scoring.cell}`} {...scoring} tableAngle={angle} />}
    </>
  );
}

const bestFirst = (places: Place[]): Place[] => [...places].sort((a, b) => (b.points ?? 0) - (a.points ?? 0));

function View({ size, ...props }: TabletopProps & { size: Size }) {
  const { cards, band, room = [], places = [], preview, untouched } = props;
  const upright = innerWidth < innerHeight && size.height > size.width * 0.7;
  const [angle, along] = [tableAngle(band, upright), upright ? "y" : "x"] as const;
  const corners = ({ cell }: { cell: string }) => cornersOf(cell).map((point) => rotated(point, angle));
  const middle = (cell: string) => rotated(middleOf(cell), angle);
  const open = room.map((cell) => ({ cell }));
  const whole = withMargin(boxAround([...cards, ...open].flatMap(corners)));
  const wanted = [...(preview ? [preview] : []), ...bestFirst(places), ...cards.slice(-1), ...open].map(
    corners,
  );
  const textSize = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  const { felt, frame, byHand, goTo } = usePanning(
    frameFor(whole, wanted, size, untouched ? 0 : legibleZoom(textSize)),
    whole,
    size,
  );

  const shown = inSight(frame, size);
  const show = (point: Point) => goTo(centredOn(point, frame.k, whole, size));
  const isHidden = (point: Point, axis: "x" | "y") =>
    point[axis] < shown.low[axis] + 20 || point[axis] > shown.high[axis] - 20;
  const reach = (cell: string) =>
    (isHidden(middle(cell), "x") || isHidden(middle(cell), "y")) && show(middle(cell));
  const ends = (["low", "high"] as const).flatMap((end) => {
    const isBeyond = (point: Point) => (end === "low" ? -1 : 1) * (point[along] - shown[end][along]) > 1;
    const best = bestFirst(places).find((place) => corners(place).some(isBeyond));
    const farEnd = {
      x: (whole.low.x + whole.high.x) / 2,
      y: (whole.low.y + whole.high.y) / 2,
      [along]: whole[end][along],
    };
    return isBeyond(whole[end]) ? [{ end, best, point: best ? middle(best.cell) : farEnd }] : [];
  });
  return (
    <div class={classes(`runs-${along}`, !untouched && "pans")}>
      <svg ref={untouched ? undefined : felt} class="felt" role="presentation">
        <g
          class={classes(!byHand && "gliding")}
          style={{ transform: `translate(${frame.x}px, ${frame.y}px) scale(${frame.k}) rotate(${angle}deg)` }}
        >
          <OnTheFelt {...props} angle={angle} onReach={reach} />
        </g>
      </svg>
      {ends.length > 0 && (
        <Overview
          whole={whole}
          shown={shown}
          cards={cards.map(corners)}
          places={places.map(corners)}
          onPoint={show}
        />
      )}
      {ends.map(({ end, best, point }) => {
        const points = typeof best?.points === "number" ? signed(best.points) : undefined;
        const label = best ? t("fitsThere") : t(end === "low" ? "toOneEnd" : "toOtherEnd");
        return (
          <Button
            key={end}
            class={classes("to-end", end, best && "lit")}
            icon={end === "low" ? "back" : "next"}
            label={points ? `${points}: ${label}` : label}
            onClick={() => show(point)}
          >
            {points}
          </Button>
        );
      })}
    </div>
  );
}

/** The table with its band of cards, which can be panned and pinched. */
export function Tabletop(props: TabletopProps) {
  const [element, size] = useSize();
  return (
    <section class="tabletop bamboo" aria-label={t("table")}>
      <div ref={element}>{size && <View size={size} {...props} />}</div>
      <p class="unseen">{t("directions", { n: props.band.length })}</p>
      <ol class="unseen" aria-label={t("laidCards")}>
        {props.cards.map(({ card, cell }) => (
          <li key={cell}>{`${cellWords(cell)}: ${cardWords(card)}`}</li>
        ))}
      </ol>
    </section>
  );
}
