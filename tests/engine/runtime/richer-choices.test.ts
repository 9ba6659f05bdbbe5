import { describe, expect, it } from 'vitest';
import { answer, choice, on, oneScreen, play, submit, that, visiting } from '../harness.ts';

describe('quantities', () => {
  const journey = oneScreen([choice('quantities', 'cups', ['tea', 'milk'], { max: 3 })]);

  it('hold the options above zero, in their own order', () => {
    const { type, tab } = visiting(journey);
    const cups = () => tab.visit.evaluate({ op: 'read', from: 'answers', path: ['cups'] });
    expect(cups()).toEqual([]);
    const [tea, milk] = [
      { value: 'tea', quantity: 1 },
      { value: 'milk', quantity: 2 },
    ];
    type('cups', [milk, { value: 'gone', quantity: 1 }, tea]);
    expect(cups()).toEqual([tea, milk]);
    type('cups', [{ ...milk, quantity: -1 }, tea]);
    expect(cups()).toEqual([tea]);
  });

  it('need one, and no more than the limit of each', () => {
    const { type, field, visitor } = visiting(journey);
    visitor.submit();
    expect(field('cups').error).toBe('Select at least one option for “cups”');
    type('cups', [{ value: 'tea', quantity: 4 }]);
    expect(field('cups').error).toBe('“cups” can have at most 3 of each');
  });
});

describe('an option’s button', () => {
  it('acts on its own item, and chooses nothing', () => {
    const button = { label: 'About {{item}}', actions: [{ set: 'vars.about', to: '{{item}}' }] };
    const options = { from: 'config.plans', value: '{{item}}', label: '{{item}}', button };
    const rest = { config: { plans: ['a', 'b'] }, vars: { about: { default: '' } } };
    play(oneScreen([{ type: 'cards', name: 'plan', label: 'Plan', options }], {}, rest), [
      { press: 'About b' },
      that("vars.about == 'b'", 'answers.plan == null'),
    ]);
  });
});

describe('a lookup', () => {
  const lookup = (more) =>
    oneScreen(
      [
        {
          type: 'lookup',
          name: 'street',
          label: 'Street',
          call: 'find',
          debounceMs: 0,
          options: { from: 'results.find' },
          ...more,
        },
      ],
      {},
      {
        calls: {
          find: { url: '/find', query: { q: '{{query}}' }, returns: { type: 'array', items: { type: 'string' } } },
        },
      },
    );

  it('that selects at once leaves the text alone until the visitor leaves', () => {
    const { type, field, holds, tab, clock } = visiting(lookup({ autoSelect: 'atOnce' }), {
      find: [{ body: ['Elm Road'] }],
    });
    type('street', 'El');
    clock.advance(0);
    expect([holds("answers.street == 'Elm Road'"), field('street').text]).toEqual([true, 'El']);
    tab.send({ type: 'commit', key: field('street').key });
    expect(field('street').text).toBe('Elm Road');
  });

  it('searches afresh for a visitor who is sent back to it, and only then', () => {
    const { field, tab, clock, visitor, requests } = visiting(lookup({ minLength: 0 }), {
      find: [{ body: ['A', 'B'] }],
    });
    const browse = () => {
      tab.send({ type: 'browse', key: field('street').key });
      clock.advance(0);
    };
    browse();
    browse();
    expect(requests).toHaveLength(1);
    visitor.submit();
    browse();
    expect(requests).toHaveLength(2);
  });

  it('that must be chosen from takes free text only when it finds nothing', () => {
    const journey = lookup({ mustChoose: true, freeText: '{{query}}', messages: { invalid: 'Choose one.' } });
    play(
      journey,
      [
        answer({ street: 'El' }),
        submit,
        on('form', { errors: { street: 'Choose one.' } }),
        answer({ street: 'New Road' }),
        submit,
        on('done', { that: ["answers.street == 'New Road'"] }),
      ],
      { replies: { find: [{ body: ['Elm Road', 'Ely Road'] }, { body: [] }] } },
    );
  });
});
