import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { imported, NOW, randomFrom, RUNS, sample } from './imported.ts';
import { randomAnswers, randomSurvey } from './random-surveys.ts';
import { sideBySide } from './side-by-side.ts';

beforeAll(() => vi.useFakeTimers({ now: NOW, toFake: ['Date'] }));
afterAll(() => vi.useRealTimers());

test('a registration form shows, checks and submits what survey-core does', () => {
  const definition = sample('clinic');
  const form = imported(definition);
  const results = Array.from({ length: 40 }, (_, seed) =>
    sideBySide(definition, form, randomAnswers(randomFrom(seed))),
  );
  const asked = new Set(results.flatMap((answers) => Object.keys(answers ?? {})));
  expect([...asked]).toEqual(
    expect.arrayContaining(['guardian', 'medicines', 'quitting', 'relatives', 'times', 'policy']),
  );
  expect(results).toContain(undefined);
});

test.each(Array.from({ length: RUNS }, (_, seed) => seed))('made-up survey %i does as survey-core does', (seed) => {
  const random = randomFrom(seed);
  const definition = randomSurvey(random);
  const form = imported(definition);
  const lost = form.notes.filter(
    ({ kind, message }) => kind === 'omitted' && message !== 'No answers lead to this page.',
  );
  expect(lost, JSON.stringify(definition)).toEqual([]);
  for (let visit = 0; visit < 6; visit++) sideBySide(definition, form, randomAnswers(random));
});
