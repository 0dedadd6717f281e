/** Things that were noted on several devices, and come together by their ids. */
export interface Dated {
  id: string;
  at: number;
}

/** Both lists as one, the oldest first. Of two with one id, the own counts. */
export function merged<T extends Dated>(own: T[], offered: T[]): T[] {
  const byId = new Map([...offered, ...own].map((item) => [item.id, item]));
  return [...byId.values()].sort((a, b) => a.at - b.at);
}

export function lacking<T extends Dated>(held: Dated[], offered: T[]): T[] {
  const ids = new Set(held.map(({ id }) => id));
  return offered.filter(({ id }) => !ids.has(id));
}

export const later = <T extends Dated>(held: Dated[], offered: T[]): T[] =>
  offered.filter(({ id, at }) => at > (held.find((item) => item.id === id)?.at ?? 0));
