import { face, LANGUAGES, language, soundOn, theme, withShapes } from "../lib/settings";
import { common } from "../texts/texts";
import { Choice, Switch } from "./fields";

export function Settings() {
  return (
    <>
      <Choice
        label={common("pieces")}
        value={face.value}
        options={(["digits", "colours", "both"] as const).map((side) => [side, common(side)])}
        onChange={(side) => (face.value = side)}
      />
      {face.value === "both" && (
        <Switch
          label={common("shapes")}
          value={withShapes.value}
          onChange={(on) => (withShapes.value = on)}
        />
      )}
      <Choice
        label="Taal · Language"
        value={language.value}
        options={LANGUAGES}
        onChange={(chosen) => (language.value = chosen)}
      />
      <Choice
        label={common("look")}
        value={theme.value}
        options={(["auto", "light", "dark"] as const).map((look) => [look, common(look)])}
        onChange={(look) => (theme.value = look)}
      />
      <Switch label={common("sound")} value={soundOn.value} onChange={(on) => (soundOn.value = on)} />
    </>
  );
}
