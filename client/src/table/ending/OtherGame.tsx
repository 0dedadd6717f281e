import { useContext, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { type GameFacts, styleOf } from "../gameFacts";
import { rememberOptions, withRemembered } from "../lobby/remembered";
import type { Table } from "../table";
import { t } from "../texts";
import { AllGames } from "./following";

/** The same people play on, with another game that has room for them and suits their devices. */
export function OtherGame({ table, onMade }: { table: Table; onMade(id: string): void }) {
  const [open, setOpen] = useState(false);
  const { game, options, players, waiting_for_next, next_table } = table.view;
  const isPassedAround = table.shared || players.some((player) => player.shares_device);
  const others = useContext(AllGames).filter(
    ({ id, seats, takesTurns }) =>
      id !== game && players.length + waiting_for_next.length <= seats[1] && (takesTurns || !isPassedAround),
  );
  if (next_table || players.length < 2 || !others.length) return null;
  const staysGentle = styleOf(table.game, options) === "gentle";
  const choose = async ({ id, gentle }: GameFacts) => {
    const made = await withRemembered(id, staysGentle ? gentle : {}, (all) =>
      table.asSeat.otherGame(id, all),
    );
    if (staysGentle) rememberOptions(id, gentle);
    onMade(made.id);
  };
  return (
    <>
      <Button icon="next" onClick={() => setOpen(true)}>
        {t("otherGame")}
      </Button>
      {open && (
        <Dialog title={t("otherGame")} onClose={() => setOpen(false)}>
          <p>{t("otherGameHelp")}</p>
          {others.map((other) => (
            <Button key={other.id} class="large other-game" onClick={() => choose(other)}>
              <span aria-hidden="true">
                <other.Art />
              </span>
              {other.name}
            </Button>
          ))}
        </Dialog>
      )}
    </>
  );
}
