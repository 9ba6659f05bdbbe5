import { describe, expect, it } from 'vitest';
import { answer, choice, OK, on, oneScreen, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const calls = { tell: post({ from: '{{previous}}', to: '{{value}}' }) };
const plain = oneScreen([choice('radio', 'plan', ['a', 'b', 'c'], { onChange: [{ call: 'tell' }] })], {}, { calls });
const told = (...pairs) => ({ expect: { sent: { tell: pairs.map(([from, to]) => ({ from, to })) } } });
const ok = { body: {}, delayMs: 100 };
const refused = { status: 409, delayMs: 100 };
const plan = (value) => answer({ plan: value });

describe('onChange', () => {
  it('runs one list at a time, with value and previous fixed at the edit', () => {
    play(
      plain,
      [plan('a'), plan('b'), plan('c'), told([null, 'a']), { wait: 300 }, told([null, 'a'], ['a', 'b'], ['b', 'c'])],
      { replies: { tell: [ok] } },
    );
  });

  it('holds a submit until it ends', () => {
    play(plain, [plan('a'), submit, { wait: 99 }, on('form'), { wait: 1 }, on('done')], { replies: { tell: [ok] } });
  });

  it('on failure rolls the edit back, cancels a waiting submit, and can be tried again', () => {
    play(
      plain,
      [
        plan('a'),
        { wait: 100 },
        plan('b'),
        submit,
        { wait: 100 },
        on('form', { that: ["answers.plan == 'a'"], shows: ['went wrong'] }),
        { press: 'Try again' },
        { wait: 100 },
        on('form', { that: ["answers.plan == 'b'"], hides: ['went wrong'] }),
      ],
      { replies: { tell: [ok, refused, ok] } },
    );
  });

  it('lets a later edit stand when an earlier one fails', () => {
    play(plain, [plan('a'), plan('b'), { wait: 200 }, that("answers.plan == 'b'")], {
      replies: { tell: [refused, ok] },
    });
  });

  it('goes back to the last accepted answer when several fail', () => {
    play(plain, [plan('a'), plan('b'), plan('c'), { wait: 300 }, that("answers.plan == 'a'")], {
      replies: { tell: [ok, refused] },
    });
  });

  it('does not run for a restore, but an unfinished one runs again before the submit', () => {
    play(
      plain,
      [
        plan('a'),
        { wait: 100 },
        reload,
        plan('b'),
        reload,
        told([null, 'a'], ['a', 'b']),
        submit,
        told([null, 'a'], ['a', 'b'], ['a', 'b']),
      ],
      { replies: { tell: [ok] } },
    );
  });

  it('runs once for typed text, when the visitor leaves the field or submits', () => {
    const { type, visitor, requests } = visiting(
      oneScreen([text('name', { onChange: [{ call: 'tell' }] })], {}, { calls }),
      { tell: OK },
    );
    for (const typed of ['A', 'An', 'Ann']) type('name', typed);
    expect(requests).toEqual([]);
    visitor.submit();
    expect(requests.map(({ data }) => data)).toEqual([{ from: null, to: 'Ann' }]);
  });

  it('keeps the typed text when it ends in `stay`, and blocks the step until the next edit', () => {
    const onChange = [{ when: "value == 'x'", stay: 'Taken', field: 'name' }];
    play(oneScreen([text('name', { onChange })]), [
      answer({ name: 'x' }),
      submit,
      on('form', { errors: { name: 'Taken' }, that: ["answers.name == 'x'"] }),
      answer({ name: 'y' }),
      submit,
      on('done'),
    ]);
  });

  it('can submit its own screen', () => {
    play(oneScreen([choice('radio', 'plan', ['a'], { onChange: [{ submit: true }] })]), [plan('a'), on('done')]);
  });
});

describe('a field that mirrors a server', () => {
  const onChange = [{ call: 'choose' }];
  const journey = oneScreen(
    [
      choice('cards', 'plan', ['a', 'b', 'c'], { mirrors: '{{vars.cart.plan}}', onChange }),
      { type: 'number', name: 'lines', label: 'Lines', mirrors: '{{vars.cart.lines}}', onChange },
    ],
    {},
    {
      vars: { cart: { default: { plan: 'a', lines: 1 } } },
      calls: { choose: post('{{value}}', { into: 'vars.cart' }) },
    },
  );
  const cart = (value, lines = 1) => ({ body: { plan: value, lines }, delayMs: 100 });

  it('shows an edit until its onChange ends, and then what the server holds', () => {
    play(
      journey,
      [that("answers.plan == 'a'"), plan('b'), that("answers.plan == 'b'"), { wait: 100 }, that("answers.plan == 'c'")],
      { replies: { choose: [cart('c')] } },
    );
  });

  it('shows the last of several fast clicks throughout', () => {
    play(
      journey,
      [
        plan('b'),
        plan('c'),
        { wait: 100 },
        that("answers.plan == 'c'", "vars.cart.plan == 'b'"),
        { wait: 100 },
        that("answers.plan == 'c'"),
      ],
      { replies: { choose: [cart('b'), cart('c')] } },
    );
  });

  it('goes back to the server’s value after a refusal or a reload', () => {
    play(
      journey,
      [plan('b'), { wait: 100 }, that("answers.plan == 'a'"), plan('c'), reload, that("answers.plan == 'a'")],
      { replies: { choose: [refused] } },
    );
  });

  it('keeps text that it cannot read, with an error, and tells the server nothing', () => {
    play(journey, [
      answer({ lines: '2x' }),
      submit,
      on('form', { errors: { lines: true }, shows: ['2x'], sent: { choose: [] } }),
    ]);
  });

  it('is not rewritten by a refresh while it is being typed into', () => {
    const { visitor, type, tab, field } = visiting(journey, { choose: [cart('b', 5)] });
    visitor.answer('plan', 'b');
    type('lines', '1.');
    tab.wait(100);
    expect(field('lines').text).toBe('1.');
  });
});

describe('the bar that tells of an undone edit', () => {
  const saved = (name) => choice('radio', name, ['x', 'y'], { optional: true, onChange: [{ call: 'save' }] });
  const journey = oneScreen([saved('a'), saved('b')], {}, { calls: { save: post('{{value}}') } });
  const replies = { save: [{ status: 400, delayMs: 100 }, { body: {} }] };

  it('outlasts an edit that was waiting behind it, but not one made after it showed', () => {
    const steps = [answer({ a: 'x', b: 'x' }), { wait: 100 }, on('form', { shows: ['undone'] })];
    play(journey, [...steps, answer({ b: 'y' }), on('form', { hides: ['undone'] })], { replies });
  });
});
