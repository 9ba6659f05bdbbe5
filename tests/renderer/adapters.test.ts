import { afterEach, describe, expect, it, vi } from 'vitest';
import { clock } from '../../renderer/browser/clock.ts';
import { newId } from '../../renderer/browser/new-id.ts';
import { createTabStorage } from '../../renderer/browser/storage.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

describe('the clock', () => {
  it('gives the date where the visitor is', () => {
    vi.useFakeTimers({ now: new Date('2031-01-01T02:00:00Z') });
    vi.stubEnv('TZ', 'America/Los_Angeles');
    expect(clock.today()).toBe('2030-12-31');
  });

  it('does not fire a very long wait at once', () => {
    vi.useFakeTimers();
    const done = vi.fn();
    clock.after(2 ** 32, done);
    vi.advanceTimersByTime(60_000);
    expect(done).not.toHaveBeenCalled();
  });
});

describe('an id', () => {
  it('needs nothing that a page over plain http lacks', () => {
    vi.stubGlobal('crypto', { getRandomValues: crypto.getRandomValues.bind(crypto) });
    expect(newId()).toMatch(/^[\da-f]{32}$/);
    expect(newId()).not.toBe(newId());
  });
});

describe('the tab’s storage', () => {
  function stubStorage(limit: number): void {
    const items = new Map<string, string>();
    vi.stubGlobal('sessionStorage', {
      getItem: (key: string) => items.get(key) ?? null,
      removeItem: (key: string) => items.delete(key),
      setItem(key: string, value: string) {
        if (value.length > limit) throw new Error('Full');
        items.set(key, value);
      },
    });
  }

  it('keeps journeys, and copies of one journey, apart', () => {
    stubStorage(10);
    createTabStorage('order', '/a/').write('saved');
    expect(createTabStorage('order', '/a/').read()).toBe('saved');
    expect(createTabStorage('order', '/b/').read()).toBeNull();
    expect(createTabStorage('claim', '/a/').read()).toBeNull();
  });

  it('holds in memory what does not fit, and leaves no older copy for a reload to find', () => {
    stubStorage(10);
    const storage = createTabStorage('order', '/');
    storage.write('older');
    storage.write('newer and too long');
    expect(storage.read()).toBe('newer and too long');
    expect(createTabStorage('order', '/').read()).toBeNull();
  });
});
