#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';
import { isBuilt } from './is-built.js';
import { loadLint, optimiseLater } from './load-lint.js';

const root = join(import.meta.dirname, '..');

// Node has had this since 22.
module.enableCompileCache?.();

// Only a checkout has scripts/. It runs its sources, and its tsconfig.json leads "journey-engine/server" to them too.
// An install from git that was forbidden to run scripts has no lib/, and runs its sources as well.
const hasSourcesToRun = existsSync(join(root, 'scripts')) || !existsSync(join(root, 'lib'));

// Lint runs none of a journey's code and is soon over, so it may take the quicker start of a script that is up to date.
if (process.argv[2] === 'lint' && (!hasSourcesToRun || isBuilt(root))) {
  const { runProcess } = loadLint(join(root, 'lib'));
  optimiseLater();
  await runProcess();
} else if (hasSourcesToRun) {
  (await import('tsx/esm/api')).register({ tsconfig: join(root, 'tsconfig.json') });
  await import('../cli/main.ts');
} else {
  await import('../lib/cli.js');
}
