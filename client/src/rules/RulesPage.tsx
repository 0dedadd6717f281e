import type { GameFacts } from "../table/gameFacts";
import { startGuide } from "../table/guide/start";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { t } from "./texts";

export function RulesPage({ game }: { game: GameFacts }) {
  return (
    <Page title={common("rules")}>
      <article class="panel stack">
        <div class="row rules-head">
          <game.Art />
          <h2>{game.name}</h2>
        </div>
        <game.Rules />
      </article>
      <Button kind="primary" class="large" icon="play" onClick={() => startGuide(game)}>
        {t("learn")}
      </Button>
    </Page>
  );
}
