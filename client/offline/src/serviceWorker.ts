/**
 * Keeps every file of the app, and answers from those. A new version is installed whole or not at all, and is
 * never told to skip its wait: it takes over once every window of the old one has closed.
 */
import { clientsClaim } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

/** Set by vite.config.ts. */
declare const FILES: { url: string; revision: string | null }[];

precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
clientsClaim();
