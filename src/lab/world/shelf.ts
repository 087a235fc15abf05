// Where a mask, a curve or a warp waits while it is switched off, under the names of what it belongs to.

export type Shelf = Readonly<Record<string, unknown>>;

/** `names` go from the outside in: a layer's, then the setting's. No key is the start of a sibling's. */
export function shelfKey(names: string[]): string {
  return names.map((name) => JSON.stringify(name)).join("");
}

/** The shelf once what was called `from` is called `to`. */
export function renamedOnShelf(shelf: Shelf, from: string[], to: string[]): Shelf {
  const [before, after] = [from, to].map(shelfKey);
  const renamed = (key: string): string => (key.startsWith(before) ? after + key.slice(before.length) : key);
  return Object.fromEntries(Object.entries(shelf).map(([key, value]) => [renamed(key), value]));
}
