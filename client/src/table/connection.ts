/** One seat's (or a spectator's) line to a table: a WebSocket, and long polling whenever there is none. */
import { batch, signal } from "@preact/signals";
import { ApiError, api, apiUrl, isUnanswered, refusal } from "../api/http";
import type { Pulse, PulseMessage, View } from "../api/types";
import { type Move, Outbox } from "./outbox";
import { tableKey } from "./saved";

const HEARTBEAT_MS = 3000;
const ANSWER_MS = 5000;
const POLL_MS = 35_000;
const RETRY_MS = { first: 500, longest: 15_000 };
const WAKE_EVENTS = ["online", "offline", "pageshow", "visibilitychange"];

/** A value with the moment it came, by a clock that a wrong time on the device does not touch. */
interface Timed<T> {
  value: T;
  at: number;
}

const timed = <T>(value: T): Timed<T> => ({ value, at: performance.now() });

export class Connection {
  readonly view = signal<View | null>(null);
  readonly pulse = signal<Timed<Pulse> | null>(null);
  readonly msLeft = signal<Timed<number | null>>(timed(null));
  readonly online = signal(true);
  /** Why the server will not talk to this token any more. */
  readonly ended = signal<ApiError | null>(null);
  readonly refused = signal<{ move?: string; error: ApiError } | null>(null);
  readonly outbox: Outbox;

  private readonly path: string;
  private readonly lifetime = new AbortController();
  private readonly heartbeat = setInterval(() => this.sync(), HEARTBEAT_MS);
  private socket: WebSocket | null = null;
  private live = false;
  private polling: AbortController | null = null;
  private inFlight: Move | null = null;
  private silence?: ReturnType<typeof setTimeout>;
  private retry?: ReturnType<typeof setTimeout>;
  private retryMs = RETRY_MS.first;

  constructor(
    id: string,
    readonly token: string | null,
  ) {
    this.path = `tables/${id}`;
    this.outbox = new Outbox(`${tableKey(id)}outbox:${token?.slice(-8)}`);
    for (const name of WAKE_EVENTS)
      addEventListener(name, () => this.wake(), { signal: this.lifetime.signal });
    void this.refresh();
    this.dial();
  }

  close(): void {
    this.lifetime.abort();
    clearInterval(this.heartbeat);
    this.polling?.abort();
    this.hangUp();
  }

  move(move: string): void {
    const view = this.view.peek();
    if (!view) return;
    this.outbox.add(move, view.prompt);
    this.flush();
  }

  /** Asks for the pulse, which also shows whether the line is alive and the view is the newest. */
  sync(): void {
    if (this.closed) return;
    if (this.live) this.say({ ping: true });
    else void this.ask<PulseMessage>("/pulse", ({ pulse }) => this.takePulse(pulse));
  }

  refresh(): Promise<boolean> {
    return this.ask<View>("", (view) => this.takeView(view));
  }

  private get closed(): boolean {
    return this.lifetime.signal.aborted;
  }

  private wake(): void {
    if (document.hidden) return;
    // A socket that slept, or whose network is gone, can look open for minutes: start afresh.
    this.hangUp();
    this.polling?.abort();
    void this.refresh();
    this.dial();
  }

  private dial(): void {
    if (this.closed) return;
    this.hangUp();
    try {
      const socket = new WebSocket(apiUrl(`${this.path}/live`).replace(/^http/, "ws"));
      socket.onopen = () => this.say({ token: this.token });
      socket.onmessage = (event) => this.hear(JSON.parse(event.data));
      socket.onclose = () => this.fallBack();
      this.socket = socket;
      this.expectAnswer();
    } catch {
      this.fallBack();
    }
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    clearTimeout(this.silence);
    this.silence = undefined;
    if (this.live) this.inFlight = null;
    this.live = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  /** Polling takes over; it also learns the reason if the server closed the socket for good. */
  private fallBack(): void {
    this.hangUp();
    if (this.closed) return;
    this.retry = setTimeout(() => this.dial(), this.retryMs * (0.75 + Math.random() / 2));
    this.retryMs = Math.min(this.retryMs * 2, RETRY_MS.longest);
    void this.poll();
  }

  private say(message: object): void {
    this.socket?.send(JSON.stringify(message));
    this.expectAnswer();
  }

  private expectAnswer(): void {
    this.silence ??= setTimeout(() => this.fallBack(), ANSWER_MS);
  }

  private hear(message: View | PulseMessage | { error: string; prompt?: number }): void {
    clearTimeout(this.silence);
    this.silence = undefined;
    if ("pulse" in message) this.takePulse(message.pulse);
    else if ("error" in message) {
      if (typeof message.prompt === "number") this.takeRefusal(message.prompt, refusal(message));
    } else {
      const isGreeting = !this.live;
      this.live = this.online.value = true;
      this.retryMs = RETRY_MS.first;
      this.polling?.abort();
      this.takeView(message);
      if (isGreeting) this.sync();
    }
  }

  private async poll(): Promise<void> {
    if (this.polling && !this.polling.signal.aborted) return;
    this.polling = new AbortController();
    const { signal } = this.polling;
    let inStep = false;
    while (!signal.aborted) {
      const query: string = inStep ? `?after=${this.view.peek()?.version}` : "";
      inStep = await this.ask<View>(
        query,
        (view) => this.takeView(view),
        signal,
        inStep ? POLL_MS : ANSWER_MS,
      );
      if (!inStep) await new Promise((resolve) => setTimeout(resolve, 1000));
    }
  }

  private async ask<T>(
    suffix: string,
    take: (answer: T) => void,
    signal = this.lifetime.signal,
    timeoutMs = ANSWER_MS,
  ): Promise<boolean> {
    try {
      const answer = await api<T>("GET", this.path + suffix, { token: this.token, signal, timeoutMs });
      this.online.value = true;
      take(answer);
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      if (error instanceof ApiError && !isUnanswered(error) && [401, 403, 404, 409].includes(error.status)) {
        this.close();
        this.ended.value = error;
      } else if (!this.live) this.online.value = false;
      return false;
    }
  }

  private takeView(view: View): void {
    const before = this.view.peek();
    if (before && view.version < before.version) return;
    batch(() => {
      this.view.value = view;
      this.msLeft.value = timed(view.ms_left);
      this.outbox.settle(view.prompt, view.seat !== null && view.to_move.includes(view.seat));
    });
    if (view.status !== before?.status || view.paused !== before.paused) this.sync();
    this.flush();
  }

  private takePulse(pulse: Pulse): void {
    const version = this.view.peek()?.version ?? -1;
    if (pulse.version < (this.pulse.peek()?.value.version ?? 0)) return;
    this.pulse.value = timed(pulse);
    if (pulse.version === version) this.msLeft.value = timed(pulse.ms_left);
    if (pulse.version > version) this.catchUp(pulse.version);
    this.flush();
  }

  /** The view usually follows its pulse at once; fetch it only if it does not. */
  private catchUp(version: number): void {
    setTimeout(() => !this.closed && (this.view.peek()?.version ?? -1) < version && this.refresh(), 500);
  }

  private takeRefusal(prompt: number, error: ApiError): void {
    const move = this.inFlight?.prompt === prompt ? this.inFlight.move : undefined;
    batch(() => {
      this.outbox.refuse(prompt);
      this.refused.value = { move, error };
    });
  }

  /** Sends the oldest open move, unless it is on its way already. */
  private flush(): void {
    const move = this.outbox.first;
    if (!move || move === this.inFlight || !this.view.peek() || this.closed) return;
    this.inFlight = move;
    if (this.live) {
      this.say(move);
      return;
    }
    api<View>("POST", `${this.path}/moves`, { token: this.token, body: move, timeoutMs: ANSWER_MS }).then(
      (view) => this.takeView(view),
      (error: ApiError) => {
        if (!isUnanswered(error)) this.takeRefusal(move.prompt, error);
        else if (this.inFlight === move) this.inFlight = null;
      },
    );
  }
}
