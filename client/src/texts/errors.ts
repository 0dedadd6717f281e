import { ApiError } from "../api/errors";
import { IN_APP } from "../lib/edition";
import { language } from "../lib/settings";
import { fill } from "./catalogue";
import english from "./errors.en.json";
import dutch from "./errors.nl.json";
import { common } from "./texts";

/** A fault found in the browser itself, already in the reader's language. */
export class Problem extends Error {}

export function errorText(error: unknown): string {
  if (error instanceof Problem) return error.message;
  if (!(error instanceof ApiError)) return common("broken");
  if (error.code === "network") return common(IN_APP ? "notStarted" : "network");
  if (IN_APP && error.code === "storage_failing") return common("cannotSave");
  if (error.code === "file_too_large") return common("tooLarge");
  const texts: Record<string, string> = language.value === "nl" ? dutch : english;
  const text = texts[error.code];
  return text ? fill(text, error.details) : error.message;
}
