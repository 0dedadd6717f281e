import type { OptionsProps } from "../../table/game";
import { Choice, Switch } from "../../ui/fields";
import { t } from "./texts";

export function Options({ options, change }: OptionsProps) {
  return (
    <>
      <Switch
        label={t("showPoints")}
        value={!!options.show_points}
        onChange={(on) => change({ show_points: on })}
      />
      <Choice
        label={t("ending")}
        value={options.ending}
        options={[
          ["choice", t("endingChoice")],
          ["play-out", t("endingPlayOut")],
        ]}
        onChange={(ending) => change({ ending })}
      />
      <Choice
        label={t("doubling")}
        value={options.doubling}
        options={[
          ["any", t("doublingAny")],
          ["all", t("doublingAll")],
        ]}
        onChange={(doubling) => change({ doubling })}
      />
    </>
  );
}
