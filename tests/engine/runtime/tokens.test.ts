import { describe, expect, it } from 'vitest';
import { OK, oneScreen, post, visiting } from '../harness.ts';

const button = (call) => ({ type: 'button', label: call, actions: [{ call }] });
const journey = oneScreen(
  ['a', 'b', 'first', 'second'].map(button),
  {},
  {
    calls: {
      token: { url: '/token', result: '{{reply.token}}', retry: { times: 0 } },
      a: { url: '/a', token: 'token' },
      b: { url: '/b', token: 'token' },
      first: post({ n: 1 }, { token: 'token' }),
      second: post({ n: 2 }),
    },
  },
);
const tokens = (delayMs = 0) => ['t-1', 't-2', 't-3'].map((token) => ({ body: { token }, delayMs }));
const expired = { status: 401, delayMs: 10 };
const traffic = (requests) => requests.map(({ name, headers }) => `${name} ${headers.Authorization ?? ''}`.trim());

describe('a bearer token', () => {
  it('is fetched at page load, waited for, and never stored', () => {
    const { visitor, clock, requests, tab } = visiting(journey, { token: tokens(100), a: OK });
    visitor.press('a');
    expect(traffic(requests)).toEqual(['token']);
    clock.advance(100);
    expect(traffic(requests)).toEqual(['token', 'a Bearer t-1']);
    tab.visit.save();
    expect(tab.saved).not.toContain('"t-1');
  });

  it('is renewed once for all the calls that it failed', () => {
    const replies = { token: tokens(100), a: [expired, ...OK], b: [expired, ...OK] };
    const { visitor, clock, requests, tab } = visiting(journey, replies);
    visitor.press('a');
    visitor.press('b');
    clock.advance(300);
    expect(traffic(requests).slice(3)).toEqual(['token', 'a Bearer t-2', 'b Bearer t-2']);
    expect(tab.visit.view.notice()).toBeNull();
  });

  it('is not renewed again for a call that the new one fails too', () => {
    const { visitor, clock, requests, holds } = visiting(journey, { token: tokens(), a: [expired] });
    visitor.press('a');
    clock.advance(5000);
    expect(traffic(requests)).toEqual(['token', 'a Bearer t-1', 'token', 'a Bearer t-2']);
    expect(holds('calls.a.error.status == 401')).toBe(true);
  });

  it('keeps a write its place in the queue, and its idempotency key', () => {
    const { visitor, clock, requests } = visiting(journey, { token: tokens(100), first: [expired, ...OK], second: OK });
    visitor.press('first');
    visitor.press('second');
    clock.advance(300);
    expect(traffic(requests)).toEqual(['token', 'first Bearer t-1', 'token', 'first Bearer t-2', 'second']);
    expect(requests[3].headers['Idempotency-Key']).toBe(requests[1].headers['Idempotency-Key']);
  });

  it.each([[{ status: 503 }], [{ body: {} }], [{ body: { token: 'a\r\nb' } }]])(
    'that comes as %j fails quietly at load, and aloud when a call needs it',
    (reply) => {
      const { visitor, clock, requests, tab } = visiting(journey, { token: [reply] });
      clock.advance(0);
      expect(tab.visit.view.notice()).toBeNull();
      visitor.press('a');
      expect(traffic(requests)).toEqual(['token', 'token']);
      expect(tab.visit.view.notice()).toMatchObject({ tone: 'error', canRetry: true });
    },
  );

  it('is dropped after any failed call', () => {
    const { visitor, requests } = visiting(journey, { token: tokens(), a: [{ status: 400 }], b: OK });
    visitor.press('a');
    visitor.press('b');
    expect(traffic(requests).at(-1)).toBe('b Bearer t-2');
  });
});
