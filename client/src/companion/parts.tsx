import { isolated, listed } from "../lib/format";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { t } from "./texts";

interface CounterProps {
  /** Names the buttons: whose what. */
  what: string;
  caption: string;
  value: number;
  most?: number;
  onChange(value: number): void;
}

export function Counter({ what, caption, value, most = Infinity, onChange }: CounterProps) {
  return (
    <div class="counter">
      <Button
        repeats
        icon="minus"
        label={t("less", { what })}
        disabled={value === 0}
        onClick={() => onChange(value - 1)}
      />
      <span aria-live="polite">
        <b>{value}</b>
        <small>{caption}</small>
      </span>
      <Button
        kind="primary"
        repeats
        icon="plus"
        label={t("more", { what })}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </div>
  );
}

export const withValue = <T,>(values: T[], index: number, value: T): T[] =>
  values.map((other, at) => (at === index ? value : other));

export const leaders = (scores: number[]): number[] =>
  scores.flatMap((score, seat) => (score === Math.max(...scores) ? [seat] : []));

export function winnersWords(names: string[], winners: number[]): string {
  const won = winners.map((seat) => isolated(names[seat] ?? ""));
  return won.length > 1 ? common("shareWin", { names: listed(won) }) : common("wins", { name: won[0] });
}
