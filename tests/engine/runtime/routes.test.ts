import { describe, it } from 'vitest';
import { answer, back, on, play, reload, submit, text, that } from '../harness.ts';

const open = (url) => ({ open: url });
const flow = (changes = {}, rest = {}) => {
  const screens = { a: { blocks: [text('name')], next: 'b' }, b: { next: 'c' }, c: {} };
  for (const [id, change] of Object.entries(changes)) screens[id] = { ...screens[id], ...change };
  return { screens, ...rest };
};
const toB = [answer({ name: 'Ada' }), submit];

describe('an alias', () => {
  it('leads to its screen only while that is open', () => {
    play(flow({ b: { aliases: ['/old'] } }), [open('/old'), on('a'), ...toB, submit, open('/OLD/'), on('b')]);
  });

  it('of /* takes every unknown path, and keeps the visit', () => {
    const journey = flow({ a: { aliases: ['/*'] } }, { startAfresh: true });
    play(journey, [...toB, open('/no/such'), on('a', { that: ["answers.name == 'Ada'"] })]);
  });
});

describe('startAfresh', () => {
  it('begins a new visit on opening the start, but not on Back or a reload', () => {
    const kept = that("answers.name == 'Ada'");
    play(flow({}, { startAfresh: true }), [...toB, back, kept, reload, kept, open('/'), that('answers.name == null')]);
  });
});

describe('history', () => {
  it('skips the screen that a replacing one took the place of', () => {
    play(flow({ c: { history: 'replace' } }), [...toB, submit, on('c'), back, on('a')]);
  });

  it('skips a screen that submitted itself', () => {
    play(flow({ b: { onEnter: [submit] } }), [...toB, on('c'), back, on('a')]);
  });

  it('stays on a screen that holds, however often Back is pressed', () => {
    play(flow({ b: { history: 'hold', final: true, next: undefined }, c: { openWhen: 'true' } }), [
      ...toB,
      back,
      back,
      reload,
      back,
      on('b', { that: ["answers.name == 'Ada'"] }),
    ]);
  });
});

describe('a side trip', () => {
  const journey = flow({ help: { openWhen: 'true', backLabel: 'Return' } });

  it('leads back to where the visitor was, after a reload too', () => {
    play(journey, [...toB, open('/help'), reload, { press: 'Return' }, on('b')]);
  });

  it('leads back there too if the main way could have led to it', () => {
    const next = [{ when: "answers.name == 'Bob'", go: 'help' }, { go: 'c' }];
    const either = flow({ b: { next }, help: { openWhen: 'true', backLabel: 'Return' } });
    play(either, [...toB, open('/help'), reload, { press: 'Return' }, on('b')]);
  });

  it('reads the query of its own page', () => {
    play(journey, [
      open('/?from=mail'),
      open('/help?topic=fees'),
      that("visit.pageQuery.topic == 'fees'", 'visit.query.topic == null'),
      { press: 'Return' },
      that('visit.pageQuery.topic == null'),
    ]);
  });
});

describe('a row of start', () => {
  it('sees the arriving link through the values that it reads', () => {
    const values = { code: '{{visit.query.code}}', hasCode: '{{values.code != null}}' };
    const start = [{ when: 'values.hasCode', go: 'b' }, { go: 'a' }];
    play(flow({}, { values, start }), [open('/?code=7'), on('b')]);
  });
});
