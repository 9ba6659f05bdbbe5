import { describe, expect, it } from 'vitest';
import { review } from '../../../engine/diff/index.ts';
import { choice, OK, post, text, visiting } from '../harness.ts';
import { edited, version, whole } from './harness.ts';

const JOURNEY = whole({
  config: { most: 10 },
  calls: { save: post({ name: '{{answers.name}}' }), check: { url: '/check' } },
  screens: {
    about: {
      blocks: [
        text('name'),
        { type: 'number', name: 'staff', label: 'staff', max: '{{config.most}}' },
        choice('radio', 'colour', ['red', 'blue']),
        text('note', { optional: true }),
        text('country', { default: 'UK' }),
        text('spare', { optional: true }),
      ],
      submit: [{ call: 'save' }],
      next: 'middle',
    },
    middle: { next: 'last' },
    last: { next: 'done' },
    done: { final: true },
  },
});
const ANSWERS = { name: 'Ada', staff: 8, colour: 'red', note: 'Hi', country: 'UK' };
const REPLIES = { save: OK, check: OK };

/** Saves a visit under the old version, and reloads its page under the new. */
function restored(journey, submits = 2) {
  const { visitor, tab } = visiting(JOURNEY, REPLIES);
  for (const name of ['name', 'staff', 'colour', 'note']) visitor.answer(name, String(ANSWERS[name]));
  for (let count = 0; count < submits; count++) visitor.submit();
  tab.visit.save();
  const visit = visiting(journey, REPLIES, { url: tab.url, saved: tab.saved });
  const screen = visit.screen();
  const answers = visit.tab.visit.evaluate({ op: 'read', from: 'answers', path: [] });
  const lost = Object.keys(ANSWERS).filter((name) => String(answers[name]) !== String(ANSWERS[name]));
  visit.tab.open('/');
  visit.visitor.submit();
  return { screen, lost, sent: visit.requests.map(({ call }) => call) };
}

const change =
  (index, keys) =>
  (_, { about }) =>
    Object.assign(about.blocks[index], keys);
const add =
  (block) =>
  (_, { about }) =>
    about.blocks.push(block);
const UNHARMED = { screen: 'last', lost: [], sent: [] };
const BACK = { screen: 'about' };
const AGAIN = { screen: 'about', sent: ['save'] };

function check(edit, claims, outcome, submits?) {
  const journey = edited(JOURNEY, edit);
  const hazards = review(version(JOURNEY), version(journey)).savedVisits;
  expect(hazards.map(({ kind, answer, step }) => [kind, answer ?? step].join(' ').trim())).toEqual(claims);
  expect(restored(journey, submits)).toEqual({ ...UNHARMED, ...outcome });
}

describe('what is said of a saved visit is what the runtime does', () => {
  it.each([
    ['a removed question', (_, { about }) => about.blocks.splice(3, 1), ['answer-lost note'], { lost: ['note'] }],
    [
      'a renamed question',
      change(1, { name: 'people' }),
      ['answer-lost staff', 'sent-back people'],
      { ...BACK, lost: ['staff'] },
    ],
    [
      'a type that cannot read the answer',
      change(3, { type: 'date' }),
      ['answer-lost note'],
      { ...BACK, lost: ['note'] },
    ],
    [
      'one choice becoming several',
      change(2, { type: 'checkboxes' }),
      ['answer-lost colour'],
      { ...BACK, lost: ['colour'] },
    ],
    [
      'a withdrawn option',
      change(2, { options: [{ value: 'blue' }] }),
      ['answer-lost colour'],
      { ...BACK, lost: ['colour'] },
    ],
    [
      'a question that is hidden',
      change(3, { when: 'answers.staff > 9' }),
      ['answer-changed note'],
      { lost: ['note'] },
    ],
    ['another default', change(4, { default: 'FR' }), ['answer-changed country'], { lost: ['country'] }],
    ['a new required question', add(text('town')), ['sent-back town'], BACK],
    ['a question that becomes required', change(5, { optional: false }), ['sent-back spare'], BACK],
    ['a tighter limit', change(0, { minLength: 4 }), ['sent-back name'], BACK],
    ['a setting that tightens a limit', ({ config }) => (config.most = 5), ['sent-back staff'], BACK],
    ['a new rule', change(1, { rules: [{ test: 'value < 3', message: 'No' }] }), ['sent-back staff'], BACK],
    [
      'a new section',
      add({ type: 'sections', blocks: [{ type: 'section', id: 's', title: 'S', blocks: [] }] }),
      ['sent-back about'],
      BACK,
    ],
    [
      'a new screen on the way',
      (_, screens) => {
        screens.about.next = 'extra';
        screens.extra = { title: 'Extra', next: 'middle' };
      },
      ['sent-back about'],
      { screen: 'extra' },
    ],
    [
      'a removed screen',
      (_, screens) => {
        screens.middle.next = 'done';
        delete screens.last;
      },
      ['sent-back middle', 'redirected last'],
      { screen: 'done', sent: [] },
    ],
    [
      'a request that sends another answer',
      ({ calls }) => (calls.save.body.staff = '{{answers.staff}}'),
      ['step-repeated about'],
      AGAIN,
    ],
    ['a request that sends one fewer', ({ calls }) => (calls.save.body = {}), ['step-repeated about'], AGAIN],
    ['a longer watch list', (_, { about }) => (about.watch = ['answers.note']), ['step-repeated about'], AGAIN],
    [
      'a renamed screen',
      (_, screens) => {
        screens.about.next = 'centre';
        screens.centre = { ...screens.middle, path: '/middle' };
        delete screens.middle;
      },
      ['step-repeated middle'],
      { screen: 'centre' },
    ],
    [
      'a new request in a completed step',
      (_, { about }) => about.submit.push({ call: 'check' }),
      ['result-stale about'],
      {},
    ],
    [
      'another journey id',
      (journey) => (journey.id = 'other'),
      ['visit-lost'],
      { ...BACK, lost: ['name', 'staff', 'colour', 'note'] },
    ],
  ])('%s', (_, edit, claims, outcome) => check(edit, claims, outcome));

  it('another currency', () => {
    const priced = edited(JOURNEY, add({ type: 'money', name: 'budget', label: 'budget' }));
    const inEuros = edited(priced, (journey) => (journey.currency = 'EUR'));
    expect(review(version(priced), version(inEuros)).savedVisits).toMatchObject([
      { kind: 'answer-changed', answer: 'budget', text: expect.stringContaining('now mean EUR and not USD') },
    ]);
    const { visitor, tab } = visiting(priced, REPLIES);
    visitor.answer('budget', '12');
    tab.visit.save();
    const after = visiting(inEuros, REPLIES, { saved: tab.saved });
    expect(after.field('budget')).toMatchObject({ text: '12', currency: { symbol: '€' } });
  });

  it('a changed path', () => {
    const journey = edited(JOURNEY, (_, { middle }) => (middle.path = '/centre'));
    const { visitor, tab } = visiting(JOURNEY, REPLIES);
    for (const name of ['name', 'staff', 'colour']) visitor.answer(name, String(ANSWERS[name]));
    visitor.submit();
    visitor.submit();
    expect(review(version(JOURNEY), version(journey)).savedVisits).toMatchObject([
      { kind: 'redirected', step: 'middle' },
    ]);
    expect(visiting(JOURNEY, REPLIES, { url: '/middle', saved: tab.saved }).screen()).toBe('middle');
    expect(visiting(journey, REPLIES, { url: '/middle', saved: tab.saved }).screen()).toBe('last');
  });

  it('a final screen that is final no longer', () => {
    check(
      (_, { done }) => (done.final = false),
      ['visit-lost done'],
      { ...BACK, lost: ['name', 'staff', 'colour', 'note'] },
      3,
    );
  });

  it('names the write that would be sent twice', () => {
    const journey = edited(JOURNEY, ({ calls }) => (calls.save.body = {}));
    expect(review(version(JOURNEY), version(journey)).savedVisits[0].text).toBe(
      'Visitors who have completed screen `about` may have to submit it again, which **sends request `save` a second time**, because what it sends or watches has changed (`answers.name`).',
    );
  });
});

describe('nothing is said of a change that a saved visit survives', () => {
  it.each([
    ['a new label', change(0, { label: 'Full name' })],
    ['radios becoming a list', change(2, { type: 'select' })],
    ['a longer text box', change(0, { type: 'textarea' })],
    ['a new option', (_, { about }) => about.blocks[2].options.push({ value: 'green' })],
    ['a limit that is lifted', change(1, { max: undefined })],
    ['a new optional question', add(text('town', { optional: true }))],
    ['a new question with a default', add(text('town', { default: 'Leeds' }))],
    ['a question that moves to a later screen', (_, { about, middle }) => (middle.blocks = about.blocks.splice(1, 1))],
    [
      'another URL and body key for the same answers',
      ({ calls }) => (calls.save = post({ who: '{{answers.name}}' }, { url: '/v2' })),
    ],
    ['a request that only follows a failure', ({ calls }) => (calls.save.onError = [{ call: 'check' }])],
    ['a new version number', (journey) => (journey.version = 2)],
  ])('%s', (_, edit) => check(edit, [], {}));
});
