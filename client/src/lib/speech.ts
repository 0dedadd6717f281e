/** Reading aloud, for those who cannot read yet. */
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { setting } from "../store/own";
import { language } from "./settings";

const RATE = 0.9;
const speech: SpeechSynthesis | undefined = globalThis.speechSynthesis;

/** Other voices send the text, and the names in it, to their maker's server. */
const onDevice = (): SpeechSynthesisVoice[] =>
  speech?.getVoices().filter(({ localService }) => localService) ?? [];

const voices = signal(onDevice());
speech?.addEventListener?.("voiceschanged", () => (voices.value = onDevice()));

export const readsAloud = setting("read-aloud", false);

/** The device's own choice among its voices for the page's language. */
export function voice(): SpeechSynthesisVoice | undefined {
  const fitting = voices.value.filter(({ lang }) => lang.toLowerCase().split(/[-_]/)[0] === language.value);
  return fitting.find((one) => one.default) ?? fitting[0];
}

let lastSaid: SpeechSynthesisUtterance | undefined;

/** Says `text` whenever it changes, and falls silent when it is no longer on the screen. */
export function useSpoken(text: string): void {
  const speaker = readsAloud.value ? voice() : undefined;
  useEffect(() => {
    if (!speaker || !text) return;
    const said = Object.assign(new SpeechSynthesisUtterance(text), {
      voice: speaker,
      lang: speaker.lang,
      rate: RATE,
    });
    lastSaid = said;
    speech?.cancel();
    speech?.speak(said);
    return () => void (lastSaid === said && speech?.cancel());
  }, [text, speaker?.voiceURI]);
}
