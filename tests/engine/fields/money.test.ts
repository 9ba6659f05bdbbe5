import { expect, test } from 'vitest';
import { answer, on, oneScreen, play, submit, that, visiting } from '../harness.ts';

const money = (more = {}) => ({ type: 'money', name: 'cost', label: 'Cost', ...more });

/** Types an amount and submits: gives the answer, or else the error. */
function outcome(typed, { locale = 'en-US', currency = 'USD', ...more } = {}) {
  const page = visiting(oneScreen([money(more)], {}, { currency, locale }));
  page.type('cost', typed);
  page.visitor.submit();
  return page.screen() === 'done' ? amountOn(page) : page.field('cost').error;
}

const amountOn = (page) => page.tab.visit.evaluate({ op: 'read', from: 'answers', path: ['cost'] });

const GERMANY = { locale: 'de-DE', currency: 'EUR' };
const JAPAN = { locale: 'en-US', currency: 'JPY' };

test.each([
  ['0', {}, 0],
  ['1,234.5', {}, 1234.5],
  [' $ 19.99 ', {}, 19.99],
  ['12 usd', {}, 12],
  ['US$12', {}, 12],
  ['.5', {}, 0.5],
  ['-$5', { min: -10 }, -5],
  ['$-5', { min: -10 }, -5],
  ['', { optional: true }, null],
  ['1.234,50 €', GERMANY, 1234.5],
  ['1.000', GERMANY, 1000],
  ['1\u202f234,50\u00a0€', { locale: 'fr-FR', currency: 'EUR' }, 1234.5],
  ['￥１，２００', JAPAN, 1200],
  ['1.234', { currency: 'KWD' }, 1.234],
  ['9,999,999,999,999.99', {}, 9999999999999.99],
])('%j with %j is %j', (typed, settings, amount) => {
  expect(outcome(typed, settings)).toBe(amount);
});

test.each([
  ['', {}, 'Enter cost'],
  ['lots', {}, 'Cost must be an amount of money, like 1250.50'],
  ['$', {}, 'Cost must be an amount of money, like 1250.50'],
  ['€5', {}, 'Cost must be an amount of money, like 1250.50'],
  ['12,50', {}, 'Cost must be an amount of money, like 1250.50'],
  ['1e3', {}, 'Cost must be an amount of money, like 1250.50'],
  ['10,000,000,000,000', {}, 'Cost must be an amount of money, like 1250.50'],
  ['12.50', GERMANY, 'Cost must be an amount of money, like 1250,50'],
  ['1.005', {}, 'Cost can have at most 2 decimal places, like 1250.50'],
  ['1.000', {}, 'Cost can have at most 2 decimal places, like 1250.50'],
  ['1.5', JAPAN, 'Cost must be a whole number'],
  ['-1', {}, 'Cost must be $0.00 or more'],
  ['100.01', { max: '{{50 * 2}}' }, 'Cost must be $100.00 or less'],
  ['x', { messages: { invalid: 'Own words' } }, 'Own words'],
])('%j with %j is refused with %j', (typed, settings, error) => {
  expect(outcome(typed, settings)).toBe(error);
});

test('an amount over its limit is live, and one that cannot be read is not', () => {
  play(oneScreen([money({ max: 10 })]), [
    answer({ cost: '11' }),
    that('answers.cost == 11'),
    answer({ cost: '11.001' }),
    that('answers.cost == null'),
  ]);
});

test('a worked-out default is rounded to the currency, in the box and in the answer', () => {
  const page = visiting(oneScreen([money({ default: '{{10 / 4 + 0.0049}}' })], {}, GERMANY));
  expect([page.field('cost').text, amountOn(page)]).toEqual(['2,50', 2.5]);
});

test('the symbol goes where the locale puts it, and the keypad suits the amount', () => {
  const field = (settings, more = {}) => visiting(oneScreen([money(more)], {}, settings)).field('cost');
  expect(field({})).toMatchObject({ inputMode: 'decimal', currency: { symbol: '$', isSymbolFirst: true } });
  expect(field(GERMANY).currency).toEqual({ symbol: '€', isSymbolFirst: false, name: 'Euro' });
  expect(field(JAPAN).inputMode).toBe('numeric');
  expect(field({}, { min: -5 }).inputMode).toBeNull();
});

test('a summary writes it as money', () => {
  const screens = { form: { blocks: [money()], next: 'check' }, check: { blocks: [{ type: 'summary' }] } };
  play({ screens, ...GERMANY }, [answer({ cost: '1234,5' }), submit, on('check', { shows: ['1.234,50 €'] })]);
});
