import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile, filesFrom } from '../../../engine/compiler/index.ts';
import { RULES } from '../../../engine/compiler/rules/index.ts';
import { exemplified, form, lint, whole } from './harness.ts';
import { SHOP_API } from './shop-api.ts';

// One test file runs them all, so that the compiler is loaded once.
import.meta.glob('./rules/*.examples.ts', { eager: true });

const ids = RULES.map(({ id }) => id);
const page = readFileSync(new URL('../../../docs/lint.md', import.meta.url), 'utf8');

/** The rules whose faults cannot be written as a journey. */
const ABOUT_FILES = {
  file: filesFrom({}),
  encoding: filesFrom({ 'journey.json': Uint8Array.of(0x22, 0xe9, 0x22) }),
  'internal-error': {
    ...filesFrom(whole({})),
    read() {
      throw new Error('The disk is gone.');
    },
  },
};

test.each([
  ['file', 1, 'no journey.json'],
  ['encoding', 2, 'UTF-8'],
  ['internal-error', 1, 'The disk is gone.'],
])('%s reports a folder that cannot be read', (rule, column, words) => {
  expect(compile(ABOUT_FILES[rule])).toMatchObject({
    findings: [{ rule, file: 'journey.json', line: 1, column, message: expect.stringContaining(words) }],
  });
});

test('every rule has passing and failing examples, and every example a rule', () => {
  expect([...exemplified, ...Object.keys(ABOUT_FILES)].sort()).toEqual(ids.toSorted());
});

test('every file in the rules folder is registered', () => {
  const modules = import.meta.glob(['../../../engine/compiler/rules/*.ts', '!**/index.ts'], { eager: true });
  expect(new Set(Object.values(modules).flatMap(Object.values).flat())).toEqual(new Set(RULES));
});

test('the manual has an entry for every rule, and for nothing else', () => {
  const entries = Array.from(page.matchAll(/^(?:###|\|) `([a-z-]+)`/gm), ([, id]) => id);
  expect(entries.sort()).toEqual(ids.toSorted());
});

const illustrated = Array.from(page.matchAll(/^### `([a-z-]+)`(?:(?!\n##)[^])*?```json\n([^]*?)```/gm), (match) =>
  match.slice(1),
);

test.each(illustrated)("the manual's example of %s breaks that rule alone", (rule, source) => {
  const example = JSON.parse(source);
  const journey = Array.isArray(example) ? form(example) : example;
  const findings = lint({ ...journey, files: { 'openapi.json': SHOP_API } });
  expect([...new Set(findings.map((finding) => finding.rule))]).toEqual([rule]);
});
