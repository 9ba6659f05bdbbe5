import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { inTurns } from '../support/figures.ts';
import { journeyFolder, ROOT, SHOP } from '../support/scratch.ts';
import { journeyOf, screensOf } from '../support/work.ts';
import { branchingJourney } from './lint-work.ts';

const ROUNDS = 7;
/** At its end, since the peak that the system reports for a child includes its parent's. */
const TELL_MEMORY = 'data:text/javascript,process.on("exit", () => console.error(process.memoryUsage.rss()))';

function node(args: string[], env = process.env) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env });
  return { ms: performance.now() - start, stdout, stderr };
}

function linting(folder: string, flags: string[] = [], env = process.env) {
  const run = node([...flags, join(ROOT, 'bin/journey.js'), 'lint', folder], env);
  assert.match(run.stdout, /^No faults found/);
  return run;
}

export async function lint() {
  execFileSync(process.execPath, [join(ROOT, 'scripts/prepare.js')]);
  const [small, large] = [50, 500].map((screens) => journeyFolder(journeyOf(screensOf(screens, 10))));
  const [few, many] = [25, 250].map((forks) => journeyFolder(branchingJourney(forks)));
  const ms = await inTurns(ROUNDS, {
    shop: () => linting(SHOP).ms,
    bare: () => node(['-e', '0']).ms,
    // Some variables, such as NODE_EXTRA_CA_CERTS, slow every start of Node, and so flatter the ratio.
    shopAlone: () => linting(SHOP, [], {}).ms,
    bareAlone: () => node(['-e', '0'], {}).ms,
    small: () => linting(small).ms,
    large: () => linting(large).ms,
    few: () => linting(few).ms,
    many: () => linting(many).ms,
  });
  const megabytes = (folder: string) => Number(linting(folder, ['--import', TELL_MEMORY]).stderr) / 2 ** 20;
  const starting = { unit: 'ms', beside: '`node -e 0`', target: 15 };
  const growth = { beside: 'ours, 50 screens', target: 12 };
  const forking = { beside: 'ours, 25 forks', target: 12 };
  return [
    { work: 'Linting the shop', ours: ms.shop, theirs: ms.bare, ...starting },
    { work: 'Linting the shop, empty environment', ours: ms.shopAlone, theirs: ms.bareAlone, ...starting },
    { work: 'Linting 500 screens', unit: 'ms', ours: ms.large, theirs: ms.small, ...growth },
    { work: 'Linting 500 screens, memory', unit: 'MB', ours: megabytes(large), theirs: megabytes(small), ...growth },
    { work: 'Linting 250 forks', unit: 'ms', ours: ms.many, theirs: ms.few, ...forking },
    { work: 'Linting 250 forks, memory', unit: 'MB', ours: megabytes(many), theirs: megabytes(few), ...forking },
  ];
}
