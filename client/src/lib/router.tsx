import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** The absolute address of a path of this app, wherever a proxy has mounted it. */
export const url = (path: string): string => new URL(path, document.baseURI).href;

const currentPath = (): string => location.pathname.slice(new URL(document.baseURI).pathname.length);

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
