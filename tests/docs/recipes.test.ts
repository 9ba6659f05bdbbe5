import { expect, it } from 'vitest';
import { filesFrom, lintJourney } from '../../engine/compiler/index.ts';
import { answer, on, play, submit } from '../engine/harness.ts';
import { examplesOn } from './manual.ts';

const sees = (...shows) => ({ expect: { shows } });
const errors = (shown) => ({ expect: { errors: shown } });

/** By heading: the steps of a scenario, and its replies. */
const CLAIMS = {
  'Ask for "other"': [
    [
      answer({ source: 'other', otherSource: 'Radio' }),
      answer({ source: 'friend' }),
      submit,
      on('done', { sent: { store: [{ source: 'friend' }] } }),
    ],
  ],
  'Turn someone away': [[answer({ born: '2020-01-01' }), submit, { open: '/apply' }, on('sorry')]],
  'Compare two answers': [
    [
      answer({ arrive: '2027-03-02', leave: '2027-03-01' }),
      submit,
      errors({ leave: 'Leave after you arrive' }),
      answer({ leave: '2027-03-05' }),
      submit,
      sees('Nights: 3'),
    ],
  ],
  'Add up a list': [
    [
      answer({ 'expenses.0.cost': '10.50', 'expenses.1.cost': '30' }),
      sees('Total: $40.50'),
      submit,
      errors({ 'expenses.1.receipt': true }),
    ],
  ],
  'Look up a rate': [[answer({ kilos: '2' }), sees('$4.50'), answer({ kilos: '2.1' }), sees('$11.00')]],
  'Ask the same thing twice': [
    [
      answer({ 'delivery.street': 'A', 'delivery.town': 'Ayr', billElsewhere: true }),
      submit,
      answer({ 'billing.street': 'B', 'billing.town': 'Bath' }),
      submit,
      sees('Ayr', 'Bath'),
    ],
  ],
  'Fill in an answer from the link': [[{ open: '/?code=SPRING' }, { expect: { that: ["answers.code == 'SPRING'"] } }]],
  'Check an answer with an API': [
    [
      answer({ member: '1' }),
      submit,
      errors({ member: 'That membership has ended' }),
      answer({ member: '2' }),
      submit,
      on('done'),
    ],
    { member: [{ body: { active: false } }, { body: { active: true } }] },
  ],
  'Offer what an API has': [
    [answer({ slot: 's1' }), sees('9 am')],
    { slots: [{ body: [{ id: 's1', time: '9 am' }] }] },
  ],
  'Let a visitor finish later': [
    [{ press: 'Finish later' }, answer({ linkTo: 'a@example.com' }), submit, sees('Your link is on its way.')],
  ],
};

it.each(examplesOn('recipes'))('$heading has no finding, and works', ({ heading, json }) => {
  const source = { format: 1, id: 'recipe', title: 'Recipe', start: Object.keys(json.screens)[0], ...json };
  expect(lintJourney(filesFrom({ 'journey.json': source })).map(({ message }) => message)).toEqual([]);
  const [steps, replies = {}] = CLAIMS[heading];
  play(json, steps, { replies });
});
