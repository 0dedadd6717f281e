// A table on either server. `move()` resolves once every rival has the move.
import { io } from "socket.io-client";
import WebSocket from "ws";

const OPTIONS = { color: { card: 1, rounds: 1 }, sandokan: { card: 1, level: 4 }, trio: { ending: "play-out" } };

class Arrivals {
  waiting = new Set();

  until(reached) {
    return new Promise((resolve) => {
      this.waiting.add({ reached, resolve });
      this.check();
    });
  }

  check() {
    for (const wait of this.waiting) {
      if (wait.reached()) {
        this.waiting.delete(wait);
        wait.resolve();
      }
    }
  }
}

const nameOf = (cell) => `r${Math.floor(cell / 9) + 1}c${(cell % 9) + 1}`;
const points = (lay) => lay.corners.reduce((sum, corner) => sum + corner);

// Right pieces and the best lay, as people play. Nobody ends a game, so that every table lasts the run.
function choose({ game, state, seat, prompt }, solution) {
  if (game === "trio") return state.lays.sort((a, b) => points(b) - points(a))[0]?.move ?? "draw";
  const empty = [...state.board].flatMap((piece, cell) => (piece === "." ? [cell] : []));
  if (game === "sandokan") {
    if (state.laid.length) return state.actions.includes("call") && prompt % 3 ? "call 1" : "done";
    const cell = empty.find((cell) => state.hands[seat].includes(solution[cell]));
    return `place ${solution[cell]} ${nameOf(cell)}`;
  }
  if (empty.length === 1) return `clear ${nameOf(state.layout.indexOf("."))}`;
  return `place ${solution[empty[0]]} ${nameOf(empty[0])}`;
}

export async function ourTable(port, game, seats, solution) {
  const post = async (path, body, token) => {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const request = { method: "POST", headers, body: JSON.stringify(body) };
    const answer = await fetch(`http://127.0.0.1:${port}/api/v1/tables${path}`, request);
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
  };
  const { id, host_token } = await post("", { game, options: OPTIONS[game], pace: 0 });
  const [views, sockets, arrivals] = [[], [], new Arrivals()];
  for (let seat = 0; seat < seats; seat++) {
    const { token } = await post(`/${id}/seats`, { name: `Player ${seat}` });
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/v1/tables/${id}/live`);
    socket.on("open", () => socket.send(JSON.stringify({ token })));
    socket.on("message", (text) => {
      const message = JSON.parse(text);
      if (message.error) throw new Error(message.message);
      if (!message.pulse) views[seat] = message;
      arrivals.check();
    });
    sockets.push(socket);
    await arrivals.until(() => views[seat]);
  }
  let turns = 0;
  return {
    async start() {
      await post(`/${id}/start`, {}, host_token);
      await arrivals.until(() => views.every((view) => view.status === "playing"));
    },
    ping: (seat) => sockets[seat].send('{"ping":true}'),
    async move(seat = views[0].to_move[turns++ % views[0].to_move.length]) {
      const { prompt } = views[seat];
      sockets[seat].send(JSON.stringify({ move: choose(views[seat], solution), prompt }));
      await arrivals.until(() => views[seat].prompt > prompt);
      const { version } = views[seat];
      await arrivals.until(() => views.every((view) => view.version >= version));
    },
  };
}

export async function peerTable(port, name, seats) {
  const [states, sockets, arrivals] = [[], [], new Arrivals()];
  for (let seat = 0; seat < seats; seat++) {
    const socket = io(`http://127.0.0.1:${port}/count`, { transports: ["websocket"], forceNew: true });
    const hear = (state) => {
      states[seat] = state;
      arrivals.check();
    };
    socket.on("sync", (_, { state }) => hear(state));
    socket.on("update", (_, state) => hear(state));
    socket.emit("sync", name, String(seat), undefined, seats);
    sockets.push(socket);
    await arrivals.until(() => states[seat]);
  }
  return {
    async start() {},
    async move() {
      const { _stateID, ctx } = states[0];
      const action = { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID: ctx.currentPlayer } };
      sockets[ctx.currentPlayer].emit("update", action, _stateID, name, ctx.currentPlayer);
      await arrivals.until(() => states.every((state) => state._stateID > _stateID));
    },
  };
}
