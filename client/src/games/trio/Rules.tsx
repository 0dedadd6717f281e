import { AboutRulings, Figure, ForTheYoungest, Topic } from "../../rules/parts";
import { polygon } from "./geometry";
import { t } from "./rules.texts";
import { stripOf } from "./tabletop/band";
import { Laid } from "./tabletop/Laid";
import { CornerPoints } from "./tabletop/Marks";
import { t as trio } from "./texts";

const FIRST = { card: "R2G1B0", cell: "0,0" };
const SECOND = { card: "B1R2G0", cell: "0,1", corners: [1, 4, 0] };
const LATER = [
  { card: "G0B2R1", cell: "0,2" },
  { card: "B2G0R1", cell: "0,3" },
  { card: "B0G2R2", cell: "0,-1" },
  { card: "R2B0G1", cell: "1,0" },
  { card: "G1B1R2", cell: "1,1" },
];

export const Rules = () => (
  <>
    <Topic title={t("start")} text={[t("startText")]} rulings={[t("cardsRuling"), t("startRuling")]} />
    <Topic
      title={t("lay")}
      text={[t("layText"), t("layText2")]}
      rulings={[t("pointRuling"), t("doubleRuling")]}
    >
      <Figure caption={t("layFigure")}>
        <svg class="felt-figure" viewBox="-85 -26 220 138" aria-hidden="true">
          <Laid cards={[FIRST, SECOND]} />
          <CornerPoints {...SECOND} tableAngle={0} />
        </svg>
      </Figure>
    </Topic>
    <Topic title={t("band")} text={[t("bandText")]}>
      <Figure caption={t("bandFigure")}>
        <svg class="felt-figure" viewBox="-135 -26 370 226" aria-hidden="true">
          <polygon class="band" points={polygon(stripOf({ direction: "level", low: 0, high: 2 }, 900))} />
          <Laid cards={[FIRST, SECOND, ...LATER]} />
        </svg>
      </Figure>
    </Topic>
    <Topic title={t("end")} text={[t("endText")]} rulings={[t("endRuling")]} />
    <ForTheYoungest parts={["helpTrio"]} />
    <p class="help">{trio("keys")}</p>
    <AboutRulings />
  </>
);
