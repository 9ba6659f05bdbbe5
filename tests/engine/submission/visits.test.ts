import { describe, expect, it } from 'vitest';
import { choice, oneScreen, text } from '../harness.ts';
import { atCounter, STORE } from './counter.ts';

const done = { final: true, blocks: [{ type: 'paragraph', text: '{{results.store.reference}}' }] };
const twoScreens = {
  screens: {
    about: { blocks: [text('name', { maxLength: 5 })], next: 'send' },
    send: { blocks: [choice('radio', 'plan', ['a', 'b'])], submit: STORE, next: 'done' },
    done,
  },
};
const changing = (answers) => (body) => ({ ...body, answers: { ...body.answers, ...answers } });

describe('a visit that stores', () => {
  it('sends its live answers, and reads the reference', () => {
    const counter = atCounter(twoScreens);
    counter.next({ name: 'Ann' });
    counter.next({ plan: 'b' });
    expect(counter.stored.map(({ answers }) => answers)).toEqual([{ name: 'Ann', plan: 'b' }]);
    expect(counter.tab.visit.evaluate({ op: 'read', from: 'results', path: ['store', 'reference'] })).toBe('R-1');
  });

  it("shows the server's error on its field, and can send again", () => {
    const counter = atCounter(twoScreens);
    counter.tamper = changing({ plan: 'z' });
    counter.next({ name: 'Ann' });
    counter.next({ plan: 'b' });
    expect([counter.screen(), counter.problems().length, counter.stored]).toEqual(['send', 1, []]);
    expect(counter.field('plan').error).not.toBeNull();
    counter.tamper = (body) => body;
    counter.next();
    expect([counter.screen(), counter.stored.length]).toEqual(['done', 1]);
  });

  it('goes back to an earlier screen for its error, and returns', () => {
    const stricter = structuredClone(twoScreens);
    stricter.screens.about.blocks[0].rules = [{ test: "value != 'Ann'", message: 'Not Ann.' }];
    const counter = atCounter(twoScreens, { serving: stricter });
    counter.next({ name: 'Ann' });
    counter.next({ plan: 'b' });
    expect([counter.screen(), counter.problems()]).toEqual(['about', ['Not Ann.']]);
    counter.next({ name: 'Bea' });
    counter.next();
    expect(counter.stored.map(({ answers }) => answers)).toEqual([{ name: 'Bea', plan: 'b' }]);
  });

  it.each([
    ['question', { about: { blocks: [text('name'), text('town')], next: 'send' } }],
    ['screen', { about: { blocks: [text('name')], next: 'more' }, more: { blocks: [text('town')], next: 'send' } }],
  ])('reloads for a %s that was added with no new version', (_kind, screens) => {
    const counter = atCounter(twoScreens, { serving: { screens: { ...twoScreens.screens, ...screens } } });
    counter.next({ name: 'Ann' });
    counter.next({ plan: 'b' });
    expect(counter.problems()).toEqual([expect.stringContaining('This form has changed')]);
  });

  const townWhen = (when) => ({ about: { blocks: [text('name'), text('town', { when })], next: 'send' } });
  const detourWhen = (when, more = { blocks: [text('town')] }) => ({
    about: { blocks: [text('name')], next: [{ when, go: 'more' }, { go: 'send' }] },
    more: { ...more, next: 'send' },
  });
  const [FOR_ANN, FOR_BEA] = ["answers.name == 'Ann'", "answers.name == 'Bea'"];
  const refusing = { rules: [{ test: "answers.name == 'Bea'", message: 'Only Bea.' }] };

  it.each([
    ['a question is now asked', townWhen(FOR_BEA), townWhen(FOR_ANN), [{ name: 'Ann' }]],
    ['a question is no longer asked', townWhen(FOR_ANN), townWhen(FOR_BEA), [{ name: 'Ann', town: 'Ely' }]],
    ['a branch is now taken', detourWhen(FOR_BEA), detourWhen(FOR_ANN), [{ name: 'Ann' }]],
    ['a branch is no longer taken', detourWhen(FOR_ANN), detourWhen(FOR_BEA), [{ name: 'Ann' }, { town: 'Ely' }]],
    ['a branch now leads to a rule', detourWhen(FOR_BEA, refusing), detourWhen(FOR_ANN, refusing), [{ name: 'Ann' }]],
  ])('reloads when %s with no new version', (_change, before, after, answers) => {
    const release = (screens) => ({ screens: { ...twoScreens.screens, ...screens } });
    const counter = atCounter(release(before), { serving: release(after) });
    for (const each of [...answers, { plan: 'b' }]) counter.next(each);
    expect(counter.problems()).toEqual([expect.stringContaining('This form has changed')]);
    expect(counter.tab.effects.at(-1)).toEqual({ type: 'reload' });
  });

  it('does not reload for a question that only an earlier version has', () => {
    const about = { blocks: [text('name'), text('town')], next: 'send' };
    const counter = atCounter(
      { ...twoScreens, version: 2 },
      { serving: { screens: { ...twoScreens.screens, about } } },
    );
    counter.next({ name: 'Ann' });
    counter.next({ plan: 'b' });
    expect(counter.problems()).toEqual([expect.stringContaining('town')]);
  });

  it('shows an error about a field that it does not have on the step', () => {
    const counter = atCounter(twoScreens);
    counter.tamper = changing({ admin: true });
    counter.next({ name: 'Ann' });
    counter.next({ plan: 'b' });
    expect([counter.screen(), counter.problems()]).toEqual(['send', [expect.stringContaining('admin')]]);
  });

  it('keeps a named sensitive answer from an earlier screen until it is stored', () => {
    const bank = { blocks: [text('iban', { sensitive: true })], next: 'send' };
    const counter = atCounter({
      screens: { bank, send: { submit: [{ store: true, sensitive: ['iban'] }], next: 'done' }, done },
    });
    counter.next({ iban: 'GB29' });
    counter.next();
    expect(counter.stored).toMatchObject([{ answers: {}, sensitive: { iban: 'GB29' } }]);
    expect(counter.tab.saved).not.toContain('GB29');
  });

  it('is accepted with an emptied default, a followed default and a variable that decides a question', () => {
    const blocks = [
      text('emptied', { default: 'x', optional: true }),
      text('followed', { default: 'y' }),
      { type: 'button', label: 'More', actions: [{ set: 'vars.more', to: true }] },
      text('more', { when: 'vars.more' }),
    ];
    const counter = atCounter(oneScreen(blocks, { submit: STORE }, { vars: { more: { default: false } } }));
    counter.visitor.press('More');
    counter.next({ emptied: '', more: 'z' });
    expect(counter.stored.map(({ answers }) => answers)).toEqual([{ followed: 'y', more: 'z' }]);
  });
});

describe('a result that came through the server', () => {
  const returns = { type: 'object', properties: { risky: { type: 'boolean' } } };
  const source = {
    calls: {
      score: { url: 'https://api.example.com/score', query: { name: '{{answers.name}}' }, viaServer: true, returns },
    },
    screens: {
      about: {
        blocks: [text('name')],
        submit: [{ call: 'score' }],
        next: [{ when: 'results.score.risky', go: 'deposit' }, { go: 'send' }],
      },
      deposit: { blocks: [text('deposit')], next: 'send' },
      send: { submit: STORE, next: 'done' },
      done,
    },
  };
  const api = ({ url }) => ({ risky: url.includes('Mal') });

  function bodyFor(name, ...later) {
    const counter = atCounter(source, { api });
    for (const answers of [{ name }, ...later, {}]) counter.next(answers);
    expect(counter.stored).toHaveLength(1);
    return { check: counter.check, body: counter.sent[0] };
  }

  const again = [{ step: 'about', call: 'score', message: expect.any(String) }];

  it('decides what the server asks for', () => {
    const { check, body } = bodyFor('Mal', { deposit: '100' });
    expect(check({ ...body, answers: { name: 'Mal' } }).errors).toMatchObject([{ field: 'deposit' }]);
  });

  it('cannot be changed', () => {
    const { check, body } = bodyFor('Mal', { deposit: '100' });
    body.results.score.value.risky = false;
    expect(check({ ...body, answers: { name: 'Mal' } }).errors).toEqual(again);
  });

  it.each([{}, { score: { value: null } }, { score: { value: { risky: false } } }])(
    'cannot be left out or made up (%#)',
    (results) => {
      const { check, body } = bodyFor('Mal', { deposit: '100' });
      expect(check({ ...body, results, answers: { name: 'Mal' } }).errors).toEqual(again);
    },
  );

  it('cannot be borrowed from other answers', () => {
    const { check, body } = bodyFor('Ann');
    expect(check({ ...body, answers: { name: 'Mal' } }).errors).toEqual(again);
  });

  it('is fetched again when the server no longer takes its signature', () => {
    const counter = atCounter(source, { api });
    counter.next({ name: 'Ann' });
    counter.tamper = (body) => void (body.results.score.proof.signature = 'expired');
    counter.next();
    expect([counter.screen(), counter.problems().length]).toEqual(['about', 1]);
    counter.tamper = (body) => body;
    counter.next();
    counter.next();
    expect([counter.screen(), counter.asked.length]).toEqual(['done', 2]);
  });

  it('keeps its proof over a reload', () => {
    const counter = atCounter(source, { api });
    counter.next({ name: 'Ann' });
    counter.tab.reload();
    counter.next();
    expect([counter.screen(), counter.asked.length]).toEqual(['done', 1]);
  });

  it('decides which options are on offer', () => {
    const list = { type: 'array', items: { type: 'string' } };
    const calls = { slots: { url: 'https://api.example.com/slots', viaServer: true, returns: list } };
    const slot = { type: 'radio', name: 'slot', label: 'slot', options: { from: 'results.slots' } };
    const counter = atCounter(oneScreen([slot], { onEnter: [{ call: 'slots' }], submit: STORE }, { calls }), {
      api: () => ['am', 'pm'],
    });
    counter.clock.advance(1);
    counter.next({ slot: 'pm' });
    const [body] = counter.sent;
    expect(counter.stored).toHaveLength(1);
    expect(counter.check({ ...body, answers: { slot: 'night' } }).errors).toMatchObject([{ field: 'slot' }]);
    body.results.slots.value.push('night');
    expect(counter.check({ ...body, answers: { slot: 'night' } }).errors).toMatchObject([{ call: 'slots' }]);
  });

  it("decides what a lookup's answer can be", () => {
    const list = { type: 'array', items: { type: 'string' } };
    const calls = {
      find: { url: 'https://api.example.com/find', query: { q: '{{query}}' }, viaServer: true, returns: list },
    };
    const town = { type: 'lookup', name: 'town', label: 'town', call: 'find', options: { from: 'results.find' } };
    const counter = atCounter(oneScreen([town], { submit: STORE }, { calls }), { api: () => ['Leeds', 'Leek'] });
    const { key } = counter.field('town');
    counter.tab.send({ type: 'input', key, value: 'Lee' });
    counter.clock.advance(1000);
    counter.tab.send({ type: 'choose', key, value: 'Leek' });
    counter.tab.reload();
    counter.next();
    expect(counter.stored.map(({ answers }) => answers)).toEqual([{ town: 'Leek' }]);
    expect(counter.check({ ...counter.sent[0], answers: { town: 'Paris' } }).errors).toMatchObject([
      { field: 'town', message: 'That answer to “town” is not one that can be given' },
    ]);
    const lapsed = structuredClone(counter.sent[0]);
    lapsed.searches.town.proof.signature = 'no longer good';
    expect(counter.check(lapsed).errors).toMatchObject([
      { field: 'town', message: expect.stringContaining('has to be checked again') },
    ]);
  });
});
