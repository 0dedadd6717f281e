import type { TrioBand, TrioCard } from "../../api/types";
import { useSize } from "../../lib/hooks";
import { stripOf, tableAngle } from "./band";
import { polygon } from "./geometry";
import { Laid } from "./Laid";
import { type Lane, lanesFor, type Size } from "./lanes";
import { CornerPoints, HeldCard, type Laying, type Place, PlaceMark } from "./Marks";
import { cardWords, cellWords, t } from "./texts";
import "./trio.css";

const FAR = 6000;
/** So many half cards of the next lane show faintly, to tell that the band goes on. */
const ECHO = 3;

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
}

function LaneOfTable({ lane, angle, ...props }: TabletopProps & { lane: Lane; angle: number }) {
  const { cards, band, last, preview, places = [], onPlace } = props;
  const isOwn = ({ cell }: { cell: string }) => !lane.beyond(cell);
  const echoes = cards.filter((card) => !isOwn(card) && lane.beyond(card.cell) <= ECHO);
  const scoring = preview ?? (places.length ? undefined : last);
  return (
    <>
      {band.map((strip) => (
        <polygon key={strip.direction} class="band" points={polygon(stripOf(strip, FAR))} />
      ))}
      {places.filter(isOwn).map((place) => (
        <PlaceMark key={place.cell} {...place} tableAngle={angle} onChoose={() => onPlace?.(place.cell)} />
      ))}
      {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: cards take no focus; a list reads them out */}
      <g class="laid" aria-hidden="true">
        <g class="echo">
          <Laid cards={echoes} tableAngle={angle} />
        </g>
        <Laid cards={cards.filter(isOwn)} tableAngle={angle} arriving={cards.slice(1).at(-1)?.cell} />
      </g>
      {preview && isOwn(preview) && <HeldCard key={preview.cell} {...preview} tableAngle={angle} />}
      {scoring && isOwn(scoring) && <CornerPoints key={`+${scoring.cell}`} {...scoring} tableAngle={angle} />}
    </>
  );
}

function View({ size, ...props }: TabletopProps & { size: Size }) {
  const { cards, band, room = [] } = props;
  const upright = innerWidth < innerHeight && size.height > size.width * 0.7;
  const angle = tableAngle(band, upright);
  const runs = band.length > 1 ? undefined : upright ? "y" : "x";
  const { zoom, lanes } = lanesFor([...cards.map(({ cell }) => cell), ...room], angle, size, runs);
  const middle = `translate(${size.width / 2}px, ${size.height / 2}px) scale(${zoom})`;
  return (
    <svg class="felt" role="presentation">
      {lanes.map((lane, index) => (
        <g
          key={index}
          class="lane"
          style={{
            transform: `${middle} translate(${lane.shift.x}px, ${lane.shift.y}px) rotate(${angle}deg)`,
          }}
        >
          <LaneOfTable {...props} lane={lane} angle={angle} />
        </g>
      ))}
    </svg>
  );
}

/** The table with its cards, all of them in sight. */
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
