/** Filling a table from this device: with the people who use it, someone new, or a bot. */
import { useState } from "preact/hooks";
import { isolated } from "../../lib/format";
import { WhoAreYou } from "../../person/WhoAreYou";
import { me, type Person, people } from "../../store/people";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Face } from "../../ui/Face";
import { Named } from "../../ui/Figure";
import { RIVALS, rivalIn } from "../rivals/rivals";
import { isTogether, type Table } from "../table";
import { t } from "../texts";
import { keyAt, picturesAt, seatBeside } from "./seating";

/** Up to this many people are offered in the lobby itself; a class's tablet has them in the dialog. */
const OFFERED_AT_ONCE = 3;

const mayPassAround = ({ seat, game, view, isHost }: Table): boolean =>
  seat !== null && (game.takesTurns || isTogether(view)) && (!view.group || isHost);

function notSeated(table: Table): Person[] {
  const sits = (person: Person) => {
    const key = keyAt(table, person);
    // The table numbers a name that is taken: Sem (2).
    const hasTheirName = (seat: number) => table.names[seat]?.replace(/ \(\d+\)$/, "") === person.name;
    return key
      ? table.view.players.some(({ member }) => member === key.member)
      : table.ownSeats.some(hasTheirName);
  };
  return mayPassAround(table)
    ? people.value.filter((person) => person.id !== me.value.id && !sits(person))
    : [];
}

function Offered({ table, onSeated }: { table: Table; onSeated?(): void }) {
  return notSeated(table).map((person) => (
    <Button
      key={person.id}
      icon="plus"
      label={t("addName", { name: isolated(person.name) })}
      onClick={() => seatBeside(table, person).then(onSeated)}
    >
      <Named name={person.name} picture={person.picture ?? null} />
    </Button>
  ));
}

/** The people of this device who have no seat yet, each seated by one tap. */
export const PeopleHere = ({ table }: { table: Table }) =>
  notSeated(table).length <= OFFERED_AT_ONCE ? <Offered table={table} /> : null;

function AddDialog({ table, onClose }: { table: Table; onClose(): void }) {
  const [isNew, setIsNew] = useState(false);
  if (isNew)
    return (
      <Dialog key="new" title={t("addHere")} onClose={onClose}>
        <WhoAreYou
          isNew
          taken={picturesAt(table)}
          action={t("add")}
          onDone={(person) => seatBeside(table, person).then(onClose)}
        />
      </Dialog>
    );
  return (
    <Dialog title={t(mayPassAround(table) ? "addPlayer" : "addBot")} onClose={onClose}>
      {mayPassAround(table) && (
        <section class="stack tight">
          <h3>{t("addHere")}</h3>
          <div class="people">
            <Offered table={table} onSeated={onClose} />
            <Button icon="person" onClick={() => setIsNew(true)}>
              {t("someoneNew")}
            </Button>
          </div>
          <p class="help">{t("addHereHelp")}</p>
        </section>
      )}
      {table.mayHost && (
        <section class="stack tight">
          <h3>{common("rivals")}</h3>
          <div class="bots">
            {RIVALS.map((name, index) => (
              <Button
                key={name}
                kind="tool"
                class={index + 1 === rivalIn(table.game.id) ? "suits" : undefined}
                onClick={() => table.asHost.addBot(index + 1, name).then(onClose)}
              >
                <Face level={index + 1} />
                {`${index + 1} ${name}`}
              </Button>
            ))}
          </div>
        </section>
      )}
    </Dialog>
  );
}

export function AddPlayer({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  if (!table.mayHost && !mayPassAround(table)) return null;
  return (
    <>
      <Button icon="plus" onClick={() => setOpen(true)}>
        {t(mayPassAround(table) ? "addPlayer" : "addBot")}
      </Button>
      {open && <AddDialog table={table} onClose={() => setOpen(false)} />}
    </>
  );
}
