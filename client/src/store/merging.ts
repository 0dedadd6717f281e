/** The one way in which two copies of a person's things come together: by id, and of two versions the later. */

export interface Dated {
  id: string;
  at: number;
  /** A seat's keys. Each device may have others. */
  tokens?: string[];
}

/** A removal is dated 1 ms after the version that it removes, so a change that was made elsewhere outlasts it. */
export const removalDate = ({ at }: Dated): number => at + 1;

/** A change counts as later than what it replaces, whatever the clock says. */
export const changeDate = (before?: Dated): number => Math.max(Date.now(), (before?.at ?? 0) + 2);

/** Gives `own` itself if `offered` brings nothing new. */
export function merged<T extends Dated>(own: T | undefined, offered: T): T {
  if (!own) return offered;
  const [earlier, later] = offered.at > own.at ? [own, offered] : [offered, own];
  if (!own.tokens) return later;
  const both = { ...earlier, ...later, tokens: [...new Set([...own.tokens, ...(offered.tokens ?? [])])] };
  const isNews =
    later !== own ||
    Object.keys(both).length + both.tokens.length > Object.keys(own).length + own.tokens.length;
  return isNews ? both : own;
}

const CLOCKS_DIFFER_MS = 600_000;

/** What is dated after now came from a wrong clock, and was done before anything that is done now. */
export function oldestFirst<T extends Dated>(items: T[]): T[] {
  const isAhead = ({ at }: T) => Number(at > Date.now() + CLOCKS_DIFFER_MS);
  return [...items].sort((a, b) => isAhead(b) - isAhead(a) || a.at - b.at);
}
