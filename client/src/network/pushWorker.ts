/** The service worker that shows a push message, and opens its table at a tap. */

interface Lasting extends Event {
  waitUntil(work: Promise<unknown>): void;
}

/** The page's types have no service worker's scope, so this is the part of it that is used. */
interface Scope {
  registration: ServiceWorkerRegistration;
  clients: { openWindow(url: string): Promise<unknown> };
  addEventListener(
    type: "push",
    listener: (event: Lasting & { data: { json(): { text: string; page: string } } }) => void,
  ): void;
  addEventListener(
    type: "notificationclick",
    listener: (event: Lasting & { notification: Notification }) => void,
  ): void;
}

const scope = self as unknown as Scope;
/** This file is served from `assets/`. */
const addressOf = (page: string): string => new URL(`../${page}`, location.href).href;

scope.addEventListener("push", (event) => {
  const { text, page } = event.data.json();
  const options = { body: text, tag: page, icon: addressOf("icon-192.png") };
  event.waitUntil(scope.registration.showNotification("Speeltafel", options));
});

scope.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(scope.clients.openWindow(addressOf(event.notification.tag)));
});

export {};
