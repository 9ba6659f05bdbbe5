import type { BlockView, View } from '../../engine/runtime/index.ts';

/** In its own site, a journey's relative URLs start from that site. In a host's page, each kind has its own home. */
export interface Addresses {
  /** For a call or an image. */
  toFetch: (url: string) => string;
  /** For a link. */
  toFollow: (url: string) => string;
}

export function addressesFor(assets: Record<string, string>, site: string, server: string): Addresses {
  const placed = new Map(Object.entries(assets).map(([name, url]) => [new URL(name, site).pathname, url]));
  const from =
    (base: string) =>
    (url: string): string => {
      if (url.startsWith('#') || URL.canParse(url) || !URL.canParse(url, base)) return url;
      const { pathname, hash } = new URL(url, site);
      const asset = url.startsWith('/') ? undefined : placed.get(pathname);
      return asset === undefined ? new URL(url, base).href : asset + hash;
    };
  return { toFetch: from(server), toFollow: from(site) };
}

/** The view with every URL in its place. As the view's own do, a block stays the same object until it changes. */
export function addressedView(view: View, { toFetch, toFollow }: Addresses): View {
  const known = new WeakMap<object, unknown>();

  function placeIn(owner: object, key: string, value: unknown): unknown {
    // An option's value is the visitor's data.
    if (key === 'value') return value;
    if (typeof value !== 'string') return addressed(value);
    if (key === 'url' || key === 'icon' || key === 'image') return toFetch(value);
    const isToScreen = 'screen' in owner && owner.screen !== null;
    return key === 'href' && !isToScreen ? toFollow(value) : value;
  }

  function addressed(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (known.has(value)) return known.get(value);
    const before: [string, unknown][] = Object.entries(value);
    const after = before.map(([key, inner]): [string, unknown] => [key, placeIn(value, key, inner)]);
    const isSame = after.every(([, inner], index) => inner === before[index]?.[1]);
    const copy = Array.isArray(value) ? after.map(([, inner]) => inner) : Object.fromEntries(after);
    known.set(value, isSame ? value : copy);
    return known.get(value);
  }

  return { ...view, block: (key) => addressed(view.block(key)) as BlockView | null };
}
