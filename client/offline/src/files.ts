/** How a worker gets the engine's files. Their names change with their content, so any kept copy is the right one. */

/**
 * The service worker would pass each file through its own memory, which slows a start and leaves tens of megabytes of
 * garbage. Pyodide fetches two files itself, so it is `fetch` that has to look in the cache.
 */
export function readKeptFilesDirectly(): void {
  const overTheNetwork = fetch;
  // Plain HTTP has no caches, and a browser that blocks storage refuses them.
  const kept = async (file: RequestInfo | URL) => caches.match(file);
  globalThis.fetch = async (file, options) =>
    (await kept(file).catch(() => undefined)) ?? overTheNetwork(file, options);
}

export async function fetched(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response;
}
