import { describe, expect, it } from 'vitest';
import { OK, oneScreen, post, text, visiting } from '../harness.ts';

function logging(blocks, screen = {}, replies = {}, config = {}) {
  const rest = {
    config: { logs: true },
    logging: { when: 'config.logs', call: 'log' },
    messages: { crashed: 'Please refresh.' },
    calls: { log: post('{{event}}'), save: { ...post({}), query: { who: 'Ada' } } },
  };
  const session = visiting(oneScreen(blocks, screen, rest), replies, { config });
  const events = (type) =>
    session.requests.filter(({ name, data }) => name === 'log' && data.type === type).map(({ data }) => data);
  return { ...session, events, notice: () => session.tab.visit.view.notice() };
}

const saving = { submit: [{ call: 'save' }] };

describe('logging', () => {
  it('stamps each arrival with its screen and time', () => {
    const { events, clock, visitor } = logging([]);
    clock.advance(1500);
    visitor.submit();
    expect(events('screen')).toMatchObject([
      { name: 'form', path: '/', time: '2027-01-15T00:00:00.000Z' },
      { name: 'done', path: '/done', time: '2027-01-15T00:00:01.500Z' },
    ]);
  });

  it('sends nothing while it is switched off', () => {
    expect(logging([], {}, {}, { logs: false }).requests).toEqual([]);
  });

  it('tells of a field after a pause, without its value', () => {
    const { events, clock, type, requests } = logging([text('name', { logAfterMs: 2000, minLength: 9 })]);
    type('name', 'Ada');
    clock.advance(1999);
    type('name', 'Adam');
    clock.advance(1999);
    expect(events('field')).toEqual([]);
    clock.advance(1);
    expect(events('field')).toMatchObject([{ name: 'name', valid: false }]);
    expect(JSON.stringify(requests)).not.toContain('Ada');
  });

  it('tells of one wait for calls in a row, and of a failure without its query', () => {
    const replies = {
      save: [
        { body: {}, delayMs: 1000 },
        { status: 400, delayMs: 1500 },
      ],
    };
    const { events, clock, visitor } = logging([], { submit: [{ call: 'save' }, { call: 'save' }] }, replies);
    visitor.submit();
    clock.advance(2500);
    expect(events('busy')).toMatchObject([{ name: 'start' }, { name: 'end', seconds: 2.5 }]);
    expect(events('error')).toMatchObject([{ name: 'save', message: 'status 400', url: '/api/write' }]);
  });

  it('holds no one up, and does not log its own failure', () => {
    const replies = { log: [{ status: 500, delayMs: 9000 }], save: OK };
    const { events, clock, visitor, screen, notice } = logging([], saving, replies);
    visitor.submit();
    expect(screen()).toBe('done');
    clock.advance(9000);
    expect([events('error'), notice()]).toEqual([[], null]);
  });

  it('waits for an awaited entry, even one that fails', () => {
    const submit = [{ log: 'sent', awaited: true }];
    const { clock, visitor, screen } = logging([], { submit }, { log: [{ status: 500, delayMs: 700 }] });
    visitor.submit();
    expect(screen()).toBe('form');
    clock.advance(700);
    expect(screen()).toBe('done');
  });

  it('reports a crash, and tells the visitor', () => {
    const { events, tab, notice } = logging([]);
    tab.send({ type: 'crash', message: 'boom', stack: 'at draw' });
    expect(events('error')).toMatchObject([{ name: 'crash', message: 'boom', stack: 'at draw' }]);
    expect(notice().message).toBe('Please refresh.');
  });
});
