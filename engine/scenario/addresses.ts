import type { Program } from '../runtime/index.ts';
import { OWN_ORIGIN, parseUrl } from '../runtime/model/urls.ts';
import { normalPath } from '../runtime/program/outline.ts';

/** What `visit.site` is in a scenario. */
export const SITE = `${OWN_ORIGIN}/`;

/** As a browser would write it, so that `https://example.com` is `https://example.com/`. */
export const addressOf = (url: string): string => parseUrl(url, SITE)?.href ?? url;

/** The path and query of a URL that leads to one of the journey's own pages. */
export function ownPage({ screens }: Program, url: string): string | undefined {
  const address = parseUrl(url, SITE);
  if (address?.origin !== OWN_ORIGIN) return undefined;
  const paths = ['/', ...screens.flatMap(({ path, aliases = [] }) => [path, ...aliases])];
  return paths.map(normalPath).includes(normalPath(address.pathname)) ? address.pathname + address.search : undefined;
}
