import type { BotLevel } from "../api/types";
import { stored } from "../lib/storage";
import { BOT_LEVELS, common } from "../texts/texts";
import { Choice } from "../ui/fields";

export const botLevel = stored<BotLevel>("bot", "easy");

export const BotLevelChoice = () => (
  <Choice
    label={common("botLevel")}
    value={botLevel.value}
    options={BOT_LEVELS.map((level) => [level, common(level)])}
    onChange={(level) => (botLevel.value = level)}
  />
);
