import { type Slot, setting } from "../store/own";

export type Face = "digits" | "colours" | "both";

/** In the order in which each text gives its translations. The first is for whoever asks for none of them. */
export const LANGUAGES = [
  ["en", "English"],
  ["nl", "Nederlands"],
] as const;

export type Language = (typeof LANGUAGES)[number][0];
export const LANGUAGE_CODES = LANGUAGES.map(([code]) => code);

export const preferredLanguage = (tags: readonly string[]): Language =>
  tags.flatMap((tag) => LANGUAGE_CODES.filter((code) => tag.toLowerCase().split("-")[0] === code))[0] ??
  LANGUAGES[0][0];

const ofBrowser = preferredLanguage(globalThis.navigator?.languages ?? []);
const chosenLanguage = setting("language", ofBrowser);

/** A choice that came from a release with more languages falls back on the browser's. */
export const language: Slot<Language> = {
  get value() {
    return LANGUAGE_CODES.find((code) => code === chosenLanguage.value) ?? ofBrowser;
  },
  set value(code) {
    chosenLanguage.value = code;
  },
};
export const theme = setting("theme", "auto");
export const face = setting("face", "both");
export const withShapes = setting("shapes", false);
export const soundOn = setting("sound", true);

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
