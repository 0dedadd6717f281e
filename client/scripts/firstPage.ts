/** What keeps a guest's first page light: a slim font, and the lobby apart from the screens that follow it. */
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Plugin, Rollup } from "vite";

const WHOLE_FONT = "node_modules/@fontsource-variable/nunito/files/nunito-latin-wght-normal.woff2";
const SLIM_FONT = resolve("node_modules/.cache/nunito.woff2");

const from = (first: number, last: number): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, step) => first + step));

/** The letters of western Europe, and the signs in our texts. The device's own font draws any other. */
const CHARACTERS = `${from(0x20, 0x7e)}${from(0xc0, 0xff)}\u00a0ıŒœ€·…‘’“”–—−`;

export const slimFont: Plugin = {
  name: "slim-font",
  config: () => ({ resolve: { alias: { "slim-nunito.woff2": SLIM_FONT } } }),
  async buildStart() {
    const { default: subset } = await import("subset-font");
    const options = { targetFormat: "woff2", keepFeatures: ["kern"] };
    mkdirSync(dirname(SLIM_FONT), { recursive: true });
    writeFileSync(SLIM_FONT, await subset(readFileSync(WHOLE_FONT), CHARACTERS, options));
  },
};

function neededBy(file: string, { getModuleInfo }: Rollup.ManualChunkMeta): Set<string> {
  const found = new Set([resolve(file).replaceAll("\\", "/")]);
  for (const id of found) for (const next of getModuleInfo(id)?.importedIds ?? []) found.add(next);
  return found;
}

/** The home page is one script and the lobby another, as few files pack better than many. */
export const chunkOf: Rollup.GetManualChunk = (id, graph) => {
  if (neededBy("index.html", graph).has(id)) return "index";
  return neededBy("src/table/TablePage.tsx", graph).has(id) ? "lobby" : undefined;
};
