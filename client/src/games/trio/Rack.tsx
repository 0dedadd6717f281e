import { useRef } from "preact/hooks";
import { dragFrom, noFling } from "../../lib/drag";
import { classes } from "../../lib/format";
import { useChange } from "../../lib/hooks";
import { Named } from "../../ui/Figure";
import { announce } from "../../ui/notices";
import { LooseCard } from "./Card";
import { cardWords, t } from "./texts";

/** A phone has room for three rows of six. With more cards than that, the rack scrolls. */
const FITTING = 18;

interface RackProps {
  cards: string[];
  picked: string | null;
  /** The cards that have a place; null when it is another's turn. */
  playable: string[] | null;
  onPick(card: string | null, byKeyboard: boolean): void;
  onDrop(card: string, cell: string): void;
}

export function Rack({ cards, picked, playable, onPick, onDrop }: RackProps) {
  const rack = useRef<HTMLFieldSetElement>(null);
  const known = useRef(new Set(cards)).current;
  useChange(cards.join(), (before) => {
    for (const card of cards.filter((held) => !before.includes(held))) {
      announce(t("youDrew", { card: cardWords(card) }));
      rack.current
        ?.querySelector(`[data-card="${card}"]`)
        ?.scrollIntoView({ block: "nearest", inline: "center" });
    }
  });

  const walk = (event: KeyboardEvent, index: number) => {
    const step = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }[event.key];
    if (!step) return;
    event.preventDefault();
    [...(rack.current?.querySelectorAll("button") ?? [])].at((index + step) % cards.length)?.focus();
  };

  return (
    <fieldset
      ref={rack}
      class={classes("rack", cards.length > FITTING && "long")}
      style={{ "--columns": Math.max(3, cards.length > 4 ? Math.ceil(cards.length / 2) : cards.length) }}
      aria-label={t("rack")}
    >
      {cards.map((card, index) => {
        const fits = playable?.includes(card);
        return (
          <button
            key={card}
            type="button"
            class={classes(
              "rack-card",
              fits && "playable",
              fits === false && "unplayable",
              !known.has(card) && "drawn",
            )}
            data-card={card}
            aria-pressed={card === picked}
            onClick={(event) => onPick(card === picked ? null : card, event.detail === 0)}
            onKeyDown={(event) => walk(event, index)}
            onTouchMove={noFling}
            onPointerDown={(event) =>
              fits &&
              dragFrom(event, { onStart: () => onPick(card, false), onDrop: (cell) => onDrop(card, cell) })
            }
          >
            <LooseCard card={card} />
            <span class="unseen">
              {cardWords(card)}
              {fits !== undefined && `: ${t(fits ? "fits" : "fitsNot")}`}
            </span>
          </button>
        );
      })}
    </fieldset>
  );
}

/** Cards that lie open for all to see. */
export function OpenRack({ name, cards }: { name: string; cards: string[] }) {
  return (
    <div class="open-rack">
      <Named name={name} />
      <span role="img" aria-label={cards.map(cardWords).join("; ") || t("held", { n: 0 })}>
        {cards.map((card) => (
          <LooseCard key={card} card={card} />
        ))}
      </span>
    </div>
  );
}
