import { useState } from "preact/hooks";
import { range } from "../../lib/format";
import type { OptionsProps } from "../../table/game";
import { Button } from "../../ui/Button";
import { Select, Switch } from "../../ui/fields";
import { BoardPicture } from "../board/Board";
import { t } from "../texts";
import { LevelChoice } from "./LevelChoice";
import { OwnLayout } from "./OwnLayout";

const DECK_SIZE = 25;
const OWN = "own";

export const cardOptions = (): [number | null, string][] => [
  [null, t("freshCard")],
  ...range(DECK_SIZE, 1).map((n): [number, string] => [n, t("cardN", { n })]),
];

type Props = Omit<OptionsProps, "names"> & { fromTheBox?: boolean };

/** Where a game's layout comes from: a fresh card, a numbered one, or a puzzle of one's own. */
export function LayoutOptions({ options: { layout, card, level }, change, fromTheBox }: Props) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Select<unknown>
        label={t("card")}
        value={layout || asking ? OWN : (card ?? null)}
        options={[...cardOptions().slice(0, 1), [OWN, t("ownLayout")], ...cardOptions().slice(1)]}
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
          onChosen={(puzzle) => change({ layout: puzzle.layout, card: null })}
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
