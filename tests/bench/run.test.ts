import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';

const MEASURES = 'The measures are keys, change, start, size, first-screen, lint, submissions.';

it.each([
  ['sizes', 'There is no measure "sizes".'],
  ['--jsn', 'There is no option "--jsn". The only one is --json.'],
])('the benchmark refuses %s before it measures anything', (wrong, message) => {
  const args = ['--import', 'tsx', join(import.meta.dirname, 'run.ts'), '--json', 'size', wrong];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: `${message} ${MEASURES}\n` });
});
