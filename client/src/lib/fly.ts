import { reducedMotion } from "./settings";

const FLIGHT_MS = 500;

function middleOf(element: Element): string {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${x + width / 2}px ${y + height / 2}px`;
}

/** Lets a copy of a piece that has been laid fly to its place from a seat. The piece itself is there at once. */
export function flyFromSeat(seat: number, piece: Element | null): void {
  const from = document.querySelector(`.seat[data-seat="${seat}"]`);
  if (!from || !piece || reducedMotion()) return;
  const copy = document.body.appendChild(piece.cloneNode(true) as SVGElement);
  const { width } = piece.getBoundingClientRect();
  copy.classList.add("flying-piece");
  copy.style.setProperty("--size", `${width}px`);
  const path = [
    { translate: middleOf(from), scale: 0.8 },
    { scale: 2 },
    { translate: middleOf(piece), scale: 1 },
  ];
  piece.animate({ opacity: [0.25, 0.25] }, FLIGHT_MS);
  const flight = copy.animate(path, { duration: FLIGHT_MS, easing: "ease-in-out" });
  flight.onfinish = flight.oncancel = () => copy.remove();
}

/** Lets points fly from where they were earned to a seat's score. */
export function flyToScore(seat: number, earned: [from: Element | null | undefined, text: string][]): void {
  const score = document.querySelector(`.seat[data-seat="${seat}"] .seat-facts b`);
  if (!score || reducedMotion()) return;
  earned.forEach(([from, text], index) => {
    if (!from) return;
    const points = document.body.appendChild(document.createElement("span"));
    Object.assign(points, { className: "flying-points", textContent: text, ariaHidden: "true" });
    const path = [
      { translate: middleOf(from), scale: 0, opacity: 1 },
      { translate: middleOf(from), scale: 1.3, opacity: 1, offset: 0.35, easing: "ease-in" },
      { translate: middleOf(score), scale: 0.7, opacity: 0.6 },
    ];
    const flight = points.animate(path, { duration: 1100, delay: 300 + index * 140, fill: "backwards" });
    flight.onfinish = flight.oncancel = () => points.remove();
  });
}
