import { stored } from "./storage";

export type Language = "en" | "nl";
export type Face = "digits" | "colours" | "both";

export const LANGUAGES = [
  ["nl", "Nederlands"],
  ["en", "English"],
] as const;

export function preferredLanguage(tags: readonly string[]): Language {
  const known = tags.map((tag) => tag.slice(0, 2).toLowerCase()).find((tag) => tag === "nl" || tag === "en");
  return known === "nl" ? "nl" : "en";
}

export const language = stored<Language>(
  "language",
  preferredLanguage(globalThis.navigator?.languages ?? []),
);
export const theme = stored<"auto" | "light" | "dark">("theme", "auto");
export const face = stored<Face>("face", "both");
export const withShapes = stored("shapes", false);
export const soundOn = stored("sound", true);
export const ownName = stored("name", "");

export const reducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
