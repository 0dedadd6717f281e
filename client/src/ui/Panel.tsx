import type { ComponentChildren } from "preact";

export const Panel = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <section class="panel stack tight">
    <h2>{title}</h2>
    {children}
  </section>
);
