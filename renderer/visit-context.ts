import { createContext, use, useSyncExternalStore, type Context } from 'react';
import type { View } from '../engine/runtime/index.ts';
import type { BrowserVisit } from './browser/browser-visit.ts';

export interface DrawnVisit extends BrowserVisit {
  /** The id of a block's outermost element, or of a part of the page. Other ids add a suffix to it. */
  idOf: (key: string) => string;
}

export const VisitContext: Context<DrawnVisit | null> = createContext<DrawnVisit | null>(null);

export function useVisit(): DrawnVisit {
  const visit = use(VisitContext);
  if (visit === null) throw new Error('A block can only be drawn inside a journey.');
  return visit;
}

/**
 * Renders again only when `read` gives something else, so it must return a primitive or one of the view's objects.
 * Between renders, it is asked again only when a part of the view that it read has changed.
 */
export function useView<T>(read: (view: View) => T): T {
  const { view, watch } = useVisit();
  const snapshot = (): T => read(view);
  return useSyncExternalStore((listener) => watch(snapshot, listener), snapshot, snapshot);
}
