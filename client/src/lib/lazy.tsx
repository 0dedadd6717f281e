import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { ApiError } from "../api/http";

type Waiting = FunctionComponent<{ error?: unknown }>;

export type Lazy<Props> = FunctionComponent<Props> & { preload(): void };

/** A component whose code is fetched when it is first shown; `Waiting` stands in until then. */
export function lazy<Props extends object>(
  load: () => Promise<(props: Props) => ComponentChildren>,
  Waiting: Waiting,
): Lazy<Props> {
  const state = signal<{ Loaded?: FunctionComponent<Props>; error?: unknown }>({});
  let started = false;
  const preload = () => {
    if (started) return;
    started = true;
    load().then(
      (Loaded) => (state.value = { Loaded }),
      () => (state.value = { error: new ApiError("network") }),
    );
  };
  const Component = (props: Props) => {
    preload();
    const { Loaded, error } = state.value;
    return Loaded ? <Loaded {...props} /> : <Waiting error={error} />;
  };
  return Object.assign(Component, { preload });
}
