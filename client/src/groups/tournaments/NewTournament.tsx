import { useState } from "preact/hooks";
import type { Options } from "../../api/types";
import { GAMES, gameById } from "../../games";
import { range } from "../../lib/format";
import { go } from "../../lib/router";
import type { Size } from "../../sudoku/grid";
import { LevelChoice } from "../../sudoku/layouts/LevelChoice";
import { SizeChoice } from "../../sudoku/layouts/SizeChoice";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Choice, Form, numbered, Select, Switch } from "../../ui/fields";
import { t } from "../texts";
import type { Group } from "../useGroup";

const LEAST_MEMBERS = 3;
const MOST_ROUNDS_OFFERED = 10;
const ROUND_MINUTES = [10, 15, 20, 30, 60];

/** A race is one round here, so that a tournament's rounds are about equally long. */
const ONE_ROUND: Record<string, Options> = { color: { rounds: 1 } };

function Planning({ group: { view, api }, onClose }: { group: Group; onClose(): void }) {
  const [id, setId] = useState(GAMES[0]?.id ?? "");
  const [rounds, setRounds] = useState(3);
  const [minutes, setMinutes] = useState(15);
  const [seats, setSeats] = useState(4);
  const [size, setSize] = useState<Size>(9);
  const [gentle, setGentle] = useState(false);
  const [level, setLevel] = useState(1);
  const [absent, setAbsent] = useState<string[]>([]);
  const game = gameById(id);
  const style = (gentle ? game?.gentle : game?.byTheBox) ?? {};
  const members = view.members.map((member) => member.id).filter((member) => !absent.includes(member));
  const start = async () => {
    const options = {
      ...style,
      ...("level" in style && { level }),
      ...(game?.hasSizes && { size }),
      ...ONE_ROUND[id],
    };
    const made = await api.startTournament({
      game: id,
      options,
      rounds,
      round_minutes: minutes,
      table_size: seats,
      members,
    });
    go(`g/${view.id}/tournament/${made.id}`);
  };
  return (
    <Dialog title={t("newTournament")} onClose={onClose}>
      <Form onSubmit={start}>
        <Select
          label={t("game")}
          value={id}
          options={GAMES.map((one) => [one.id, one.name] as const)}
          onChange={setId}
        />
        {game?.hasSizes && <SizeChoice value={size} onChange={setSize} />}
        {"level" in style && <LevelChoice value={level} onChange={setLevel} />}
        <Switch label={t("gentle")} value={gentle} onChange={setGentle} />
        <Select
          label={t("rounds")}
          value={rounds}
          options={numbered(range(MOST_ROUNDS_OFFERED, 1))}
          onChange={setRounds}
        />
        <Choice
          label={t("roundMinutes")}
          value={minutes}
          options={numbered(ROUND_MINUTES)}
          help={t("roundMinutesHelp")}
          onChange={setMinutes}
        />
        <Choice label={t("tableSize")} value={seats} options={numbered([2, 3, 4])} onChange={setSeats} />
        <details>
          <summary>{t("whoPlays", { n: members.length })}</summary>
          {view.members.map((member) => (
            <Switch
              key={member.id}
              label={member.name}
              value={!absent.includes(member.id)}
              onChange={(plays) =>
                setAbsent(plays ? absent.filter((other) => other !== member.id) : [...absent, member.id])
              }
            />
          ))}
        </details>
        <Button kind="primary" submit>
          {t("startTournament")}
        </Button>
      </Form>
    </Dialog>
  );
}

export function NewTournament({ group }: { group: Group }) {
  const [open, setOpen] = useState(false);
  if (group.view.members.length < LEAST_MEMBERS) return null;
  return (
    <>
      <Button icon="crown" onClick={() => setOpen(true)}>
        {t("newTournament")}
      </Button>
      {open && <Planning group={group} onClose={() => setOpen(false)} />}
    </>
  );
}
