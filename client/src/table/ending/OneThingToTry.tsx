import { fetchReview } from "../../api/slowJobs";
import type { Frame, GameRecord } from "../../api/types";
import { Button } from "../../ui/Button";
import { notify } from "../../ui/notices";
import { playFrom } from "../challenge";
import type { Game } from "../game";
import type { Table } from "../table";
import { t } from "../texts";

export const lostToBots = ({ view: { players, winners }, seat }: Table): boolean =>
  seat !== null &&
  winners.length > 0 &&
  !winners.includes(seat) &&
  players.every(({ bot }, other) => bot || other === seat);

/** Goes straight to the moment of this game at which a better move would have won most. */
export function OneThingToTry({ table, game }: { table: Table<never>; game: Game }) {
  const find = async () => {
    const record = (await table.asSeat.record()) as GameRecord;
    const review = await fetchReview({ record }, () => undefined, new AbortController().signal);
    const own = review.moments.filter(
      ({ seat, good }) => seat === table.seat && (game.playAlone || good.length),
    );
    const kind = own.find((one) => one.kind === "costly")?.kind ?? own[0]?.kind;
    const [moment] = own.filter((one) => one.kind === kind).sort((a, b) => b.cost - a.cost);
    if (!moment) return notify(t("nothingToTry"));
    const before = review.frames.filter(({ number }) => number < moment.number).at(-1);
    await (game.playAlone?.(before as Frame<never>, moment.seat) ??
      playFrom(game, record, review, moment, true));
  };
  return (
    <Button icon="hint" onClick={find}>
      {t("oneThingToTry")}
    </Button>
  );
}
