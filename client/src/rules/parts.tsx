import type { ComponentChildren } from "preact";
import { t } from "./texts";

interface TopicProps {
  title: string;
  text: string[];
  rulings?: string[];
  children?: ComponentChildren;
}

export const Topic = ({ title, text, rulings = [], children }: TopicProps) => (
  <section class="stack tight topic">
    <h3>{title}</h3>
    {text.map((paragraph) => (
      <p key={paragraph}>{paragraph}</p>
    ))}
    {children}
    {rulings.map((ruling) => (
      <p key={ruling} class="ruling">
        <span class="tag">{t("ruling")}</span> {ruling}
      </p>
    ))}
  </section>
);

export const Figure = ({ caption, children }: { caption: string; children: ComponentChildren }) => (
  <figure>
    {children}
    <figcaption class="help centred">{caption}</figcaption>
  </figure>
);

/** What we added to the box for the youngest. */
export const ForTheYoungest = ({
  parts,
}: {
  parts: ("small" | "together" | `help${"Color" | "Sandokan" | "Trio"}`)[];
}) => <Topic title={t("youngest")} text={parts.map((part) => t(part))} />;

export const AboutRulings = () => <p class="help">{t("rulingsExplained")}</p>;
