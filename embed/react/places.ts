const taken = new Set<string>();

/** Keeps journeys that are on the page together out of each other's storage. One that starts again keeps its place. */
export function takePlace(name: string, earlier: string | undefined, until: AbortSignal): string {
  let place = earlier?.startsWith(`${name}#`) ? earlier : `${name}#1`;
  for (let number = 1; taken.has(place); number += 1) place = `${name}#${number}`;
  taken.add(place);
  until.addEventListener('abort', () => taken.delete(place));
  return place;
}
