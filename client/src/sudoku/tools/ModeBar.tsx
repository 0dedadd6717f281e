import { Button } from "../../ui/Button";
import type { IconName } from "../../ui/Icon";
import type { BoardInput } from "../board/useBoardInput";
import { MODES, type Mode } from "./noting";
import { t } from "./texts";

const ICONS: Record<Mode, IconName> = {
  piece: "digit",
  corners: "corners",
  marks: "centre",
  colours: "striped",
  tints: "ringed",
  lines: "line",
};

/** For someone with the solver's tools: what a digit does, and whether a tap adds to the chosen squares. */
export function ModeBar({
  input: { mode, setMode, tools },
}: {
  input: Pick<BoardInput, "mode" | "setMode" | "tools">;
}) {
  if (!tools) return null;
  return (
    <fieldset class="actions modes" aria-label={t("modes")}>
      {MODES.map((one) => (
        <Button
          key={one}
          kind="tool"
          icon={ICONS[one]}
          label={t(`${one}Name`)}
          pressed={one === mode}
          onClick={() => setMode(one)}
        >
          {t(one)}
        </Button>
      ))}
      <Button
        kind="tool"
        icon="plus"
        label={t("severalName")}
        pressed={tools.adding}
        onClick={tools.toggleAdding}
      >
        {t("several")}
      </Button>
    </fieldset>
  );
}
