/** How a game is to be played: one line in the lobby, which opens all its options. */
import { useRef, useState } from "preact/hooks";
import type { Options } from "../../api/types";
import { isOnDevice } from "../../api/ways";
import { Problem } from "../../texts/errors";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Switch } from "../../ui/fields";
import { Line } from "../../ui/links";
import { complain } from "../../ui/notices";
import type { Game } from "../game";
import { STYLES, styleOf } from "../gameFacts";
import { savedTable, saveTable } from "../saved";
import type { Table } from "../table";
import { t } from "../texts";
import { rememberedNoHurry, rememberOptions } from "./remembered";

/** The options as last chosen here, which show at once; they are sent one change after the other. */
export function useOptions(table: Table) {
  const [draft, setDraft] = useState<Options | null>(null);
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const sent = savedTable(table.id)?.options ?? {};
  // A view leaves a secret option out, or says only that it is set; its value is known where it was set.
  const secrets = Object.entries(sent).filter(([name]) => table.game.secretOptions.includes(name));
  const options: Options = draft ?? { ...table.view.options, ...Object.fromEntries(secrets) };

  const change = (changes: Options) => {
    const next = { ...options, ...changes };
    setDraft(next);
    sending.current = sending.current
      .then(async () => {
        if (changes.together === false && table.view.players.some((player) => player.shares_device))
          throw new Problem(t("raceNeedsDevices"));
        await table.asHost.setOptions(next);
        saveTable(table.id, { options: next });
        rememberOptions(table.game.id, changes);
        await table.connection.refresh();
        return true;
      })
      .catch((error) => {
        complain(error);
        return false;
      })
      .finally(() => setDraft((now) => (now === next ? null : now)));
    return sending.current;
  };
  // A change sends all options, so it cannot be made without knowing them all.
  const allKnown = table.game.secretOptions.every((name) => options[name] !== true);
  return { options, allKnown, change, allSent: () => sending.current };
}

function NoHurry({ table }: { table: Table }) {
  const { view, isHost, game } = table;
  if (isOnDevice(table.id) || view.arranged || !(isHost || view.no_hurry)) return null;
  const set = async (on: boolean) => {
    await table.asHost.setNoHurry(on);
    rememberedNoHurry(game.id).value = on;
  };
  return (
    <fieldset disabled={!isHost} aria-label={t("noHurry")}>
      <Switch label={t("noHurry")} value={view.no_hurry} onChange={(on) => set(on).catch(complain)} />
      <p class="help">{t("noHurryHelp")}</p>
    </fieldset>
  );
}

type Props = ReturnType<typeof useOptions> & { table: Table; game: Game };

export function TableOptions({ table, game, options, allKnown, change }: Props) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  const style = styleOf(game, options);
  const { together, size, handicap, rounds } = options;
  // The box has no small puzzles, no solving together, and always its own final.
  const isInTheBox = !together && (size ?? 9) === 9 && handicap !== "fair" && rounds !== 1;
  const named = (one: (typeof STYLES)[number]) => (one === "byTheBox" && !isInTheBox ? "unaided" : one);
  const summary = [
    together === true && t("together"),
    !!size && size !== 9 && `${size}×${size}`,
    t(style ? named(style) : "ownStyle"),
    table.view.no_hurry && t("noHurry"),
  ].filter(Boolean);
  return (
    <>
      <button type="button" class="line-link panel options-line" onClick={() => setOpen(true)}>
        <Line icon="settings" title={t("style")} note={summary.join(" · ")} />
      </button>
      {open && (
        <Dialog title={t("options")} onClose={close}>
          <div class="stack options">
            {!table.mayHost && <p class="help">{t("hostChooses")}</p>}
            {table.mayHost && !allKnown && <p class="help">{t("setElsewhere")}</p>}
            <fieldset class="stack" disabled={!table.mayHost || !allKnown} aria-label={t("options")}>
              <Choice
                label={t("style")}
                value={style}
                options={STYLES.map((one) => [one, t(named(one))])}
                help={style && t(`${named(style)}Help`)}
                onChange={(chosen) => chosen && change(game[chosen])}
              />
              <game.Options options={options} names={table.names} change={change} />
            </fieldset>
            <NoHurry table={table} />
          </div>
          <Button kind="primary" class="stays-in-sight" onClick={close}>
            {t("optionsDone")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
