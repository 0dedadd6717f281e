import { useState } from "preact/hooks";
import { range } from "../../lib/format";
import type { OptionsProps } from "../../table/game";
import { Button } from "../../ui/Button";
import { Select, Switch } from "../../ui/fields";
import { BoardPicture } from "../board/Board";
import { type Size, shapeOf } from "../grid";
import { t } from "../texts";
import { LevelChoice } from "./LevelChoice";
import { OwnLayout } from "./OwnLayout";
import { SizeChoice, sizeIn } from "./SizeChoice";

const DECK_SIZE = 25;
const OWN = "own";

export const cardOptions = (): [number | null, string][] => [
  [null, t("freshCard")],
  ...range(DECK_SIZE, 1).map((n): [number, string] => [n, t("cardN", { n })]),
];

type Props = Omit<OptionsProps, "names"> & { fromTheBox?: boolean };

/** Where a game's layout comes from: a fresh card, a numbered one, or a puzzle of one's own. */
export function LayoutOptions({ options, change, fromTheBox }: Props) {
  const { layout, card, level } = options;
  const [asking, setAsking] = useState(false);
  // The numbered cards are 9×9, and so is every puzzle from the box.
  const numbered = sizeIn(options) === 9 ? cardOptions().slice(1) : [];
  const sized = (size: Size) =>
    fromTheBox ? {} : { size, ...(size !== 9 && !!options.final_card && { final_card: null }) };
  return (
    <>
      {!fromTheBox && (
        <SizeChoice
          value={sizeIn(options)}
          onChange={(size) => change({ ...sized(size), card: null, layout: null })}
        />
      )}
      <Select<unknown>
        label={t("card")}
        value={layout || asking ? OWN : (card ?? null)}
        options={[...cardOptions().slice(0, 1), [OWN, t("ownLayout")], ...numbered]}
        help={card && !layout ? t("ownCards", { n: card }) : undefined}
        onChange={(chosen) => (chosen === OWN ? setAsking(true) : change({ card: chosen, layout: null }))}
      />
      {typeof layout === "string" && <BoardPicture label={t("ownLayout")} board={layout} givens={layout} />}
      {layout ? (
        <Button onClick={() => setAsking(true)}>{t("otherLayout")}</Button>
      ) : (
        <LevelChoice value={Number(level)} onChange={(chosen) => change({ level: chosen })} />
      )}
      {asking && (
        <OwnLayout
          fromTheBox={fromTheBox}
          onChosen={(puzzle) =>
            change({ ...sized(shapeOf(puzzle.layout).size), layout: puzzle.layout, card: null })
          }
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export const HelpOptions = ({ options, change }: Props) => (
  <>
    <Switch label={t("allowHints")} value={!!options.hints} onChange={(hints) => change({ hints })} />
    <Switch label={t("allowAids")} value={!!options.aids} onChange={(aids) => change({ aids })} />
  </>
);
