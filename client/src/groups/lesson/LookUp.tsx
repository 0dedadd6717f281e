import { useLayoutEffect, useRef } from "preact/hooks";
import { useSpoken } from "../../lib/speech";
import { Icon } from "../../ui/Icon";
import { t } from "./texts";

/** Covers a child's screen while the teacher has paused the lesson. What lies under it stays as it is. */
export function LookUp() {
  const cover = useRef<HTMLDialogElement>(null);
  const show = () => cover.current?.isConnected && cover.current.showModal();
  useLayoutEffect(() => void show(), []);
  useSpoken(t("lookUp"));
  return (
    <dialog ref={cover} class="look-up" aria-label={t("lookUp")} onClose={show}>
      <Icon name="pause" />
      <h2>{t("lookUp")}</h2>
    </dialog>
  );
}
