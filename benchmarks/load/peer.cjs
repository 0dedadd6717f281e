// boardgame.io with a trivial game on its file store, on loopback. Prints its port.
const { Server, FlatFile } = require("boardgame.io/server");

const game = {
  name: "count",
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => ({ count: G.count + 1 }) },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

Server({ games: [game], db: new FlatFile({ dir: process.argv[2], logging: false }), origins: [] })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(appServer.address().port));
