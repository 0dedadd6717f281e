import { Link } from "../lib/router";
import type { GameFacts } from "../table/gameFacts";
import { translated } from "../texts/catalogue";
import { Page } from "../ui/Page";
import { t } from "./texts";

export const CompanionsPage = ({ games }: { games: GameFacts[] }) => (
  <Page wide title={t("title")}>
    <p>{t("intro")}</p>
    <div class="tiles">
      {games.map((game) => (
        <Link key={game.id} to={`companion/${game.id}`} class="panel tile">
          <game.Art />
          <span class="tile-words">
            <b>{game.name}</b>
            <span>{translated(game.companionBlurb)}</span>
          </span>
        </Link>
      ))}
    </div>
  </Page>
);
