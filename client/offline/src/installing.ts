/** Has the service worker fetch the whole app, and keeps track of how far that is. */
import { installation } from "../../src/lib/edition";

function follow(registration: ServiceWorkerRegistration): void {
  const { active, waiting, installing } = registration;
  if (active?.state === "activated") installation.value = waiting ? "update" : "ready";
  else installation.value = (installing ?? waiting ?? active) ? "fetching" : "failed";
  for (const worker of [active, waiting, installing]) {
    // The registration has its new workers only after the event.
    if (worker) worker.onstatechange = () => setTimeout(follow, 0, registration);
  }
}

export async function install(): Promise<void> {
  if (!isSecureContext || !("serviceWorker" in navigator)) {
    installation.value = "impossible";
    return;
  }
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    registration.onupdatefound = () => follow(registration);
    follow(registration);
  } catch {
    installation.value = navigator.onLine ? "impossible" : "failed";
  }
}
