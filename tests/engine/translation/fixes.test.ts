import { expect, it } from 'vitest';
import { applied } from '../../../engine/compiler/fixes/apply.ts';
import { filesFrom, lintJourney } from '../../../engine/compiler/index.ts';

const REWORDED = 'Say "hello" to us all';
const CATALOGUE = '{\n  "texts": {\n    "Test": "Prueba",\n    "Say \\"hello\\" to us": "Salúdenos"\n  }\n}\n';
const journey = { format: 1, id: 'test', title: 'Test', start: 'a', screens: { a: { title: REWORDED } } };

it.each([
  ['stale-translation', { Test: 'Prueba', [REWORDED]: 'Salúdenos' }],
  ['missing-translation', { Test: 'Prueba', 'Say "hello" to us': 'Salúdenos', [REWORDED]: '' }],
])('a reworded text has a quick fix for %s, which --fix leaves to a person', (rule, texts) => {
  const files = filesFrom({ 'journey.json': journey, 'translations/es.json': CATALOGUE });
  const [fix] = lintJourney(files).find((each) => each.rule === rule).fixes;
  expect([fix.safe, JSON.parse(applied(files, [fix]).get('translations/es.json'))]).toEqual([false, { texts }]);
});
