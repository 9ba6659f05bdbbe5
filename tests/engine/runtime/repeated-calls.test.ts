import { describe, it } from 'vitest';
import { OK, on, oneScreen, play, post, submit, that } from '../harness.ts';

const asking = (call, action = {}) =>
  oneScreen(
    [],
    { submit: [{ call: 'ask', ...action }] },
    { config: { times: 2 }, calls: { ask: { url: '/ask', ...call } } },
  );
const asked = (screen, times, more = {}) => on(screen, { sent: { ask: Array(times).fill(null) }, ...more });

describe('polling', () => {
  const journey = asking({ poll: { while: 'reply.again == true', times: '{{config.times}}', everyMs: 1000 } });
  const again = { body: { again: true } };

  it('asks until the reply is ready', () => {
    play(journey, [submit, { wait: 999 }, asked('form', 1), { wait: 1 }, asked('done', 2)], {
      replies: { ask: [again, { body: { again: false } }] },
    });
  });

  it('lets the last reply stand once it has run out', () => {
    play(journey, [submit, { wait: 9000 }, asked('done', 3, { that: ['results.ask.again == true'] })], {
      replies: { ask: [again] },
    });
  });
});

describe('a reply that `retry.when` marks', () => {
  const journey = asking({
    returns: { type: 'object', properties: { total: { type: 'number' } } },
    retry: { when: "reply.error == 'Timeout'", times: '{{config.times}}', delayMs: 50 },
  });

  it('is asked for again as often as config says, and then fails', () => {
    play(journey, [submit, { wait: 9000 }, asked('form', 2, { that: ["calls.ask.error.kind == 'refused'"] })], {
      config: { times: 1 },
      replies: { ask: [{ body: { error: 'Timeout' } }] },
    });
  });
});

describe('an optional call', () => {
  it('fails quietly, empties its result and lets the list go on', () => {
    const actions = [{ call: 'ask', optional: true }, { call: 'next' }];
    const calls = { ask: { url: '/ask' }, next: post('{{results.ask}}') };
    play(
      oneScreen([{ type: 'button', label: 'Go', actions }], {}, { calls }),
      [{ press: 'Go' }, { press: 'Go' }, on('form', { sent: { next: [7, null] }, hides: ['went wrong'] })],
      { replies: { ask: [{ body: 7 }, { status: 400 }], next: OK } },
    );
  });
});

describe('a background call', () => {
  it('holds up neither its list nor the visitor', () => {
    const steps = [submit, asked('done', 1, { that: ['calls.ask.pending'] }), { wait: 500 }, that('results.ask == 7')];
    play(asking({}, { background: true }), steps, { replies: { ask: [{ body: 7, delayMs: 500 }] } });
  });
});
