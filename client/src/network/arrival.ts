/** What a page does before it is first drawn. */
import { signal } from "@preact/signals";
import { canReach } from "../api/launch";
import { holdsAnything, stored } from "../store/device";

const NAME_PATIENCE_MS = 3000;

/** Only the browser that the program opened has it. It lets phones in, and stops the program. */
export const launchKey = stored<string | null>("launch-key", null);

/** This page has stopped the program. */
export const stopped = signal(false);

export function takeLaunchKey(): void {
  const key = new URLSearchParams(location.hash.slice(1)).get("launch");
  if (!key) return;
  launchKey.value = key;
  stopped.value = false;
  history.replaceState(null, "", location.pathname + location.search);
}

/**
 * A browser keeps its seats by address, and the server's can change. So a phone that can resolve the server's
 * name goes there, unless it would leave something behind. Says whether it is going.
 */
export async function moveToLastingName(): Promise<boolean> {
  const origin = document.querySelector<HTMLMetaElement>("meta[name=lasting-origin]")?.content;
  if (!origin || holdsAnything()) return false;
  if (!(await canReach(origin + new URL(document.baseURI).pathname, NAME_PATIENCE_MS))) return false;
  location.replace(origin + location.pathname + location.search + location.hash);
  return true;
}
