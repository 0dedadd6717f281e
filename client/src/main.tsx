import { effect, signal } from "@preact/signals";
import { render } from "preact";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/players.css";
import "./styles/tables.css";
import "./styles/overlays.css";
import "./styles/pieces.css";
import "./styles/large-text.css";
import "./home/home.css";
import "./network/network.css";
import "./table/table.css";
import { App } from "./App";
import { heldBack } from "./lib/files";
import { language, plainBoard, theme } from "./lib/settings";
import { allowSoundAfterFirstTouch } from "./lib/sound";
import { moveToLastingName, takeLaunchKey } from "./network/arrival";
import { keepTheApp } from "./network/installing";
import { common } from "./texts/texts";
import { notify } from "./ui/notices";
import { shieldEachTap } from "./ui/TapShield";

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const deviceIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", ({ matches }) => (deviceIsDark.value = matches));

effect(() => {
  const automatic = deviceIsDark.value ? "dark" : "light";
  document.documentElement.dataset.theme = theme.value === "auto" ? automatic : theme.value;
  document.documentElement.toggleAttribute("data-plain", plainBoard.value);
  document.documentElement.lang = language.value;
});

heldBack.subscribe((file) => file && notify(common("keepFile", file)));

allowSoundAfterFirstTouch();
shieldEachTap();
keepTheApp();
takeLaunchKey();
addEventListener("hashchange", takeLaunchKey);
void moveToLastingName().then(
  (going) => going || render(<App />, document.getElementById("app") as HTMLElement),
);
