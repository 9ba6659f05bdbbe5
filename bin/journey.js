#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..');

// Node has had this since 22.
module.enableCompileCache?.();

// Only a checkout has scripts/. It runs its sources, and its tsconfig.json leads "journey-engine/server" to them too.
// An install from git that was forbidden to run scripts has no lib/, and runs its sources as well.
if (existsSync(join(root, 'scripts')) || !existsSync(join(root, 'lib'))) {
  (await import('tsx/esm/api')).register({ tsconfig: join(root, 'tsconfig.json') });
  await import('../cli/main.ts');
} else {
  await import('../lib/cli.js');
}
