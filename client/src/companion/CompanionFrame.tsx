/** What every companion shares: the names, the start, a new game, and remembering it all. */

import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import type { Options } from "../api/types";
import { range } from "../lib/format";
import { useWakeLock } from "../lib/hooks";
import { draft } from "../store/own";
import type { OptionsProps } from "../table/game";
import type { GameFacts } from "../table/gameFacts";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { confirmed } from "../ui/Dialog";
import { Choice, Form, numbered, TextField } from "../ui/fields";
import { Page } from "../ui/Page";
import { PeopleChoice } from "./PeopleChoice";
import { withValue } from "./parts";
import { t } from "./texts";

/** A real box has pieces for four. */
const MOST_PLAYERS = 4;
const NAME_LENGTH = 24;

/** Options that another page hands to the companion it opens. */
export const handedOptions = signal<Options | null>(null);

export interface NotesProps<Notes> {
  names: string[];
  options: Options;
  notes: Notes;
  update(changes: Partial<Notes>): void;
}

interface CompanionFrameProps<Notes> {
  game: GameFacts;
  defaults?: Options;
  Setup?: FunctionComponent<OptionsProps>;
  begin(players: number, options: Options): Promise<Notes> | Notes;
  children(props: NotesProps<Notes>): ComponentChildren;
}

interface Remembered<Notes> {
  typed: string[];
  options: Options;
  notes: Notes | null;
}

/** Numbers a name that is taken, as the server does at a table: Anna, Anna (2). */
const toldApart = (names: string[]): string[] =>
  names.map((name, seat) => {
    const before = names.slice(0, seat).filter((other) => other.toLowerCase() === name.toLowerCase()).length;
    return before ? `${name} (${before + 1})` : name;
  });

export function CompanionFrame<Notes>({
  game,
  defaults = {},
  Setup,
  begin,
  children,
}: CompanionFrameProps<Notes>) {
  const memory = draft<Remembered<Notes>>(`companion:${game.id}`, {
    typed: ["", ""],
    options: defaults,
    notes: null,
  });
  const { typed, options, notes } = memory.value;
  const set = (changes: Partial<Remembered<Notes>>) => (memory.value = { ...memory.value, ...changes });
  const names = toldApart(typed.map((name, seat) => name.trim() || common("playerN", { n: seat + 1 })));
  useWakeLock();

  const startOver = async (changes: Options = {}) => {
    if (notes && !(await confirmed(t("newGameSure"), t("newGame")))) return;
    set({ notes: null, options: { ...options, ...changes } });
  };
  useEffect(() => {
    if (handedOptions.value) void startOver(handedOptions.value);
    handedOptions.value = null;
  }, []);

  const nameFields = (
    <div class="name-fields">
      {typed.map((name, seat) => (
        <TextField
          key={seat}
          label={common("playerN", { n: seat + 1 })}
          value={name}
          maxLength={NAME_LENGTH}
          onChange={(text) => set({ typed: withValue(typed, seat, text) })}
        />
      ))}
    </div>
  );

  if (notes) {
    const update = (changes: Partial<Notes>) =>
      set({ notes: { ...(memory.value.notes ?? notes), ...changes } });
    return (
      <Page title={game.name}>
        {children({ names, options, notes, update })}
        <details class="panel names">
          <summary>{t("names")}</summary>
          {nameFields}
        </details>
        <Button kind="danger" onClick={() => startOver()}>
          {t("newGame")}
        </Button>
      </Page>
    );
  }
  const [least] = game.seats;
  return (
    <Page title={game.name}>
      <Form onSubmit={async () => set({ notes: await begin(names.length, options) })}>
        <div class="panel stack">
          <PeopleChoice
            names={typed}
            least={least}
            most={MOST_PLAYERS}
            onChange={(chosen) => set({ typed: chosen })}
          />
          <Choice
            label={t("howMany")}
            value={typed.length}
            options={numbered(range(MOST_PLAYERS - least + 1, least))}
            onChange={(n) => set({ typed: range(n).map((seat) => typed[seat] ?? "") })}
          />
          {nameFields}
          {Setup && (
            <Setup
              options={options}
              names={names}
              change={(changes) => set({ options: { ...options, ...changes } })}
            />
          )}
        </div>
        <Button kind="primary" class="large" icon="play" submit>
          {t("begin")}
        </Button>
      </Form>
    </Page>
  );
}
