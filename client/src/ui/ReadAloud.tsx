import { readsAloud, useSpoken, voice } from "../lib/speech";
import { common } from "../texts/texts";
import { Button } from "./Button";

/** Speaks `text` for a person who wants that, and is the button with which they say so. */
export function ReadAloud({ text }: { text: string }) {
  useSpoken(text);
  if (!voice()) return null;
  return (
    <Button
      kind="quiet"
      icon="speaker"
      class="read-aloud"
      label={common("readAloud")}
      pressed={readsAloud.value}
      onClick={() => (readsAloud.value = !readsAloud.value)}
    />
  );
}
