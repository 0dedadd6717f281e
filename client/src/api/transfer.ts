/** A table's whole log, to take to another server or to the app. */
import { call } from "./client";

export type Log = Record<string, unknown>[];

const PATIENCE = { timeoutMs: 120_000 };

export const exportTable = (id: string, tokens: string[]) =>
  call((api) => api.POST("/tables/{id}/export", { params: { path: { id } }, body: { tokens } }));

export const importTable = (id: string, tokens: string[], log: Log) =>
  call(
    (api) => api.POST("/tables/{id}/import", { params: { path: { id } }, body: { tokens, log } }),
    PATIENCE,
  );
