/** How others can reach the server, kept fresh while something on the page shows it. */

import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { isRefusal } from "../api/errors";
import { launchApi, network } from "../api/launch";
import type { Network } from "../api/types";
import { launchKey } from "./arrival";

const FOLLOW_MS = 3000;

const known = signal<Network | undefined>(undefined);
const picked = signal<string | null>(null);
/** The switch: null if this server has none, undefined if this browser may not use it. */
export const phonesLetIn = signal<boolean | null | undefined>(undefined);
let latestQuestion = 0;

async function askSwitch(): Promise<boolean | null | undefined> {
  const key = launchKey.peek();
  try {
    return key ? (await launchApi(key).phones()).let_in : undefined;
  } catch (error) {
    // The key is kept: one from a double click is good again at the next.
    if (isRefusal(error, "launch_key_needed")) return undefined;
    throw error;
  }
}

async function refresh(): Promise<void> {
  const question = ++latestQuestion;
  const answers = await Promise.all([network(), askSwitch()]).catch(() => null);
  if (!answers || (question !== latestQuestion && known.peek())) return;
  [known.value, phonesLetIn.value] = answers;
}

export async function letPhonesIn(wanted: boolean): Promise<void> {
  latestQuestion++;
  phonesLetIn.value = wanted;
  try {
    await launchApi(launchKey.peek() ?? "").letPhonesIn(wanted);
  } finally {
    await refresh();
  }
}

export const pickAddress = (url: string) => (picked.value = url);

export interface Reach extends Network {
  /** The app's address for others, ending in a slash; null if they cannot reach it. */
  base: string | null;
}

/** Undefined until the server has answered. */
export function useReach(): Reach | undefined {
  const now = known.value;
  const settled = !launchKey.value && (now?.reach === "here" || now?.reach === "public");
  useEffect(() => {
    void refresh();
    if (settled) return;
    const timer = setInterval(() => document.hidden || refresh(), FOLLOW_MS);
    return () => clearInterval(timer);
  }, [settled, launchKey.value]);
  if (!now) return undefined;
  // Behind a proxy that does HTTPS, the browser knows its own address better than the server does.
  if (now.reach === "here") return { ...now, base: document.baseURI };
  const url = now.urls.find((one) => one === picked.value) ?? now.urls[0];
  return { ...now, base: url ? `${url}/` : null };
}

/** An address as a person would type it. */
export const typed = (url: string): string => url.replace(/^http:\/\/|\/$/g, "");
