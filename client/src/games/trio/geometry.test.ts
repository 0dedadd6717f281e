import { expect, test } from "vitest";
import { stripOf, tableAngle } from "./band";
import { following, inView, moved, onScreen, READABLE_ZOOM } from "./camera";
import { cornersOf, fromRed, HEIGHT, type Point, REACH, rotated, SIDE, toward, turnFor } from "./geometry";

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

test("with all 54 cards down the view stays readable and shows the newest", () => {
  const table = { left: 0, right: 2 * HEIGHT, top: 0, bottom: 14 * SIDE };
  for (const y of [50, 700, 1350]) {
    const camera = following(table, { x: 40, y }, PHONE);
    expect(camera.zoom).toBe(READABLE_ZOOM);
    expect(inView({ x: 40, y }, camera, PHONE)).toBe(true);
  }
});

test("a pinch keeps what is under the fingers under them", () => {
  const camera = moved({ x: 0, y: 0, zoom: 1 }, { x: 30, y: 0 }, { x: 50, y: 20 }, 2, {
    left: -99,
    right: 99,
    top: -99,
    bottom: 99,
  });
  expect(onScreen({ x: 30, y: 0 }, camera)).toEqual({ x: 50, y: 20 });
});
