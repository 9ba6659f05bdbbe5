import { expect, it } from 'vitest';
import { filesFrom, lintJourney } from '../../engine/compiler/index.ts';
import { examplesOn, PAGES } from './manual.ts';
import { surround } from './surroundings.ts';

/** These pages are played through by tests of their own. */
const PLAYED = ['first-journey', 'recipes'];

/** JSON that is not of the format, by its page and first key. */
const FOREIGN = ['commands demo', 'editor glspc.server.command', 'shell About you', 'submissions type', 'import title'];

const examples = PAGES.filter((page) => !PLAYED.includes(page))
  .flatMap(examplesOn)
  .filter(({ page, json }) => !FOREIGN.includes(`${page} ${Object.keys(json)[0]}`));

const errorsOf = (json) =>
  lintJourney(filesFrom(surround(json))).flatMap(({ severity, message }) => (severity === 'error' ? message : []));

it.each(examples)('the example in $page under "$heading" has no error', ({ json }) => {
  expect(errorsOf(json)).toEqual([]);
});

it.each([
  { type: 'text', name: 'a', lable: 'A' },
  [{ call: 'noSuchCall' }],
  { url: '/a/{{answers.noSuchAnswer}}' },
  { idle: [{ afterMs: 'soon', actions: [] }] },
  { expect: { screen: 'noSuchScreen' } },
  { texts: { 'Hello, {{answers.name}}': 'Hola, {{answers.nombre}}' } },
  { nonsense: true },
])('a faulty example would be found (%#)', (json) => {
  expect(errorsOf(json)).not.toEqual([]);
});
