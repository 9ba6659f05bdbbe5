import { useDeferredValue, useMemo } from 'react';
import { worldAt } from '../../../engine/explain/moment.ts';
import { type Mask, maskFor } from '../../../engine/explain/secrets.ts';
import type { World } from '../../../engine/runtime/model/world.ts';
import type { Preview } from '../page/contract.ts';
import { useSignal } from '../page/signal.ts';
import type { Moment } from '../preview/contract.ts';

/** What the preview is showing: the live visit, or an earlier moment of it. */
export interface Seen {
  world: World;
  mask: Mask;
  /** Those that led to it. */
  past: readonly Moment[];
  /** Later ones too. */
  moments: readonly Moment[];
}

/** It lags behind quick typing, so that the preview never waits for a panel. */
export function useSeen(preview: Preview): Seen | null {
  const visit = useDeferredValue(useSignal(preview.visit));
  const lookingAt = useSignal(preview.lookingAt);
  return useMemo(() => {
    if (!visit) return null;
    const { moments } = visit;
    const position = lookingAt ? moments.indexOf(lookingAt) : -1;
    const moment = moments[position];
    return {
      mask: maskFor(moments),
      world: moment ? worldAt(moment.run, moment.after) : worldAt(visit, visit.state),
      past: moment ? moments.slice(0, position + 1) : moments,
      moments,
    };
  }, [visit, lookingAt]);
}
