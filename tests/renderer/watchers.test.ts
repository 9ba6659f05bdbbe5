import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { watchActivity } from '../../renderer/browser/activity.ts';
import { howLoaded } from '../../renderer/browser/arrival.ts';
import { findChat } from '../../renderer/browser/chat.ts';
import { watchCrashes } from '../../renderer/browser/crashes.ts';

let page: EventTarget;
let closing: AbortController;

const fire = (type: string, details = {}): boolean => page.dispatchEvent(Object.assign(new Event(type), details));

beforeEach(() => {
  page = new EventTarget();
  closing = new AbortController();
  vi.stubGlobal('addEventListener', page.addEventListener.bind(page));
  vi.useFakeTimers();
});

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it('activity is reported at most four times a second', () => {
  const report = vi.fn();
  watchActivity(report, closing.signal);
  for (let tick = 0; tick < 20; tick++) {
    fire(tick % 2 === 0 ? 'pointermove' : 'keydown');
    vi.advanceTimersByTime(50);
  }
  expect(report).toHaveBeenCalledTimes(4);
});

describe('crashes', () => {
  it('are reported once when the report itself causes another, and again later', () => {
    const send = vi.fn(() => void fire('error', { error: new Error('While reporting') }));
    watchCrashes(send, closing.signal);
    fire('unhandledrejection', { reason: 'First' });
    expect(send.mock.calls).toEqual([[{ type: 'crash', message: 'First', stack: '' }]]);
    vi.advanceTimersByTime(5000);
    fire('error', { error: new Error('Second') });
    expect(send).toHaveBeenLastCalledWith({ type: 'crash', message: 'Second', stack: expect.stringContaining('at ') });
  });

  it('leave out what another site’s script threw, and stop with the visit', () => {
    const send = vi.fn();
    watchCrashes(send, closing.signal);
    fire('error', { error: null, message: 'Script error.' });
    closing.abort();
    fire('error', { error: new Error('Late') });
    expect(send).not.toHaveBeenCalled();
  });
});

describe('a chat widget', () => {
  it.each([undefined, null, 'loading', [], { open: true }])('has not turned up while its global is %j', (value) => {
    vi.stubGlobal('Widget', value);
    expect(findChat('Widget')).toBeNull();
  });

  it.each([
    ['c-1', 'c-1'],
    [17, '17'],
    ['', null],
    [{}, null],
  ])('that keeps the id %j gives %j', (id, expected) => {
    vi.stubGlobal('Widget', {
      id,
      open: vi.fn(),
      conversationId() {
        return this.id;
      },
    });
    expect(findChat('Widget')?.conversationId()).toBe(expected);
  });
});

it.each([
  ['navigate', 'load'],
  ['prerender', 'load'],
  ['reload', 'reload'],
  ['back_forward', 'history'],
])('a navigation of the type %s is a %s', (type, how) => {
  vi.stubGlobal('performance', { getEntriesByType: () => [{ type }] });
  expect(howLoaded()).toBe(how);
});
