import { hopAt } from "../board/hops";
import { Piece } from "../board/Piece";

interface LineupProps {
  digits: number[];
  /** The pieces that hop on the board, in their order. Each one's twin here then steps back. */
  seen: number[];
  label: string;
}

/** All kinds of piece side by side, of which the missing one is left. */
export const Lineup = ({ digits, seen, label }: LineupProps) => (
  <div class="lineup" role="img" aria-label={label}>
    {digits.map((digit) => (
      <span
        key={digit}
        class={seen.includes(digit) ? "seen" : "left"}
        style={hopAt(seen.includes(digit) ? seen.indexOf(digit) : seen.length)}
      >
        <Piece digit={digit} />
      </span>
    ))}
  </div>
);
