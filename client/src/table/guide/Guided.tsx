import { useEffect, useState } from "preact/hooks";
import { useLoaded } from "../../lib/hooks";
import { go, url } from "../../lib/router";
import { play } from "../../lib/sound";
import { fill, translated } from "../../texts/catalogue";
import { Button } from "../../ui/Button";
import { announce, notify } from "../../ui/notices";
import { Pending } from "../../ui/Page";
import { ReadAloud } from "../../ui/ReadAloud";
import { playRival } from "../create";
import { Confetti } from "../ending/Confetti";
import type { Game } from "../game";
import { rivalIn, rivalName } from "../rivals/rivals";
import { forgetTable } from "../saved";
import type { Table } from "../table";
import { t } from "../texts";
import { noteLearnt } from "./learnt";
import { Pointer } from "./Pointer";
import { type Step, stepAfter } from "./script";

const NEXT = ".guide-next";

function Steps({ table, game, steps }: { table: Table<never>; game: Game; steps: Step[] }) {
  const [readUpTo, setReadUpTo] = useState(0);
  const index = Math.max(readUpTo, stepAfter(steps, table.view.prompt + table.pending.length));
  const step = steps[index];
  const waiting = table.pending.length > 0 || (!!step?.act && !table.myTurn);
  const sentence = waiting
    ? ""
    : step
      ? fill(translated(step.say), { piece: step.piece?.() })
      : t("guideDone");
  useEffect(() => void (sentence && announce(sentence)), [sentence]);

  const leaveFor = async (next: () => unknown) => {
    noteLearnt(game.id);
    // The guide's table is about to go, so Back must not lead to it.
    history.replaceState(null, "", url(""));
    await next();
    // The table is of no use to anyone; if it cannot be deleted now, pruning will.
    await table.asHost.delete().catch(() => undefined);
    forgetTable(table.id);
  };
  const move = (tried: string) => {
    if (tried === step?.act?.move) return table.move(tried);
    play("wrong");
    notify(t("followTheHand"));
  };
  const button = step ? (
    <Button key={index} kind="primary" class="guide-next" onClick={() => setReadUpTo(index + 1)}>
      {t("guideNext")}
    </Button>
  ) : (
    <Button kind="primary" class="guide-next" onClick={() => leaveFor(() => playRival(game))}>
      {t("weakerRival", { name: rivalName(rivalIn(game.id)) })}
    </Button>
  );
  const words = sentence && (
    <div class="prompt guide">
      <ReadAloud text={sentence} />
      <p class="grow">{sentence}</p>
      {!step?.act && button}
    </div>
  );
  const guide = { words, skip: () => leaveFor(() => go("", { replace: true })) };
  return (
    <>
      <game.Play table={{ ...table, move, guide }} />
      {!waiting && <Pointer look={step?.look} taps={step?.act ? [step.act.pick, step.act.tap] : [NEXT]} />}
      {!step && !waiting && <Confetti />}
    </>
  );
}

/** A game's usual screen, on which only the move that the guide asks for is taken. */
export function Guided({ table, game }: { table: Table<never>; game: Game }) {
  const { value: script, error, retry } = useLoaded(game.id, game.guide);
  return script ? (
    <Steps table={table} game={game} steps={script.steps} />
  ) : (
    <Pending error={error} retry={retry} />
  );
}
