// A folder may import only from the rows above its own. Imports of types count too.
const LAYERS = [
  ["store", "styles"],
  ["lib"],
  ["api"],
  ["texts"],
  ["ui"],
  ["network", "person"],
  ["table"],
  ["sudoku"],
  ["companion", "practice", "print", "rules"],
  ["games"],
  ["course"],
  ["groups"],
  ["home", "review", "transfer"],
];

const inFolders = (names) => `^src/(${names.join("|")})/`;

const layerRules = LAYERS.flatMap((layer, index) =>
  layer.map((folder) => ({
    name: `${folder}-imports-only-what-is-below-it`,
    severity: "error",
    from: { path: inFolders([folder]), pathNot: "\\.test\\.ts$" },
    to: { path: "^src/", pathNot: inFolders([folder, ...LAYERS.slice(0, index).flat()]) },
  })),
);

module.exports = {
  forbidden: [
    ...layerRules,
    {
      name: "each-folder-has-a-layer",
      severity: "error",
      from: { path: "^src/[^/]+/", pathNot: inFolders(LAYERS.flat()) },
      to: {},
    },
    {
      name: "no-game-imports-another",
      severity: "error",
      from: { path: "^src/games/([^/]+)/" },
      to: { path: "^src/games/", pathNot: "^src/games/$1/" },
    },
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: "tsconfig.json" },
  },
};
