import { describe, expect, test } from "vitest";
import { preferredLanguage } from "../lib/settings";
import { type Catalogue, fill } from "./catalogue";
import english from "./errors.en.json";
import dutch from "./errors.nl.json";

const modules = import.meta.glob<Record<string, Partial<Catalogue<string>>>>("../**/*texts.ts", {
  eager: true,
});
const sources = import.meta.glob<string>(["../**/*.{ts,tsx}", "!../**/*.test.ts"], {
  eager: true,
  query: "?raw",
  import: "default",
});
const placeholders = (text: string) =>
  [...new Set([...text.matchAll(/\{(\w+)/g)].map((match) => match[1]))].sort();

describe.each(Object.entries(modules))("%s", (_, module) => {
  const entries = Object.values(module).flatMap((value) => Object.entries(value.entries ?? {}));
  test("has every text in both languages, with the same values in it", () => {
    expect(entries.length).toBeGreaterThan(0);
    for (const [key, [en, nl]] of entries) {
      expect(en && nl, key).toBeTruthy();
      expect(placeholders(nl), key).toEqual(placeholders(en));
      if (en.replace(/\{.*?\}/g, "").split(/\w{2,}/).length > 4) expect(nl, key).not.toBe(en);
    }
  });

  test("speaks of squares, and of cells only in a spreadsheet", () => {
    const withCells = entries.filter(([, [en]]) => /cell/i.test(en.replace(/\{.*?\}/g, "")));
    expect(withCells.map(([key]) => key).filter((key) => key !== "bad_sheet_cell")).toEqual([]);
  });
});

test("every server error has a Dutch text with the same values in it", () => {
  expect(Object.keys(dutch)).toEqual(Object.keys(english));
  for (const [code, text] of Object.entries(english)) {
    expect(placeholders(dutch[code as keyof typeof dutch]), code).toEqual(placeholders(text));
  }
});

test("no sentence stands in a component", () => {
  const sentence = /(?<!=)>\s*[A-Z][a-z]+ [a-z]+[^<>{}=;]*<|(?:label|title|text|help)="[A-Z][a-z]+ [a-z]/;
  expect(
    Object.keys(sources).filter((path) => path.endsWith("x") && sentence.test(sources[path] ?? "")),
  ).toEqual([]);
});

test("a number picks its word, and a value stays as it is", () => {
  expect(fill("{n} {n|point|points}", { n: 1 })).toBe("1 point");
  expect(fill("{n} {n|point|points}", { n: 0 })).toBe("0 points");
  expect(fill("{name} wins", { name: "{n} $&" })).toBe("{n} $& wins");
});

test("the browser's first language that we speak is chosen", () => {
  expect(preferredLanguage(["fy", "nl-BE", "en"])).toBe("nl");
  expect(preferredLanguage(["en-GB", "nl"])).toBe("en");
  expect(preferredLanguage(["de"])).toBe("en");
});
