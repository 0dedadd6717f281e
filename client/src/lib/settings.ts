import { signal } from "@preact/signals";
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
/** Black digits on white, or the reverse, in place of pieces. */
export const plainBoard = setting("plain", false);

/** How pieces look for someone who has not chosen. A page may change it while it is open. */
export const usualFace = signal<Face>("both");

export const face: Slot<Face> = {
  get value() {
    return plainBoard.value ? "digits" : setting("face", usualFace.value).value;
  },
  set value(side) {
    setting("face", "both").value = side;
    plainBoard.value = false;
  },
};

export const withShapes = setting("shapes", false);
export const soundOn = setting("sound", true);

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
