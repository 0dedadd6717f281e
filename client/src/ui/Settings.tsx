import { face, LANGUAGES, language, soundOn, theme, withShapes } from "../lib/settings";
import { readsAloud, voice } from "../lib/speech";
import { common } from "../texts/texts";
import { bound, Choice, Switch } from "./fields";

export function Settings() {
  return (
    <>
      <Choice
        label={common("pieces")}
        {...bound(face)}
        options={(["digits", "colours", "both"] as const).map((side) => [side, common(side)])}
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
