import { useSize } from "../lib/hooks";

interface Series {
  name: string;
  points: [x: number, y: number][];
}

interface ChartProps {
  /** Says in words what the chart shows. */
  label: string;
  series: Series[];
  /** The lowest and the highest value must be among these. */
  yTicks: number[];
  yLabel(y: number): string;
  xLabel(x: number): string;
  /** An area behind the lines, such as the middle half of a class. */
  band?: { name: string; points: [x: number, low: number, high: number][] };
  dots?: boolean;
  cursor?: number;
  onPick?(x: number): void;
}

const INSET = { left: 44, right: 8, top: 8, bottom: 22 };
/** Lines differ in dashes as well as in colour. */
const DASHES = ["none", "7 4", "2 4", "10 4 2 4"];

/** Round values from 0 (or below) up past the highest. */
export function ticksFor(values: number[], steps = [1, 2, 5, 10, 20, 50, 100, 200, 500]): number[] {
  const [low, high] = values.reduce(([a, b], value) => [Math.min(a, value), Math.max(b, value)], [0, 1] as [
    number,
    number,
  ]);
  const step = steps.find((size) => (high - low) / size <= 4) ?? (high - low) / 4;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

export function Chart({ label, series, band, yTicks, yLabel, xLabel, dots, cursor, onPick }: ChartProps) {
  const [element, size] = useSize();
  const { width, height } = size ?? { width: 300, height: 150 };
  const xs = series.flatMap(({ points }) => [points[0]?.[0] ?? 0, points.at(-1)?.[0] ?? 0]);
  const [firstX, lastX, lowY, highY] = [
    Math.min(...xs),
    Math.max(...xs),
    Math.min(...yTicks),
    Math.max(...yTicks),
  ];
  const across = width - INSET.left - INSET.right;
  const toX = (x: number) => INSET.left + (lastX === firstX ? 0.5 : (x - firstX) / (lastX - firstX)) * across;
  const toY = (y: number) => INSET.top + ((highY - y) / (highY - lowY)) * (height - INSET.top - INSET.bottom);
  const pick = (event: PointerEvent) => {
    if (!event.buttons) return;
    const offset = event.clientX - (event.currentTarget as Element).getBoundingClientRect().left - INSET.left;
    onPick?.(firstX + (offset / across) * (lastX - firstX));
  };

  return (
    <div>
      <div ref={element} class="chart">
        <svg role="img" aria-label={label} onPointerDown={pick} onPointerMove={pick}>
          {yTicks.map((y) => (
            <g key={y} class="chart-tick" transform={`translate(0 ${toY(y)})`}>
              <line x1={INSET.left} x2={width - INSET.right} />
              <text x={INSET.left - 6} y="4" text-anchor="end">
                {yLabel(y)}
              </text>
            </g>
          ))}
          <g class="chart-tick" transform={`translate(0 ${height - 4})`}>
            <text x={INSET.left}>{xLabel(firstX)}</text>
            <text x={width - INSET.right} text-anchor="end">
              {xLabel(lastX)}
            </text>
          </g>
          {band && (
            <polygon
              class="chart-band"
              points={[
                ...band.points.map(([x, low]) => `${toX(x)},${toY(low)}`),
                ...band.points.map(([x, , high]) => `${toX(x)},${toY(high)}`).reverse(),
              ].join(" ")}
            />
          )}
          {series.map(({ points }, index) => (
            <g key={index} class={`chart-line seat-${index % 4}`}>
              <polyline
                points={points.map(([x, y]) => `${toX(x)},${toY(y)}`).join(" ")}
                stroke-dasharray={DASHES[index % 4]}
              />
              {dots && points.map(([x, y]) => <circle key={x} cx={toX(x)} cy={toY(y)} r="3.5" />)}
            </g>
          ))}
          {cursor !== undefined && (
            <line class="chart-cursor" x1={toX(cursor)} x2={toX(cursor)} y1={INSET.top} y2={toY(lowY)} />
          )}
        </svg>
      </div>
      {(series.length > 1 || band) && (
        <ul class="plain legend">
          {series.map(({ name }, index) => (
            <li key={index} class="row">
              <svg class={`chart-line seat-${index % 4}`} viewBox="0 0 28 6" aria-hidden="true">
                <polyline points="1,3 27,3" stroke-dasharray={DASHES[index % 4]} />
              </svg>
              <bdi class="name">{name}</bdi>
            </li>
          ))}
          {band && (
            <li class="row">
              <svg viewBox="0 0 28 12" aria-hidden="true">
                <rect class="chart-band" width="28" height="12" />
              </svg>
              {band.name}
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
