import type { ComponentChildren } from "preact";
import { common } from "../../texts/texts";
import { Button } from "../../ui/Button";
import { ButtonLink } from "../../ui/links";
import { fromStrings } from "../board/notes";
import type { BoardInput } from "../board/useBoardInput";
import { isTechnique, techniqueName } from "../techniques.texts";
import { t } from "../texts";
import { Pager } from "./Pager";
import type { ShownHint } from "./useHint";

export function LessonLink({ technique }: { technique?: string | null }) {
  if (!isTechnique(technique)) return null;
  return (
    <ButtonLink
      to={`learn/${technique}`}
      class="quiet"
      icon="book"
      label={t("lessonOn", { name: techniqueName(technique) })}
    >
      {techniqueName(technique)}
    </ButtonLink>
  );
}

export const HintButton = ({ hint }: { hint: ShownHint }) => (
  <Button kind="tool" icon="hint" disabled={!hint.allowed} onClick={hint.ask}>
    {t("hint")}
  </Button>
);

interface HintPagerProps {
  hint: ShownHint;
  input: BoardInput;
  clock?: ComponentChildren;
  children?: ComponentChildren;
}

/** An open hint takes the place of `children`: the prompt, the tray and the buttons. */
export function HintPager({ hint, input, clock, children }: HintPagerProps) {
  if (!hint.page) return children;
  const { technique, place, notes_after } = hint.page;
  const apply = () => {
    input.takeNotes(fromStrings(notes_after));
    hint.close();
  };
  const heading = (
    <>
      {clock}
      <LessonLink technique={technique} />
    </>
  );
  return (
    <Pager
      {...hint}
      heading={heading}
      ending={hint.unfold && <Button icon="close" label={common("close")} onClick={hint.close} />}
    >
      {hint.unfold ? (
        <Button onClick={hint.unfold}>{t("linkByLink")}</Button>
      ) : (
        <Button kind="quiet" onClick={hint.close}>
          {common("close")}
        </Button>
      )}
      {notes_after.length > 0 && (
        <Button kind="accent" onClick={apply}>
          {t("applyToNotes")}
        </Button>
      )}
      {place && (
        <Button kind="accent" onClick={() => input.put(place.cell, place.digit, "piece")}>
          {t("layIt")}
        </Button>
      )}
    </Pager>
  );
}
