import { expect, test } from 'vitest';
import { filesFrom, loadScenarios } from '../../../engine/compiler/source/index.ts';

const load = (files) =>
  loadScenarios(
    filesFrom(Object.fromEntries(Object.entries(files).map(([name, it]) => [`scenarios/${name}.json`, it]))),
  );
const extending = (names) => ({ title: 'A', extends: names, steps: [{ press: 'own' }] });

const LAYERED = {
  'shared/base': {
    config: { flags: { a: 1, b: 1 } },
    replies: { one: [{ status: 500 }], two: [{ status: 500 }] },
    steps: [{ press: 'base' }],
  },
  'shared/more': { extends: 'shared/base', steps: [{ press: 'more' }] },
  a: { ...extending(['shared/more', 'shared/base']), config: { flags: { b: 2 } }, replies: { two: [{ status: 201 }] } },
};

test('fragments lie under a scenario, each once, and are not scenarios themselves', () => {
  expect(load(LAYERED).map(({ scenario }) => scenario)).toEqual([
    {
      title: 'A',
      config: { flags: { a: 1, b: 2 } },
      replies: { one: [{ status: 500 }], two: [{ status: 201 }] },
      steps: [{ press: 'base' }, { press: 'more' }, { press: 'own' }],
    },
  ]);
});

test.each([
  [['steps', 1, 'press'], 'shared/more'],
  [['steps', 2, 'press'], 'a'],
  [['replies', 'one'], 'shared/base'],
  [['replies', 'two'], 'a'],
  [['title'], 'a'],
])('%j is found in the file that it came from', (path, name) => {
  expect(load(LAYERED)[0].locate(path).file).toBe(`scenarios/${name}.json`);
});

test.each([
  ['Did you mean "shared/base"?', { 'shared/base': {}, a: extending('shared/bsae') }],
  [
    '"shared/x" extends itself',
    { 'shared/x': { extends: 'shared/y' }, 'shared/y': { extends: 'shared/x' }, a: extending('shared/x') },
  ],
  ['"shared/x" has a fault', { 'shared/x': { steps: 3 }, a: extending('shared/x') }],
])('a scenario is refused: %s', (message, files) => {
  const [{ scenario, findings }] = load(files);
  expect(scenario).toBeUndefined();
  expect(findings).toMatchObject([{ severity: 'error', message: expect.stringContaining(message) }]);
});

test('a faulty fragment is reported even if nothing extends it', () => {
  expect(load({ 'shared/x': { steps: 3 } })).toMatchObject([{ findings: [{ file: 'scenarios/shared/x.json' }] }]);
});
