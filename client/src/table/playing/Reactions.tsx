import { useRef, useState } from "preact/hooks";
import type { Reaction } from "../../api/types";
import { useChange } from "../../lib/hooks";
import { setting } from "../../store/own";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Named } from "../../ui/Figure";
import { Switch } from "../../ui/fields";
import { announce, complain, notify } from "../../ui/notices";
import type { Table } from "../table";
import { t } from "../texts";

const PICTURES: Record<Reaction, string> = {
  well_played: "👏",
  oops: "🙈",
  your_turn: "👉",
  wow: "😮",
  laugh: "😄",
  thanks: "💛",
};

const shown = setting("reactions", true);

const wordsOf = (reaction: Reaction): string => `${PICTURES[reaction]} ${t(reaction)}`;

const hasCompany = ({ view, ownSeats }: Table): boolean =>
  view.players.some(({ bot }, seat) => !bot && !ownSeats.includes(seat));

const CHEER_MS = 4000;

/** Shows what people have just said: in a notice, or on the television so large that it is seen from the sofa. */
export function Reactions({ table }: { table: Table }) {
  const said = table.pulse?.reactions ?? [];
  const latest = useRef(0);
  const [cheers, setCheers] = useState<typeof said>([]);
  useChange(said.at(-1)?.at, () => {
    const fresh = said.filter(({ at }) => at > latest.current);
    latest.current = fresh.at(-1)?.at ?? latest.current;
    if (!fresh.length || !shown.value) return;
    const words = fresh
      .map(({ seat, reaction }) => `${table.nameOf(seat)}: ${wordsOf(reaction)}`)
      .join(" · ");
    if (!table.bigScreen) return notify(words);
    announce(words);
    setCheers((earlier) => [...earlier, ...fresh].slice(-4));
    setTimeout(() => setCheers((all) => all.filter((one) => !fresh.includes(one))), CHEER_MS);
  });
  if (!cheers.length) return null;
  return (
    <div class="cheers" aria-hidden="true">
      {cheers.map(({ seat, reaction, at }) => (
        <p key={`${seat}:${at}`} class="panel">
          <span>{PICTURES[reaction]}</span>
          <b>{t(reaction)}</b>
          <Named name={table.names[seat] ?? ""} />
        </p>
      ))}
    </div>
  );
}

export function ReactButton({ table, withWords }: { table: Table; withWords?: boolean }) {
  const [open, setOpen] = useState(false);
  if (table.seat === null || !table.view.reactions || !hasCompany(table)) return null;
  return (
    <>
      <Button
        kind={withWords ? undefined : "quiet"}
        icon="smile"
        label={t("react")}
        onClick={() => setOpen(true)}
      >
        {withWords && t("react")}
      </Button>
      {open && (
        <Dialog title={t("react")} onClose={() => setOpen(false)}>
          <div class="reactions">
            {(Object.keys(PICTURES) as Reaction[]).map((reaction) => (
              <Button key={reaction} onClick={() => table.asSeat.react(reaction).then(() => setOpen(false))}>
                {wordsOf(reaction)}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function ReactionSwitches({ table }: { table: Table }) {
  const allow = (allowed: boolean) => table.asHost.allowReactions(allowed).catch(complain);
  if (!hasCompany(table)) return null;
  return (
    <>
      {table.isHost && <Switch label={t("allowReactions")} value={table.view.reactions} onChange={allow} />}
      {table.view.reactions && (
        <Switch label={t("showReactions")} value={shown.value} onChange={(on) => (shown.value = on)} />
      )}
    </>
  );
}
