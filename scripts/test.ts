// Every check that the project has, cheapest first. It stops at the first that fails.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBrowser } from './ensure-browser.ts';

const root = join(import.meta.dirname, '..');

const journeys = readdirSync(join(root, 'journeys'))
  .map((name) => `journeys/${name}`)
  .filter((folder) => existsSync(join(root, folder, 'journey.json')));

const checks = [
  'npm run -s lint',
  'tsc',
  `node bin/journey.js lint ${journeys.join(' ')}`,
  ...journeys.map((folder) => `node bin/journey.js test ${folder} --coverage --min 100`),
  'vitest run',
  'playwright test',
];

ensureBrowser();
for (const command of checks) {
  console.log(`\n> ${command}`);
  // The CLI takes relative paths from INIT_CWD, which is wherever `npm test` was typed.
  const env = { ...process.env, INIT_CWD: root };
  const { status } = spawnSync(command, { cwd: root, env, shell: true, stdio: 'inherit' });
  if (status !== 0) {
    console.error(`\nFailed: ${command}`);
    process.exit(1);
  }
}
