import { describe, expect, it } from 'vitest';
import { answer, back, OK, on, oneScreen, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const form = (actions = [{ call: 'send' }], screen = {}, rest = {}) =>
  oneScreen(
    [text('name'), text('note', { optional: true, maxLength: 3 })],
    { submit: actions, ...screen },
    {
      ...rest,
      calls: { send: post({ name: '{{answers.name}}' }), ...rest.calls },
    },
  );
const sent = (...names) => ({ expect: { sent: { send: names.map((name) => ({ name })) } } });
const replies = { replies: { send: OK } };
const slow = { replies: { send: [{ body: {}, delayMs: 1000 }] } };

describe('a step stays complete until what it sent changes', () => {
  it('runs nothing again after an edit that it does not watch', () => {
    play(
      form(),
      [
        answer({ name: 'A' }),
        submit,
        back,
        answer({ note: 'x' }),
        that('steps.form.complete'),
        submit,
        on('done'),
        sent('A'),
      ],
      replies,
    );
  });

  it('runs again after an edit that it watches, and not if the edit is undone', () => {
    play(
      form(),
      [
        answer({ name: 'A' }),
        submit,
        back,
        answer({ name: 'B' }),
        that('!steps.form.complete'),
        answer({ name: 'A' }),
        that('steps.form.complete'),
        answer({ name: 'B' }),
        submit,
        sent('A', 'B'),
      ],
      replies,
    );
  });

  it('watches through values, and its own watch list', () => {
    const rest = {
      values: { loud: '{{answers.name.toUpperCase()}}' },
      calls: { send: post({ name: '{{values.loud}}' }) },
    };
    play(
      form(undefined, { watch: ['answers.note'] }, rest),
      [
        answer({ name: 'a' }),
        submit,
        back,
        answer({ name: 'A' }),
        that('!steps.form.complete'),
        submit,
        back,
        answer({ note: 'x' }),
        that('!steps.form.complete'),
      ],
      replies,
    );
  });

  it('does not count a submit that invalid fields stopped', () => {
    play(
      form(),
      [
        answer({ name: 'A' }),
        submit,
        back,
        answer({ note: 'long' }),
        submit,
        on('form', { errors: { note: true } }),
        answer({ note: '' }),
        that('steps.form.complete'),
        submit,
        on('done'),
        sent('A'),
      ],
      replies,
    );
  });

  it.each([
    ['an action', form([{ call: 'send' }, { stay: 'No' }])],
    ['next', form(undefined, { next: [{ when: "answers.name == 'A'", stay: 'No' }, { go: 'done' }] })],
  ])('does not succeed when %s stays', (_, journey) => {
    play(
      journey,
      [
        answer({ name: 'A' }),
        submit,
        on('form', { shows: ['No'], that: ['!steps.form.complete', 'results.send != null'] }),
        submit,
        sent('A', 'A'),
      ],
      replies,
    );
  });

  it('does not succeed when next leaves', () => {
    const next = [{ when: "answers.name == 'A'", leave: 'https://other.example/?n={{answers.name}}' }, { go: 'done' }];
    play(
      form(undefined, { next }),
      [
        answer({ name: 'A' }),
        submit,
        { expect: { left: 'https://other.example/?n=A' } },
        back,
        on('form', { that: ['!steps.form.complete'] }),
      ],
      replies,
    );
  });

  it('ignores a submit while one is running', () => {
    play(form(), [answer({ name: 'A' }), submit, submit, submit, { wait: 1000 }, on('done'), sent('A')], slow);
  });

  it('keeps the visitor there after a watched edit during the submit', () => {
    play(
      form(),
      [
        answer({ name: 'A' }),
        submit,
        answer({ name: 'B' }),
        { wait: 1000 },
        on('form', { that: ['results.send == null'] }),
        submit,
        { wait: 1000 },
        on('done'),
        sent('A', 'B'),
      ],
      slow,
    );
  });

  it('moves on after an unwatched edit during the submit, unless it is invalid', () => {
    play(form(), [answer({ name: 'A' }), submit, answer({ note: 'x' }), { wait: 1000 }, on('done')], slow);
    play(
      form(),
      [answer({ name: 'A' }), submit, answer({ note: 'long' }), { wait: 1000 }, on('form', { errors: { note: true } })],
      slow,
    );
  });

  it('does not send an edit twice when it was made before it was read', () => {
    play(
      form([{ wait: 1000 }, { call: 'send' }]),
      [answer({ name: 'A' }), submit, answer({ name: 'B' }), { wait: 1000 }, on('form'), submit, on('done'), sent('B')],
      replies,
    );
  });

  it('sends nothing that is built on a result which an edit has voided', () => {
    const calls = { after: post({ id: '{{results.send.id}}' }) };
    play(
      form([{ call: 'send' }, { call: 'after' }], {}, { calls }),
      [
        answer({ name: 'A' }),
        submit,
        answer({ name: 'B' }),
        { wait: 1000 },
        on('form', { sent: { after: [] }, shows: ['Your answers changed'] }),
      ],
      slow,
    );
  });

  it('is not outdated by a correction that it makes itself', () => {
    play(
      form([{ call: 'send' }, { set: 'answers.name', to: '{{results.send.name}}' }]),
      [
        answer({ name: 'acme' }),
        submit,
        on('done', { that: ["answers.name == 'ACME'", "results.send.name == 'ACME'"] }),
      ],
      { replies: { send: [{ body: { name: 'ACME' } }] } },
    );
  });

  it('reopens when another step’s result that it sent changes', () => {
    const screens = {
      first: { blocks: [text('a')], submit: [{ call: 'quote' }], next: 'second' },
      second: { submit: [{ call: 'send' }], next: 'done' },
      done: {},
    };
    const calls = { quote: post('{{answers}}'), send: post({ id: '{{results.quote.id}}' }) };
    play(
      { screens, calls },
      [
        answer({ a: '1' }),
        submit,
        submit,
        back,
        back,
        answer({ a: '2' }),
        submit,
        that('steps.second.complete'),
        back,
        answer({ a: '3' }),
        submit,
        that('!steps.second.complete'),
      ],
      { replies: { send: OK, quote: [{ body: { id: 1 } }, { body: { id: 1 } }, { body: { id: 2 } }] } },
    );
  });

  it('is still complete after a reload, and not if the reload cut its submit short', () => {
    play(form(), [answer({ name: 'A' }), submit, { wait: 1000 }, reload, on('done')], slow);
    play(
      form(),
      [
        answer({ name: 'A' }),
        submit,
        reload,
        { wait: 1000 },
        on('form', { that: ["answers.name == 'A'", '!steps.form.complete'] }),
      ],
      slow,
    );
  });
});

describe('a server’s rejection of a field', () => {
  const journey = form([{ call: 'send' }, { when: 'results.send.taken', stay: 'Taken', field: 'name' }]);
  const verdicts = { replies: { send: [{ body: { taken: true } }, { body: {} }] } };

  it('shows on the field, blocks the step, outlasts other edits and clears on its own', () => {
    play(
      journey,
      [
        answer({ name: 'A' }),
        submit,
        on('form', { errors: { name: 'Taken' } }),
        answer({ note: 'x' }),
        submit,
        on('form', { errors: { name: 'Taken' } }),
        sent('A'),
        answer({ name: 'B' }),
        on('form', { errors: {} }),
        submit,
        on('done'),
      ],
      verdicts,
    );
  });

  it('is asked about again once something sent with it has changed', () => {
    const both = { ...journey, calls: { send: post('{{answers}}') } };
    play(
      both,
      [
        answer({ name: 'A' }),
        submit,
        answer({ note: 'x' }),
        on('form', { errors: { name: 'Taken' } }),
        submit,
        on('done'),
      ],
      verdicts,
    );
  });

  it('takes the visitor to an earlier screen’s field, with the focus on the error', () => {
    const screens = {
      first: { blocks: [text('name')], next: 'second' },
      second: { submit: [{ stay: 'Taken', field: 'name' }], next: 'done' },
      done: {},
    };
    const { visitor, tab, field } = visiting({ screens });
    visitor.answer('name', 'A');
    visitor.submit();
    visitor.submit();
    expect(field('name').error).toBe('Taken');
    expect(tab.effects.at(-1)).toEqual({ type: 'focus', target: 'problems' });
  });
});
