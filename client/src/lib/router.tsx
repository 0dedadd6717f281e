import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { IN_APP } from "./edition";

/** A plain file server has only the one page, so in the app a page's path goes in the query. */
const inQuery = (path: string): string => (path ? `./?page=${path}` : "./");

/** The absolute address of a page, wherever a proxy has mounted the client. */
export const url = (path: string): string => new URL(IN_APP ? inQuery(path) : path, document.baseURI).href;

const currentPath = (): string =>
  IN_APP
    ? (new URLSearchParams(location.search).get("page") ?? "")
    : location.pathname.slice(new URL(document.baseURI).pathname.length);

export const path = signal(currentPath());
addEventListener("popstate", () => {
  path.value = currentPath();
});

export function go(to: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", url(to));
  path.value = currentPath();
  scrollTo(0, 0);
}

interface LinkProps {
  to: string;
  class?: string;
  label?: string;
  children: ComponentChildren;
}

export function Link({ to, label, children, class: className }: LinkProps) {
  const follow = (event: MouseEvent) => {
    if (event.metaKey || event.ctrlKey || event.shiftKey) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a href={url(to)} class={className} aria-label={label} onClick={follow}>
      {children}
    </a>
  );
}
