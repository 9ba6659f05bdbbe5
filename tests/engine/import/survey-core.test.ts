import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { imported, NOW, randomFrom, RUNS, sample } from './imported.ts';
import { randomAnswers, randomSurvey } from './random-surveys.ts';
import { sideBySide } from './side-by-side.ts';

beforeAll(() => vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterAll(() => vi.useRealTimers());

describe('a registration form shows, checks and submits what survey-core does', () => {
  const definition = sample('clinic');
  const form = imported(definition);

  test('on its longest way', () => {
    const answers = {
      dateOfBirth: '1990-02-28',
      email: 'ann@example.com',
      conditions: ['Asthma', 'Diabetes'],
      medicines: 1,
      'medicines.0.cost': 12.5,
      'habits.smoke': 2,
      payer: 'insurer',
      relatives: 2,
    };
    const stored = sideBySide(definition, form, ({ name, options }) => answers[name] ?? options?.[0] ?? 'Abc');
    expect(Object.keys(stored)).toEqual(
      expect.arrayContaining(['worst', 'medicines', 'quitting', 'relatives', 'times', 'policy']),
    );
  });

  test.each(Array.from({ length: RUNS }, (_, seed) => seed))('with made-up answers %i', (seed) => {
    sideBySide(definition, form, randomAnswers(randomFrom(seed)));
  });
});

test.each(Array.from({ length: RUNS }, (_, seed) => seed))('made-up survey %i does as survey-core does', (seed) => {
  const random = randomFrom(seed);
  const definition = randomSurvey(random);
  const form = imported(definition);
  const lost = form.notes.filter(
    ({ kind, message }) => kind === 'omitted' && message !== 'No answers lead to this page.',
  );
  expect(lost, JSON.stringify(definition)).toEqual([]);
  for (let visit = 0; visit < 4; visit++) sideBySide(definition, form, randomAnswers(random));
});
