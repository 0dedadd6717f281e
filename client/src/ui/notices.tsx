/** Short messages: seen and heard (`notify`), or for screen readers only (`announce`). */
import { signal } from "@preact/signals";
import { errorText } from "../texts/errors";

const notice = signal<{ text: string; bad: boolean } | null>(null);
const spoken = signal<{ id: number; text: string }[]>([]);
let hideTimer: ReturnType<typeof setTimeout> | undefined;
let lastId = 0;

export function announce(text: string): void {
  spoken.value = [...spoken.peek().slice(-5), { id: ++lastId, text }];
}

export function notify(text: string, bad = false): void {
  notice.value = { text, bad };
  clearTimeout(hideTimer);
  hideTimer = setTimeout(() => (notice.value = null), 3000 + 50 * text.length);
}

export const complain = (error: unknown): void => notify(errorText(error), true);

export function Notices() {
  const shown = notice.value;
  return (
    <>
      <div role="alert" class="notice-holder">
        {shown && (
          <p key={shown} class={shown.bad ? "notice bad" : "notice"}>
            {shown.text}
          </p>
        )}
      </div>
      <div role="log" class="unseen">
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
