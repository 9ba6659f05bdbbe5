import type { Navigation } from '../../renderer/browser/navigation.ts';
import type { Router } from './props.ts';

export interface HostNavigation extends Navigation {
  /** Takes note of the router's latest URL. */
  follow: () => void;
}

/** Without a trailing slash, so the root is empty. */
export const prefixOf = (base: string): string => `/${base}`.replace(/^\/+/, '/').replace(/\/+$/, '');

/** Routers differ in whether they percent-encode a URL. */
function comparable(url: string): string {
  const { pathname, searchParams } = new URL(`http://host${url}`);
  return `${pathname}?${searchParams.toString()}`;
}

/** A router reports a move some time after it is asked for, and that report must not be taken for Back or Forward. */
export function routerNavigation(current: () => Router): HostNavigation {
  const prefix = prefixOf(current().base);
  let seen = current().url;
  let shown = within(seen) ?? '/';
  let awaited: string[] = [];
  let listener: ((url: string) => void) | undefined;

  function within(url: string): string | undefined {
    const depth = prefix.split('/').length;
    const [path = '', query = ''] = url.replace(/#.*/s, '').split(/(?=\?)(.*)/s);
    const segments = path.split('/');
    const isUnder = comparable(segments.slice(0, depth).join('/')).toLowerCase() === comparable(prefix).toLowerCase();
    return isUnder ? `/${segments.slice(depth).join('/')}${query}` : undefined;
  }

  /** The start screen lies at the base itself, with no slash after it. */
  const urlOf = (path: string): string => (prefix === '' ? path : prefix + path.replace(/^\/(?=[?#]|$)/, ''));

  return {
    url: () => shown,
    href: (path) => current().href?.(urlOf(path)) ?? urlOf(path),
    go(path, replace) {
      const wanted = comparable(urlOf(path));
      if (wanted !== (awaited.at(-1) ?? comparable(seen))) awaited.push(wanted);
      shown = path;
      current().navigate(urlOf(path), { replace });
    },
    goBackTo: () => false,
    listen(next) {
      listener = next;
      return () => (listener = undefined);
    },
    follow() {
      const { url } = current();
      if (url === seen) return;
      seen = url;
      const position = awaited.indexOf(comparable(url));
      awaited = position < 0 ? [] : awaited.slice(position + 1);
      const path = within(url);
      if (position >= 0 || path === undefined || comparable(path) === comparable(shown)) return;
      shown = path;
      listener?.(path);
    },
  };
}

/** Every link to a screen leads to the host's page, which is all that a new tab could open. */
export function memoryNavigation(start: string, remember: (path: string) => void): HostNavigation {
  let shown = start;
  return {
    url: () => shown,
    href: (path) => location.pathname + location.search + (/#.*/s.exec(path)?.[0] ?? ''),
    go(path) {
      shown = path;
      remember(path);
    },
    goBackTo: () => false,
    listen: () => () => undefined,
    follow: () => undefined,
  };
}
