import fc from 'fast-check';
import { expect, it } from 'vitest';
import { dice, randomJourney } from '../runtime/properties/random-journey.ts';
import { randomVisit } from '../runtime/properties/random-visit.ts';
import { checking } from './counter.ts';

function storingJourney(random) {
  const made = randomJourney(random);
  const screens = Object.values(made.source.screens);
  // First in the list, since an edit made while earlier actions run may rightly be refused.
  screens.at(-2).submit.unshift({ store: true });
  return made;
}

it('accepts whatever a real page stores, as it was sent', () => {
  let stored = 0;
  const numbers = fc.noBias(fc.infiniteStream(fc.nat(), { noHistory: true }));
  const property = fc.property(numbers, (stream) => {
    const random = dice(stream);
    const made = storingJourney(random);
    const check = checking(made.source);
    for (const { effects } of randomVisit(random, 120, made)) {
      for (const { request } of effects.filter((effect) => effect.request?.call === 'store')) {
        const body = JSON.parse(request.body);
        expect(check(body)).toEqual({ accepted: expect.objectContaining({ answers: body.answers }) });
        stored += 1;
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: Number(process.env.PROPERTY_RUNS ?? 40) });
  expect(stored).toBeGreaterThan(20);
});
