import { signal } from "@preact/signals";
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { ApiError } from "../api/errors";
import { serverInfo } from "../api/tables";
import screenStyles from "../styles/screens.css?url";

type Waiting = FunctionComponent<{ error?: unknown; retry?(): unknown }>;

export interface Lazy<Props> {
  (props: Props): ComponentChildren;
  preload(): void;
}

let styling: Promise<unknown> | undefined;

/** Vite's own way to load a sheet does not try again after a failure, and would show the screen bare. */
function fetchStyles(): Promise<unknown> {
  styling ??= new Promise((onload, reject) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: screenStyles,
      onload,
    });
    link.onerror = () => {
      link.remove();
      styling = undefined;
      reject();
    };
    document.head.append(link);
  });
  return styling;
}

/** A component whose code and styles are fetched when it is first shown; `Waiting` stands in until then. */
export function lazy<Props extends object>(
  load: () => Promise<(props: Props) => ComponentChildren>,
  Waiting: Waiting = () => null,
  { isStyledAlready = false } = {},
): Lazy<Props> {
  const state = signal<{ Loaded?: FunctionComponent<Props>; error?: unknown }>({});
  let loading: Promise<unknown> | undefined;
  const preload = () => {
    loading ??= Promise.all([load(), isStyledAlready || fetchStyles()]).then(
      ([Loaded]) => (state.value = { Loaded }),
      () => {
        state.value = { error: new ApiError("network") };
        loading = undefined;
      },
    );
    return loading;
  };
  const retry = async () => {
    await preload();
    if (state.peek().Loaded) return;
    // The server may be back and the file still fail: a browser can remember a failure until the page is
    // reloaded, and a newer release has other files.
    await serverInfo();
    location.reload();
  };
  const Component = (props: Props) => {
    useEffect(() => {
      void preload();
      addEventListener("online", preload);
      return () => removeEventListener("online", preload);
    }, []);
    const { Loaded, error } = state.value;
    return Loaded ? <Loaded {...props} /> : <Waiting error={error} retry={retry} />;
  };
  return Object.assign(Component, { preload });
}
