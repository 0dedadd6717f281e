import type { ComponentChildren } from "preact";
import { useWakeLock } from "../../lib/hooks";
import { Bar, useTitle } from "../../ui/Page";

interface BoardScreenProps {
  title: string;
  tools?: ComponentChildren;
  board: ComponentChildren;
  /** Shown only where there is room to spare. */
  aside?: ComponentChildren;
  children?: ComponentChildren;
}

/** A board and its controls outside any table, laid out as a game's screen is. */
export function BoardScreen({ title, tools, board, aside, children }: BoardScreenProps) {
  useTitle(title);
  useWakeLock();
  return (
    <div class="play">
      <Bar title={title} tools={tools} />
      <main>
        <div class="stage">{board}</div>
        <div class="aside">{aside}</div>
        <div class="controls">{children}</div>
      </main>
    </div>
  );
}
