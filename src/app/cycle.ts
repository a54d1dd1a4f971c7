/** The next of `items`, or with a `step` of -1 the one before, going round at the ends. */
export function after<Item>(items: readonly Item[], item: Item, step: 1 | -1 = 1): Item {
  return items[(items.indexOf(item) + step + items.length) % items.length]!;
}
