import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { compile, lintJourney } from '../../../engine/compiler/index.ts';
import { RULES } from '../../../engine/compiler/rules/index.ts';
import { unmark } from '../../../scripts/lint-pages/examples.ts';
import { lintPages } from '../../../scripts/lint-pages/pages.ts';

// One test file runs them all, so that the compiler is loaded once.
const examples = Object.values(import.meta.glob('./rules/*.examples.ts', { eager: true, import: 'default' })).flat();

describe.each(examples)('$rule', ({ rule, passing, failing }) => {
  const { severity } = RULES.find(({ id }) => id === rule);
  // An example leaves out labels and the like, so the warnings of other rules do not count.
  const findingsIn = (folder) => lintJourney(folder).filter((each) => each.rule === rule || each.severity === 'error');

  test.each(Object.entries(passing))('accepts %s', (_, example) => {
    expect(findingsIn(unmark(example).folder)).toEqual([]);
  });

  test.each(Object.entries(failing))('reports %s', (_, [example, ...words]) => {
    const { folder, places } = unmark(example);
    expect(words.length).toBeGreaterThan(0);
    expect(words).toHaveLength(places.length);
    expect(findingsIn(folder)).toMatchObject(
      places.map((place, index) => ({ rule, severity, ...place, message: expect.stringContaining(words[index]) })),
    );
    expect(compile(folder).journey === undefined).toBe(severity === 'error' && rule !== 'scenario-mismatch');
  });
});

test('every rule has a page that shows a failing and a passing example', () => {
  const complete = examples.filter(({ shown, passing, failing }) =>
    [passing, failing].every((some) => shown.some((title) => title in some)),
  );
  expect(complete.map(({ rule }) => rule).sort()).toEqual(RULES.map(({ id }) => id).sort());
});

test('every file in the rules folder is registered', () => {
  const modules = import.meta.glob(['../../../engine/compiler/rules/*.ts', '!**/index.ts'], { eager: true });
  expect(new Set(Object.values(modules).flatMap(Object.values).flat())).toEqual(new Set(RULES));
});

test('the pages in the manual are the ones that `npm run generate` writes', async () => {
  const docs = new URL('../../../docs/', import.meta.url);
  const paths = ['lint.md', ...readdirSync(new URL('lint', docs)).map((name) => `lint/${name}`)];
  const written = paths.map((path) => [path, readFileSync(new URL(path, docs), 'utf8')]);
  expect(Object.fromEntries(written)).toEqual(Object.fromEntries(await lintPages(examples)));
});
