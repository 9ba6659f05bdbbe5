import { useSyncExternalStore } from 'react';
import { useVisit } from '../../visit-context.ts';

/** Renders again when `read` makes something else of the uploads' progress. */
export function usePercent<T extends string | number>(read: (percentOf: (ref: string) => number) => T): T {
  const { uploads } = useVisit();
  const snapshot = (): T => read((ref) => uploads.percentOf(ref));
  return useSyncExternalStore(uploads.subscribe, snapshot, snapshot);
}
