import { expect, test } from "vitest";
import { range } from "../../lib/format";
import {
  boxAround,
  cornersOf,
  fromRed,
  HEIGHT,
  type Point,
  REACH,
  rotated,
  SIDE,
  toward,
  turnFor,
} from "./geometry";
import { stripOf, tableAngle } from "./tabletop/band";
import { frameFor, inSight, legibleZoom, withMargin } from "./tabletop/framing";

const onLattice = ({ x, y }: Point) => [Math.round(x / (SIDE / 2)) + 0, Math.round(y / HEIGHT) + 0];
const PHONE = { width: 346, height: 360 };

test("a cell's corners are where the rules put them", () => {
  expect(cornersOf("0,0").map(onLattice)).toEqual([
    [0, 0],
    [1, 1],
    [-1, 1],
  ]);
  expect(cornersOf("-1,2").map(onLattice)).toEqual([
    [2, 0],
    [1, -1],
    [3, -1],
  ]);
});

test.each(["R2G1B0", "G1B0R2", "B0R2G1"])("the rack's card turns until it lies as %s", (card) => {
  expect(fromRed(card)).toBe("R2G1B0");
  const red = rotated(toward(0, REACH), turnFor(card, "0,1"));
  const wanted = rotated(toward(card.indexOf("R") / 2, REACH), 180);
  expect([red.x, red.y]).toEqual([expect.closeTo(wanted.x), expect.closeTo(wanted.y)]);
});

test.each([
  ["level", (_x: number, y: number) => y],
  ["rising", (x: number, y: number) => (x + y) / 2],
  ["falling", (x: number, y: number) => (x - y) / 2],
] as const)("a %s band is drawn between its lines, and turned along the screen", (direction, lineOf) => {
  const band = { direction, low: -1, high: 1 };
  const strip = stripOf(band, 400);
  expect(strip.map((point) => lineOf(...(onLattice(point) as [number, number])))).toEqual([-1, -1, 1, 1]);
  const ends = (upright: boolean) =>
    strip.slice(0, 2).map((point) => rotated(point, tableAngle([band], upright)));
  expect(ends(true)[0]?.x).toBeCloseTo(ends(true)[1]?.x ?? 0);
  expect(ends(false)[0]?.y).toBeCloseTo(ends(false)[1]?.y ?? 0);
});

test.each([8, 20, 54])(
  "of %i cards, any that is wanted comes wholly in sight with numbers of 14 px",
  (count) => {
    const cards = range(count).map((index) =>
      cornersOf(`${index % 2},${(index >> 1) - 5}`).map((corner) => rotated(corner, 90)),
    );
    const whole = withMargin(boxAround(cards.flat()));
    for (const card of cards) {
      const frame = frameFor(whole, [card, ...cards], PHONE, legibleZoom(16));
      const { low, high } = inSight(frame, PHONE);
      expect(24 * frame.k).toBeGreaterThanOrEqual(14);
      for (const { x, y } of count > 20 ? card : cards.flat())
        expect([low.x < x && x < high.x, low.y < y && y < high.y]).toEqual([true, true]);
    }
  },
);
