import {
  type Face,
  face,
  LANGUAGES,
  language,
  plainBoard,
  soundOn,
  theme,
  withShapes,
} from "../lib/settings";
import { readsAloud, voice } from "../lib/speech";
import { common } from "../texts/texts";
import { bound, Choice, Switch } from "./fields";

function choosePieces(side: Face | "paper"): void {
  if (side === "paper") plainBoard.value = true;
  else face.value = side;
}

export function Settings() {
  return (
    <>
      <Choice<Face | "paper">
        label={common("pieces")}
        value={plainBoard.value ? "paper" : face.value}
        options={(["digits", "colours", "both", "paper"] as const).map((side) => [side, common(side)])}
        onChange={choosePieces}
      />
      {face.value === "both" && <Switch label={common("shapes")} {...bound(withShapes)} />}
      <Choice label="Taal · Language" {...bound(language)} options={LANGUAGES} />
      <Choice
        label={common("look")}
        {...bound(theme)}
        options={(["auto", "light", "dark"] as const).map((look) => [look, common(look)])}
      />
      <Switch label={common("sound")} {...bound(soundOn)} />
      {voice() && <Switch label={common("readAloud")} {...bound(readsAloud)} />}
    </>
  );
}
