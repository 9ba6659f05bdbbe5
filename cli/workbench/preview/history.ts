import type { Navigation } from '../../../renderer/browser/navigation.ts';
import { PREVIEW } from '../addresses.ts';
import type { Address } from './stage.ts';

/** The preview's own Back and Forward. A frame's real history would be mixed up with the page's. */
export class History implements Navigation {
  private entries = ['/'];
  private index = 0;
  private readonly listeners = new Set<(url: string) => void>();
  private readonly onAddress: (address: Address) => void;

  constructor(onAddress: (address: Address) => void) {
    this.onAddress = onAddress;
  }

  readonly url = (): string => this.entries[this.index] ?? '/';

  readonly href = (path: string): string => PREVIEW + path;

  readonly go = (path: string, replace: boolean): void => {
    if (replace) this.moveTo(this.entries.with(this.index, path), this.index);
    else this.moveTo([...this.entries.slice(0, this.index + 1), path], this.index + 1);
  };

  readonly goBackTo = (path: string): boolean => {
    if (this.entries[this.index - 1]?.split('?')[0] !== path) return false;
    queueMicrotask(() => this.travel(-1));
    return true;
  };

  readonly listen = (listener: (url: string) => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  travel(delta: number): void {
    if (this.entries[this.index + delta] === undefined) return;
    this.moveTo(this.entries, this.index + delta);
    for (const listener of [...this.listeners]) listener(this.url());
  }

  /** Begins again, on the last of these. */
  reset(entries: string[]): void {
    this.moveTo(entries, entries.length - 1);
  }

  private moveTo(entries: string[], index: number): void {
    this.entries = entries;
    this.index = index;
    this.onAddress({ url: this.url(), canGoBack: index > 0, canGoForward: index < entries.length - 1 });
  }
}
