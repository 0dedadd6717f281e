import { classes } from "../lib/format";
import { useChange } from "../lib/hooks";
import { play } from "../lib/sound";
import { common } from "../texts/texts";

const HURRY_SECONDS = 5;

interface ClockRingProps {
  msLeft: number;
  msTotal: number;
  /** Whether the last seconds tick aloud. */
  audible: boolean;
}

export function ClockRing({ msLeft, msTotal, audible }: ClockRingProps) {
  const seconds = Math.ceil(Math.max(0, msLeft) / 1000);
  const hurry = seconds <= HURRY_SECONDS;
  useChange(seconds, () => audible && hurry && seconds > 0 && play("tick"));
  return (
    <div
      class={classes("ring", hurry && "hurry")}
      role="timer"
      aria-label={common("secondsLeft", { n: seconds })}
    >
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <circle class="ring-track" cx="20" cy="20" r="17" />
        <circle
          class="ring-left"
          cx="20"
          cy="20"
          r="17"
          pathLength="1"
          stroke-dasharray={`${Math.min(1, Math.max(0, msLeft / msTotal))} 1`}
        />
      </svg>
      <span>{seconds}</span>
    </div>
  );
}
