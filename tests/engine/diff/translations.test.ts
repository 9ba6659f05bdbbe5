import { expect, test } from 'vitest';
import { linesOf, version, whole } from './harness.ts';

const journey = whole({ screens: { form: { title: 'Hello' } } });
const withSpanish = (texts, builtIn = {}) => version(journey, { 'translations/es.json': { texts, builtIn } });

test('a language that comes or goes is one change', () => {
  const spanish = withSpanish({ Hello: 'Hola', Test: '' });
  expect(linesOf(version(journey), spanish)).toEqual(['translations: Language `es`: added, with 1 translation.']);
  expect(linesOf(spanish, version(journey))).toEqual(['translations: Language `es`: removed.']);
});

test('each translation that is added, changed or removed is told', () => {
  const after = withSpanish({ Hello: 'Buenas', Test: '' }, { 'visit.continue': 'Seguir' });
  expect(linesOf(withSpanish({ Hello: 'Hola', Test: 'Prueba' }), after)).toEqual([
    'translations: Language `es`: "Hello" is now "Buenas" (was "Hola").',
    'translations: Language `es`: the built-in message `visit.continue` is translated as "Seguir".',
    'translations: Language `es`: the translation of "Test" is removed.',
  ]);
});

test('empty entries, notes and the form of an entry are no change', () => {
  const after = withSpanish({ Test: '', Hello: { text: 'Hola', description: 'Informal' } });
  expect(linesOf(withSpanish({ Hello: 'Hola' }), after)).toEqual([]);
});
