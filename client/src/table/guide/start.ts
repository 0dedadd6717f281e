import { me } from "../../store/people";
import { common } from "../../texts/texts";
import { takeUp } from "../create";
import type { GameFacts } from "../gameFacts";
import { rivalName } from "../rivals/rivals";

export async function startGuide(game: GameFacts): Promise<void> {
  const { position, rival } = await game.guide();
  const learner = me.value.name || common("player");
  const bots = rival ? [{ level: rival, name: rivalName(rival) }] : [];
  const record = {
    format: "speeltafel/1",
    game: game.id,
    players: [learner, ...bots.map(({ name }) => name)],
    ...position,
  };
  await takeUp(game, record, [learner, ...bots], { guided: true });
}
