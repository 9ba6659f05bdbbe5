import { describe, expect, it } from 'vitest';
import { answer, on, oneScreen, play, text, that, visiting } from '../harness.ts';

const pressing = (actions, blocks = [], rest = {}) =>
  oneScreen(
    [...blocks, { type: 'button', label: 'Go', actions }],
    {},
    { vars: { n: { default: 0 }, box: { default: { a: 1, b: 2 } } }, ...rest },
  );
const go = { press: 'Go' };
const add = (n, when?) => ({ set: 'vars.n', to: `{{vars.n * 10 + ${n}}}`, when });

describe('actions', () => {
  it('run in order, through `run`, `first` and `when`', () => {
    const actions = [
      add(1),
      add(9, 'vars.n == 0'),
      { run: 'named' },
      { first: [add(8, 'vars.n == 0'), add(3, 'vars.n > 0'), add(7)] },
    ];
    play(pressing(actions, [], { actions: { named: [add(2)] } }), [go, that('vars.n == 123')]);
  });

  it('set and clear part of a variable', () => {
    play(pressing([{ set: 'vars.box.a', to: 5 }, { set: 'vars.box.b', to: 6 }, { clear: 'vars.box.b' }]), [
      go,
      that('vars.box == { a: 5, b: 2 }'),
    ]);
  });

  it('set a whole group, emptying what is not given, without running onChange', () => {
    const blocks = [text('at.town', { onChange: [add(1)] }), text('at.street')];
    play(pressing([{ set: 'answers.at', to: { town: 'Ely' } }], blocks), [
      answer({ 'at.street': 'High' }),
      go,
      that("answers.at == { town: 'Ely' }", 'vars.n == 0'),
    ]);
  });

  it('clear an answer back to its default', () => {
    play(pressing([{ clear: 'answers.a' }], [text('a', { default: 'x' })]), [
      answer({ a: 'y' }),
      go,
      that("answers.a == 'x'"),
    ]);
  });

  it('wait on the simulated clock', () => {
    play(pressing([{ wait: 300_000 }, add(1)]), [
      go,
      { wait: 299_999 },
      that('vars.n == 0'),
      { wait: 1 },
      that('vars.n == 1'),
    ]);
  });

  it('go on after `submit` only if it succeeded', () => {
    play(pressing([{ submit: true }, add(1)], [text('a')]), [
      go,
      on('form', { errors: { a: true }, that: ['vars.n == 0'] }),
      answer({ a: 'x' }),
      go,
      on('done', { that: ['vars.n == 1'] }),
    ]);
  });

  it('cannot go to a closed screen', () => {
    play(pressing([{ go: 'done' }]), [go, on('form')]);
  });

  it('log, print and focus through the page', () => {
    const { tab, visitor, field } = visiting(
      pressing([{ log: 'pressed', data: { n: '{{vars.n}}' } }, { print: true }, { focus: 'a' }], [text('a')]),
    );
    visitor.press('Go');
    expect(tab.effects).toEqual([
      { type: 'log', event: 'pressed', data: { n: 0 } },
      { type: 'print' },
      { type: 'focus', target: { key: field('a').key } },
    ]);
  });

  it('keep the item that was pressed, though its list changes', () => {
    const actions = [
      { set: 'vars.list', to: [] },
      { set: 'answers.a', to: '{{item}}' },
    ];
    const blocks = [text('a'), { type: 'button', each: 'vars.list', label: 'Take {{item}}', actions }];
    play(oneScreen(blocks, {}, { vars: { list: { default: ['x', 'y'] } } }), [
      { press: 'Take y' },
      on('form', { that: ["answers.a == 'y'"], hides: ['Take'] }),
    ]);
  });
});

describe('leaving for a URL that comes from data', () => {
  function leaveFor(url) {
    const journey = pressing([{ leave: '{{answers.url}}' }], [text('url')], {
      allowedHosts: ['*.partner.example'],
      config: { help: 'https://help.example/a' },
    });
    const { visitor, tab } = visiting(journey);
    visitor.answer('url', url);
    visitor.press('Go');
    return tab;
  }

  it.each(['https://shop.partner.example/x?y=1', 'https://help.example/b', '/local'])('allows %s', (url) => {
    expect(leaveFor(url).left).toBe(url);
  });

  it.each([
    'https://other.example',
    'https://help.example@other.example',
    'https://notpartner.example',
    '//other.example',
    '/\\other.example',
    'https:other.example',
    'javascript:alert(1)',
    'java\tscript:alert(1)',
    'data:text/html,x',
  ])('refuses %s and says so', (url) => {
    const tab = leaveFor(url);
    expect(tab.left).toBeNull();
    expect(tab.visit.view.notice().message).toMatch(/does not allow/);
  });
});
