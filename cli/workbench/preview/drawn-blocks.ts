/** As much of React's record of a component as is needed. Through it, a visitor's page needs no marks on its blocks. */
interface Fiber {
  return: Fiber | null;
  memoizedProps: unknown;
  stateNode: unknown;
}

function fiberOf(element: Element): Fiber | null {
  const name = Object.keys(element).find((key) => key.startsWith('__reactFiber$'));
  return name === undefined ? null : (Reflect.get(element, name) as Fiber);
}

function keyOf({ memoizedProps: props }: Fiber): string | undefined {
  const key: unknown = typeof props === 'object' && props !== null && Reflect.get(props, 'blockKey');
  return typeof key === 'string' ? key : undefined;
}

/** A block in a repeat has its row after its id. */
export const idOfKey = (key: string): string => key.split('@')[0] ?? '';

/** The view's key for the innermost block that drew an element. */
export function blockKeyAt(element: Element): string | undefined {
  for (let fiber = fiberOf(element); fiber; fiber = fiber.return) {
    const key = keyOf(fiber);
    if (key !== undefined) return key;
  }
  return undefined;
}

/** The keys of the blocks whose outermost element this is. */
function keysDrawnAs(element: Element): string[] {
  const keys: string[] = [];
  for (let fiber = fiberOf(element)?.return; fiber && !(fiber.stateNode instanceof Element); fiber = fiber.return) {
    const key = keyOf(fiber);
    if (key !== undefined) keys.push(key);
  }
  return keys;
}

export function elementsOf(blockIds: readonly string[]): Element[] {
  if (blockIds.length === 0) return [];
  const all = [...document.querySelectorAll('.journey *')];
  return all.filter((element) => keysDrawnAs(element).some((key) => blockIds.includes(idOfKey(key))));
}

/** The outermost element of the innermost block around this one. */
export function blockAround(element: Element | null): Element | null {
  return !element || keysDrawnAs(element).length > 0 ? element : blockAround(element.parentElement);
}
