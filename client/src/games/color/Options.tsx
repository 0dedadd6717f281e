import { cardOptions, HelpOptions, LayoutOptions } from "../../sudoku/layouts/LayoutOptions";
import { sizeIn } from "../../sudoku/layouts/SizeChoice";
import type { OptionsProps } from "../../table/game";
import { common } from "../../texts/texts";
import { Choice, Select } from "../../ui/fields";
import { t } from "./texts";

const KINDS = {
  Rank: { together: false, rounds: 2, handicap: "rank" },
  Fair: { together: false, rounds: 2, handicap: "fair" },
  Single: { together: false, rounds: 1, handicap: "rank", final_card: null },
  Together: { together: true, final_card: null },
};
const ROUND_MINUTES = [1, 2, 3, 5, 10, 15, 20, 30, 45, 60];

export function Options({ options, change }: OptionsProps) {
  const race = options.rounds === 1 ? "Single" : options.handicap === "fair" ? "Fair" : "Rank";
  const kind = options.together ? "Together" : race;
  return (
    <>
      <div class="two-by-two">
        <Choice<keyof typeof KINDS>
          label={t("kind")}
          value={kind}
          options={(["Rank", "Fair", "Single", "Together"] as const).map((name) => [name, t(`kind${name}`)])}
          help={t(`kind${kind}Help`)}
          onChange={(name) => change(KINDS[name])}
        />
      </div>
      <LayoutOptions options={options} change={change} />
      {(kind === "Rank" || kind === "Fair") && sizeIn(options) === 9 && (
        <Select<unknown>
          label={t("finalCard")}
          value={options.final_card ?? null}
          options={cardOptions()}
          onChange={(card) => change({ final_card: card })}
        />
      )}
      <Select<unknown>
        label={t("roundLimit")}
        value={options.round_seconds}
        options={[
          [0, t("noLimit")],
          ...ROUND_MINUTES.map((n) => [n * 60, common("minutes", { n })] as const),
        ]}
        onChange={(seconds) => change({ round_seconds: seconds })}
      />
      <HelpOptions options={options} change={change} />
    </>
  );
}
