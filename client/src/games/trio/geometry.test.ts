import { expect, test } from "vitest";
import { range } from "../../lib/format";
import { stripOf, tableAngle } from "./band";
import { cornersOf, fromRed, HEIGHT, type Point, REACH, rotated, SIDE, toward, turnFor } from "./geometry";
import { lanesFor } from "./lanes";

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

test.each([
  [8, 0.9],
  [30, 0.68],
  [54, 0.5],
])("each of %i cards is in one lane and wholly in sight, at a zoom of %f or more", (count, leastZoom) => {
  const cells = range(count).map((index) => `${index % 2},${Math.floor(index / 2) - 5}`);
  const { zoom, lanes } = lanesFor(cells, 90, PHONE, "y");
  expect(zoom).toBeGreaterThan(leastZoom);
  for (const cell of cells) {
    const [lane, ...others] = lanes.filter(({ beyond }) => !beyond(cell));
    expect(others).toEqual([]);
    for (const { x, y } of cornersOf(cell).map((corner) => rotated(corner, 90))) {
      expect(Math.abs(x + (lane?.shift.x ?? 1e9)) * zoom).toBeLessThan(PHONE.width / 2);
      expect(Math.abs(y + (lane?.shift.y ?? 1e9)) * zoom).toBeLessThan(PHONE.height / 2);
    }
  }
});
