import type { Technique } from "../../api/types";
import { classes } from "../../lib/format";
import { Icon } from "../../ui/Icon";
import { t } from "../texts";
import { starsOf } from "./learning";

export const Star = ({ won }: { won: boolean }) => (
  <span class={classes("star", won && "won")}>
    <Icon name="star" />
  </span>
);

export function Stars({ technique }: { technique: Technique }) {
  const stars = starsOf(technique);
  return (
    <span class="stars" role="img" aria-label={t("stars", { n: stars.filter(Boolean).length })}>
      {stars.map((won, index) => (
        <Star key={index} won={won} />
      ))}
    </span>
  );
}
