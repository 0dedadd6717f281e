import { signal } from "@preact/signals";

/** The last file that the browser may be holding back: Chrome does, over plain http, until it is told to keep it. */
export const heldBack = signal<{ name: string } | null>(null);

export const localPaper = (): "letter" | "a4" => (/-(US|CA)$/.test(navigator.language) ? "letter" : "a4");

export function download(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  if (!isSecureContext && "chrome" in globalThis) heldBack.value = { name };
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadJson(name: string, value: unknown): void {
  download(name, new Blob([JSON.stringify(value)], { type: "application/json" }));
}

/** A file's text, also when Windows saved it as UTF-16 or in its own code page. */
export async function readText(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
    return new TextDecoder("utf-16le").decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
    return new TextDecoder("utf-16be").decode(bytes);
  }
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}
