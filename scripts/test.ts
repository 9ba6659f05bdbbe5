// Every check that the project has, cheapest first. It stops after the first stage that fails.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { hasPostgres } from '../tests/postgres/find-postgres.ts';
import { describeLeftOut } from '../tests/postgres/left-out.ts';
import { ensureBrowser } from './ensure-browser.ts';

const root = join(import.meta.dirname, '..');

const journeys = readdirSync(join(root, 'journeys'))
  .map((name) => `journeys/${name}`)
  .filter((folder) => existsSync(join(root, folder, 'journey.json')));

/** The commands of a stage run side by side. The test runners use every core by themselves. */
const stages = [
  ['npm run -s lint:code', 'npm run -s lint:layout && tsc && npm run -s lint:package'],
  [
    `node bin/journey.js lint ${journeys.join(' ')}`,
    ...journeys.map((folder) => `node bin/journey.js test ${folder} --coverage --min 100`),
  ],
  ['vitest run'],
  ['playwright test'],
];

async function passes(command: string): Promise<boolean> {
  console.log(`\n> ${command}`);
  // The CLI takes relative paths from INIT_CWD, which is wherever `npm test` was typed.
  const child = spawn(command, { cwd: root, env: { ...process.env, INIT_CWD: root }, shell: true, stdio: 'inherit' });
  await once(child, 'exit');
  if (child.exitCode !== 0) console.error(`\nFailed: ${command}`);
  return child.exitCode === 0;
}

ensureBrowser();
for (const commands of stages) {
  const outcomes = await Promise.all(commands.map(passes));
  if (outcomes.includes(false)) process.exit(1);
}
if (!hasPostgres()) console.warn(`\n${describeLeftOut()}`);
