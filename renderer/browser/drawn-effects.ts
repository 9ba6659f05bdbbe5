import type { Cancel, PageEffect } from '../../engine/runtime/index.ts';

type DrawnEffect = Extract<PageEffect, { type: 'focus' | 'print' }>;

/** Holds the effects that need the new view on the page first. */
export class DrawnEffects {
  private readonly waiting: DrawnEffect[] = [];
  private readonly listeners = new Set<() => void>();
  private added = 0;

  readonly subscribe = (listener: () => void): Cancel => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** How many there have been. */
  readonly count = (): number => this.added;

  add(effect: DrawnEffect): void {
    this.waiting.push(effect);
    this.added += 1;
    for (const listener of [...this.listeners]) listener();
  }

  take(): DrawnEffect[] {
    return this.waiting.splice(0);
  }
}
