import { sudoku } from "../../../../src/speeltafel/games/pieces.json";
import { classes } from "../../lib/format";
import { me } from "../../store/people";
import { SHAPES, sizeName } from "../../sudoku/grid";
import { Star } from "../../sudoku/stars/Stars";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { Portrait } from "../../ui/Portrait";
import { t } from "../texts";
import { isTaken, openStep, STEPS, type Step, suggestedStep } from "./steps";

const IN_A_ROW = 3;

/** A little board of that size, with about as many gaps. */
export function StepPicture({ step: { size, gaps, level } }: { step: Step }) {
  const { cells, rowOf, columnOf, boxRows, boxColumns } = SHAPES[size];
  const empty = gaps ?? cells.length * (0.35 + 0.08 * level);
  const digitAt = (row: number, column: number) =>
    (row * boxColumns + Math.floor(row / boxRows) + column) % size;
  return (
    <svg class="mini-board step-picture" viewBox={`-0.7 -0.7 ${size + 0.4} ${size + 0.4}`} aria-hidden="true">
      {cells
        .filter((cell) => (cell * 11 + 5) % cells.length >= empty)
        .map((cell) => (
          <circle
            key={cell}
            cx={columnOf(cell)}
            cy={rowOf(cell)}
            r="0.42"
            fill={sudoku[digitAt(rowOf(cell), columnOf(cell))]?.hex}
          />
        ))}
    </svg>
  );
}

const stepName = ({ number, size }: Step): string => `${t("stepN", { n: number })} · ${sizeName(size)}`;

/** A line for a list, which opens this step. */
export const StepLink = ({ step, class: className }: { step: Step; class?: string }) => (
  <Button kind="quiet" class={classes("line-link step-link", className)} onClick={() => openStep(step)}>
    <StepPicture step={step} />
    <span class="grow">
      <b>{t(step.number > 1 ? "nextStep" : "firstStep")}</b>
      <small>{stepName(step)}</small>
    </span>
    <Icon name="next" />
  </Button>
);

/** The steps wind upward, three in a row. The person's picture stands on the one that suits them, and all are open. */
export function PathMap() {
  const here = suggestedStep();
  const placeOf = (index: number) => {
    const row = Math.floor(index / IN_A_ROW);
    const column = row % 2 ? IN_A_ROW - 1 - (index % IN_A_ROW) : index % IN_A_ROW;
    return { row: STEPS.length / IN_A_ROW - 1 - row, column };
  };
  const trail = STEPS.map((_, index) => placeOf(index)).map(
    ({ row, column }) => `${column + 0.5},${row + 0.5}`,
  );
  return (
    <div class="path">
      <svg
        class="trail"
        viewBox={`0 0 ${IN_A_ROW} ${STEPS.length / IN_A_ROW}`}
        preserveAspectRatio="none"
        aria-hidden="true"
      >
        <polyline points={trail.join(" ")} />
      </svg>
      {STEPS.map((step, index) => {
        const { row, column } = placeOf(index);
        const state = [stepName(step), isTaken(step) && t("stepTaken"), step === here && t("youAreHere")];
        return (
          <div
            key={step.id}
            class={classes("stop", step === here && "here")}
            style={{ gridArea: `${row + 1} / ${column + 1}` }}
          >
            <Button label={state.filter(Boolean).join(", ")} onClick={() => openStep(step)}>
              <StepPicture step={step} />
            </Button>
            {isTaken(step) && <Star won />}
            {step === here && (me.value.name ? <Portrait {...me.value} /> : <Icon name="play" />)}
          </div>
        );
      })}
    </div>
  );
}
