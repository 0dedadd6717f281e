import { effect, signal } from "@preact/signals";
import { render } from "preact";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/overlays.css";
import "./styles/pieces.css";
import { App } from "./App";
import { language, theme } from "./lib/settings";
import { allowSoundAfterFirstTouch } from "./lib/sound";
import { shieldEachTap } from "./ui/TapShield";

const darkQuery = matchMedia("(prefers-color-scheme: dark)");
const deviceIsDark = signal(darkQuery.matches);
darkQuery.addEventListener("change", ({ matches }) => (deviceIsDark.value = matches));

effect(() => {
  const automatic = deviceIsDark.value ? "dark" : "light";
  document.documentElement.dataset.theme = theme.value === "auto" ? automatic : theme.value;
  document.documentElement.lang = language.value;
});

allowSoundAfterFirstTouch();
shieldEachTap();
render(<App />, document.getElementById("app") as HTMLElement);
