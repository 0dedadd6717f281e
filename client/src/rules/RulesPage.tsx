import { openTable } from "../table/create";
import type { GameFacts } from "../table/gameFacts";
import { tipsSeen } from "../table/tips";
import { common } from "../texts/texts";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { t } from "./texts";

export function RulesPage({ game }: { game: GameFacts }) {
  const learn = () => {
    tipsSeen(game.id).value = [];
    return openTable(game.id, { options: game.firstGame, against: 1 });
  };
  return (
    <Page title={common("rules")}>
      <article class="panel stack">
        <div class="row rules-head">
          <game.Art />
          <h2>{game.name}</h2>
        </div>
        <game.Rules />
      </article>
      <Button kind="primary" class="large" icon="play" onClick={learn}>
        {t("learn")}
      </Button>
    </Page>
  );
}
