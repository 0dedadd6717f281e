import { useState } from "preact/hooks";
import { GAMES } from "../games";
import { HAS_SERVER } from "../lib/edition";
import { classes } from "../lib/format";
import { LANGUAGE_CODES, LANGUAGES, language } from "../lib/settings";
import { AppState, BeforePlaying } from "../network/AppState";
import { hasWork, me, people } from "../store/people";
import type { Game } from "../table/game";
import { chosen as group } from "../table/membership";
import { translated } from "../texts/catalogue";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { lazy } from "../ui/lazy";
import { ButtonLink, LineLink } from "../ui/links";
import { SettingsButton, useTitle } from "../ui/Page";
import { JoinButton } from "./Join";
import { NewGame } from "./NewGame";
import { t } from "./texts";

/** Keeps the games out of sight until what stands above them is there, so that they do not move under a finger. */
const Awaited = ({ error }: { error?: unknown }) => (error ? null : <span class="awaited" />);

const Today = lazy(async () => (await import("./Today")).Today, Awaited);
const Switcher = lazy(async () => (await import("./Switcher")).Switcher, Awaited);
const GroupLinks = lazy(async () => (await import("../groups/GroupToday")).GroupLinks);

const GameTile = ({ game, onChoose }: { game: Game; onChoose(): void }) => (
  <button type="button" class="panel tile" onClick={onChoose}>
    <game.Art />
    <span class="tile-words">
      <b>{game.name}</b>
      <span>{translated(game.blurb)}</span>
      <small>
        <Icon name="people" />
        {t("seats", { least: game.seats[0], most: game.seats[1] })}
      </small>
    </span>
  </button>
);

export function Home() {
  const [chosen, setChosen] = useState<Game | null>(null);
  const isBack = !!group.value || !!me.value.name || hasWork(me.value.id);
  useTitle("Speeltafel");
  const [other, otherName] = LANGUAGES[LANGUAGE_CODES.indexOf(language.value) + 1] ?? LANGUAGES[0];
  return (
    <div class={classes("page wide home", isBack && "is-back")}>
      <header>
        <div class="row">
          <img src="icon.svg" alt="" width="40" height="40" />
          <h1 class="grow">Speeltafel</h1>
          <Button
            kind="quiet"
            label={`${other.toUpperCase()}: ${otherName}`}
            onClick={() => (language.value = other)}
          >
            {other.toUpperCase()}
          </Button>
          <SettingsButton />
        </div>
        {people.value.length ? <Switcher /> : <p>{t("tagline")}</p>}
      </header>
      <main class="stack">
        <BeforePlaying />
        {isBack && <Today />}
        <div class="tiles">
          {GAMES.map((game) => (
            <GameTile key={game.id} game={game} onChoose={() => setChosen(game)} />
          ))}
        </div>
        <nav class="doors" aria-label={t("more")}>
          <LineLink
            to="practice"
            class="panel"
            icon="calendar"
            title={t("practice")}
            note={t("practiceHelp")}
          />
          {group.value && <GroupLinks />}
          <div class="row even">
            {HAS_SERVER && <JoinButton />}
            <ButtonLink to="more" icon="more">
              {t("more")}
            </ButtonLink>
          </div>
        </nav>
        <AppState />
      </main>
      {chosen && <NewGame game={chosen} onClose={() => setChosen(null)} />}
    </div>
  );
}
