import { describe, expect, it } from 'vitest';
import { record } from '../../../engine/explain/record/record.ts';
import { runScenario } from '../../../engine/scenario/index.ts';
import { compiled, post, text } from '../harness.ts';
import { everythingTold } from './everything-told.ts';
import { liveVisit } from './live-visit.ts';

const CARD = '5425233430109903';
const TOKEN = 'bearer-8f3a61';
const SECRETS = new RegExp([CARD, '542523', '\\b837\\b', '1961', TOKEN].join('|'));

const ECHO = { type: 'object', properties: { echo: { type: 'string' }, price: { type: 'number' } } };
const subject = compiled({
  values: { echo: '{{results.pay.echo}}' },
  vars: { last: { default: { echo: '', price: 0 } } },
  calls: {
    signIn: { url: '/api/token', returns: { type: 'string' } },
    pay: post(
      {
        name: '{{answers.name}}',
        card: { issuer: '{{answers.card.slice(0, 6)}}', number: '{{answers.card}}' },
        born: '{{answers.born}}',
      },
      { headers: { 'X-Code': '{{answers.code}}' }, token: 'signIn', returns: ECHO, into: 'vars.last' },
    ),
  },
  screens: {
    form: {
      blocks: [
        text('name'),
        text('card', { sensitive: true, rules: [{ test: 'passesLuhn(value)', message: 'Check the number.' }] }),
        text('code', { sensitive: true, mask: '###' }),
        { type: 'date', name: 'born', label: 'born', sensitive: true, max: '2000-01-01' },
      ],
      submit: [{ call: 'pay' }],
      next: 'done',
    },
    done: { blocks: [{ type: 'paragraph', text: 'Paid with {{values.echo}}', when: "values.echo != ''" }] },
  },
});

function paid(card = CARD) {
  const visit = liveVisit(subject.journey, ({ call }) => ({
    body: call === 'signIn' ? TOKEN : { echo: `${CARD} 837 1961-03-07`, price: 18370 },
  }));
  visit.type('name', 'Ada');
  visit.type('card', card);
  visit.type('code', '837');
  visit.pick('born', { day: '7', month: '3', year: '1961' });
  visit.submit();
  return visit.moments;
}

describe('sensitive answers and tokens', () => {
  it('are in nothing that is told, at any moment', () => {
    const moments = paid();
    expect(moments.at(-1).after.screen).toBe('done');
    for (const moment of moments.filter(({ after }) => after.screen !== ''))
      expect(JSON.stringify(everythingTold(moments, moment))).not.toMatch(SECRETS);
  });

  it('are masked in a request and its reply, and nothing else is', () => {
    expect(everythingTold(paid()).calls.at(-1)).toMatchObject({
      headers: { 'X-Code': '••••', Authorization: '••••', 'Content-Type': 'application/json' },
      body: { name: 'Ada', card: { issuer: '••••', number: '••••' }, born: '••••' },
      reply: { echo: '•••• •••• ••••', price: 18370 },
    });
  });

  it('are masked in the history, where typing in a field is one event', () => {
    expect(everythingTold(paid()).history).toEqual([
      'Opened /',
      'signIn: 200',
      'Answered “name”: “Ada”',
      'Answered “card”: ••••',
      'Answered “code”: ••••',
      'Answered “born”: ••••',
      'Submitted “form”',
      'pay: 200',
    ]);
  });

  it('are recorded as made-up ones that pass the same checks', () => {
    const { scenario, caveat } = record(subject.journey, paid());
    expect(caveat).toBeUndefined();
    expect(JSON.stringify(scenario)).not.toMatch(SECRETS);
    expect(scenario.steps.at(-1).expect.screen).toBe('done');
    expect(runScenario(subject, { title: 'paid', ...scenario })).toEqual([{ title: 'paid' }]);
  });

  it('are recorded as made-up ones that fail the same checks', () => {
    const { scenario, caveat } = record(subject.journey, paid('5425233430109904'));
    expect(caveat).toBeUndefined();
    expect(JSON.stringify(scenario)).not.toMatch(SECRETS);
    expect(scenario.steps.at(-1).expect.errors).toEqual({ card: true });
  });
});
