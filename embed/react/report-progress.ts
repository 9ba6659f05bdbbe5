import type { Visit } from '../../engine/runtime/index.ts';
import { progressOf, type Contents } from '../contents.ts';
import type { JourneyProps } from './props.ts';

/** Calls the host later, so that it never finds the engine in the middle of a step, and its errors stay its own. */
export function reportProgress(journey: Contents, visit: Visit, props: () => JourneyProps): void {
  let shown: string | undefined;

  function report(): void {
    const { id, final } = visit.view.screen();
    if (id === shown) return;
    const isReached = final && shown !== undefined;
    shown = id;
    const progress = progressOf(journey, visit);
    queueMicrotask(() => props().onScreen?.(progress));
    if (isReached) queueMicrotask(() => props().onComplete?.(progress));
  }

  visit.subscribe(report);
  report();
}
