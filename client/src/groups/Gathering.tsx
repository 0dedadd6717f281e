/** On every page of a browser that is in a group: it follows the host's call, and keeps the member's own things in step. */

import { effect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { GroupView } from "../api/groups";
import { go, path } from "../lib/router";
import { tasksNow } from "../practice/attempts";
import { stored } from "../store/device";
import { hostOf, keyInUse, type Membership, memberOf } from "../table/membership";
import { complain } from "../ui/notices";
import { KeptInStep } from "./device/KeptInStep";
import { memberKeys } from "./device/keys";
import { Questions } from "./device/Questions";
import { LookUp } from "./lesson/LookUp";
import { goToTable } from "./Tables";
import { noteIfDone } from "./tasks";
import { gathered, gatheredFor, useGroupView } from "./useGroup";

const CALLS_REMEMBERED = 30;

/** Each call is followed once, so that one can walk away again. */
const followed = stored<string[]>("followed", []);

function isNew(key: Membership, id: string): boolean {
  const call = `${key.member}:${id}`;
  if (followed.value.includes(call)) return false;
  followed.value = [call, ...followed.value].slice(0, CALLS_REMEMBERED);
  return true;
}

function follow(key: Membership, view: GroupView): void {
  const called = view.tables.find((table) => table.called && (table.seated || table.has_room));
  const tournament = view.tournaments.find(({ playing }) => playing);
  const { lesson } = view;
  const isBoard = key.role === "screen" || path.value.endsWith("/screen");
  const phase = lesson && `${isBoard}:${lesson.seed}:${lesson.phase}`;
  if (phase && (isBoard || (key.member && !hostOf(view.id))) && isNew(key, phase)) {
    const race = lesson.phase === "race" && view.tables.find(({ id }) => id === lesson.table);
    if (isBoard) go(race ? `t/${race.id}/screen` : `g/${view.id}/screen`);
    else if (race && (race.seated || race.has_room)) goToTable(view.id, race).catch(complain);
    else go(`g/${view.id}/lesson`);
    return;
  }
  if (key.role === "screen") {
    if (called && isNew(key, called.id)) go(`t/${called.id}/screen`);
    else if (tournament && isNew(key, tournament.id)) go(`g/${view.id}/screen`);
  }
  // Whoever sits the first round out is called to no table, and would wait at the last game's result.
  const isNewTournament = key.role === "member" && tournament && isNew(key, tournament.id);
  if (isNewTournament && !called && document.querySelector('[data-status="finished"]'))
    go(`g/${view.id}/tournament/${tournament.id}`);
  // Nobody is pulled out of a game or off a big screen, and the host who calls is there already.
  const busy = document.querySelector('[data-status="playing"]') || path.value.endsWith("/screen");
  if (
    key.role === "member" &&
    called &&
    !busy &&
    isNew(key, called.id) &&
    !path.value.startsWith(`t/${called.id}`)
  )
    goToTable(view.id, called).catch(complain);
}

function Watching({ held }: { held: Membership }) {
  const { value: view, refresh } = useGroupView(held);
  useEffect(refresh, [path.value]);
  useEffect(() => {
    if (!view) return;
    gathered.value = { ...gathered.value, [held.token]: view };
    follow(held, view);
  }, [view]);
  return view?.lesson?.paused && held.member && !hostOf(held.group) ? <LookUp /> : null;
}

const ownKeys = (): Membership[] => memberKeys().filter((key) => key === memberOf(key.group));

effect(() => {
  const tasks = ownKeys().flatMap(({ group }) => gatheredFor(group)?.task ?? []);
  tasksNow.value = tasks;
  tasks.forEach(noteIfDone);
});

export function Gathering() {
  const inUse = keyInUse();
  const watched = new Set([...(inUse ? [inUse] : []), ...ownKeys()]);
  return (
    <>
      {[...watched].map((held) => (
        <Watching key={held.token} held={held} />
      ))}
      {memberKeys().map((held) => (
        <KeptInStep
          key={held.token}
          held={held}
          revision={watched.has(held) ? gatheredFor(held.group)?.revision : null}
        />
      ))}
      {inUse?.member && <Questions key={inUse.token} member={inUse} />}
    </>
  );
}
