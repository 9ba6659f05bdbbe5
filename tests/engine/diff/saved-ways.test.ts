import { describe, expect, it } from 'vitest';
import { review } from '../../../engine/diff/index.ts';
import { OK, post, text, visiting } from '../harness.ts';
import { edited, version, whole } from './harness.ts';

const JOURNEY = whole({
  config: { large: 100, noted: 10 },
  values: { isLarge: '{{answers.amount > config.large}}' },
  calls: { send: post('{{answers}}'), quote: { url: '/quote' } },
  screens: {
    ask: {
      blocks: [
        { type: 'number', name: 'amount', label: 'amount' },
        text('ref'),
        text('note', { when: 'answers.amount > config.noted' }),
      ],
      next: [{ when: 'values.isLarge', go: 'large' }, { go: 'check' }],
    },
    large: { blocks: [text('reason')], submit: [{ call: 'quote' }], next: 'check' },
    check: { blocks: [], submit: [{ call: 'send' }], next: 'last' },
    last: { next: 'done' },
    done: { final: true },
  },
});
const REPLIES = { send: OK, quote: [{ body: { price: 1 } }] };
const [SMALL, LARGE] = [50, 500];

/** Answers whatever is asked, as far as the screen `last`. */
function finish({ screen, field, visitor }, amount) {
  for (let count = 0; count < 4 && screen() !== 'last'; count++) {
    if (field('amount')) visitor.answer('amount', String(amount));
    for (const name of ['ref', 'note', 'reason']) if (field(name)) visitor.answer(name, 'x');
    visitor.submit();
  }
  expect(screen()).toBe('last');
}

/** Saves a visit on `last` under one version, reloads it under the other, and carries on. */
function restored(before, after, amount) {
  const old = visiting(before, REPLIES);
  const answersOf = ({ tab }) => Object.keys(tab.visit.evaluate({ op: 'read', from: 'answers', path: [] }));
  finish(old, amount);
  old.tab.visit.save();
  const visit = visiting(after, REPLIES, { url: old.tab.url, saved: old.tab.saved });
  const screen = visit.screen();
  finish(visit, amount);
  const lost = answersOf(old).filter((name) => !answersOf(visit).includes(name));
  return { screen, lost, sent: visit.requests.map(({ call }) => call) };
}

function check(before, edit, claims, amount, outcome) {
  const after = edited(before, edit);
  const hazards = review(version(before), version(after)).savedVisits;
  expect(hazards.map(({ kind, answer, step }) => `${kind} ${answer ?? step}`)).toEqual(claims);
  for (const { kind, text } of hazards)
    if (kind === 'step-repeated') expect(text).toContain('**sends request `send` a second time**');
  expect(restored(before, after, amount)).toEqual({ screen: 'last', lost: [], sent: [], ...outcome });
}

const AGAIN = { screen: 'check', sent: ['send'] };
const REROUTED = ['sent-back ask', 'answer-changed large', 'step-repeated check'];
const raise = ({ config }) => (config.large = 1000);

describe('what is said of visitors on different ways is what the runtime does', () => {
  it.each([
    [
      'a question that moves to a screen which only some reach',
      (_, { ask, large }) => large.blocks.push(...ask.blocks.splice(1, 1)),
      ['answer-lost ref', 'step-repeated check'],
      SMALL,
      { ...AGAIN, lost: ['ref'] },
    ],
    [
      'a required question that moves from a branch to where all pass',
      (_, { large, check }) => check.blocks.push(large.blocks.pop()),
      ['sent-back reason', 'step-repeated check'],
      SMALL,
      AGAIN,
    ],
    [
      'a question that moves past a branch, to where all pass',
      (_, { ask, check }) => check.blocks.push(...ask.blocks.splice(1, 1)),
      [],
      LARGE,
      {},
    ],
    [
      'a branch with another condition',
      (_, { ask }) => (ask.next[0].when = 'answers.amount > 1000'),
      REROUTED,
      LARGE,
      { ...AGAIN, lost: ['reason'] },
    ],
    [
      'a branch on a changed value',
      ({ values }) => (values.isLarge = '{{answers.amount > 1000}}'),
      REROUTED,
      LARGE,
      { ...AGAIN, lost: ['reason'] },
    ],
    ['a branch on a changed setting', raise, REROUTED, LARGE, { ...AGAIN, lost: ['reason'] }],
    [
      'a branch that all now take',
      (_, { ask }) => (ask.next = 'large'),
      ['sent-back ask', 'step-repeated check'],
      SMALL,
      { screen: 'large', sent: ['quote', 'send'] },
    ],
    [
      'a question that a setting hides',
      ({ config }) => (config.noted = 60),
      ['answer-changed note', 'sent-back note', 'step-repeated check'],
      SMALL,
      { ...AGAIN, lost: ['note'] },
    ],
  ])('%s', (_, edit, claims, amount, outcome) => check(JOURNEY, edit, claims, amount, outcome));

  const sending = (body, edit?) =>
    edited(JOURNEY, (journey, screens) => {
      journey.calls.send.body = body;
      edit?.(screens);
    });

  it.each([
    ['a result from the dropped screen', sending({ price: '{{results.quote}}' }), ['reason']],
    ['a watched answer from it', sending({}, ({ check }) => (check.watch = ['answers.reason'])), ['reason']],
    [
      'an answer that is shown only after one from it',
      sending({ ref: '{{answers.ref}}' }, ({ ask, check }) => {
        check.blocks = [{ ...ask.blocks.splice(1, 1)[0], when: "answers.reason == 'x'" }];
      }),
      ['reason', 'ref'],
    ],
  ])('a step that depends on %s', (_, journey, lost) => check(journey, raise, REROUTED, LARGE, { ...AGAIN, lost }));

  it('a step that sends nothing from the dropped screen', () => {
    check(sending({ ref: '{{answers.ref}}' }), raise, REROUTED.slice(0, 2), LARGE, { lost: ['reason'] });
  });

  it('a reply of another type', () => {
    const typed = (type) => (journey) =>
      (journey.calls.quote.returns = { type: 'object', properties: { price: { type } } });
    check(edited(JOURNEY, typed('number')), typed('string'), ['result-stale large'], LARGE, {});
  });
});
