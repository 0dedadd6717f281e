/** One person's items of one kind. Each has a key of its own, so a change writes little and tabs do not collide. */
import { computed, signal } from "@preact/signals";
import { forget, forgetAll, load, onChangeElsewhere, save, storedKeys } from "./device";
import { changeDate, merged, removalDate } from "./merging";
import type { Entry, Gone, Item, Kind } from "./shapes";

interface Held<K extends Kind> {
  item: Entry<K>;
  /** The memberships whose server is known to have this version. */
  sentTo?: string[];
}

const isThere = <K extends Kind>(entry: Entry<K>): entry is Item<K> => !("gone" in entry);

export class Shelf<K extends Kind> {
  private readonly held = signal(new Map<string, Held<K>>());

  /** The oldest first. */
  readonly items = computed(() =>
    this.entries()
      .filter(isThere)
      .sort((a, b) => a.at - b.at),
  );

  constructor(private readonly prefix: string) {
    this.read(storedKeys().filter((key) => key.startsWith(prefix)));
  }

  /** The items, and the marks that removed ones have left. */
  entries = (): Entry<K>[] => [...this.held.value.values()].map(({ item }) => item);

  get(id: string): Item<K> | undefined {
    const entry = this.held.value.get(id)?.item;
    return entry && isThere(entry) ? entry : undefined;
  }

  /** Stores a change that is made now. It counts as later than its earlier version, and than `after`. */
  put<T extends Omit<Item<K>, "at">>(item: T & { id: string }, after?: Item<K>): void {
    const at = Math.max(changeDate(this.held.peek().get(item.id)?.item), changeDate(after));
    this.replace({ ...item, at } as Entry<K>);
  }

  /** Stores an item under the date that it has. */
  replace(item: Entry<K>): void {
    this.write([{ item }]);
  }

  /** Removes an item that other devices may hold too. */
  withdraw(item: Item<K>, mark: Pick<Gone, "task"> = {}): void {
    this.replace({ ...mark, id: item.id, at: removalDate(item), gone: true });
  }

  /** Removes items without a trace. */
  forget(isGone: (entry: Entry<K>) => boolean): void {
    const keys = [...this.held.peek().values()].flatMap(({ item }) =>
      isGone(item) ? [this.prefix + item.id] : [],
    );
    keys.forEach(forget);
    this.read(keys);
  }

  /** Takes in what came from elsewhere, and gives what was news. */
  merge(offered: Entry<K>[]): Entry<K>[] {
    const news = new Map<string, Entry<K>>();
    for (const entry of offered) {
      const own = news.get(entry.id) ?? this.held.peek().get(entry.id)?.item;
      const item = merged(own, entry);
      if (item !== own) news.set(item.id, item);
    }
    this.write([...news.values()].map((item) => ({ item })));
    return [...news.values()];
  }

  unsent = (membership: string): Entry<K>[] =>
    [...this.held.value.values()].flatMap(({ item, sentTo }) => (sentTo?.includes(membership) ? [] : [item]));

  /** Notes that a server has these versions. An item that has changed since stays unsent. */
  markSent(membership: string, versions: Entry<K>[]): void {
    this.write(
      versions.flatMap(({ id, at }) => {
        const { item, sentTo = [] } = this.held.peek().get(id) ?? {};
        return item?.at === at && !sentTo.includes(membership)
          ? [{ item, sentTo: [...sentTo, membership] }]
          : [];
      }),
    );
  }

  markUnsent(membership: string): void {
    const all = [...this.held.peek().values()];
    this.write(
      all.map(({ item, sentTo }) => ({ item, sentTo: sentTo?.filter((one) => one !== membership) })),
    );
  }

  /** Follows what the storage has under these keys. */
  read(keys: string[]): void {
    if (!keys.length) return;
    const all = new Map(this.held.peek());
    for (const key of keys) {
      const held = load<Held<K> | null>(key, null);
      if (held?.item) all.set(held.item.id, held);
      else all.delete(key.slice(this.prefix.length));
    }
    this.held.value = all;
  }

  private write(changed: Held<K>[]): void {
    if (!changed.length) return;
    const all = new Map(this.held.peek());
    for (const held of changed) {
      all.set(held.item.id, held);
      save(this.prefix + held.item.id, held);
    }
    this.held.value = all;
  }
}

const shelves = new Map<string, Shelf<Kind>>();
const storeKey = (person: string): string => `own:${person}:`;

export function shelfOf<K extends Kind>(person: string, kind: K): Shelf<K> {
  const prefix = `${storeKey(person)}${kind}:`;
  if (!shelves.has(prefix)) shelves.set(prefix, new Shelf(prefix));
  return shelves.get(prefix) as unknown as Shelf<K>;
}

/** The kinds of which a person has anything. */
const kindsOf = (person: string): Kind[] => [
  ...new Set(
    storedKeys().flatMap((key) => (key.startsWith(storeKey(person)) ? [key.split(":")[2] as Kind] : [])),
  ),
];

export function eraseStore(person: string): void {
  for (const [prefix, shelf] of shelves) if (prefix.startsWith(storeKey(person))) shelf.forget(() => true);
  forgetAll(storeKey(person));
}

/** The first store goes only when the second has all, so a tab that closes halfway loses nothing. */
export function moveStore(from: string, to: string): void {
  if (from === to) return;
  for (const kind of kindsOf(from)) shelfOf(to, kind).merge(shelfOf(from, kind).entries());
  eraseStore(from);
}

onChangeElsewhere((key) => shelves.get(`${key.split(":", 3).join(":")}:`)?.read([key]));
