/** The server itself: how far it has started, how others reach it, and what only its launch key may do. */
import { call } from "./client";

export const startingProgress = () => call((api) => api.GET("/server/progress"));

export const network = () => call((api) => api.GET("/server/network"), { timeoutMs: 5000 });

export const launchApi = (token: string) => ({
  phones: () => call((api) => api.GET("/server/phones"), { token, timeoutMs: 5000 }),
  letPhonesIn: (let_in: boolean) => call((api) => api.PUT("/server/phones", { body: { let_in } }), { token }),
  stop: () => call((api) => api.POST("/server/stop"), { token }),
});

/** Whether this device can reach the server at another origin. The answer itself cannot be read from here. */
export async function canReach(base: string, timeoutMs: number): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(timeoutMs);
    await fetch(`${base}api/v1/server/progress`, { mode: "no-cors", cache: "no-store", signal });
    return true;
  } catch {
    return false;
  }
}
