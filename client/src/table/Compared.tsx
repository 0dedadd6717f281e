import type { ComponentChildren } from "preact";
import type { Moment } from "../api/types";
import { t } from "./texts";

interface ComparedProps {
  moment: Moment;
  /** A move as a picture, and in words. */
  draw(move: string, isPlayed: boolean): [picture: ComponentChildren, words: string];
}

/** The move that was played, beside the better one if there is any. */
export function Compared({ moment: { move, better }, draw }: ComparedProps) {
  const sides = [["played", move] as const, ...better.slice(0, 1).map((other) => ["better", other] as const)];
  return (
    <div class="compared side-by-side">
      {sides
        .filter(([side, shown]) => side === "played" || shown !== move)
        .map(([side, shown], _, all) => {
          const [picture, words] = draw(shown, side === "played");
          return (
            <figure key={side} class={all.length > 1 ? side : "better"}>
              <figcaption>
                <b>{t(side)}:</b> {words}
              </figcaption>
              {picture}
            </figure>
          );
        })}
    </div>
  );
}
