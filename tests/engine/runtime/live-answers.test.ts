import { describe, it } from 'vitest';
import { answer, back, choice, OK, on, oneScreen, play, post, submit, text, that } from '../harness.ts';

const sending = (blocks, body = '{{answers}}') =>
  oneScreen(blocks, { submit: [{ call: 'send' }] }, { calls: { send: post(body) } });
const sent = (...bodies) => ({ expect: { sent: { send: bodies } } });
const replies = { replies: { send: OK } };
const box = (name, more = {}) => ({ type: 'checkbox', name, label: name, optional: true, ...more });

describe('only live answers count', () => {
  it('leaves a hidden answer out of the request', () => {
    const journey = sending([box('more'), text('detail', { when: 'answers.more' })]);
    const steps = [answer({ more: true, detail: 'x' }), answer({ more: false }), submit, sent({ more: false })];
    play(journey, steps, replies);
  });

  it('gives back what was typed when the field returns', () => {
    const journey = oneScreen([box('more'), text('detail', { when: 'answers.more' })]);
    play(journey, [
      answer({ more: true, detail: 'x' }),
      answer({ more: false }),
      answer({ more: true }),
      that("answers.detail == 'x'"),
    ]);
  });

  it('drops a whole chain, and what it added up to, in one update', () => {
    const blocks = [box('a'), box('b', { when: 'answers.a' }), text('c', { when: 'answers.b' })];
    play(oneScreen(blocks, {}, { values: { price: '{{answers.b ? 10 : 0}}' } }), [
      answer({ a: true, b: true, c: 'x' }),
      that('values.price == 10'),
      answer({ a: false }),
      that('!answers.b', 'answers.c == null', 'values.price == 0'),
    ]);
  });

  it('follows a chain of a thousand conditions from its far end', () => {
    const blocks = Array.from({ length: 1000 }, (_, n) =>
      text(`q${n}`, n === 0 ? {} : { default: 'x', when: `answers.q${n - 1} != null` }),
    );
    play(oneScreen(blocks), [
      that('answers.q999 == null'),
      answer({ q0: 'x' }),
      that("answers.q999 == 'x'"),
      answer({ q0: '' }),
      that('answers.q999 == null'),
    ]);
  });

  it('asks again for a choice whose option was withdrawn', () => {
    const plan = choice('radio', 'plan', ['basic', { value: 'fast', label: 'Fast', when: "answers.town == 'A'" }]);
    play(
      {
        screens: { where: { blocks: [text('town')], next: 'plan' }, plan: { blocks: [plan], next: 'done' }, done: {} },
      },
      [
        answer({ town: 'A' }),
        submit,
        answer({ plan: 'fast' }),
        submit,
        back,
        back,
        answer({ town: 'B' }),
        { open: '/done' },
        on('plan', { that: ['answers.plan == null'] }),
        submit,
        on('plan', { errors: { plan: true } }),
      ],
    );
  });

  it('keeps only the ticked boxes that are still on offer', () => {
    const extras = choice('checkboxes', 'extras', ['a', { value: 'b', label: 'B', when: 'answers.more' }]);
    play(oneScreen([box('more'), extras]), [
      that('answers.extras == []'),
      answer({ more: true, extras: ['b', 'a'] }),
      that("answers.extras == ['a', 'b']"),
      answer({ more: false }),
      that("answers.extras == ['a']"),
    ]);
  });

  it('reads a malformed answer as unanswered, but not one that fails a limit or a rule', () => {
    const rules = [{ test: 'value != 3', message: 'Not 3' }];
    play(oneScreen([{ type: 'number', name: 'n', label: 'N', max: 5, rules }]), [
      answer({ n: '1x' }),
      that('answers.n == null'),
      answer({ n: '9' }),
      that('answers.n == 9'),
      answer({ n: '3' }),
      that('answers.n == 3'),
    ]);
  });

  it('sends no nulls, empty groups, hidden boxes or sensitive answers, but does send unticked boxes', () => {
    const journey = sending([
      text('a.b', { optional: true }),
      box('unticked'),
      box('hidden', { when: 'answers.unticked' }),
      text('pin', { sensitive: true }),
    ]);
    play(journey, [answer({ pin: '1' }), submit, sent({ unticked: false })], replies);
  });

  it('holds in `answers` only this screen and those on the way to it', () => {
    const screens = {
      first: { blocks: [text('a')], submit: [{ call: 'send' }], next: 'second' },
      second: { blocks: [text('b')], next: 'done' },
      done: {},
    };
    play(
      { screens, calls: { send: post('{{answers}}') } },
      [
        answer({ a: '1' }),
        submit,
        answer({ b: '2' }),
        back,
        submit,
        on('second'),
        back,
        answer({ a: '3' }),
        submit,
        sent({ a: '1' }, { a: '3' }),
      ],
      replies,
    );
  });

  it('reads a shared name from the field that is live, and keeps each one’s text', () => {
    const blocks = [box('firm'), text('id', { when: 'answers.firm' }), text('id', { when: '!answers.firm' })];
    play(oneScreen(blocks), [
      answer({ id: 'person', firm: true }),
      that('answers.id == null'),
      answer({ id: 'firm' }),
      that("answers.id == 'firm'"),
      answer({ firm: false }),
      that("answers.id == 'person'"),
    ]);
  });

  it('reads a result as null while what its step watches differs, or its screen is closed', () => {
    const screens = {
      first: { blocks: [text('a')], next: 'second' },
      second: { blocks: [text('b')], submit: [{ call: 'send' }], next: 'done' },
      done: {},
    };
    play(
      { screens, calls: { send: post({ b: '{{answers.b}}' }) } },
      [
        answer({ a: '1' }),
        submit,
        answer({ b: '2' }),
        submit,
        back,
        that('results.send != null'),
        answer({ b: '3' }),
        that('results.send == null'),
        answer({ b: '2' }),
        that('results.send != null'),
        back,
        answer({ a: '' }),
        that('results.send == null', 'answers.b == null'),
        answer({ a: 'x' }),
        that('results.send != null'),
      ],
      replies,
    );
  });

  it('treats names that every object has as ordinary ones', () => {
    play(
      sending([text('toString'), text('valueOf', { optional: true })]),
      [answer({ toString: 'x' }), submit, sent({ toString: 'x' })],
      replies,
    );
  });
});
