import { expect } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { runScenario } from '../../../engine/scenario/index.ts';

/** A journey written in short, with a catalogue for each locale. */
export function folderOf({ screens, ...rest }, catalogues = {}) {
  const titled = Object.fromEntries(Object.entries(screens).map(([id, screen]) => [id, { title: id, ...screen }]));
  return filesFrom({
    'journey.json': { format: 1, id: 'test', title: 'Test', start: Object.keys(screens)[0], screens: titled, ...rest },
    ...Object.fromEntries(Object.entries(catalogues).map(([locale, each]) => [`translations/${locale}.json`, each])),
  });
}

export function translated(journey, catalogues) {
  const result = compile(folderOf(journey, catalogues));
  expect(result.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
  return result;
}

/** Fails the test unless the scenario passes. */
export function play(journey, catalogues, steps, settings = {}) {
  const [result] = runScenario(translated(journey, catalogues), { title: 'test', steps, ...settings });
  expect(result.failure?.message).toBeUndefined();
}

export const spanish = (texts = {}) => ({ es: { texts } });
export const shows = (...texts) => ({ expect: { shows: texts } });
export const paragraph = (text, more = {}) => ({ type: 'paragraph', text, ...more });
