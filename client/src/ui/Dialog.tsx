import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { common } from "../texts/texts";
import { Button } from "./Button";
import { Notices } from "./notices";
import { TapShield } from "./TapShield";

/** All behind the last of these is inert, also to a screen reader, so that one carries the `TopLayer`. */
export const openDialogs = signal<string[]>([]);

export const TopLayer = () => (
  <>
    <Notices />
    <TapShield />
  </>
);

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement as HTMLElement | null];
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    openDialogs.value = [...openDialogs.peek(), id];
    return () => {
      openDialogs.value = openDialogs.peek().filter((other) => other !== id);
      queueMicrotask(() => opener?.focus({ preventScroll: true }));
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; its key is Escape
    <dialog
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack sheet">
        <div class="row spread">
          <h2 id={id}>{title}</h2>
          <Button kind="quiet" icon="close" label={common("close")} onClick={onClose} />
        </div>
        {children}
      </div>
      {openDialogs.value.at(-1) === id && <TopLayer />}
    </dialog>
  );
}

const question = signal<{ text: string; action: string; answer(yes: boolean): void } | null>(null);

/** Asks before something that cannot be undone; `action` names the button that goes ahead. */
export const confirmed = (text: string, action: string): Promise<boolean> =>
  new Promise((resolve) => {
    const answer = (yes: boolean) => {
      question.value = null;
      resolve(yes);
    };
    question.value = { text, action, answer };
  });

export function Question() {
  const asked = question.value;
  if (!asked) return null;
  return (
    <Dialog title={common("sure")} onClose={() => asked.answer(false)}>
      <p>{asked.text}</p>
      <div class="row even">
        <Button onClick={() => asked.answer(false)}>{common("cancel")}</Button>
        <Button kind="accent" onClick={() => asked.answer(true)}>
          {asked.action}
        </Button>
      </div>
    </Dialog>
  );
}
