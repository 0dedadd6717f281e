/** A hint on screen is one step, in few pages. The server tells it in many, so that each says one thing. */
import type { HintPage } from "../../api/types";

/** Up to this many reasons are short enough to turn through. */
const FEW = 3;

/** The words of both, over the drawing of the second. */
const joined = (first: HintPage, second: HintPage): HintPage => ({
  ...second,
  text: Object.fromEntries(
    Object.entries(second.text).map(([language, { digits, colours }]) => {
      const before = first.text[language];
      return [language, { digits: `${before?.digits} ${digits}`, colours: `${before?.colours} ${colours}` }];
    }),
  ),
});

/** `brief` shows a long step, such as a chain, whole at once. `full` has it link by link. */
export function paced(all: HintPage[]): { brief: HintPage[]; full: HintPage[] } {
  const end = all.findIndex(({ notes_after }) => notes_after.length);
  const step = end < 0 ? all : all.slice(0, end + 1);
  const full: HintPage[] = [];
  for (const page of step) {
    const before = full.at(-1);
    const saysWhat = page.stage === 2 && before?.stage === 1 && !!page.technique;
    const endsSingle =
      !!page.place && before?.stage === 3 && !!page.technique && before.technique === page.technique;
    if (before && (saysWhat || endsSingle)) full.splice(-1, 1, joined(before, page));
    else full.push(page);
  }
  const reasons = full.filter(({ stage, technique }) => stage === 3 && technique);
  return {
    full,
    brief: reasons.length > FEW ? full.filter((page) => !reasons.slice(0, -1).includes(page)) : full,
  };
}
