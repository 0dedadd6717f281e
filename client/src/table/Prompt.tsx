import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { classes } from "../lib/format";
import { useChange } from "../lib/hooks";
import { Button } from "../ui/Button";
import { announce } from "../ui/notices";
import type { Table } from "./table";
import { t } from "./texts";
import { tipsSeen } from "./tips";

export interface Advice {
  text: string;
  dismiss(): void;
}

/** The first of the tips that fit this moment that the player has not had. Each comes once. */
export function useTip(table: Table, fitting: [name: string, text: string | false][]): Advice | undefined {
  const seen = tipsSeen(table.game.id);
  const tip = fitting.find(([name, text]) => text && table.seat !== null && !seen.value.includes(name));
  const tick = (name: string) => (seen.value = [...new Set([...seen.value, name])]);
  useChange(tip?.[0], (before) => before && tick(before));
  return tip?.[1] ? { text: tip[1], dismiss: () => tick(tip[0]) } : undefined;
}

interface Words {
  /** What to do now. */
  text: string;
  /** What has just happened. */
  news?: string;
  urgent?: boolean;
  /** A tip or a hint, which takes the place of both. */
  advice?: Advice;
}

type PromptProps = Words & { table: Table; clock?: ComponentChildren };

export function Prompt({ table, clock, ...said }: PromptProps) {
  const { text, news, urgent, advice }: Words = table.view.paused ? { text: t("paused") } : said;
  useEffect(() => advice && announce(advice.text), [advice?.text]);
  return (
    <div class={classes("prompt", urgent && "urgent", advice && "advice")}>
      {clock}
      {advice ? (
        <>
          <p class="grow">{advice.text}</p>
          <Button icon="check" label={t("gotIt")} onClick={advice.dismiss} />
        </>
      ) : (
        <p class="grow">
          <b>{text}</b>
          {news && <span>{news}</span>}
        </p>
      )}
    </div>
  );
}
