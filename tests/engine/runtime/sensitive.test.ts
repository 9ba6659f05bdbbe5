import { describe, expect, it } from 'vitest';
import { answer, back, OK, on, oneScreen, play, post, reload, submit, text, that, visiting } from '../harness.ts';

const SECRET = '987654321';
const calls = { check: post({ name: '{{answers.name}}', ssn: '{{answers.ssn}}' }) };
const ssn = (more = {}) => text('ssn', { sensitive: true, ...more });
const sameStep = oneScreen([text('name'), ssn()], { submit: [{ call: 'check' }] }, { calls });
const replies = { replies: { check: OK } };
const filled = [answer({ name: 'A', ssn: SECRET }), submit];
const checks = (...names) => ({ expect: { sent: { check: names.map((name) => ({ name, ssn: SECRET })) } } });

describe('a sensitive answer', () => {
  it('is wiped once sent, and counts as valid, across a reload too', () => {
    play(
      sameStep,
      [
        ...filled,
        reload,
        on('done'),
        back,
        that('answers.ssn == null', 'steps.form.complete'),
        submit,
        on('done'),
        checks('A'),
      ],
      replies,
    );
  });

  it('is kept if the step fails', () => {
    play(sameStep, [...filled, submit, checks('A', 'A')], { replies: { check: [{ status: 500 }] } });
  });

  it('is asked for again if it is lost before it is sent', () => {
    play(sameStep, [
      answer({ name: 'A', ssn: SECRET }),
      reload,
      submit,
      on('form', { errors: { ssn: true }, that: ["answers.name == 'A'"] }),
    ]);
  });

  it('is asked for again when the step must run again, and not if the edit is undone', () => {
    play(
      sameStep,
      [
        ...filled,
        back,
        answer({ name: 'B' }),
        submit,
        on('form', { errors: { ssn: true } }),
        answer({ name: 'A' }),
        submit,
        on('done'),
        checks('A'),
      ],
      replies,
    );
  });

  it('makes the step incomplete when it is entered again', () => {
    play(
      sameStep,
      [...filled, back, answer({ ssn: SECRET }), that('!steps.form.complete'), submit, checks('A', 'A')],
      replies,
    );
  });

  it('is not wiped, and not skipped, when it is edited during the submit', () => {
    play(
      sameStep,
      [
        answer({ name: 'A', ssn: '1' }),
        submit,
        answer({ ssn: SECRET }),
        { wait: 100 },
        on('form', { that: [`answers.ssn == '${SECRET}'`, '!steps.form.complete'] }),
      ],
      { replies: { check: [{ body: {}, delayMs: 100 }] } },
    );
  });

  it('never reaches storage: not as an answer, in a write’s key, or quoted by the server', () => {
    const { visitor, tab, requests } = visiting(sameStep, {
      check: [{ status: 500, body: { echo: SECRET }, delayMs: 100 }],
    });
    visitor.answer('name', 'A');
    visitor.answer('ssn', SECRET);
    visitor.submit();
    expect(tab.saved).toContain(requests[0].headers['Idempotency-Key']);
    expect(tab.saved).not.toContain(SECRET);
    tab.wait(1000);
    expect(tab.saved).not.toContain(SECRET);
  });

  it('makes a request a new one when it differs', () => {
    const { visitor, requests } = visiting(sameStep, { check: [{ status: 500 }] });
    visitor.answer('name', 'A');
    for (const value of ['1', '1', '2']) {
      visitor.answer('ssn', value);
      visitor.submit();
    }
    const [first, second, third] = requests.map(({ headers }) => headers['Idempotency-Key']);
    expect([second === first, third === first]).toEqual([true, false]);
  });
});

describe('a sensitive answer that a later screen sends', () => {
  const journey = (secret = ssn()) => ({
    calls: { check: post({ name: '{{answers.name}}', town: '{{answers.town}}', ssn: '{{answers.ssn}}' }) },
    screens: {
      who: { blocks: [text('name'), secret], next: 'where' },
      where: { blocks: [text('town')], submit: [{ call: 'check' }], next: 'done' },
      done: {},
    },
  });
  const toDone = [...filled, answer({ town: 'Ely' }), submit];

  it('takes the visitor back for it after a reload', () => {
    play(journey(), [...filled, reload, on('who')]);
  });

  it('is offered again after a reload even if it is optional', () => {
    play(journey(ssn({ optional: true })), [...filled, reload, on('who'), submit, on('where')]);
  });

  it('leaves its screen complete once it is sent', () => {
    play(journey(), [...toDone, reload, on('done')], replies);
  });

  it('is asked for on the spot when an answer beside it changes', () => {
    play(
      journey(),
      [...toDone, back, back, answer({ name: 'B' }), submit, on('who', { errors: { ssn: true } })],
      replies,
    );
  });

  it('is asked for when the later screen is submitted with a change, not while it is typed', () => {
    play(
      journey(),
      [
        ...toDone,
        back,
        answer({ town: 'Rye' }),
        on('where'),
        submit,
        on('who', { errors: { ssn: true } }),
        answer({ ssn: '1' }),
        submit,
        submit,
        on('done', {
          sent: {
            check: [
              { name: 'A', town: 'Ely', ssn: SECRET },
              { name: 'A', town: 'Rye', ssn: '1' },
            ],
          },
        }),
      ],
      replies,
    );
  });

  it('is wiped, and not asked for again, when the other step that sends it is on a branch not taken', () => {
    const branching = journey();
    branching.calls.first = post('{{answers.ssn}}');
    branching.screens.who.submit = [{ call: 'first' }];
    branching.screens.who.next = [{ when: "answers.name == 'A'", go: 'done' }, { go: 'where' }];
    play(
      branching,
      [
        ...filled,
        that('answers.ssn == null'),
        reload,
        on('done'),
        back,
        answer({ name: 'B' }),
        submit,
        answer({ town: 'Ely' }),
        submit,
        on('who', { errors: { ssn: true }, sent: { check: [] } }),
      ],
      { replies: { first: OK } },
    );
  });

  it('is kept until the last step that sends it', () => {
    const twice = journey();
    twice.screens.who.submit = [{ call: 'first' }];
    twice.calls.first = post('{{answers.ssn}}');
    play(
      twice,
      [...toDone, on('done', { sent: { first: [SECRET], check: [{ name: 'A', town: 'Ely', ssn: SECRET }] } })],
      { replies: { first: OK, check: OK } },
    );
  });
});
