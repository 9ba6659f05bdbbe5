import type { Cancel } from '../../engine/runtime/index.ts';

/** The address bar, in paths within the journey. */
export interface Navigation {
  /** The current path, with its query. */
  url: () => string;
  /** A link's `href` for a path. */
  href: (path: string) => string;
  go: (path: string, replace: boolean) => void;
  /** Does as the browser's Back button if that is known to lead to `path`, and says whether it did. */
  goBackTo: (path: string) => boolean;
  /** Reports Back and Forward. */
  listen: (listener: (url: string) => void) => Cancel;
}

/** `basePath` begins and ends with a slash. */
export function createNavigation(basePath: string): Navigation {
  const prefix = basePath.slice(0, -1);
  const href = (path: string): string => prefix + path;

  function path(): string {
    const within = location.pathname.slice(prefix.length).replace(/\/index\.html$/, '/');
    return within.startsWith('/') ? within : '/';
  }

  /** Each entry that the journey adds notes the path of the one before it. */
  function previousPath(): string | null {
    const state: unknown = history.state;
    return typeof state === 'string' ? state : null;
  }

  const url = (): string => path() + location.search;
  let shown = url();

  return {
    url,
    href,
    go(to, replace) {
      if (replace) history.replaceState(previousPath(), '', href(to));
      else history.pushState(path(), '', href(to));
      shown = url();
    },
    goBackTo(to) {
      const previous = previousPath();
      if (previous === null || comparable(previous) !== comparable(to)) return false;
      history.go(-1);
      return true;
    },
    listen(listener) {
      function onMove(): void {
        // Following a #fragment is not an arrival.
        if (url() === shown) return;
        shown = url();
        listener(shown);
      }
      addEventListener('popstate', onMove);
      return () => removeEventListener('popstate', onMove);
    },
  };
}

/** The address bar percent-encodes what an author wrote plainly. */
function comparable(path: string): string {
  return new URL(location.origin + path).pathname.replace(/\/+$/, '').toLowerCase();
}
