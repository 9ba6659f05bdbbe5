import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { expect, test } from 'vitest';
import { LINT_BYTECODE, LINT_SCRIPT, loadLint } from '../../bin/load-lint.js';
import { bundleLint, bytecodeOf } from '../../scripts/package/lint-script.ts';
import { workspace } from './workspace.ts';

const script = (word: string) => `(function (exports) { exports.runProcess = () => '${word}'; });`;

test.each([
  ['its own bytecode', bytecodeOf(script('new'))],
  ['no bytecode', undefined],
  ['that of another script of the same length', bytecodeOf(script('old'))],
  ['bytecode that V8 does not know', Buffer.from(script('new') + 'from another version'.repeat(9))],
])("lint's script runs as it is written, beside %s", (_, bytecode) => {
  const { cwd } = workspace({ [LINT_SCRIPT]: script('new') });
  if (bytecode) writeFileSync(join(cwd, LINT_BYTECODE), bytecode);
  expect(loadLint(cwd).runProcess()).toBe('new');
});

test('V8 takes the bytecode that a build makes', () => {
  const cachedData = bytecodeOf(script('one')).subarray(script('one').length);
  expect(new Script(script('one'), { filename: 'elsewhere.js', cachedData }).cachedDataRejected).toBe(false);
});

test("lint's script holds its packages with their licences, and no other command", async () => {
  const { code, stamps } = await bundleLint();
  const sources = Object.keys(stamps).map((file) => file.replaceAll('\\', '/'));
  expect(sources.filter((file) => /^(cli\/commands|renderer|server)\//.test(file))).toEqual(['cli/commands/lint.ts']);
  expect(sources).toContainEqual(expect.stringContaining('node_modules/acorn/'));
  const [, , copyright] = readFileSync('node_modules/acorn/LICENSE', 'utf8').split('\n');
  expect(code).toContain(`// ${copyright}`);
});
