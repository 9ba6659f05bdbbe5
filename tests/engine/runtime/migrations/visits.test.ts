import { describe, expect, it } from 'vitest';
import { createEngine } from '../../../../engine/runtime/engine.ts';
import { choice, compiled, OK, post, text, visiting } from '../../harness.ts';
import { arrival } from '../properties/random-visit.ts';

const REPLIES = { save: [{ body: { id: 7 } }], order: OK, find: [{ body: ['High St'] }] };
const ANSWERS = { op: 'read', from: 'answers', path: [] };
const calls = { save: post('{{answers}}'), order: post({ id: '{{results.save.id}}' }) };

const journey = (blocks, more = {}) => ({
  calls,
  screens: {
    about: { blocks, submit: [{ call: 'save' }], next: 'check' },
    check: { submit: [{ call: 'order' }], next: 'done' },
    done: { final: true },
  },
  ...more,
});
const second = (blocks, migration) => journey(blocks, { version: 2, migrations: [{ version: 2, ...migration }] });

function filled(source, answers, submits = 1) {
  const visit = visiting(source, REPLIES);
  for (const [name, value] of Object.entries(answers)) visit.visitor.answer(name, value);
  for (let count = 0; count < submits; count++) visit.visitor.submit();
  return visit;
}

function resumed({ tab }, source) {
  tab.visit.save();
  const visit = visiting(source, REPLIES, { url: tab.url, saved: tab.saved });
  return { ...visit, seen: () => [visit.screen(), visit.tab.visit.evaluate(ANSWERS)] };
}

describe('a visit from an earlier version', () => {
  it('stays complete when its answers are renamed, mapped or dropped, and sends nothing again', () => {
    const old = journey([text('phone'), text('fax'), { type: 'number', name: 'size', label: 'Size' }]);
    const blocks = [text('contact.phone'), choice('radio', 'size', ['big'])];
    const migration = { rename: { phone: 'contact.phone' }, drop: ['fax'], map: { size: [{ from: 1200, to: 'big' }] } };
    const visit = resumed(filled(old, { phone: '1', fax: '2', size: '1,200' }), second(blocks, migration));
    expect(visit.seen()).toEqual(['check', { contact: { phone: '1' }, size: 'big' }]);
    visit.visitor.submit();
    expect(visit.requests).toMatchObject([{ call: 'order', data: { id: 7 } }]);
  });

  it.each([
    ['a required', {}],
    ['an optional', { optional: true }],
  ])('is asked %s question again whose value is mapped to null', (_, keys) => {
    const old = filled(journey([choice('radio', 'plan', ['a', 'b'], keys)]), { plan: 'a' });
    const now = second([choice('radio', 'plan', ['a', 'c'], keys)], { map: { plan: [{ from: 'a', to: null }] } });
    expect(resumed(old, now).seen()).toEqual(['about', {}]);
  });

  it('follows a grid’s rows and values', () => {
    const grid = (name, row, value) => choice('grid', name, [value], { rows: [{ name: row, label: 'Row' }] });
    const migration = { rename: { g: 'h', 'g.a': 'h.b' }, map: { h: [{ from: 'ok', to: 'fair' }] } };
    const visit = resumed(
      filled(journey([grid('g', 'a', 'ok')]), { 'g.a': 'ok' }),
      second([grid('h', 'b', 'fair')], migration),
    );
    expect(visit.seen()).toEqual(['check', { h: { b: 'fair' } }]);
  });

  it('is still asked for a renamed sensitive answer that a reload lost', () => {
    const asking = (name) => ({
      screens: { a: { blocks: [text(name, { sensitive: true, optional: true })], next: 'b' }, b: {} },
    });
    const now = { ...asking('code'), version: 2, migrations: [{ version: 2, rename: { key: 'code' } }] };
    expect(resumed(filled(asking('key'), { key: '1' }), now).screen()).toBe('a');
  });

  it('keeps a refusal on its renamed field', () => {
    const refusing = (name) => ({
      screens: { a: { blocks: [text(name)], submit: [{ stay: 'Taken', field: name }], next: 'b' }, b: {} },
    });
    const now = { ...refusing('user'), version: 2, migrations: [{ version: 2, rename: { name: 'user' } }] };
    expect(resumed(filled(refusing('name'), { name: 'Ada' }), now).field('user').error).toBe('Taken');
  });

  it('keeps a lookup’s choice when its call mentions renamed answers in another order', () => {
    const lookup = { type: 'lookup', name: 'street', label: 'Street', call: 'find', options: { from: 'results.find' } };
    const asking = (a, b, more) =>
      journey([text(a), text(b), lookup], {
        calls: { ...calls, find: { url: '/find', query: { a: `{{answers.${a}}}`, b: `{{answers.${b}}}` } } },
        ...more,
      });
    const old = filled(asking('town', 'zip'), { town: 'Ely', zip: '1', street: 'Hi' }, 0);
    old.tab.wait(1000);
    old.visitor.answer('street', 'High St');
    old.visitor.submit();
    const now = asking('zip', 'city', { version: 2, migrations: [{ version: 2, rename: { town: 'city' } }] });
    expect(resumed(old, now).seen()).toEqual(['check', { city: 'Ely', zip: '1', street: 'High St' }]);
  });

  it('gives each of two fields with one name its own answer when they change places', () => {
    const [kind, ...twins] = [
      choice('radio', 'kind', ['a', 'b']),
      ...['a', 'b'].map((each) => text('id', { when: `answers.kind == '${each}'` })),
    ];
    const old = filled(journey([kind, ...twins]), { kind: 'a', id: 'first' });
    expect(resumed(old, journey([kind, ...twins.toReversed()])).seen()).toEqual(['check', { kind: 'a', id: 'first' }]);
  });

  it('keeps the rows that a higher minimum gave it', () => {
    const rows = (min) =>
      journey([{ type: 'repeat', name: 'rows', label: 'Row', min, blocks: [text('a', { optional: true })] }]);
    expect(resumed(filled(rows(3), { 'rows.1.a': 'x' }), rows(1)).seen()).toEqual([
      'check',
      { rows: [{}, { a: 'x' }, {}] },
    ]);
  });
});

describe('resuming', () => {
  const steps = (...ids) => ({
    calls: { order: post('{{answers}}') },
    screens: {
      ...Object.fromEntries(ids.map((id, at) => [id, { blocks: [text(id)], next: ids[at + 1] ?? 'send' }])),
      send: { submit: [{ call: 'order' }], next: 'done' },
      done: { final: true },
    },
  });
  function through(visit, ...ids) {
    for (const id of ids) {
      expect(visit.screen()).toBe(id);
      if (id !== 'send') visit.visitor.answer(id, `${id}!`);
      visit.visitor.submit();
    }
    return visit;
  }

  it('sends what an unbroken visit sends', () => {
    const now = {
      ...steps('z', 'b'),
      version: 2,
      migrations: [{ version: 2, rename: { a: 'z' }, renameSteps: { a: 'z' } }],
    };
    const old = filled(steps('a', 'b'), { a: 'z!' });
    const sent = ({ requests }) => requests.map(({ url, body }) => [url, body]);
    const unbroken = sent(through(visiting(now, REPLIES), 'z', 'b', 'send'));
    expect(unbroken).toHaveLength(1);
    expect(sent(through(resumed(old, now), 'b', 'send'))).toEqual(unbroken);
  });

  it('redirects once from a removed screen, to the first that is incomplete', () => {
    const { tab } = through(visiting(steps('a', 'b', 'c'), REPLIES), 'a');
    tab.visit.save();
    const { transition, restore } = createEngine(compiled(steps('a', 'c')).journey);
    const { state, effects } = transition(restore(tab.saved), arrival('/b', 'page'));
    expect(effects.filter(({ type }) => type === 'navigate')).toEqual([
      { type: 'navigate', path: '/c', replace: true },
    ]);
    expect(state.screen).toBe('c');
  });

  it('asks a new required question before anything is submitted', () => {
    const old = through(visiting(steps('a', 'b', 'c'), REPLIES), 'a', 'b', 'c');
    const visit = resumed(old, steps('a', 'extra', 'b', 'c'));
    visit.visitor.submit();
    expect([visit.screen(), visit.requests]).toEqual(['extra', []]);
  });
});

describe('a visit from a later version', () => {
  it('goes on under the earlier one, and has all its answers when the later one is back', () => {
    const old = journey([text('phone'), choice('radio', 'plan', ['basic'])]);
    const blocks = [text('mobile'), text('phone'), text('extra'), choice('radio', 'plan', ['starter'])];
    const migration = {
      rename: { phone: 'mobile' },
      askAgain: ['phone'],
      map: { plan: [{ from: 'basic', to: 'starter' }] },
    };
    const answers = { mobile: '1', phone: '2', extra: '3', plan: 'starter' };
    const back = resumed(filled(second(blocks, migration), answers), old);
    expect(back.seen()).toEqual(['check', { phone: '1', plan: 'basic' }]);
    expect(resumed(resumed(back, old), second(blocks, migration)).seen()[1]).toEqual(answers);
  });

  it('keeps a value that both versions offer', () => {
    const now = second([choice('radio', 'plan', ['b'])], { map: { plan: [{ from: 'a', to: 'b' }] } });
    const back = resumed(filled(now, { plan: 'b' }), journey([choice('radio', 'plan', ['a', 'b'])]));
    expect(back.seen()).toEqual(['check', { plan: 'b' }]);
  });
});
