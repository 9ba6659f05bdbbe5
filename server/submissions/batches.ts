/**
 * Gathers the items that arrive in one turn of the event loop, up to `most`, and has `handle` take them together. A
 * lone item waits for no other. Each caller gets its batch's result, or its failure.
 */
export function inBatches<Item, Result>(
  most: number,
  handle: (items: Item[]) => Promise<Result>,
): (item: Item) => Promise<Result> {
  let open: { items: Item[]; result: Promise<Result> } | undefined;

  async function whenGathered(items: Item[]): Promise<Result> {
    await new Promise((resolve) => setImmediate(resolve));
    if (open?.items === items) open = undefined;
    return handle(items);
  }

  return (item) => {
    if (!open || open.items.length >= most) {
      const items: Item[] = [];
      open = { items, result: whenGathered(items) };
    }
    open.items.push(item);
    return open.result;
  };
}
